"""Turns of phrase in the languages that the heuristics read, matched in linear time."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any, NamedTuple

import re2

# Not a letter of a language that cues are written in. RE2 is slow to compile the Unicode class of letters.
MARKS = r"[^a-z\x{3040}-\x{d7a3}\n]*"
CLAUSE_START = rf"(?:^{MARKS}|[.:;,*–—→] |- |\b(?:and|then) )"
_SHORT_TEXT = 500


class Found(NamedTuple):
    start: int
    end: int
    text: str


class Cue:
    """RE2 alternatives that ignore letter case, compiled on first use.

    `words` must match whole words. `anywhere` is for scripts without spaces, and for anchored patterns.
    """

    def __init__(self, words: str = "", anywhere: str = "", *, before: str = "", after: str = "") -> None:
        alternatives = filter(None, (words and rf"\b(?:{words})\b", anywhere))
        self.pattern = f"(?im){before}(?:{'|'.join(alternatives)}){after}"

    @cached_property
    def _regex(self) -> Any:
        return re2.compile(self.pattern.encode())

    @cached_property
    def _set(self) -> Any:
        """A set builds no match object, which makes it several times cheaper on short text."""
        patterns = re2.Set.SearchSet()
        patterns.Add(self.pattern.encode())
        patterns.Compile()
        return patterns

    def occurs_in(self, text: str, utf8: bytes | None = None) -> bool:
        """`utf8` saves encoding the text, here and in `find_all`."""
        return bool(self._set.Match(utf8 or text.encode("utf-8", "replace")))

    def find(self, text: str) -> Found | None:
        return next(self.find_all(text), None)

    def find_all(self, text: str, utf8: bytes | None = None) -> Iterator[Found]:
        # Asking the set first also spares compiling a second time a cue that never occurs.
        if (len(text) < _SHORT_TEXT or "_regex" not in vars(self)) and not self.occurs_in(text, utf8):
            return
        data = utf8 or text.encode("utf-8", "replace")
        position = byte = 0
        for match in self._regex.finditer(data):
            first, last = match.span()
            start = position + len(data[byte:first].decode())
            position, byte = start + len(data[first:last].decode()), last
            yield Found(start, position, text[start:position])
