"""`skillgauge comply`."""

import sys
from contextlib import ExitStack
from pathlib import Path

import click
from msgspec.structs import replace

from skillgauge.analysis.conversation.uses import EVERY_TURN
from skillgauge.cli import options, values
from skillgauge.cli.conflicts import refuse_with
from skillgauge.cli.console import ExitCode, say
from skillgauge.cli.help import Command
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.hosts.transcripts.piped import piped_transcript
from skillgauge.model.comply import ComplianceReport, ComplianceSummary, RequirementList, Result
from skillgauge.model.errors import SkillgaugeError
from skillgauge.parse.pins import PIN_FILE, render_pins
from skillgauge.reports.comply.markdown import render_markdown
from skillgauge.reports.comply.terminal import write_compliance
from skillgauge.reports.html import comply_html
from skillgauge.skills.given import STANDARD_INPUT
from skillgauge.workflows.comply.history import comply_all, list_uses
from skillgauge.workflows.comply.run import ComplyOptions, comply, list_requirements

# Flags that a mode would have to ignore.
_NOT_WITH = {
    "--list": ("--requirements", "--whole", "--min-score", "--judge", "--pins", "--rejected"),
    "--requirements": ("--all", "--transcript", "--whole", "--min-score", "--rejected"),
    "--all": ("--whole", "--rejected"),
}


def _turns(_context: click.Context, _option: click.Parameter, text: str | None) -> int:
    if text is None or text == "all":
        return EVERY_TURN if text else 1
    if not text.isdecimal() or int(text) < 1:
        raise click.BadParameter(f"{text!r} is not a number of turns; name the skill before this flag")
    return int(text)


@click.command("comply", cls=Command)
@click.argument("skill", required=False)
@click.option(
    "--transcript",
    type=options.PATH,
    metavar="FILE",
    help="A session, a saved stream, or the output as plain text; - reads stdin.",
)
@click.option("--list", "lists", is_flag=True, help="Show the uses of skills in this project, and stop.")
@click.option("--requirements", is_flag=True, help="Show the skill's rules and their checks, and stop.")
@click.option("--all", "every_use", is_flag=True, help="Grade every use in all of your transcripts.")
@click.option(
    "--through-turn",
    "turns",
    metavar="[N]",
    is_flag=False,
    flag_value="all",
    callback=_turns,
    help="For a skill that asks questions: grade N turns, or with no N all up to the next skill.",
)
@click.option("--whole", is_flag=True, help="Take all of the transcript as the skill's output.")
@click.option(
    "--rejected/--not-rejected",
    default=None,
    help="Say whether the user rejected the output, which caps the score at 50.",
)
@click.option(
    "--pins",
    type=options.PATH,
    metavar="FILE",
    help=f"Correct the rules from this file, not the skill's {PIN_FILE}.",
)
@click.option(
    "--min-score", metavar="POINTS", callback=values.points, help="Exit 1 if the score is lower, such as 80."
)
@click.option("--no-write", is_flag=True, help="Do not write the record.")
@judging_flags
@spending_flags
@reporting_flags("markdown", "html", "pins")
@options.config
def command(
    skill: str | None,
    transcript: Path | None,
    lists: bool,
    requirements: bool,
    every_use: bool,
    turns: int,
    whole: bool,
    rejected: bool | None,
    pins: Path | None,
    min_score: float | None,
    no_write: bool,
    judging: Judging,
    spending: Spending,
    reporter: Reporter,
    config: str | None,
) -> None:
    """Grade a real transcript against a skill's own rules.

    SKILL is a path or an installed name; by default, the last one used in this project's latest conversation.
    It exits 3 if the skill was not used, or no rule could be decided.

    \b
    Examples:
      skillgauge comply                     # the skill that you just used
      skillgauge comply pdf --judge claude  # also the rules that need judgment
      skillgauge comply pdf --requirements  # what would be checked, and how
      skillgauge comply pdf --all           # the rules most often broken
      skillgauge comply pdf --transcript run.jsonl
      skillgauge comply pdf --requirements --format pins -o pins.yaml
    """
    for mode, flags in _NOT_WITH.items():
        refuse_with(mode, *flags)
    if reporter.format == "pins" and not requirements:
        raise SkillgaugeError("--format pins needs --requirements")
    chosen = ComplyOptions(
        skill=skill,
        transcript=transcript,
        turns=turns,
        whole=whole,
        rejected=rejected,
        pins=pins,
        write=not no_write,
        config=config,
    )
    with judging.panel(spending) as panel, ExitStack() as cleanup:
        if str(transcript) == STANDARD_INPUT:
            piped = cleanup.enter_context(piped_transcript(chosen.environment().limits))
            chosen = replace(chosen, transcript=piped)
        result: Result
        if lists:
            result = list_uses(chosen, everywhere=every_use)
        elif requirements:
            result = list_requirements(chosen, panel)
        elif every_use:
            result = comply_all(chosen, panel)
        else:
            result = comply(chosen, panel)
    reporter.show(result, write_compliance, markdown=render_markdown, html=comply_html, pins=_pins)
    sys.exit(_conclude(result, min_score, chosen.write))


def _pins(result: Result) -> str:
    return render_pins(result.requirements if isinstance(result, RequirementList) else ())


def _conclude(result: Result, min_score: float | None, owes_record: bool) -> ExitCode:
    if isinstance(result, RequirementList):
        return ExitCode.PASSED if result.requirements else ExitCode.NO_VERDICT
    if not isinstance(result, ComplianceReport | ComplianceSummary):
        return ExitCode.PASSED
    if result.compliance is None:
        was_used = result.used if isinstance(result, ComplianceReport) else bool(result.uses)
        say(f"no verdict: {'no requirement could be decided' if was_used else 'the skill was not used'}")
        return ExitCode.NO_VERDICT
    if isinstance(result, ComplianceReport) and owes_record and not result.record:
        say("error: the record could not be written; allow that, or add --no-write")
        return ExitCode.UNUSABLE
    if result.judge and not result.judge.is_complete:
        return ExitCode.NO_VERDICT
    if min_score is not None and isinstance(result, ComplianceSummary) and result.unreadable:
        say("no verdict: some transcripts could not be read")
        return ExitCode.NO_VERDICT
    if min_score is not None and result.compliance < min_score:
        say(f"failed: the score, {result.compliance}, is under the minimum of {min_score:g}")
        return ExitCode.FAILED
    return ExitCode.PASSED
