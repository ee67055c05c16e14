"""Regular expressions that cost nothing until they are used."""

import re
from typing import AnyStr, cast


def lazy_pattern(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """`re.compile`, put off until first use. Call its methods: the functions of `re` do not take it.

    An audit imports some 300 patterns, and one skill needs few of them.
    """
    return cast(re.Pattern[AnyStr], _LazyPattern(source, flags))


class _LazyPattern:
    def __init__(self, source: str | bytes, flags: int) -> None:
        self.pattern = source
        self._flags = flags

    def __getattr__(self, name: str) -> object:
        """Called once for each method, which is then found on the instance."""
        if name.startswith("_"):
            raise AttributeError(name)
        attribute = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, attribute)
        return attribute
