"""Markdown in which a skill's text stays text."""

import re
from collections.abc import Iterable, Sequence

from skillgauge.reports.styled import inert

_SPECIAL = re.compile(r"[\\`*_\[\]<>|&~#!$@]|(?<=\w):(?=//)|(?<=\bwww)\.")
_CODE_SPAN = re.compile(r"(?<!`)`([^`|]+)`(?!`)")


def escape(text: str) -> str:
    """Escape everything but the simple code spans that our own messages use."""
    parts = _CODE_SPAN.split(inert(text))
    return "".join(
        f"`{part}`" if index % 2 else _SPECIAL.sub(r"\\\g<0>", part) for index, part in enumerate(parts)
    )


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = [header, ["---"] * len(header), *([escape(cell) for cell in row] for row in rows)]
    return [f"| {' | '.join(cells)} |" for cells in lines]


def fenced(lines: Sequence[str], language: str = "text") -> list[str]:
    longest = max((len(run) for line in lines for run in re.findall("`+", line)), default=0)
    fence = "`" * max(3, longest + 1)
    return [fence + language, *map(inert, lines), fence]
