"""Terminal text. What passes through here is inert: a skill cannot move the cursor or set colours."""

import textwrap
from collections.abc import Iterable, Iterator, Sequence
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
_SECOND_COLUMN = "\uffff"  # a code point that is never text
_NARROWEST_NOTE = 30


def fit(text: str, columns: int) -> str:
    """`text`, cut with an ellipsis if it is wider than `columns`."""
    if display_width(text) <= columns:
        return text
    text = text[:columns]
    while text and display_width(text) >= columns:
        text = text[:-1]
    return text + "…"


def wrap(text: str, columns: int) -> list[str]:
    """A wide character takes two columns. A no-break space holds two words together."""
    if not text.isascii():
        text = "".join(char + _SECOND_COLUMN * (display_width(char) == 2) for char in text)
    lines = textwrap.wrap(text, columns, break_on_hyphens=False)
    return [line.replace(_SECOND_COLUMN, "").replace("\u00a0", " ") for line in lines]


def _styled(piece: Piece) -> tuple[str, Style]:
    return (piece, "plain") if isinstance(piece, str) else piece


def _aligned(rows: Iterable[Sequence[Piece]], right: Sequence[int]) -> Iterator[list[Piece]]:
    table = [list(map(_styled, row)) for row in rows]
    widths = [max(display_width(text) for text, _ in column) for column in zip(*table, strict=True)]
    for row in table:
        pieces: list[Piece] = []
        for index, cell in enumerate(row):
            padding = " " * (widths[index] - display_width(cell[0]))
            pieces += (padding, cell, "  ") if index in right else (cell, padding, "  ")
        yield pieces


class Page:
    """Lines of styled text, rendered with or without colour."""

    def __init__(self, *, color: bool = False, columns: int = 100) -> None:
        self.columns = columns
        self._color = color
        self._lines: list[str] = []

    def line(self, *pieces: Piece) -> None:
        self._lines.append("".join(map(self._render, pieces)).rstrip())

    def wrapped(self, text: str, *, indent: int = 0, style: Style = "plain") -> None:
        for line in wrap(text, max(self.columns - indent, 40)):
            self.line(" " * indent, (line, style))

    def gap(self) -> None:
        if self._lines and self._lines[-1]:
            self._lines.append("")

    def table(self, rows: Iterable[Sequence[Piece]], *, indent: int = 0, right: Sequence[int] = ()) -> None:
        """Aligned columns; those in `right` are aligned to the right."""
        for pieces in _aligned(rows, right):
            self.line(" " * indent, *pieces)

    def noted_table(
        self, rows: Iterable[Sequence[Piece]], *, indent: int = 0, right: Sequence[int] = ()
    ) -> None:
        """A table whose last column is prose, which wraps beside the others or, with no room, below them."""
        table = list(rows)
        for head, row in zip(_aligned([row[:-1] for row in table], right), table, strict=True):
            note, style = _styled(row[-1])
            start = indent + sum(display_width(_styled(piece)[0]) for piece in head)
            if self.columns - start < _NARROWEST_NOTE:
                self.line(" " * indent, *head)
                self.wrapped(note, indent=indent + 4, style=style)
                continue
            first, *rest = wrap(note, self.columns - start) or [""]
            self.line(" " * indent, *head, (first, style))
            for line in rest:
                self.line(" " * start, (line, style))

    def _render(self, piece: Piece) -> str:
        text, style = _styled(piece)
        text = inert(text)
        return f"\x1b[{_CODES[style]}m{text}\x1b[0m" if self._color and style != "plain" and text else text

    def __str__(self) -> str:
        return "\n".join(self._lines).strip("\n") + "\n"
