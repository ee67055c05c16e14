"""The description piles up synonyms or keywords.

A model matches meaning, so another way to say the same thing adds no requests. It does spend the listing's
budget, which all installed skills share. A list of different jobs or subjects is not a pile. A pile is noted;
it is a warning when it is most of the description.

## Flagged

~~~~ frontmatter
name: demo
description: Create, make, build, generate, produce or craft a chart, graph, plot or visualization.
~~~~

### One keyword over and over

~~~~ frontmatter
name: demo
description: Reads PDFs. pdf, pdf file, pdf files, pdf document, pdf tool, pdf helper, pdf docs, best pdf.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Use to merge PDFs, split PDFs, rotate pages, fill forms, add watermarks, redact text or run OCR.
~~~~
"""

from collections import Counter
from collections.abc import Iterator
from itertools import groupby

from msgspec import Struct

from skillgauge.analysis.description.pointer import Pointer, locate, pointer_of
from skillgauge.analysis.description.terms import Term, key_words, synonyms
from skillgauge.analysis.language import word_count
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "info"

_SEPARATOR = lazy_pattern(r"[,;:，；：、|。]| / | or |\.\s")
_SHORT_ITEM = 4  # words
_FEWEST_REPEATS = 4
_REPEATED_SHARE = 0.4
_MOST_VARIANTS = 8
_MOST_SINGLE_WORDS = 14
_MOST_KEYWORDS = 22
_MOST_BARE_WORDS = 16


class _Item(Struct, frozen=True):
    start: int
    end: int
    words: int
    is_name: bool
    meaning: frozenset[str]


class _Pile(Struct, frozen=True):
    start: int
    end: int
    what: str
    is_plain: bool = True  # no reading of it makes a list of different things


def check(skill: Skill) -> Iterator[Hit]:
    pointer = pointer_of(skill)
    if not pointer:
        return
    pile = _bare_words(pointer) or next(filter(None, map(_pile_in, _lists(pointer))), None)
    if pile and not skill.explicit_only:
        is_most = pile.is_plain and pile.end - pile.start > len(pointer.text) / 2
        yield Hit(
            f"the description {pile.what}, which spends the listing's budget and blurs what the skill is for",
            locate(skill, pile.start, pile.end),
            fix="name each different kind of request once",
            severity="warning" if is_most else None,
        )


def _lists(pointer: Pointer) -> Iterator[list[_Item]]:
    """Runs of short items, if they are long enough to be a pile."""
    text = pointer.text
    edges = [match.span() for match in _SEPARATOR.finditer(text)]
    spans = zip([0, *(end for _, end in edges)], [*(start for start, _ in edges), len(text)], strict=True)
    sized = ((start, end, word_count(text[start:end])) for start, end in spans)
    for is_short, group in groupby(sized, lambda span: span[2] <= _SHORT_ITEM):
        if is_short and len(run := list(group)) > _FEWEST_REPEATS:
            yield [
                _Item(start, end, words, terms[0].text[0].isupper(), _meaning(terms))
                for start, end, words in run
                if (terms := pointer.terms_between(start, end))
            ]


def _meaning(terms: list[Term]) -> frozenset[str]:
    fold = synonyms()
    keys = key_words(terms)
    said = keys or [term for term in terms if term.says_something]
    return frozenset(fold.get(term.stem, term.stem) for term in said)


def _pile_in(items: list[_Item]) -> _Pile | None:
    if len(items) <= _FEWEST_REPEATS:
        return None
    start, end = items[0].start, items[-1].end
    repeats = len(items) - len({item.meaning for item in items})
    if repeats >= max(_FEWEST_REPEATS, _REPEATED_SHARE * len(items)):
        return _Pile(start, end, f"lists {len(items)} terms, of which {repeats} say again what another says")
    most_used = max(Counter(word for item in items for word in item.meaning).values(), default=0)
    if most_used >= max(_MOST_VARIANTS, 0.75 * len(items)):
        return _Pile(start, end, f"lists {most_used} variations on one keyword", is_plain=False)
    # Names of products and formats are different subjects, however many there are.
    plain = [item.words for item in items if not item.is_name]
    if plain.count(1) >= _MOST_SINGLE_WORDS or plain.count(1) + plain.count(2) >= _MOST_KEYWORDS:
        return _Pile(start, end, f"lists {len(items)} keywords in a row", is_plain=False)
    return None


def _bare_words(pointer: Pointer) -> _Pile | None:
    """Keywords with only spaces between them. Only in English do we know the words that join a sentence."""
    if pointer.language != "en":
        return None
    run: list[Term] = []
    for term in pointer.terms:
        if term.kind != "grammar" and (not run or pointer.text[run[-1].end : term.start] in (" ", " #")):
            run.append(term)
        elif len(run) > _FEWEST_REPEATS and _is_a_pile(run):
            break
        else:
            run = [] if term.kind == "grammar" else [term]
    return (
        _Pile(run[0].start, run[-1].end, f"strings {len(run)} keywords together") if _is_a_pile(run) else None
    )


def _is_a_pile(words: list[Term]) -> bool:
    return (
        len(words) >= _MOST_BARE_WORDS or len(words) - len({word.stem for word in words}) >= _FEWEST_REPEATS
    )
