"""`skillgauge test`."""

import shlex
import sys
from functools import partial
from pathlib import Path

import click

from skillgauge.analysis.behaviour_cases import own_suite, suite_at, with_ids
from skillgauge.cli import options, values
from skillgauge.cli.conflicts import refuse_with, refuse_without
from skillgauge.cli.console import ExitCode, progress, say
from skillgauge.cli.help import Command
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.model.behaviour import BehaviourReport
from skillgauge.model.errors import SkillgaugeError
from skillgauge.reports.behaviour import render_markdown, write_behaviour
from skillgauge.reports.behaviour_junit import render_junit
from skillgauge.reports.html import behaviour_html
from skillgauge.rubrics.behaviour_bars import conclusion
from skillgauge.system.paths import absolute, show
from skillgauge.workflows.behaviour.run import evaluate_behaviour
from skillgauge.workflows.behaviour.starter import write_starter
from skillgauge.workflows.setup import find_skill


@click.command("test", cls=Command)
@click.argument("skill")
@options.via_host("make paid runs with your own CLI. Without it, saved runs are graded again.")
@click.option("--cases", type=options.PATH, help="Use this case file or folder, not the skill's own.")
@click.option("--case", "ids", metavar="ID", multiple=True, help="Only this case. Repeatable.")
@options.runs("Runs of each case in each arm.  [default: 3]")
@click.option("--against", metavar="REF", help="Compare with the skill at this git revision.")
@click.option("--no-baseline", is_flag=True, help="Only run with the skill, and measure no gain.")
@options.allow_tools
@click.option("--allow-unsafe", is_flag=True, help="Run a skill that has a security error.")
@options.model
@click.option(
    "--min-gain", metavar="SHARE", callback=values.gain, help="Exit 1 if the gain is lower, such as 20%."
)
@click.option(
    "--min-score", metavar="SHARE", callback=values.share, help="Exit 1 if fewer cases pass, such as 80%."
)
@click.option("--saved", type=options.PATH, help="Grade the runs in this file or iteration folder.")
@click.option(
    "--workspace",
    metavar="DIR",
    type=options.PATH,
    help="Write skill-creator's benchmark and each run's files here.",
)
@options.init
@options.verbose("Also show the checks that pass.")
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
    Examples:
      skillgauge test pdf --init          # start a case file
      skillgauge test pdf --via claude    # run with and without the skill
      skillgauge test pdf --judge claude  # grade the saved runs again
      skillgauge test pdf --via claude --allow-tools Write
      skillgauge test pdf --via codex --against main --min-gain 0
    """
    for_runs = ("--runs", "--against", "--no-baseline", "--allow-tools", "--model")
    refuse_without("--via", *for_runs, advice="it is for new runs, so add --via claude or --via codex")
    refuse_with("--saved", "--via")
    refuse_with("--no-baseline", "--against", "--min-gain")
    located, environment = find_skill(skill, config)
    if init:
        written = show(absolute(write_starter(located.skill, cases)))
        again = f"skillgauge test {shlex.quote(skill)} --via claude"
        say(f"Wrote {written}; put your own cases in it, then run `{again}`")
        return
    suite = with_ids(suite_at(cases, located.skill) if cases else own_suite(located.skill), ids)
    if cases and not (suite.cases or suite.problems):
        raise SkillgaugeError(f"{cases} holds no behaviour case; --init writes one to start from")
    trial = via and spending.behaviour_options(
        via,
        runs,
        allow_tools,
        model=model,
        baseline=not no_baseline,
        against=against,
        allow_unsafe=allow_unsafe,
    )
    with judging.panel(spending) as panel:
        report = evaluate_behaviour(
            located.skill,
            environment,
            trial or None,
            spending.confirm_behaviour,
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
