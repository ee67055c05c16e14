"""`skillgauge doctor`."""

import click

from skillgauge.cli import options
from skillgauge.cli.help import Command
from skillgauge.cli.reporting import Reporter, reporting_flags
from skillgauge.reports.doctor import write_doctor
from skillgauge.workflows.doctor import diagnose


@click.command("doctor", cls=Command)
@options.config
@reporting_flags()
def command(config: str | None, reporter: Reporter) -> None:
    """Show which hosts and judges can be used here.

    Each host is started against a local recorder, so nothing is paid for.

    \b
    Examples:
      skillgauge doctor
      skillgauge doctor --format json
    """
    result = diagnose(config)
    reporter.show(result, write_doctor)
