"""Flags that mean the same in every command."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from skillgauge.parse.share import parse_share

Decorator = Callable[[Callable[..., Any]], Callable[..., Any]]


def share(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    """A callback for which `0.9`, `90%` and `90` are the same."""
    if text is None:
        return None
    parsed = parse_share(text, 1)
    if parsed is None:
        raise click.BadParameter(f"{text!r} is neither a fraction such as 0.9 nor a percentage such as 90%")
    return parsed


def points(_context: click.Context, _option: click.Parameter, text: str | None) -> float | None:
    """A callback for a score out of 100, for which `80`, `80%` and `0.8` are the same."""
    if text is None:
        return None
    parsed = parse_share(text, 1 if "." in text else 100)
    if parsed is None:
        raise click.BadParameter(f"give points out of 100, such as 80, not {text!r}")
    return round(100 * parsed, 6)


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
