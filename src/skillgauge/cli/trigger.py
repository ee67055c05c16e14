"""`skillgauge trigger`"""

import sys
from functools import partial
from pathlib import Path

import click

from skillgauge.cli import options
from skillgauge.cli.console import ExitCode, emit, new_page, progress, say
from skillgauge.hosts.registry import HOSTS, host_named
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count
from skillgauge.model.trigger import TriggerReport
from skillgauge.parse.share import parse_share
from skillgauge.reports.json_text import to_json
from skillgauge.reports.trigger import render_markdown, render_text
from skillgauge.system.paths import absolute, show
from skillgauge.trials.trigger import Plan, TrialOptions
from skillgauge.workflows.trigger import estimate_triggers, find_skill, measure_triggers
from skillgauge.workflows.trigger_files import write_starter

_DEFAULTS = TrialOptions()


def _share(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    """`0.9`, `90%` and `90` are the same."""
    if text is None:
        return None
    share = parse_share(text, 1)
    if share is None:
        raise click.BadParameter(f"{text!r} is neither a fraction such as 0.9 nor a percentage such as 90%")
    return share


def _whole_number(flag: str, most: int | None, default: int | None, help: str) -> options.Decorator:
    return click.option(
        flag, metavar="N", type=click.IntRange(1, most), default=default, show_default=True, help=help
    )


@click.command()
@click.argument("skill")
@click.option(
    "--cases", type=click.Path(path_type=Path), metavar="FILE", help="Use these cases, not the skill's own."
)
@click.option(
    "--via",
    type=click.Choice(("estimate", *(host.facts.program for host in HOSTS.values())), case_sensitive=False),
    default="estimate",
    show_default=True,
    help="A free estimate from the wording, or paid runs of your own CLI.",
)
@_whole_number("--runs", 100, _DEFAULTS.runs, "Runs for each query.")
@_whole_number("--workers", 64, _DEFAULTS.workers, "Runs at once.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask before making paid calls.")
@click.option("--alone", is_flag=True, help="Leave out your other skills.")
@click.option("--model", metavar="NAME", help="Use this model, not the host's usual one.")
@click.option(
    "--timeout",
    metavar="SECONDS",
    type=click.FloatRange(0, min_open=True),
    default=_DEFAULTS.timeout,
    show_default=True,
    help="End a run that has been silent for this long.",
)
@_whole_number("--max-calls", None, None, "Stop after this many calls. By default, twice the plan plus 10.")
@click.option(
    "--no-early-stop", is_flag=True, help="Make every run, even once a query's majority is settled."
)
@click.option(
    "--min-accuracy", metavar="SHARE", callback=_share, help="Exit 1 below this, such as 0.9 or 90%."
)
@click.option("--baseline", is_flag=True, help="Also run each query once without the skill.")
@click.option("--fresh", is_flag=True, help="Do not resume an unfinished run.")
@click.option("--save", is_flag=True, help="Keep a host run in the skill, as evidence for `audit`.")
@click.option("--init", is_flag=True, help="Write a starter case file, and stop.")
@options.output_format("markdown")
@options.output
@options.config
def command(
    skill: str,
    cases: Path | None,
    via: str,
    runs: int,
    workers: int,
    yes: bool,
    alone: bool,
    model: str | None,
    timeout: float,
    max_calls: int | None,
    no_early_stop: bool,
    min_accuracy: float | None,
    baseline: bool,
    fresh: bool,
    save: bool,
    init: bool,
    output_format: str,
    output: Path | None,
    config: str | None,
) -> None:
    """Test whether a skill fires on the right requests.

    SKILL is a path or an installed name. A query fires at a rate of 0.5 or more. Errors are never scored.

    \b
      skillgauge trigger pdf --init                 start a case file
      skillgauge trigger pdf                        estimate, with no key
      skillgauge trigger pdf --via claude --save    measure, and keep the evidence
    """
    located, environment = find_skill(skill, config)
    if init:
        written = show(absolute(write_starter(located.skill, cases)))
        say(f"wrote {written}; put your own queries in it, then run `skillgauge trigger {skill}`")
        return
    if via == "estimate":
        if save or baseline:
            raise SkillgaugeError(
                f"--{'save' if save else 'baseline'} needs a host: add --via claude or --via codex"
            )
        report = estimate_triggers(located, environment, cases_file=cases, alone=alone, model=model)
    else:
        trial = TrialOptions(
            runs=runs,
            workers=workers,
            timeout=timeout,
            max_calls=max_calls,
            early_stop=not no_early_stop,
            baseline=baseline,
            fresh=fresh,
        )
        with progress("Running") as advance:
            report = measure_triggers(
                located,
                environment,
                host_named(via).facts.id,
                trial,
                partial(_confirm, yes=yes),
                cases_file=cases,
                alone=alone,
                model=model,
                save=save,
                progress=advance,
            )
    emit(_render(report, output_format, output), output)
    sys.exit(_conclude(report, min_accuracy))


def _confirm(plan: Plan, yes: bool) -> None:
    baseline = ", each query once without the skill" if plan.baseline else ""
    cap = "Retries can raise that to" if plan.cap > plan.calls else "--max-calls stops the run after"
    say(
        f"{plan.host} will be called up to {count(plan.calls, 'time')} on your account: "
        f"{count(plan.queries, 'query', 'queries')} × {count(plan.runs, 'run')}{baseline}, and a control.\n"
        f"{cap} {count(plan.cap, 'call')}. A call is up to {plan.requests_per_call} model requests.\n"
        "If you stop it, the same command resumes."
    )
    if plan.resumed:
        say(f"Resuming an unfinished run with {count(plan.resumed, 'result')}; --fresh starts over.")
    if yes:
        return
    if not (sys.stdin and sys.stdin.isatty()):
        raise SkillgaugeError("no call was made, since there is no terminal to ask on; add --yes to go ahead")
    if not click.confirm("Go ahead?", err=True):
        raise SkillgaugeError("no call was made")


def _render(report: TriggerReport, output_format: str, output: Path | None) -> str | bytes:
    if output_format == "json":
        return to_json(report)
    return render_markdown(report) if output_format == "markdown" else render_text(report, new_page(output))


def _conclude(report: TriggerReport, min_accuracy: float | None) -> ExitCode:
    accuracy = report.summary.accuracy
    if not report.is_complete or accuracy is None:
        unscored = f"every run of {count(report.summary.unscored, 'query', 'queries')} failed"
        say(f"no verdict: {report.stopped or unscored}")
        if error := next((result.error for result in report.results if result.errors), None):
            say(f"The host's error: {error}")
        if accuracy is not None:
            say("Run the same command again to make only the calls that are missing.")
        return ExitCode.NO_VERDICT
    if min_accuracy is not None and round(accuracy, 9) < round(min_accuracy, 9):
        say(f"failed: the accuracy, {accuracy:.1%}, is under the minimum of {min_accuracy:.1%}")
        return ExitCode.FAILED
    return ExitCode.PASSED
