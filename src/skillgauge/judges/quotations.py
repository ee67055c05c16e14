"""Finding a judge's quotation in a text, whatever became of its spacing and typography."""

import re
import unicodedata
from bisect import bisect_right
from itertools import accumulate

from skillgauge.system.width import display_width

# In columns of letters and digits, so that a CJK character counts twice.
_SHORTEST_PASSAGE = 12
_SHORTEST_LINE = 3

_QUOTATION_MARKS = str.maketrans(dict.fromkeys('‘’‚‛“”„‟«»‹›′"「」『』', "'") | {"。": ".", "、": ","})
# Spacing, dashes, emphasis, and the marks of headings, bullets, block quotes and comments.
_IGNORED = re.compile(r"[-‐-―−•\s*_`#\\\u00ad\u200b-\u200f\u2060\ufe0f\ufeff]+|>(?!=)|/{2,}")


class Passages:
    """One text, indexed for look-ups."""

    def __init__(self, text: str) -> None:
        self._lines = list(map(_fold, text.split("\n")))
        self._joined = "".join(self._lines)
        self._ends = list(accumulate(map(len, self._lines)))

    def line_of(self, quotation: str) -> int | None:
        """The 0-based line on which it starts. A short one counts only if it is a whole line."""
        wanted = _plain(quotation)
        if _substance(wanted) >= _SHORTEST_PASSAGE:
            start = self._joined.find(wanted)
            return bisect_right(self._ends, start) if start >= 0 else None
        if _substance(wanted) < _SHORTEST_LINE:
            return None
        return next((number for number, line in enumerate(self._lines) if _trim(line) == wanted), None)


def is_short(quotation: str) -> bool:
    return _substance(_plain(quotation)) < _SHORTEST_PASSAGE


def _plain(quotation: str) -> str:
    return _trim(_fold(quotation))


def _trim(plain: str) -> str:
    """Without the marks that a judge puts around a quotation."""
    return plain.strip("'.")


def _fold(text: str) -> str:
    return _IGNORED.sub("", unicodedata.normalize("NFKC", text).casefold().translate(_QUOTATION_MARKS))


def _substance(plain: str) -> int:
    return display_width("".join(filter(str.isalnum, plain[:200])))
