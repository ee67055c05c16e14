"""A change to a file, as a unified diff."""

import difflib

from skillgauge.analysis.secrets import redact
from skillgauge.parse.text import Text, decode
from skillgauge.reports.styled import Page, Style

_STYLES: dict[str, Style] = {"+": "green", "-": "red", "@": "blue"}


def write_diff(page: Page, shown: str, before: bytes, after: bytes) -> None:
    old, new = decode(before) or Text(""), decode(after) or Text("")
    page.gap()
    page.line((f"--- {shown}", "bold"))
    page.line((f"+++ {shown}", "bold"))
    if old.encoding_name != new.encoding_name:
        page.line((f"# saved as {new.encoding_name}, not {old.encoding_name}", "dim"))
    if "\r\n" in old.original and "\r\n" not in new.original:
        page.line(("# CRLF line endings become LF", "dim"))
    old_lines, new_lines = (redact(text.content).removesuffix("\n").split("\n") for text in (old, new))
    for line in list(difflib.unified_diff(old_lines, new_lines, lineterm="", n=2))[2:]:
        page.line((line, _STYLES.get(line[0], "plain")))
