"""`skillgauge calibrate`."""

import sys

import click

from skillgauge.cli import values
from skillgauge.cli.console import EXIT_CODES
from skillgauge.cli.help import Command
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.cli.spending import Spending, spending_flags
from skillgauge.reports.calibration import write_calibration
from skillgauge.workflows.calibrate import MIN_ACCURACY, calibrate


@click.command("calibrate", cls=Command)
@click.argument("place", metavar="[FIXTURES]", required=False)
@click.option(
    "--min-accuracy",
    metavar="SHARE",
    callback=values.share,
    default=f"{MIN_ACCURACY:.0%}",
    show_default=True,
    help="Exit 1 if fewer fixtures land in their band.",
)
@judging_flags
@spending_flags
@reporting_flags()
def command(
    place: str | None, min_accuracy: float, judging: Judging, spending: Spending, reporter: Reporter
) -> None:
    """Check a judge, or the keyless review, on skills with known scores.

    FIXTURES is a folder with problems.json and answer-key.json. By default, skillgauge's own set.

    \b
    Examples:
      skillgauge calibrate                 # the keyless review
      skillgauge calibrate --judge claude  # a judge
      skillgauge calibrate my-fixtures --min-accuracy 80%
    """
    with judging.panel(spending) as panel:
        result = calibrate(place, panel, min_accuracy)
    reporter.show(result, write_calibration)
    sys.exit(EXIT_CODES[result.verdict])
