"""`skillgauge optimize`."""

import sys
from pathlib import Path

import click

from skillgauge.cli import options
from skillgauge.cli.console import ExitCode
from skillgauge.cli.help import Command
from skillgauge.cli.measuring import Measuring, measuring_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.judge import JUDGES
from skillgauge.model.optimize import Outcome
from skillgauge.reports.optimize import render_markdown, write_optimize
from skillgauge.workflows.optimize.run import DEFAULT_ROUNDS, optimize_description
from skillgauge.workflows.setup import find_skill

_EXIT_CODES: dict[Outcome, ExitCode] = {
    "improved": ExitCode.PASSED,
    "nothing-to-fix": ExitCode.PASSED,
    "no-gain": ExitCode.FAILED,
}


@click.command("optimize", cls=Command)
@click.argument("skill")
@options.cases
@options.rounds("Try at most this many rewrites.", DEFAULT_ROUNDS)
@click.option("--no-generate", is_flag=True, help="Use only the cases that there are, however few.")
@click.option("--apply", is_flag=True, help="Write a better description into SKILL.md, after a backup.")
@measuring_flags
@reporting_flags("markdown")
@options.config
def command(
    skill: str,
    cases: Path | None,
    rounds: int,
    no_generate: bool,
    apply: bool,
    measuring: Measuring,
    reporter: Reporter,
    config: str | None,
) -> None:
    """Rewrite a description so that the skill fires on the right requests.

    SKILL is a path or an installed name. A judge writes each new description. One is called better only if
    it wins on queries that played no part in writing or choosing it.

    \b
    Examples:
      skillgauge optimize pdf --judge claude               # show a better one
      skillgauge optimize pdf --judge claude --via claude  # measure on a host
      skillgauge optimize pdf --judge claude --apply       # write it
    """
    located, environment = find_skill(skill, config)
    if measuring.judging.judge is None:
        raise SkillgaugeError(
            f"a judge writes the new description: add --judge {JUDGES}.\n"
            f"With none, `skillgauge trigger {skill}` shows the misses to fix by hand, and "
            f"`skillgauge audit` what is wrong with the wording."
        )
    with measuring.meter(environment) as meter:
        report = optimize_description(
            located, meter, cases_file=cases, rounds=rounds, generate=not no_generate, apply=apply
        )
    reporter.show(report, write_optimize, markdown=render_markdown)
    sys.exit(_EXIT_CODES.get(report.outcome, ExitCode.NO_VERDICT))
