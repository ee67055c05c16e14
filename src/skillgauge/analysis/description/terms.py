"""Splits text into terms that can be compared, in any script."""

import re
import unicodedata
from functools import cache, lru_cache
from typing import Literal

from msgspec import Struct

from skillgauge.analysis.description import vocabulary
from skillgauge.analysis.language import may_be_asian
from skillgauge.system.patterns import lazy_pattern

Kind = Literal["grammar", "routing", "filler", "broad", "key"]

_UNSPACED = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7a3"
_ASCII_WORD = lazy_pattern(r"[A-Za-z0-9]+(?:\+\+|#)?")
_LETTERS = r"(?:[^\W_{}]|[\u0300-\u036f\u0900-\u0963])+(?:\+\+|#)?"
_SPACED_WORD = lazy_pattern(_LETTERS.format(""))
_ANY_WORD = lazy_pattern(f"([{_UNSPACED}]+)|{_LETTERS.format(_UNSPACED)}")
_SUFFIX = lazy_pattern(
    r"(?<=[a-z]{3})(?:i[sz]ations?|ations?|ating|at(?:e[sd]?|ors?)|i[sz](?:e[sdr]?|ers|ing)|ments?|ings?"
    r"|(?<=y)(?:sis|[sz](?:e[sdr]?|ing))|(?<=[st])ions?|ie[sd]|ers?|ed|es?|y|(?<![su])s)$"
)
_SHORT_FORMS = {"using": "use", "used": "use", "uses": "use", "going": "go", "goes": "go", "wrote": "writ"}
_KOREAN_ENDING = lazy_pattern(
    "(?<=..)(?:합니다|입니다|[해어아]?(?:주세요|줘|줄래|달라고)|한다|하는|하고|하여|해서|하기|하게|에서|에게"
    "|으로|적인|이랑|부터|까지|인데|[을를이가은는의에로와과도한할해])$"
)
_LONGEST_WORD = 40


class Term(Struct, frozen=True, gc=False):
    stem: str
    text: str  # as it is written
    kind: Kind
    start: int

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def says_something(self) -> bool:
        return self.kind not in ("grammar", "routing")


def terms_of(text: str) -> list[Term]:
    """Words, and in scripts written without spaces, each pair of neighbouring characters."""
    if not may_be_asian(text):
        words = (_ASCII_WORD if text.isascii() else _SPACED_WORD).finditer(text)
        return [Term(*_word(match[0]), match.start()) for match in words]
    terms = []
    for match in _ANY_WORD.finditer(text):
        if match[1]:
            terms += _unspaced(match[0], match.start())
        else:
            terms.append(Term(*_word(match[0]), match.start()))
    return terms


def key_words(terms: list[Term]) -> list[Term]:
    """The terms that carry a subject, each once. Of overlapping pairs of characters, only every other one."""
    found: dict[str, Term] = {}
    end = 0
    for term in terms:
        if term.kind == "key" and term.start >= end:
            found.setdefault(term.stem, term)
            end = term.start + len(term.text)
    return list(found.values())


def is_unspaced(word: str) -> bool:
    return may_be_asian(word) and bool((match := _ANY_WORD.match(word)) and match[1])


def stem(word: str) -> str:
    """Strips English endings from a lower-case word. The result need not be a word."""
    if word in _SHORT_FORMS:
        return _SHORT_FORMS[word]
    root = _SUFFIX.sub("", word, count=1)
    return root[:-1] if len(root) > 3 and root[-1] == root[-2] and root[-1] in "bdgmnprt" else root


@cache
def synonyms() -> dict[str, str]:
    """From a stem to the one that stands for all its synonyms."""
    groups = [[stem(word) for word in line.split()] for line in vocabulary.SYNONYMS.strip().splitlines()]
    return {word: group[0] for group in groups for word in group}


@lru_cache(maxsize=50_000)
def _word(text: str) -> tuple[str, str, Kind]:
    word = unicodedata.normalize("NFKC", text[:_LONGEST_WORD]).casefold()
    if word in _grammar() or word.isdigit():
        return word, text, "grammar"
    root = stem(word)
    return root, text, _english_kinds().get(root, "key")


def _unspaced(run: str, start: int) -> list[Term]:
    kinds, known = _cjk_kinds()
    if run[0] >= "\uac00":
        if (match := known.match(run)) and match[0] in kinds and len(run) - match.end() <= 4:
            return [Term(match[0], run, kinds[match[0]], start)]
        return _pairs(_KOREAN_ENDING.sub("", run), start)
    terms, position = [], 0
    for match in known.finditer(run):
        terms += _pairs(run[position : match.start()], start + position)
        terms.append(Term(match[0], match[0], kinds.get(match[0], "grammar"), start + match.start()))
        position = match.end()
    return terms + _pairs(run[position:], start + position)


def _pairs(run: str, start: int) -> list[Term]:
    if len(run) == 1:
        return [Term(run, run, "grammar", start)]
    return [Term(run[at : at + 2], run[at : at + 2], "key", start + at) for at in range(len(run) - 1)]


@cache
def _grammar() -> frozenset[str]:
    return frozenset(vocabulary.GRAMMAR.split())


@cache
def _english_kinds() -> dict[str, Kind]:
    lists: dict[Kind, str] = {
        "broad": vocabulary.BROAD,
        "filler": vocabulary.FILLER,
        "routing": vocabulary.ROUTING,
    }
    return {stem(word): kind for kind, words in lists.items() for word in words.split()}


@cache
def _cjk_kinds() -> tuple[dict[str, Kind], re.Pattern[str]]:
    lists: dict[Kind, str] = {
        "broad": vocabulary.CJK_BROAD,
        "filler": vocabulary.CJK_FILLER,
        "grammar": vocabulary.CJK_GRAMMAR,
    }
    kinds = {word: kind for kind, words in lists.items() for word in words.split()}
    words = "|".join(sorted(kinds, key=len, reverse=True))
    particles = "\u3040-\u309f的了和或与與及是在你您我把请請吗呢吧"
    # The look-ahead spares most positions from trying every word.
    initials = "".join({word[0] for word in kinds})
    return kinds, re.compile(f"(?=[{initials}{particles}])(?:{words}|[{particles}]+)")
