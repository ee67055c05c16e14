"""Whether something holds, which may be unknown."""

from msgspec import Struct

_LONGEST_QUOTATION = 100


class Truth(Struct, frozen=True):
    holds: bool | None
    evidence: str
    row: int = 0
    is_final: bool = False  # more text could not change it


def quote(text: str) -> str:
    """`text` must already be redacted: a secret that is cut short is no longer recognised."""
    line = " ".join(text[: 4 * _LONGEST_QUOTATION].split())
    return f'"{line[:_LONGEST_QUOTATION]}…"' if len(line) > _LONGEST_QUOTATION else f'"{line}"'


def quote_around(text: str, offset: int) -> str:
    line_start = text.rfind("\n", 0, offset) + 1
    start = max(line_start, offset - _LONGEST_QUOTATION // 2)
    line = text[start : start + 2 * _LONGEST_QUOTATION].partition("\n")[0]
    return quote(line if start == line_start else f"…{line}")
