"""`skillgauge doctor`."""

from pathlib import Path

import click

from skillgauge.cli import options
from skillgauge.cli.console import emit, new_page
from skillgauge.reports.doctor import write_doctor
from skillgauge.reports.json_text import to_json
from skillgauge.workflows.doctor import diagnose


@click.command("doctor")
@options.config
@options.output_format()
@options.output
def command(config: str | None, output_format: str, output: Path | None) -> None:
    """Show which hosts and judges can be used here.

    Each host is started against a local recorder, so nothing is paid for.

    \b
    Examples:
      skillgauge doctor
      skillgauge doctor --format json
    """
    result = diagnose(config)
    if output_format == "json":
        emit(to_json(result), output)
    else:
        page = new_page(output)
        write_doctor(page, result)
        emit(str(page), output)
