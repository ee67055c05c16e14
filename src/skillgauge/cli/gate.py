"""`skillgauge gate`."""

import sys
from collections.abc import Mapping
from functools import partial
from typing import get_args

import click

from skillgauge.cli import options
from skillgauge.cli.console import ExitCode, progress, say
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.cli.test import confirm_behaviour
from skillgauge.hosts.launch_work import parse_grants
from skillgauge.hosts.registry import HOSTS, host_named
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.gate import ChecksResult, GateResult, Removal
from skillgauge.model.phrases import join
from skillgauge.model.settings import Required
from skillgauge.reports import gate as reports
from skillgauge.trials.behaviour import BehaviourOptions
from skillgauge.workflows.gate.approvals import Approver
from skillgauge.workflows.gate.evidence import Hosting
from skillgauge.workflows.gate.run import Subject, gate, gate_checks, sync_front_matter

_DEFAULTS = BehaviourOptions(host="")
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


@click.command("gate")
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
    metavar="judge,behaviour",
    multiple=True,
    callback=_required,
    help="Approve nothing without this evidence.",
)
@click.option("--approve", metavar="REASON", help="As an administrator, approve the skill as it is now.")
@click.option("--by", metavar="NAME", help="Who approves.")
@click.option("--no-write", is_flag=True, help="Write neither EVAL.md nor artifacts/skill-review.json.")
@click.option(
    "--via",
    type=click.Choice([host.facts.program for host in HOSTS.values()], case_sensitive=False),
    help="Run the cases with your own CLI. Without it, runs saved by `test` count.",
)
@click.option("--runs", metavar="N", type=click.IntRange(1, 100), help="Runs of each case.  [default: 3]")
@click.option(
    "--allow-tools", metavar="TOOLS", multiple=True, help="Tools that the runs may use, as for `test`."
)
@click.option("--model", metavar="NAME", help="Use this model, not the host's usual one.")
@click.option("--verbose", "-v", is_flag=True, help="Show every check, criterion and finding.")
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

    It scores 25 criteria, and writes EVAL.md in the skill and artifacts/skill-review.json here. It exits
    0 for approved, 1 for rejected and 3 for a skill that needs manual review.

    \b
    Examples:
      skillgauge gate skills/triage
      skillgauge gate --base origin/main --format github
      skillgauge gate skills/triage --judge claude --via claude
      skillgauge gate skills/triage --approve "Only calls our own API" --by NAME
      skillgauge gate skills/triage --sync-front-matter
    """
    for_review = {"--judge": judging.judge, "--via": via, "--require": require, "--approve": approve}
    _refuse(for_review | {"--sync-front-matter": sync}, checks_only, "does not go with --checks-only")
    _refuse(for_review | {"--no-write": no_write}, sync, "does not go with --sync-front-matter")
    _refuse({"--runs": runs, "--allow-tools": allow_tools, "--model": model}, not via, "needs --via")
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


def _refuse(flags: Mapping[str, object], condition: bool, why: str) -> None:
    if condition and (flag := next((flag for flag, value in flags.items() if value), None)):
        raise SkillgaugeError(f"{flag} {why}")


def _hosting(
    via: str, runs: int | None, tools: tuple[str, ...], model: str | None, spending: Spending
) -> Hosting:
    trial = BehaviourOptions(
        host=host_named(via).facts.id,
        model=model,
        runs=runs or _DEFAULTS.runs,
        workers=spending.workers,
        timeout=spending.timeout or _DEFAULTS.timeout,
        fresh=spending.fresh,
        baseline=False,
        granted=parse_grants(tools),
    )
    return Hosting(trial, partial(confirm_behaviour, spending), spending.budget, partial(progress, "Running"))


def _conclude(result: reports.Result) -> ExitCode:
    if not isinstance(result, GateResult):
        return ExitCode.FAILED if isinstance(result, ChecksResult) and result.has_failed else ExitCode.PASSED
    for note in result.notes:
        say(f"note: {note}")
    if result.written:
        say(f"Wrote {join(result.written)}.")
    return _EXIT_CODES[result.status]
