"""`skillgauge uninstall`."""

import click

from skillgauge.cli import options
from skillgauge.cli.help import Command
from skillgauge.cli.install import change_installation


@click.command("uninstall", cls=Command)
@options.host("[default: both]")
@options.project
def command(host: str | None, project: bool) -> None:
    """Take away the skill that `install` added.

    Files that you put beside it stay, and so does the Stop hook.

    \b
    Examples:
      skillgauge uninstall
      skillgauge uninstall --host codex --project
    """
    change_installation(host, project=project, remove=True)
