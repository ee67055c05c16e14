"""Which human language a text is in, and measures that hold in all of them."""

import re
from collections.abc import Iterator
from typing import Literal

from skillgauge.system.patterns import lazy_pattern

Language = Literal["en", "zh", "ja", "ko", "other"]

_SAMPLE = 2000
_HAN = lazy_pattern("[\u3400-\u9fff]")
_KANA = lazy_pattern("[\u3040-\u30ff]")
_HANGUL = lazy_pattern("[\uac00-\ud7a3]")
_UNSPACED = lazy_pattern("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff]")
# The first bytes, in UTF-8, of U+0800 to U+1FFF and U+3000 to U+DFFF.
_ASIAN_LEAD = lazy_pattern(rb"[\xe0\xe1\xe3-\xed]")
_WORD = lazy_pattern(r"[^\W\d_]+")
_SENTENCE = lazy_pattern(r"\S(?>[^.!?;。！？；]++|[.!?;](?!\s))*+.?", re.DOTALL)
_ENGLISH = frozenset(
    re.findall(
        r"\w+", "the and to of for with when this that is are or use from you your it on be if not any"
    )
)
# Common short words of other languages in the Latin alphabet, none of them common in English.
_NOT_ENGLISH = frozenset(
    re.findall(
        r"\w+",
        "de del el la las los una para por que cuando le les des du et une pour avec dans quand der das und "
        "mit für wenn ein eine zu von il di che della em uma um não het een van voor ve bir için ile bu "
        "dan yang untuk dengan och att för się dla gdy của và khi cho",
    )
)


def may_be_asian(text: str) -> bool:
    """False rules out Thai to Khmer, kana, Han and Hangul, whose large classes `re` is slow to compile."""
    return not text.isascii() and bool(_ASIAN_LEAD.search(text.encode("utf-8", "replace")))


def language_of(text: str) -> Language:
    """The heuristics read English, Chinese, Japanese and Korean. Anything else is "other"."""
    sample = text[:_SAMPLE]
    if len(sample.encode("utf-8", "replace")) < len(sample) * 1.03:  # no more than a few dashes or accents
        words = sample.lower().split()
    else:
        words = _WORD.findall(sample.lower())
        if may_be_asian(sample):
            han, kana, hangul = (len(script.findall(sample)) for script in (_HAN, _KANA, _HANGUL))
            if han + kana + hangul > len(words) / 2:
                return "ko" if hangul > han + kana else "ja" if kana > han / 10 else "zh"
        if sum(not word.isascii() for word in words) > len(words) / 4:
            return "other"
    foreign, english = (sum(map(common.__contains__, words)) for common in (_NOT_ENGLISH, _ENGLISH))
    return "other" if foreign > english else "en"


def word_count(text: str) -> int:
    """About how many words a text holds. In scripts written without spaces, two characters make one."""
    if text.isascii():
        return len(text.split())
    spaced, unspaced = _UNSPACED.subn(" ", text) if may_be_asian(text) else (text, 0)
    return len(_WORD.findall(spaced)) + (unspaced + 1) // 2


def sentences(text: str) -> Iterator[tuple[int, str]]:
    """Each sentence with its offset in `text`."""
    return ((match.start(), match[0]) for match in _SENTENCE.finditer(text))
