"""Flags that mean the same in every command."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def output_format(*choices: str) -> Decorator:
    kind = click.Choice(("text", "json", *choices), case_sensitive=False)
    return click.option(
        "--format", "output_format", type=kind, default="text", help="How to write the result."
    )


output = click.option(
    "--output", "-o", type=click.Path(dir_okay=False, path_type=Path), help="Write the result to this file."
)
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
