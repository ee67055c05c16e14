"""`skillgauge audit`."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, get_args

import click

from skillgauge.cli import options, values
from skillgauge.cli.conflicts import refuse_with
from skillgauge.cli.console import EXIT_CODES, ExitCode, emit, new_page, progress, say
from skillgauge.cli.help import Command
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.model.audit import AuditResult
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count, join, undo_advice
from skillgauge.model.settings import FailOn
from skillgauge.reports.audit.terminal import write_audit
from skillgauge.reports.html import audit_html
from skillgauge.rules.engine import INCOMPLETE_RULES
from skillgauge.system.parallel import available_cores
from skillgauge.system.paths import absolute
from skillgauge.workflows.audit.baseline import write_baseline
from skillgauge.workflows.audit.run import Audit, Choices
from skillgauge.workflows.setup import Where, paths_of

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel


# What only a flag needs is imported where it is used: most of the time for one skill goes to imports.
def _markdown(result: AuditResult) -> str:
    from skillgauge.reports.audit.markdown import audit_markdown

    return audit_markdown(result)


def _sarif(result: AuditResult) -> str | bytes:
    from skillgauge.reports.audit.sarif import audit_sarif

    return audit_sarif(result)


def _annotations(result: AuditResult) -> str:
    from skillgauge.reports.audit.github import audit_annotations

    return audit_annotations(result)


_FORMATS: dict[str, Callable[[AuditResult], str | bytes]] = {
    "markdown": _markdown,
    "html": audit_html,
    "sarif": _sarif,
    "github": _annotations,
}


@click.command("audit", cls=Command)
@click.argument("paths", metavar="[PATH]...", nargs=-1)
@options.profile
@click.option("--model", metavar="NAME", help="The model to check budgets and effort against.")
@click.option(
    "--only", metavar="RULE", multiple=True, help="Report only this rule or category, such as security."
)
@click.option("--ignore", metavar="RULE", multiple=True, help="Leave out this rule or category.")
@click.option(
    "--fail-on",
    metavar="SEVERITY",
    type=click.Choice(get_args(FailOn)),
    help="The mildest finding that fails: error, warning, info or never.  [default: error]",
)
@click.option(
    "--min-score", metavar="POINTS", help="Exit 1 if a skill scores less, such as 18 (of 25) or 80%."
)
@click.option("--baseline", metavar="FILE", help="Waive the findings recorded in this file.")
@click.option(
    "--write-baseline", "new_baseline", metavar="FILE", help="Record today's findings in this file."
)
@click.option("--fix", is_flag=True, help="Make the safe repairs, after a backup, then audit.")
@click.option("--diff", is_flag=True, help="Show the safe repairs, and change nothing.")
@click.option("--commands", is_flag=True, help="Audit the command files below a PATH too.")
@click.option(
    "--containing", is_flag=True, help="Take each PATH as a file, and audit the skills that hold them."
)
@judging_flags
@spending_flags
@options.standalone
@options.add_dirs
@options.plugin_dirs
@options.config
@click.option(
    "--jobs",
    "-j",
    metavar="N",
    type=str,
    callback=values.number(),
    default=available_cores,
    help="Processes to use.  [default: one for each core]",
)
@options.verbose("Show every finding and score, however many skills.")
@reporting_flags("markdown", "html", "sarif", "github")
def command(
    new_baseline: str | None,
    fix: bool,
    diff: bool,
    containing: bool,
    verbose: bool,
    judging: Judging,
    spending: Spending,
    reporter: Reporter,
    **rest: Any,
) -> None:
    """Check that skills load, are sound and are safe.

    With no PATH, every skill that Claude Code or Codex finds from here. A PATH is a SKILL.md, a skill,
    a plugin, a repository, a .skill or .zip archive, an installed name, or - for standard input.
    Nothing in a skill is run.

    \b
    Examples:
      skillgauge audit                      # everything that is installed
      skillgauge audit skills/triage --fix  # make the safe repairs
      skillgauge audit download.skill --only security
      skillgauge audit . --fail-on warning --format github
      skillgauge audit skills/triage --judge claude
    """
    if containing:
        from skillgauge.skills.containing import skills_containing

        rest["paths"] = skills_containing(rest["paths"])
        if not rest["paths"]:
            return say("None of these files is part of a skill.")
    rest["paths"] = paths_of(rest["paths"])
    where = Where(**{key: rest.pop(key) for key in Where.__struct_fields__ if key in rest})
    audit = Audit(where, Choices(**rest, use_baseline=new_baseline is None))
    if diff:
        refuse_with("--diff", "--judge")
        if reporter.format != "text":
            raise SkillgaugeError("--diff prints a diff; leave out --format")
        sys.exit(_show_repairs(audit, reporter.output))
    with judging.panel(spending) as panel:
        if fix:
            _repair(audit)
        result = _run(audit, panel)
    for note in result.notes:
        say(f"note: {note}")
    if new_baseline:
        recorded = write_baseline(
            Path(new_baseline), result.every_finding(), map(absolute, where.paths), audit.policy.is_selected
        )
        say(f"Recorded {count(recorded, 'finding')} in {new_baseline}; pass it to --baseline.")
    reporter.show(result, partial(write_audit, verbose=verbose, narrowed=bool(rest["only"])), **_FORMATS)
    if new_baseline:
        is_unread = any(finding.rule in INCOMPLETE_RULES for finding in result.every_finding())
        sys.exit(ExitCode.NO_VERDICT if is_unread else ExitCode.PASSED)
    sys.exit(EXIT_CODES[result.verdict])


def _run(audit: Audit, panel: "Panel | None") -> AuditResult:
    if panel:
        from skillgauge.workflows.audit.judged import judged_audit

        return judged_audit(audit, panel)  # with no bar, which would cover the question about its cost
    with progress("Auditing") as report:
        return audit.run(report)


def _show_repairs(audit: Audit, output: Path | None) -> ExitCode:
    from skillgauge.reports.diff import write_diff
    from skillgauge.workflows.audit.fix import plan_repairs

    page, repairs = new_page(output), plan_repairs(audit)
    for repair in repairs:
        write_diff(page, repair.shown, repair.before, repair.after)
    emit(str(page) if repairs else "", output)
    say(f"--fix would change {count(len(repairs), 'file')}." if repairs else "Nothing to repair.")
    return ExitCode.FAILED if repairs else ExitCode.PASSED


def _repair(audit: Audit) -> None:
    from skillgauge.workflows.audit.fix import plan_repairs, write_repairs

    if repairs := plan_repairs(audit):
        backup = write_repairs(repairs)
        for repair in repairs:
            say(f"Repaired {repair.shown}: {join(repair.rules)}")
        say(undo_advice(backup.name))
        say(f"The originals are in {backup.folder}")
