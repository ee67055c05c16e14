"""Chooses the grammars that a text could be written in."""

from functools import cache

from skillgauge.analysis.instructions.chinese import CHINESE
from skillgauge.analysis.instructions.english import ENGLISH
from skillgauge.analysis.instructions.grammar import Grammar, plain
from skillgauge.analysis.instructions.japanese import JAPANESE
from skillgauge.analysis.instructions.korean import KOREAN
from skillgauge.analysis.instructions.other_languages import OTHER_LANGUAGES
from skillgauge.analysis.pattern_sets import PatternSet

_BESIDE_ENGLISH = (CHINESE, JAPANESE, KOREAN, OTHER_LANGUAGES)


def grammars_for(data: bytes) -> list[Grammar]:
    """One English line can sit in any document, so English is always among them."""
    return [ENGLISH, *(_BESIDE_ENGLISH[index] for index in _letters().matching(data))]


def says(template: str, text: str) -> bool:
    """Whether a template of the classes that every language has matches in any of them."""
    prepared = plain(text)
    return any(grammar.search(template, prepared) for grammar in grammars_for(prepared.encode()))


@cache
def _letters() -> PatternSet:
    return PatternSet([grammar.expand(grammar.letters) for grammar in _BESIDE_ENGLISH])
