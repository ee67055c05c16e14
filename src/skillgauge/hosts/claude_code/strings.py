"""Text as the host's JavaScript sees it: its white space, its lengths, its numbers and its order."""

import math
import unicodedata
from decimal import Decimal
from functools import cache

from skillgauge.parse.yaml_nodes import Value

# Python's own set has U+001C-001F and U+0085, and lacks U+FEFF.
SPACES = (
    "\t\n\v\f\r \xa0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)
_PUNCTUATION = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$"
_BASE_LETTERS = str.maketrans({"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d"})


def trim(text: str) -> str:
    return text.strip(SPACES)


def units(text: str) -> int:
    """The length in UTF-16 code units."""
    return len(text) if text.isascii() else len(text.encode("utf-16-le", "surrogatepass")) // 2


def shorten(text: str, limit: int, ending: str) -> str:
    """At most `limit` units. A cut through an emoji leaves half of it, as a lone surrogate."""
    if units(text) <= limit:
        return text
    kept = text[:limit].encode("utf-16-le", "surrogatepass")[: 2 * max(limit - len(ending), 0)]
    return kept.decode("utf-16-le", "surrogatepass") + ending


def as_text(value: Value) -> str:
    """What JavaScript's `String` makes of a value."""
    match value:
        case str():
            return value
        case None:
            return "null"
        case bool():
            return "true" if value else "false"
        case list():
            return ",".join("" if item is None else as_text(item) for item in value)
        case dict():
            return "[object Object]"
    return _number_text(float(value))


def _number_text(number: float) -> str:
    if not math.isfinite(number):
        return repr(number).replace("inf", "Infinity").replace("nan", "NaN")
    if number == 0:
        return "0"
    return format(Decimal(repr(number)).normalize(), "f" if 1e-6 <= abs(number) < 1e21 else "e")


def locale_order(name: str) -> tuple[list[tuple[int, int]], str, str]:
    """A sort key close to `localeCompare`: by letters first, then accents, then case."""
    accented = unicodedata.normalize("NFD", name.casefold())
    letters = (c for c in accented.translate(_BASE_LETTERS) if not unicodedata.combining(c))
    return [_weight(character) for character in letters], accented, name.swapcase()


@cache
def _weight(character: str) -> tuple[int, int]:
    if character in _PUNCTUATION:
        return 0, _PUNCTUATION.index(character)
    return 2 if character.isalnum() else 1, ord(character)
