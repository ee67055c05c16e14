"""The `skillgauge` command."""

import atexit
import gc
import importlib
import io
import sys

import click

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.version import __version__

_GROUPS = {
    "Loading and safety": ("audit", "listing", "explain"),
    "Behaviour": ("trigger", "optimize", "test", "comply"),
    "Quality": ("review", "improve", "calibrate"),
    "Admission": ("gate", "vet"),
    "Set-up": ("doctor", "install", "hook", "restore", "schema"),
}
COMMANDS = tuple(name for names in _GROUPS.values() for name in names)


class _Commands(click.Group):
    """Imports `cli/<name>.py` only when that command is asked for."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = importlib.import_module(f"{__package__}.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        width = max(map(len, COMMANDS))
        for heading, names in _GROUPS.items():
            commands = {name: self.get_command(ctx, name) for name in names}
            with formatter.section(heading):
                formatter.write_dl(
                    [
                        (name.ljust(width), each.get_short_help_str(90))
                        for name, each in commands.items()
                        if each
                    ]
                )

    def invoke(self, ctx: click.Context) -> object:
        from skillgauge.cli.console import ExitCode, say

        try:
            return super().invoke(ctx)
        except SkillgaugeError as error:
            say(f"error: {error}")
            ctx.exit(ExitCode.UNUSABLE)
        except BrokenPipeError:
            raise  # click ends quietly
        except OSError as error:
            say(f"error: {error.filename}: {error.strerror}" if error.filename else f"error: {error}")
            ctx.exit(ExitCode.UNUSABLE)
        except (KeyboardInterrupt, click.Abort):
            say("interrupted")
            ctx.exit(ExitCode.NO_VERDICT)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100}
)
@click.version_option(__version__, prog_name="skillgauge")
def cli() -> None:
    """Find out whether an Agent Skill loads, is safe, fires, helps and is obeyed.

    \b
    Start with:
      skillgauge audit              every skill that your hosts find from here
      skillgauge audit path/to/it   one skill, a plugin or a repository

    Exit codes: 0 passed, 1 failed, 2 wrong call or unusable input, 3 no verdict.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A run builds millions of short-lived objects, few in cycles, and the default collects far too often.
    gc.set_threshold(50_000, 20, 100)
    atexit.register(gc.freeze)  # spares the interpreter a last search of the whole heap for cycles
    cli(prog_name="skillgauge")
