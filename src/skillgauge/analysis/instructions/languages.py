"""Chooses the grammars, and the frames in them, that could match a text."""

from collections.abc import Iterator
from functools import cache

from skillgauge.analysis.instructions.chinese import CHINESE
from skillgauge.analysis.instructions.english import ENGLISH
from skillgauge.analysis.instructions.grammar import Frame, Grammar, plain
from skillgauge.analysis.instructions.japanese import JAPANESE
from skillgauge.analysis.instructions.korean import KOREAN
from skillgauge.analysis.instructions.other_languages import OTHER_LANGUAGES
from skillgauge.analysis.pattern_sets import PatternSet

_BESIDE_ENGLISH = (CHINESE, JAPANESE, KOREAN, OTHER_LANGUAGES)


def grammars_for(text: str) -> tuple[Grammar, ...]:
    """For a short text, which says too little about its language to rule any out but by script."""
    return (ENGLISH, OTHER_LANGUAGES) if text.isascii() else (ENGLISH, *_BESIDE_ENGLISH)


def cued_frames(data: bytes) -> Iterator[tuple[Grammar, Frame]]:
    """The frames worth trying on what `plain_bytes` has prepared. English text is read just once."""
    english = list(ENGLISH.frames_by_cue.values())
    for index in _english_cues_and_letters().matching(data):
        if index < len(english):
            yield from ((ENGLISH, frame) for frame in english[index])
        else:
            grammar = _BESIDE_ENGLISH[index - len(english)]
            frames = list(grammar.frames_by_cue.values())
            yield from ((grammar, frame) for cue in _cues(grammar).matching(data) for frame in frames[cue])


def says(template: str, text: str) -> bool:
    """Whether a template of the classes that every language has matches in any of them."""
    prepared = plain(text)
    return any(grammar.search(template, prepared) for grammar in grammars_for(prepared))


@cache
def _english_cues_and_letters() -> PatternSet:
    letters = (grammar.at_word_start(grammar.letters) for grammar in _BESIDE_ENGLISH)
    return PatternSet([*ENGLISH.frames_by_cue, *letters])


@cache
def _cues(grammar: Grammar) -> PatternSet:
    return PatternSet(list(grammar.frames_by_cue))
