"""`skillgauge gate`."""

import sys
from functools import partial
from typing import get_args

import click

from skillgauge.cli import options
from skillgauge.cli.conflicts import refuse_with, refuse_without
from skillgauge.cli.console import ExitCode, progress, say
from skillgauge.cli.help import Command
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.gate import ChecksResult, GateResult, Removal
from skillgauge.model.phrases import join
from skillgauge.model.settings import Required
from skillgauge.reports import gate as reports
from skillgauge.workflows.gate.approvals import Approver
from skillgauge.workflows.gate.evidence import Hosting
from skillgauge.workflows.gate.run import Subject, gate, gate_checks, sync_front_matter

_EXIT_CODES = {
    "approved": ExitCode.PASSED,
    "rejected": ExitCode.FAILED,
    "needs_manual_review": ExitCode.NO_VERDICT,
}


def _required(_context: click.Context, _option: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    names = [
        name.strip().lower().replace("behavior", "behaviour") for text in given for name in text.split(",")
    ]
    if unknown := set(names) - set(get_args(Required)):
        raise click.BadParameter(f"{min(unknown)!r} is neither judge nor behaviour")
    return tuple(names)


@click.command("gate", cls=Command)
@click.argument("skill", required=False)
@click.option(
    "--base", metavar="REF", help="Take settings and approvals from REF, and find the skill changed since."
)
@click.option("--checks-only", is_flag=True, help="Only make the automated checks, and write nothing.")
@click.option(
    "--sync-front-matter", "sync", is_flag=True, help="Only copy the last review into EVAL.md's front matter."
)
@click.option(
    "--require",
    metavar="EVIDENCE",
    multiple=True,
    callback=_required,
    help="Approve nothing without this: judge, behaviour, or both joined by a comma.",
)
@click.option("--approve", metavar="REASON", help="As an administrator, approve the skill as it is now.")
@click.option("--by", metavar="NAME", help="Who approves.")
@click.option("--no-write", is_flag=True, help="Write neither EVAL.md nor artifacts/skill-review.json.")
@options.via_host("run the cases with your own CLI. Without it, runs saved by `test` count.")
@options.runs("Runs of each case.  [default: 3]")
@options.allow_tools
@options.model
@options.verbose("Show every check, criterion and finding.")
@judging_flags
@spending_flags
@reporting_flags(*reports.FORMATS)
@options.config
def command(
    skill: str | None,
    base: str | None,
    checks_only: bool,
    sync: bool,
    require: tuple[Required, ...],
    approve: str | None,
    by: str | None,
    no_write: bool,
    via: str | None,
    runs: int | None,
    allow_tools: tuple[str, ...],
    model: str | None,
    verbose: bool,
    judging: Judging,
    spending: Spending,
    reporter: Reporter,
    config: str | None,
) -> None:
    """Decide whether a skill may be merged into a registry.

    SKILL is a path or an installed name. It scores 25 criteria, and writes EVAL.md in the skill and
    artifacts/skill-review.json here. It exits 0 for approved, 1 for rejected and 3 for a skill that needs
    manual review.

    \b
    Examples:
      skillgauge gate skills/triage
      skillgauge gate --base origin/main --format github
      skillgauge gate skills/triage --judge claude --via claude
      skillgauge gate skills/triage --approve "Only calls our own API" --by NAME
      skillgauge gate skills/triage --sync-front-matter
    """
    for_review = ("--judge", "--via", "--require", "--approve")
    refuse_with("--checks-only", *for_review, "--sync-front-matter")
    refuse_with("--sync-front-matter", *for_review, "--no-write")
    refuse_without("--via", "--runs", "--allow-tools", "--model", advice="add --via claude or --via codex")
    if (approve is not None or by is not None) and not (approve and approve.strip() and by and by.strip()):
        raise SkillgaugeError("an approval needs both --approve REASON and --by NAME")
    subject = Subject(skill, base, config)
    if sync:
        synced = sync_front_matter(subject)
        say(
            reports.describe_removal(synced)
            if isinstance(synced, Removal)
            else f"The front matter of {synced} is up to date."
        )
        return
    result: reports.Result
    if checks_only:
        result = gate_checks(subject)
    else:
        with judging.panel(spending) as panel:
            result = gate(
                subject,
                panel=panel,
                hosting=_hosting(via, runs, allow_tools, model, spending) if via else None,
                require=require,
                approver=Approver(by, approve) if approve and by else None,
                write=not no_write,
            )
    reporter.show(result, partial(reports.write_gate, verbose=verbose), **reports.FORMATS)
    sys.exit(_conclude(result))


def _hosting(
    via: str, runs: int | None, tools: tuple[str, ...], model: str | None, spending: Spending
) -> Hosting:
    trial = spending.behaviour_options(via, runs, tools, model=model, baseline=False)
    return Hosting(trial, spending.confirm_behaviour, spending.budget, partial(progress, "Running"))


def _conclude(result: reports.Result) -> ExitCode:
    if not isinstance(result, GateResult):
        return ExitCode.FAILED if isinstance(result, ChecksResult) and result.has_failed else ExitCode.PASSED
    for note in result.notes:
        say(f"note: {note}")
    if result.written:
        say(f"Wrote {join(result.written)}.")
    return _EXIT_CODES[result.status]
