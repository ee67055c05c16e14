"""`skillgauge hook`."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from skillgauge.cli import options
from skillgauge.cli.console import say
from skillgauge.hosts.registry import host_named
from skillgauge.hosts.transcripts.rows import Fields, parse_json
from skillgauge.hosts.transcripts.stores import STORES, Store
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.skills.installed import current_environment
from skillgauge.system.paths import show
from skillgauge.workflows.hook.settings import hook_command, install_hook, settings_file, uninstall_hook


@click.group()
def command() -> None:
    """Remind your agent to finish grading a skill's use.

    The Stop hook holds a turn, once, while its conversation owes a compliance record.

    \b
    Examples:
      skillgauge hook install               # for Claude Code, in every project
      skillgauge hook install --host codex  # for Codex
      skillgauge hook uninstall             # from both
    """


def _files(host: str | None, project: bool) -> Iterator[tuple[Store, Path]]:
    environment = current_environment(DEFAULT_LIMITS)
    for store in [STORES[host_named(host).facts.id]] if host else STORES.values():
        yield store, settings_file(store, environment, in_project=project)


@command.command()
@options.host("[default: claude-code]")
@options.project
def install(host: str | None, project: bool) -> None:
    """Add the Stop hook to a host's settings, after a backup.

    \b
    Examples:
      skillgauge hook install
      skillgauge hook install --host codex --project
    """
    store, file = next(_files(host, project))
    if install_hook(file, hook_command(is_shared=project)):
        say(f"Installed the Stop hook in {show(file)}\n{store.hook_advice}".rstrip())
    else:
        say(f"The Stop hook is already in {show(file)}")


@command.command()
@options.host("[default: both]")
@options.project
def uninstall(host: str | None, project: bool) -> None:
    """Take the Stop hook out again, and nothing else.

    \b
    Examples:
      skillgauge hook uninstall
    """
    problems = []
    for _, file in _files(host, project):
        try:
            done = "Removed the Stop hook from" if uninstall_hook(file) else "The Stop hook is not in"
        except SkillgaugeError as error:  # which is no reason to leave the hook in the other host
            problems.append(str(error))
        else:
            say(f"{done} {show(file)}")
    if problems:
        raise SkillgaugeError("\n".join(problems))


# A host takes exit code 2 as an order to go on, so not even a wrong call may end in it.
@command.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
def stop() -> None:
    """What the host runs at the end of each turn.

    It reads the Stop event on standard input, and always exits 0.

    \b
    Examples:
      skillgauge hook stop < event.json
    """
    try:
        from skillgauge.workflows.hook.stop import reason_to_block

        event = "" if sys.stdin.isatty() else sys.stdin.buffer.read().decode("utf-8-sig", "replace")
        reason = reason_to_block(Fields(parse_json(event)), Path.home())
    except Exception as error:  # whatever is wrong with us, the user's turn must be able to end
        say(f"skillgauge hook stop: {error}")
        return
    if reason:
        click.echo(json.dumps({"decision": "block", "reason": reason}))
