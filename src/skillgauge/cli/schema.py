"""`skillgauge schema`."""

from pathlib import Path

import click

from skillgauge.cli import options
from skillgauge.cli.console import emit
from skillgauge.cli.help import Command
from skillgauge.model.phrases import join
from skillgauge.reports.schemas import NAMES, json_schema


@click.command("schema", cls=Command, epilog=f"NAME is {join(NAMES, most=len(NAMES), word='or')}.")
@click.argument("name", metavar="NAME", type=click.Choice(NAMES))
@options.output
def command(name: str, output: Path | None) -> None:
    """Print the JSON Schema of a command's output.

    \b
    Examples:
      skillgauge schema audit
      skillgauge schema skill-review  # the file that `gate` writes
    """
    emit(json_schema(name), output)
