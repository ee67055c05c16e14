"""How many terminal columns a text takes."""

import re
import unicodedata
from functools import cache

_ZERO_WIDTH = frozenset({"Mn", "Me", "Cf", "Cc"})
_SKIN_TONE = "\U0001f3fb-\U0001f3ff"
_PICTURE = "\u2190-\u2bff\U0001f000-\U0001faff"


def display_width(text: str) -> int:
    """CJK characters and emoji count 2, however many code points they take. Combining marks count 0."""
    if text.isascii() and text.isprintable():
        return len(text)
    rest, sequences = _emoji_sequence().subn("", text)
    return 2 * sequences + sum(map(_character_width, rest))


@cache
def _emoji_sequence() -> re.Pattern[str]:
    joined = f"\u200d[{_PICTURE}]"
    return re.compile(
        f"(?:[{_PICTURE}](?:[{_SKIN_TONE}]|{joined})|.\ufe0f)(?>[\ufe0f{_SKIN_TONE}]|{joined})*+"
    )


@cache
def _character_width(character: str) -> int:
    # Hangul vowels and finals join the syllable before them.
    if unicodedata.category(character) in _ZERO_WIDTH or "\u1160" <= character <= "\u11ff":
        return 0
    # The last range has emoji that are newer than Python's tables.
    wide = unicodedata.east_asian_width(character) in "WF" or "\U0001fa70" <= character <= "\U0001faff"
    return 2 if wide else 1
