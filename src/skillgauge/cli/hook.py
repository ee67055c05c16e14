"""`skillgauge hook`"""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from skillgauge.cli.console import say
from skillgauge.hosts.registry import HOSTS, host_named
from skillgauge.hosts.transcripts.rows import Fields, parse_json
from skillgauge.hosts.transcripts.stores import STORES, Store
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.skills.installed import current_environment
from skillgauge.system.paths import show
from skillgauge.workflows.hook.settings import hook_command, install_hook, settings_file, uninstall_hook


@click.group()
def command() -> None:
    """Hold a turn once, while it owes a compliance record.

    \b
      skillgauge hook install                  for Claude Code, in every project
      skillgauge hook install --host codex
      skillgauge hook uninstall
    """


def _place(function: Callable[..., Any]) -> Callable[..., Any]:
    names = dict.fromkeys(name for host in HOSTS.values() for name in (host.facts.id, host.facts.program))
    project = click.option("--project", is_flag=True, help="Use this project's settings, not your own.")
    host = click.option(
        "--host",
        type=click.Choice(list(names), case_sensitive=False),
        help="By default, install for Claude Code and uninstall from both.",
    )
    return host(project(function))


def _files(host: str | None, project: bool) -> Iterator[tuple[Store, Path]]:
    environment = current_environment(DEFAULT_LIMITS)
    for store in [STORES[host_named(host).facts.id]] if host else STORES.values():
        yield store, settings_file(store, environment, in_project=project)


@command.command()
@_place
def install(host: str | None, project: bool) -> None:
    """Add the Stop hook to a host's settings, after a backup."""
    store, file = next(_files(host, project))
    if install_hook(file, hook_command(is_shared=project)):
        say(f"installed the Stop hook in {show(file)}\n{store.hook_advice}".rstrip())
    else:
        say(f"the Stop hook is already in {show(file)}")


@command.command()
@_place
def uninstall(host: str | None, project: bool) -> None:
    """Take the Stop hook out again, and nothing else."""
    for _, file in _files(host, project):
        say(f"removed the Stop hook from {show(file)}" if uninstall_hook(file) else f"not in {show(file)}")


# A host takes exit code 2 as an order to go on, so not even a wrong call may end in it.
@command.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
def stop() -> None:
    """What the host runs: reads its Stop event on stdin, and always exits 0."""
    try:
        from skillgauge.workflows.hook.stop import reason_to_block

        event = "" if sys.stdin.isatty() else sys.stdin.buffer.read().decode("utf-8-sig", "replace")
        reason = reason_to_block(Fields(parse_json(event)), Path.home())
    except Exception as error:  # whatever is wrong with us, the user's turn must be able to end
        say(f"skillgauge hook stop: {error}")
        return
    if reason:
        click.echo(json.dumps({"decision": "block", "reason": reason}))
