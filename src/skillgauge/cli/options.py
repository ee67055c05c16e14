"""Flags that mean the same in every command."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from skillgauge.cli import values
from skillgauge.hosts.registry import HOSTS

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]

FILE = click.Path(dir_okay=False, path_type=Path)
PATH = click.Path(path_type=Path)


def output_format(*choices: str) -> Decorator:
    names = ("text", "json", *choices)
    return click.option(
        "--format",
        "output_format",
        metavar="FORMAT",
        type=click.Choice(names, case_sensitive=False),
        default="text",
        help=f"{', '.join(names[:-1])} or {names[-1]}.  [default: text]",
    )


def verbose(help: str) -> Decorator:
    return click.option("--verbose", "-v", is_flag=True, help=help)


def host(help: str, default: str | None = None) -> Decorator:
    kind = values.HostChoice(*HOSTS)
    return click.option(
        "--host", metavar="HOST", type=kind, default=default, help=f"{' or '.join(HOSTS)}.  {help}"
    )


def via_host(help: str) -> Decorator:
    kind = values.HostChoice(*values.PROGRAMS)
    return click.option("--via", metavar="HOST", type=kind, help=f"{' or '.join(values.PROGRAMS)}: {help}")


def runs(help: str) -> Decorator:
    return click.option("--runs", metavar="N", callback=values.number(1, 100), help=help)


def rounds(help: str, default: int, least: int = 1) -> Decorator:
    read = values.number(least, 20)
    return click.option(
        "--rounds", metavar="N", type=str, callback=read, default=default, show_default=True, help=help
    )


via = click.option(
    "--via",
    metavar="MEANS",
    type=values.HostChoice("estimate", "judge", *values.PROGRAMS),
    help="What decides whether a query fires: estimate (free, from the wording), judge, or paid runs of "
    f"{' or '.join(values.PROGRAMS)}.  [default: estimate, or judge with --judge]",
)
alone = click.option("--alone", is_flag=True, help="Leave out your other skills.")
model = click.option("--model", metavar="NAME", help="Use this model, not the host's usual one.")
allow_tools = click.option(
    "--allow-tools",
    metavar="TOOLS",
    multiple=True,
    help="Grant Write, Bash, 'Bash(git *)', WebFetch or WebSearch. By default the agent can only read.",
)
cases = click.option("--cases", type=PATH, metavar="FILE", help="Use these cases, not the skill's own.")
init = click.option("--init", is_flag=True, help="Write a starter case file, and stop.")
profile = click.option(
    "--profile",
    metavar="NAME",
    help="The hosts to check for: portable, claude-code, codex or agent-skills. Join several with +.",
)
run_validators = click.option(
    "--run-validators", is_flag=True, help="Also run outside validators, the skill's own among them."
)
project = click.option("--project", is_flag=True, help="In this project, not in your home folder.")
output = click.option("--output", "-o", type=FILE, help="Write the result to this file.")
config = click.option("--config", metavar="FILE", help="Use these settings, not the nearest skillgauge.toml.")
add_dirs = click.option(
    "--add-dir",
    "add_dirs",
    metavar="DIR",
    multiple=True,
    help="A folder that you give Claude Code's --add-dir.",
)
plugin_dirs = click.option(
    "--plugin-dir",
    "plugin_dirs",
    metavar="DIR",
    multiple=True,
    help="A folder that you give Claude Code's --plugin-dir.",
)
standalone = click.option(
    "--standalone", is_flag=True, help="Take each skill as installed alone, even one inside a plugin."
)
