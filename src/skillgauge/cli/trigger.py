"""`skillgauge trigger`."""

import shlex
import sys
from pathlib import Path

import click

from skillgauge.cli import options, values
from skillgauge.cli.conflicts import refuse_with
from skillgauge.cli.console import ExitCode, progress, say
from skillgauge.cli.help import Command
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count
from skillgauge.model.trigger import TriggerReport
from skillgauge.reports.html import trigger_html
from skillgauge.reports.trigger import render_markdown, write_trigger
from skillgauge.system.paths import absolute, show
from skillgauge.trials.trigger import TrialOptions
from skillgauge.workflows.setup import find_skill
from skillgauge.workflows.trigger.files import write_starter
from skillgauge.workflows.trigger.run import (
    run_triggers,
    write_generated_cases,
)


@click.command("trigger", cls=Command)
@click.argument("skill")
@options.cases
@options.via
@options.runs(f"Runs for each query.  [default: {TrialOptions().runs} on a host, --samples for a judge]")
@options.alone
@options.model
@click.option(
    "--no-early-stop", is_flag=True, help="Make every run, even once a query's majority is settled."
)
@click.option(
    "--min-accuracy",
    metavar="SHARE",
    callback=values.share,
    help="Exit 1 if fewer queries pass, such as 90%.",
)
@click.option("--baseline", is_flag=True, help="Also run each query once without the skill.")
@click.option("--save", is_flag=True, help="Keep a host run in the skill, as evidence for `audit`.")
@options.init
@click.option("--generate", is_flag=True, help="Have the judge write a case file, and stop.")
@judging_flags
@spending_flags
@reporting_flags("markdown", "html")
@options.config
def command(
    skill: str,
    cases: Path | None,
    via: str | None,
    runs: int | None,
    alone: bool,
    model: str | None,
    no_early_stop: bool,
    min_accuracy: float | None,
    baseline: bool,
    save: bool,
    init: bool,
    generate: bool,
    judging: Judging,
    spending: Spending,
    reporter: Reporter,
    config: str | None,
) -> None:
    """Test whether a skill fires on the right requests.

    SKILL is a path or an installed name. A query fires at a rate of 0.5 or more. Errors are never scored.

    \b
    Examples:
      skillgauge trigger pdf --init                     # start a case file
      skillgauge trigger pdf --generate --judge claude  # have one written
      skillgauge trigger pdf                            # estimate, with no key
      skillgauge trigger pdf --judge claude             # have a model choose
      skillgauge trigger pdf --via claude --save        # measure and record
    """
    refuse_with("--init", "--generate")
    located, environment = find_skill(skill, config)
    if init:
        written = show(absolute(write_starter(located.skill, cases)))
        say(
            f"Wrote {written}; put your own queries in it, then run `skillgauge trigger {shlex.quote(skill)}`"
        )
        return
    via = judging.means(via)
    _check_flags(via, judging, generate=generate, for_a_host="--save" if save else "--baseline" * baseline)
    with judging.panel(spending) as panel:
        if panel and generate:
            path, number = write_generated_cases(located, environment, panel, cases, alone=alone)
            shown = show(absolute(path))
            again = shlex.join(("skillgauge", "trigger", skill, *(("--cases", shown) if cases else ())))
            say(f"Wrote {number} model-labelled cases to {shown}; check their labels, then run `{again}`")
            return
        with progress("Running") as advance:
            report = run_triggers(
                located,
                environment,
                via,
                panel,
                spending.trial_options(runs, early_stop=not no_early_stop, baseline=baseline),
                spending.confirm_trial,
                judge_runs=runs,
                cases_file=cases,
                alone=alone,
                model=model,
                save=save,
                progress=advance,
            )
    reporter.show(report, write_trigger, markdown=render_markdown, html=trigger_html)
    sys.exit(_conclude(report, min_accuracy))


def _check_flags(via: str, judging: Judging, *, generate: bool, for_a_host: str) -> None:
    if generate or via == "judge":
        judging.require("--generate" if generate else "--via judge")
    if judging.judge and via != "judge":
        reason = "--generate only writes cases" if generate else f"--via {via} asks no judge"
        raise SkillgaugeError(f"{reason}; leave out --via{'' if generate else ' or --judge'}")
    if for_a_host and via not in values.PROGRAMS:
        raise SkillgaugeError(f"{for_a_host} needs a host: add --via claude or --via codex")


def _conclude(report: TriggerReport, min_accuracy: float | None) -> ExitCode:
    accuracy = report.summary.accuracy
    if not report.is_complete or accuracy is None:
        unscored = f"every run of {count(report.summary.unscored, 'query', 'queries')} failed"
        say(f"no verdict: {report.stopped or unscored}")
        error = next((result.error for result in report.results if result.errors), None)
        if error and not report.judge:
            say(f"The host's error: {error}")
        if accuracy is not None:
            say("Run the same command again to make only the calls that are missing.")
        return ExitCode.NO_VERDICT
    if min_accuracy is not None and round(accuracy, 9) < round(min_accuracy, 9):
        say(f"failed: the accuracy, {accuracy:.1%}, is under the minimum of {min_accuracy:.1%}")
        return ExitCode.FAILED
    return ExitCode.PASSED
