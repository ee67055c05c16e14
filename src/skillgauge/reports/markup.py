"""Markdown in which a skill's text stays text."""

import re
from collections.abc import Iterable, Sequence

from skillgauge.model.inert import escape as escape
from skillgauge.model.inert import inert


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> list[str]:
    lines = [header, ["---"] * len(header), *([escape(cell) for cell in row] for row in rows)]
    return [f"| {' | '.join(cells)} |" for cells in lines]


def fenced(lines: Sequence[str], language: str = "text") -> list[str]:
    longest = max((len(run) for line in lines for run in re.findall("`+", line)), default=0)
    fence = "`" * max(3, longest + 1)
    return [fence + language, *map(inert, lines), fence]
