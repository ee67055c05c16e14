"""Terminal text. What passes through here is inert: a skill cannot move the cursor or set colours."""

import textwrap
from collections.abc import Iterable, Sequence
from typing import Literal, TypeAlias

from skillgauge.model.inert import inert as inert
from skillgauge.system.width import display_width

Style = Literal["plain", "bold", "dim", "red", "yellow", "green", "blue"]
Piece: TypeAlias = str | tuple[str, Style]

_CODES: dict[Style, str] = {
    "bold": "1",
    "dim": "2",
    "red": "1;31",
    "yellow": "1;33",
    "green": "32",
    "blue": "34",
}


def fit(text: str, columns: int) -> str:
    """`text`, cut with an ellipsis if it is wider than `columns`."""
    if display_width(text) <= columns:
        return text
    text = text[:columns]
    while text and display_width(text) >= columns:
        text = text[:-1]
    return text + "…"


def _styled(piece: Piece) -> tuple[str, Style]:
    return (piece, "plain") if isinstance(piece, str) else piece


class Page:
    """Lines of styled text, rendered with or without colour."""

    def __init__(self, *, color: bool = False, columns: int = 100) -> None:
        self.columns = columns
        self._color = color
        self._lines: list[str] = []

    def line(self, *pieces: Piece) -> None:
        self._lines.append("".join(map(self._render, pieces)).rstrip())

    def wrapped(self, text: str, *, indent: int = 0, style: Style = "plain") -> None:
        """A no-break space in `text` holds two words together."""
        for line in textwrap.wrap(text, max(self.columns - indent, 40), break_on_hyphens=False):
            self.line(" " * indent, (line.replace("\u00a0", " "), style))

    def gap(self) -> None:
        if self._lines and self._lines[-1]:
            self._lines.append("")

    def table(self, rows: Iterable[Sequence[Piece]], *, indent: int = 0, right: Sequence[int] = ()) -> None:
        """Aligned columns; those in `right` are aligned to the right."""
        table = [list(map(_styled, row)) for row in rows]
        widths = [max(display_width(text) for text, _ in column) for column in zip(*table, strict=True)]
        for row in table:
            pieces: list[Piece] = [" " * indent]
            for index, cell in enumerate(row):
                padding = " " * (widths[index] - display_width(cell[0]))
                pieces += (padding, cell, "  ") if index in right else (cell, padding, "  ")
            self.line(*pieces)

    def _render(self, piece: Piece) -> str:
        text, style = _styled(piece)
        text = inert(text)
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self._color and style != "plain" and text else text

    def __str__(self) -> str:
        return "\n".join(self._lines).strip("\n") + "\n"
