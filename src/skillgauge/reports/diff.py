"""A change to a file, as a unified diff."""

from collections.abc import Iterable

from skillgauge.analysis.diffs import diff_lines
from skillgauge.reports.styled import Page, Style

_STYLES: dict[str, Style] = {"+": "green", "-": "red", "@": "blue", "#": "dim"}


def write_diff(page: Page, shown: str, before: bytes, after: bytes) -> None:
    write_diff_lines(page, diff_lines(shown, before, after))


def write_diff_lines(page: Page, lines: Iterable[str]) -> None:
    """Those of one file."""
    page.gap()
    for number, line in enumerate(lines):
        page.line((line, "bold" if number < 2 else _STYLES.get(line[:1], "plain")))
