"""Many linear-time patterns, tried in one pass over some bytes."""

from collections.abc import Iterator, Sequence
from typing import Any

import re2

from skillgauge.skills.file import SkillFile

_STRETCH = 2_000
_LONGEST_STRETCH = 12_000
_OVERLAP = 2_000
_MARGIN = 600


class PatternSet:
    """Patterns are compiled one by one only after the set has seen them match."""

    def __init__(
        self, patterns: Sequence[str], *, ascii_only: bool = False, gates: Sequence[str] = ()
    ) -> None:
        """`gates`, one for each pattern, are simpler and stand in for them in the set."""
        self._patterns = [pattern.encode() for pattern in patterns]
        self._options = re2.Options()
        self._options.max_mem = 64 << 20
        self._options.log_errors = False
        if ascii_only:
            self._options.encoding = re2.Options.Encoding.LATIN1
        self._set = re2.Set.SearchSet(self._options)
        for gate in gates or patterns:
            self._set.Add(gate.encode())
        self._set.Compile()
        self._compiled: dict[int, Any] = {}

    def matching(self, data: bytes) -> list[int]:
        """The positions, among the patterns, of those that occur in `data`."""
        return sorted(self._set.Match(data) or ())

    def matches(self, index: int, data: bytes) -> Iterator[Any]:
        if index not in self._compiled:
            self._compiled[index] = re2.compile(self._patterns[index], self._options)
        found: Iterator[Any] = self._compiled[index].finditer(data)
        return found


def stretches(data: bytes) -> Iterator[tuple[int, int]]:
    """Pieces of a few paragraphs. A set does not say where it matched, so it is tried on one at a time.

    They end at a blank line. Where there is none for long, they overlap by more than a sentence.
    """
    start, size = 0, len(data)
    while start < size:
        end = data.find(b"\n\n", start + _STRETCH, start + _LONGEST_STRETCH) + 1
        if end or size - start <= _LONGEST_STRETCH:
            yield start, end or size
            start = end or size
        else:
            end = _character_start(data, start + _LONGEST_STRETCH)
            yield start, end
            start = _character_start(data, end - _OVERLAP)


def widened(data: bytes, start: int, end: int) -> tuple[int, int]:
    """A stretch with the few lines on either side of it."""
    last = end + _MARGIN
    return _character_start(data, max(start - _MARGIN, 0)), _character_start(data, last) if last < len(
        data
    ) else len(data)


def _character_start(data: bytes, offset: int) -> int:
    while data[offset] & 0xC0 == 0x80:
        offset -= 1
    return offset


def utf8_of(file: SkillFile) -> bytes:
    """`file.content` as bytes. Most files are saved that way, and need no encoding."""
    text = file.text
    if text and text.encoding == "utf-8" and not text.mark and text.content is text.original:
        return file.data
    return file.content.encode("utf-8", "replace")
