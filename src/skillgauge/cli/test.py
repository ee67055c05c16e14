"""`skillgauge test`"""

import sys
from collections.abc import Mapping
from functools import partial
from pathlib import Path

import click

from skillgauge.analysis.behaviour_cases import own_suite, suite_at, with_ids
from skillgauge.cli import options
from skillgauge.cli.console import ExitCode, progress, say
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, describe_cap, spending_flags
from skillgauge.hosts.launch_work import parse_grants
from skillgauge.hosts.registry import HOSTS, host_named
from skillgauge.model.behaviour import BehaviourReport
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count, join
from skillgauge.reports.behaviour import render_markdown, write_behaviour
from skillgauge.reports.behaviour_junit import render_junit
from skillgauge.reports.html import behaviour_html
from skillgauge.rubrics.behaviour_bars import conclusion
from skillgauge.system.paths import absolute, show
from skillgauge.trials.behaviour import BehaviourOptions, BehaviourPlan
from skillgauge.workflows.behaviour.run import evaluate_behaviour
from skillgauge.workflows.behaviour.starter import write_starter
from skillgauge.workflows.setup import find_skill

_DEFAULTS = BehaviourOptions(host="")
_PATH = click.Path(path_type=Path)
_ARMS = {
    None: "with the skill",
    "without_skill": "with the skill and without it",
    "old_skill": "with the skill and with its earlier revision",
}


def _gain(context: click.Context, option: click.Parameter, text: str | None) -> float | None:
    """A share that can be negative."""
    share = options.share(context, option, text and text.removeprefix("-"))
    return -share if share and text and text.startswith("-") else share


@click.command()
@click.argument("skill")
@click.option(
    "--via",
    type=click.Choice([host.facts.program for host in HOSTS.values()], case_sensitive=False),
    help="Make paid runs with your own CLI. Without it, saved runs are graded again.",
)
@click.option("--cases", type=_PATH, help="Use this case file or folder, not the skill's own.")
@click.option("--case", "ids", metavar="ID", multiple=True, help="Only this case. Repeatable.")
@click.option(
    "--runs", metavar="N", type=click.IntRange(1, 100), help="Runs of each case in each arm.  [default: 3]"
)
@click.option("--against", metavar="REF", help="Compare with the skill at this git revision.")
@click.option("--no-baseline", is_flag=True, help="Only run with the skill, and measure no gain.")
@click.option(
    "--allow-tools",
    metavar="TOOLS",
    multiple=True,
    help="Grant Write, Bash, 'Bash(git *)', WebFetch or WebSearch. By default the agent can only read.",
)
@click.option("--allow-unsafe", is_flag=True, help="Run a skill that has a security error.")
@click.option("--model", metavar="NAME", help="Use this model, not the host's usual one.")
@click.option("--min-gain", metavar="SHARE", callback=_gain, help="Exit 1 below this gain, such as 20%.")
@click.option(
    "--min-score", metavar="SHARE", callback=options.share, help="Exit 1 if fewer of the cases pass."
)
@click.option("--saved", type=_PATH, help="Grade the runs in this file or iteration folder.")
@click.option("--workspace", type=_PATH, help="Write skill-creator's benchmark and each run's files here.")
@click.option("--init", is_flag=True, help="Write a starter case file, and stop.")
@click.option("--verbose", "-v", is_flag=True, help="Also show the checks that pass.")
@judging_flags
@spending_flags
@reporting_flags("markdown", "html", "junit")
@options.config
def command(
    skill: str,
    via: str | None,
    cases: Path | None,
    ids: tuple[str, ...],
    runs: int | None,
    against: str | None,
    no_baseline: bool,
    allow_tools: tuple[str, ...],
    allow_unsafe: bool,
    model: str | None,
    min_gain: float | None,
    min_score: float | None,
    saved: Path | None,
    workspace: Path | None,
    init: bool,
    verbose: bool,
    judging: Judging,
    spending: Spending,
    reporter: Reporter,
    config: str | None,
) -> None:
    """Test whether a skill does what its cases say, and beats having no skill.

    SKILL is a path or an installed name. Cases come from evals/evals.json, the table in EVAL.md, or
    `claude plugin eval` folders. It exits 1 when a case fails or the skill hurts, unless --min-gain or
    --min-score sets another bar. Errors are never scored.

    \b
      skillgauge test pdf --init                            start a case file
      skillgauge test pdf --via claude --allow-tools Write  run with and without the skill
      skillgauge test pdf --judge claude                    grade the saved runs again
      skillgauge test pdf --via codex --against main --min-gain 0
    """
    for_runs = {"--runs": runs, "--against": against, "--allow-tools": allow_tools, "--model": model}
    _refuse_conflicts(via, saved, for_runs, no_baseline, min_gain)
    located, environment = find_skill(skill, config)
    if init:
        written = show(absolute(write_starter(located.skill, cases)))
        say(f"wrote {written}; put your own cases in it, then run `skillgauge test {skill} --via claude`")
        return
    suite = with_ids(suite_at(cases, located.skill) if cases else own_suite(located.skill), ids)
    if cases and not (suite.cases or suite.problems):
        raise SkillgaugeError(f"{cases} holds no behaviour case; `skillgauge test --init` shows the format")
    trial = via and BehaviourOptions(
        host=host_named(via).facts.id,
        model=model,
        runs=runs or _DEFAULTS.runs,
        workers=spending.workers,
        timeout=spending.timeout or _DEFAULTS.timeout,
        fresh=spending.fresh,
        baseline=not no_baseline,
        against=against,
        granted=parse_grants(allow_tools),
        allow_unsafe=allow_unsafe,
    )
    with judging.panel(spending) as panel:
        report = evaluate_behaviour(
            located.skill,
            environment,
            trial or None,
            partial(confirm_behaviour, spending),
            suite=suite,
            panel=panel,
            budget=spending.budget,
            saved_file=saved,
            workspace=workspace,
            progress=partial(progress, "Running"),
        )
    reporter.show(
        report,
        partial(write_behaviour, verbose=verbose),
        markdown=partial(render_markdown, verbose=verbose),
        html=behaviour_html,
        junit=partial(render_junit, min_gain=min_gain),
    )
    sys.exit(_conclude(report, min_gain, min_score))


def _refuse_conflicts(
    via: str | None,
    saved: Path | None,
    for_runs: Mapping[str, object],
    no_baseline: bool,
    min_gain: float | None,
) -> None:
    if not via and (flag := next((flag for flag, value in for_runs.items() if value), None)):
        raise SkillgaugeError(f"{flag} is for new runs: add --via claude or --via codex")
    if via and saved:
        raise SkillgaugeError("--saved grades runs that were already made: leave out --via")
    if no_baseline and (for_runs["--against"] or min_gain is not None):
        raise SkillgaugeError("--against and --min-gain need a baseline: leave out --no-baseline")


def confirm_behaviour(spending: Spending, plan: BehaviourPlan) -> None:
    may = f"may read files and use {join(plan.granted, most=10)}" if plan.granted else "may only read files"
    lines = [
        f"{plan.host} will be called {count(plan.calls, 'time')} on your account: "
        f"{count(plan.cases, 'case')} × {count(plan.runs, 'run')}, {_ARMS[plan.baseline]}.",
        f"{describe_cap(plan.calls, plan.cap)} A call is up to {plan.requests_per_call} model requests.",
        f"The agent {may}, in a fresh workspace. If you stop it, the same command resumes.",
        *[f"Resuming an unfinished test with {count(plan.resumed, 'run')}; --fresh starts over."]
        * bool(plan.resumed),
    ]
    spending.confirm("\n".join((*lines, *plan.warnings)))


def _conclude(report: BehaviourReport, min_gain: float | None, min_score: float | None) -> ExitCode:
    if report.stopped:
        say(f"no verdict: {report.stopped}")
        if any(case.runs for case in report.cases):
            say("Run the same command with --via again to make only the calls that are missing.")
        return ExitCode.NO_VERDICT
    has_passed, reason = conclusion(report, min_gain, min_score)
    if has_passed:
        return ExitCode.PASSED
    say(f"{'no verdict' if has_passed is None else 'failed'}: {reason}")
    return ExitCode.NO_VERDICT if has_passed is None else ExitCode.FAILED
