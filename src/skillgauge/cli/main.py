"""The `skillgauge` command."""

import atexit
import gc
import importlib
import io
import sys

import click

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.version import __version__

# With their summaries, so that `skillgauge --help` imports no command.
_GROUPS = {
    "Loading and safety": {
        "audit": "Check that skills load, are sound and are safe.",
        "listing": "Show what the model sees of your skills, and who is cut.",
        "explain": "Show a rule's manual page, or list the rules.",
    },
    "Behaviour": {
        "trigger": "Test whether a skill fires on the right requests.",
        "optimize": "Rewrite a description so that it fires better.",
        "test": "Test whether a skill beats having no skill.",
        "comply": "Grade a real transcript against a skill's own rules.",
    },
    "Quality": {
        "review": "Score how well a skill is built, out of 100.",
        "improve": "Patch a skill until its review reaches a score.",
        "calibrate": "Check a judge on skills with known scores.",
    },
    "Admission": {
        "gate": "Decide whether a skill may be merged into a registry.",
        "vet": "Decide whether someone else's skill may be installed.",
    },
    "Set-up": {
        "doctor": "Show which hosts and judges can be used here.",
        "install": "Give your agent the skill that runs skillgauge.",
        "uninstall": "Take that skill away again.",
        "hook": "Remind your agent to finish grading a skill's use.",
        "restore": "Undo a change that skillgauge made to your files.",
        "schema": "Print the JSON Schema of a command's output.",
    },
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
        for heading, summaries in _GROUPS.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), summary) for name, summary in summaries.items()])

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from difflib import get_close_matches

            close = get_close_matches(args[0].lower(), COMMANDS, n=1)
            ctx.fail(f"there is no command {args[0]!r}{f'; did you mean {close[0]}?' if close else ''}")
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        from skillgauge.cli.console import ExitCode, say

        try:
            return super().invoke(ctx)
        except click.exceptions.NoArgsIsHelpError:
            raise
        except click.UsageError as error:
            message = error.format_message().removesuffix(".")
            say(f"error: {message[:1].lower()}{message[1:]}")
            say(f"`{(error.ctx or ctx).command_path} --help` shows how to call it.")
            ctx.exit(ExitCode.UNUSABLE)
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
    Examples:
      skillgauge audit              # every skill that your hosts find from here
      skillgauge audit skills/pdf   # one skill, a plugin or a repository
      skillgauge review --help      # any command's flags and examples

    Exit codes: 0 passed, 1 failed, 2 wrong call, 3 no verdict.
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A run builds millions of short-lived objects, few in cycles, and the default collects far too often.
    gc.set_threshold(50_000, 20, 100)
    atexit.register(gc.freeze)  # spares the interpreter a last search of the whole heap for cycles
    cli(prog_name="skillgauge")
