"""A change to a file, as the lines of a unified diff."""

import difflib

from skillgauge.analysis.secrets import redact
from skillgauge.parse.text import Text, decode


def diff_lines(shown: str, before: bytes, after: bytes) -> list[str]:
    """For reading, not for `patch`: secrets are masked, and a new encoding is told in a `#` line."""
    old, new = decode(before) or Text(""), decode(after) or Text("")
    lines = [f"--- {shown}", f"+++ {shown}"]
    if old.encoding_name != new.encoding_name:
        lines.append(f"# saved as {new.encoding_name}, not {old.encoding_name}")
    if "\r\n" in old.original and "\r\n" not in new.original:
        lines.append("# CRLF line endings become LF")
    return lines + list(difflib.unified_diff(_lines(old), _lines(new), lineterm="", n=2))[2:]


def _lines(text: Text) -> list[str]:
    return redact(text.content).removesuffix("\n").split("\n") if text.content else []
