"""Bytes to text, however the file was saved."""

import codecs
from bisect import bisect_right
from functools import cached_property
from itertools import accumulate
from pathlib import Path

from skillgauge.model.errors import SkillgaugeError
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.paths import show

# UTF-32 comes first: its little-endian mark starts with UTF-16's.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_SNIFFED_BYTES = 4096
_CONTROLS = bytes((*range(9), *range(14, 27)))
_NEAR_THE_TOP = 20_000
_LARGEST_USER_FILE = 100_000_000


class Text:
    """A decoded file. `content` has no byte-order mark, and every line ends in a bare newline."""

    def __init__(self, original: str, encoding: str = "utf-8", mark: bytes = b"") -> None:
        self.original = original
        self.encoding = encoding
        self.mark = mark
        self.content = original.replace("\r\n", "\n").replace("\r", "\n") if "\r" in original else original

    @cached_property
    def lines(self) -> list[str]:
        return self.content.split("\n")

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines[:-1])]

    def position(self, offset: int) -> tuple[int, int]:
        """The 1-based line and column of an offset into `content`."""
        if offset < _NEAR_THE_TOP:  # as most are: no need to index the whole file
            return self.content.count("\n", 0, offset) + 1, offset - self.content.rfind("\n", 0, offset)
        line = bisect_right(self._line_starts, offset)
        return line, offset - self._line_starts[line - 1] + 1

    def offset(self, line: int, column: int = 1) -> int:
        return self._line_starts[min(line, len(self._line_starts)) - 1] + column - 1

    @property
    def encoding_name(self) -> str:
        """The encoding as an editor's menu names it."""
        if self.encoding == "cp1252":
            return "Windows-1252 or another legacy encoding"
        if self.encoding == "utf-8":
            return "UTF-8 with a byte-order mark" if self.mark else "UTF-8"
        return self.encoding[:6].upper()


def decode(data: bytes) -> Text | None:
    """The text in `data`, or None for binary data."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return Text(data[len(mark) :].decode(encoding, "replace"), encoding, mark)
    head = data[:_SNIFFED_BYTES]
    if b"\0" in head:
        wide = _unmarked_utf16(head)
        return Text(data.decode(wide, "replace"), wide) if wide else _text_with_stray_nuls(data)
    try:
        return Text(data.decode("utf-8"))
    except UnicodeDecodeError:
        return None if _control_share(head) > 0.05 else Text(data.decode("cp1252", "replace"), "cp1252")


def read_text(path: Path) -> str:
    """The content of a file that the user pointed at, such as settings, or an error that says why not."""
    try:
        text = decode(read_bytes(path, _LARGEST_USER_FILE))
    except UnreadableError as error:
        raise SkillgaugeError(f"{show(path)} {error}") from error
    if text is None:
        raise SkillgaugeError(f"{show(path)} is not a text file")
    return text.content


def _unmarked_utf16(head: bytes) -> str | None:
    for encoding, high, low in (("utf-16-le", head[1::2], head[::2]), ("utf-16-be", head[::2], head[1::2])):
        if high.count(0) > len(high) / 2 and _control_share(low) < 0.02:
            return encoding
    return None


def _text_with_stray_nuls(data: bytes) -> Text | None:
    # Shells skip a NUL, so one of them must not turn a script into unread binary data.
    if _control_share(data[:_SNIFFED_BYTES]) > 0.05:
        return None
    try:
        return Text(data.decode("utf-8"))
    except UnicodeDecodeError:
        return None


def _control_share(sample: bytes) -> float:
    controls = len(sample) - len(sample.translate(None, _CONTROLS))
    return controls / max(len(sample), 1)
