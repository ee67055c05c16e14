"""The kinds of value that flags take. Each says what it wants when it is given something else."""

import math
from collections.abc import Callable
from typing import Any

import click

from skillgauge.hosts.registry import HOSTS
from skillgauge.parse.share import parse_share

Callback = Callable[[click.Context, click.Parameter, Any], float | None]

PROGRAMS = tuple(host.facts.program for host in HOSTS.values())


def _reader(parse: Callable[[str], float | None], wanted: str) -> Callback:
    def read(_context: click.Context, _option: click.Parameter, given: Any) -> float | None:
        if given is None:
            return None
        try:
            parsed = parse(str(given))
        except ValueError:
            parsed = None
        if parsed is None:
            raise click.BadParameter(f"give {wanted}, not {given!r}")
        return parsed

    return read


def number(least: int = 1, most: float = math.inf) -> Callback:
    wanted = f"a whole number from {least} {'up' if most == math.inf else f'to {most}'}"
    return _reader(lambda text: int(text) if least <= int(text) <= most else None, wanted)


def _points(text: str) -> float | None:
    fraction = parse_share(text, 1 if "." in text else 100)
    return None if fraction is None else round(100 * fraction, 6)


def _gain(text: str) -> float | None:
    fraction = parse_share(text.removeprefix("-"), 1)
    return -fraction if fraction and text.startswith("-") else fraction


seconds = _reader(lambda text: float(text) if float(text) > 0 else None, "a number of seconds above 0")
share = _reader(lambda text: parse_share(text, 1), "a fraction such as 0.9 or a percentage such as 90%")
gain = _reader(_gain, "a fraction such as 0.2 or a percentage such as -5%")
points = _reader(_points, "points out of 100, such as 80")  # `80`, `80%` and `0.8` are the same


class HostChoice(click.Choice[str]):
    """Wherever a host is a choice, its id and the name of its program both select it."""

    def __init__(self, *choices: str) -> None:
        super().__init__(choices, case_sensitive=False)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        for host in HOSTS.values():
            names = (host.facts.id, host.facts.program)
            if str(value).lower() in names:
                value = next(name for name in names if name in self.choices)
        return super().convert(value, param, ctx)
