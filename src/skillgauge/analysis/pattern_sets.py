"""Many linear-time patterns, tried in one pass over some bytes."""

from collections.abc import Iterator, Sequence
from typing import Any

import re2


class PatternSet:
    """Patterns are compiled one by one only after the set has seen them match."""

    def __init__(self, patterns: Sequence[str], *, ascii_only: bool = False) -> None:
        self._patterns = [pattern.encode() for pattern in patterns]
        self._options = re2.Options()
        self._options.max_mem = 64 << 20
        self._options.log_errors = False
        if ascii_only:
            self._options.encoding = re2.Options.Encoding.LATIN1
        self._set = re2.Set.SearchSet(self._options)
        for pattern in self._patterns:
            self._set.Add(pattern)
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
