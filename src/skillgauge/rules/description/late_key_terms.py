"""The description opens with filler, and the words that set the skill apart come late.

When many skills are installed, Codex shortens every description from the end, so the opening may be all that
the model sees. A late start is noted; one past the first 200 characters is a warning.

## Flagged

~~~~ frontmatter
name: demo
description: >
  This powerful and comprehensive skill is designed to help you with a wide variety of everyday tasks.
  It converts CSV exports to Parquet.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: This skill should be used when the user asks to convert CSV exports to Parquet.
~~~~
"""

from collections.abc import Iterator
from functools import cache

from skillgauge.analysis.description.pointer import Pointer, locate, pointer_of
from skillgauge.analysis.description.terms import stem, terms_of
from skillgauge.analysis.description.vocabulary import PREAMBLE
from skillgauge.analysis.language import word_count
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "info"

LIKELY_CUT = 200
_SHORTEST_OPENING = 16  # characters
_LONG_OPENING = 14  # words
_WORDS_TO_A_STRAY_KEY = 6
_MOST_STRAY_KEYS = 6
_MUCH_FILLER = 4
_QUOTATION = lazy_pattern(r""" ['‘]\w|["“「]""")


def check(skill: Skill) -> Iterator[Hit]:
    pointer = pointer_of(skill)
    late = _subject_start(pointer, skill.name) if pointer and pointer.language != "other" else 0
    if late and not skill.explicit_only:
        yield Hit(
            f"the description spends its first {late:,} characters before it reaches its subject, "
            "and a crowded listing keeps only the start",
            locate(skill, 0, late),
            fix="open with what the skill does and what it works on",
            label="says little about this skill",
            severity="warning" if late > LIKELY_CUT else None,
        )


def _subject_start(pointer: Pointer, name: str) -> int:
    """Where a slow opening ends, or 0. No vocabulary is complete, so it may hold a few stray key words."""
    named = {term.stem for term in terms_of(name)}
    keys = [key for key in pointer.keys if key.stem in named or key.stem not in _preamble()]
    late = 0
    # With no two key words to follow there is nothing to move forward: the description is vague.
    for strays, key in enumerate(keys[:-1][:_MOST_STRAY_KEYS]):
        opening = pointer.text[: key.start]
        if key.start >= _SHORTEST_OPENING + 2 * _WORDS_TO_A_STRAY_KEY * strays:
            terms = pointer.terms_between(0, key.start)
            # A quoted request is specific however plain its words are, and so are the words of the name.
            if _QUOTATION.search(opening) or sum(t.says_something and t.stem in named for t in terms) > 1:
                break
            words = word_count(opening) - _WORDS_TO_A_STRAY_KEY * strays
            filler = sum(term.kind == "filler" for term in terms) - strays
            if words >= _LONG_OPENING or (filler >= _MUCH_FILLER and words >= _LONG_OPENING / 2):
                late = key.start
        if key.stem in named:
            break
    return late


@cache
def _preamble() -> frozenset[str]:
    return frozenset(map(stem, PREAMBLE.split()))
