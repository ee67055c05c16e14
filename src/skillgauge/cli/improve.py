"""`skillgauge improve`."""

import sys

import click

from skillgauge.cli import options, values
from skillgauge.cli.console import EXIT_CODES
from skillgauge.cli.help import Command
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.reports.improve import improvement_markdown, write_improvement
from skillgauge.workflows.improve.run import DEFAULT_ROUNDS, ImproveChoices, improve_skill


@click.command("improve", cls=Command)
@click.argument("skill")
@click.option(
    "--target",
    metavar="POINTS",
    required=True,
    callback=values.points,
    help="The score to reach, out of 100.",
)
@options.rounds("Ask the judge for at most this many patches.", DEFAULT_ROUNDS)
@click.option(
    "--approve",
    metavar="ID",
    multiple=True,
    help="Accept the proposal with this id, or every one with `all`. Repeatable.",
)
@click.option("--apply", is_flag=True, help="Write the rounds that were kept, after a backup.")
@options.run_validators
@options.profile
@judging_flags
@spending_flags
@reporting_flags("markdown")
@options.config
def command(
    skill: str,
    target: float,
    rounds: int,
    approve: tuple[str, ...],
    apply: bool,
    run_validators: bool,
    profile: str | None,
    judging: Judging,
    spending: Spending,
    reporter: Reporter,
    config: str | None,
) -> None:
    """Patch a skill until its review reaches a score.

    SKILL is a path or an installed name. Each round fixes the top findings in memory, validates the result
    and scores it afresh. A change of direction is only proposed. With no judge, it makes the mechanical
    repairs and lists the rest. It exits 0 at the target, 1 short of it, and 3 when it needs you.

    \b
    Examples:
      skillgauge improve pdf --target 80                 # mechanical repairs
      skillgauge improve pdf --target 90 --judge claude  # a model patches it
      skillgauge improve pdf --target 90 --judge claude --approve 3fa2c41b --apply
    """
    choices = ImproveChoices(
        target=target,
        rounds=rounds,
        approve=tuple(key.strip().lower() for keys in approve for key in keys.split(",")),
        apply=apply,
        config=config,
        profile=profile,
        run_validators=run_validators,
    )
    with judging.panel(spending) as panel:
        result = improve_skill(skill, choices, panel)
    reporter.show(result, write_improvement, markdown=improvement_markdown)
    sys.exit(EXIT_CODES[result.verdict])
