"""Chooses the grammars, and the frames in them, that could match a text."""

from collections.abc import Iterator, Sequence
from functools import cache

from skillgauge.analysis.instructions.chinese import CHINESE
from skillgauge.analysis.instructions.english import ENGLISH
from skillgauge.analysis.instructions.grammar import Frame, Grammar, plain
from skillgauge.analysis.instructions.japanese import JAPANESE
from skillgauge.analysis.instructions.korean import KOREAN
from skillgauge.analysis.instructions.other_languages import OTHER_LANGUAGES
from skillgauge.analysis.pattern_sets import PatternSet, stretches, widened

_BESIDE_ENGLISH = (CHINESE, JAPANESE, KOREAN, OTHER_LANGUAGES)


def grammars_for(text: str) -> tuple[Grammar, ...]:
    """For a short text, which says too little about its language to rule any out but by script."""
    return (ENGLISH, OTHER_LANGUAGES) if text.isascii() else (ENGLISH, *_BESIDE_ENGLISH)


def cued_frames(data: bytes) -> Iterator[tuple[Grammar, Frame, int, int]]:
    """The frames worth trying on what `plain_bytes` has prepared, each with the stretch to try it on."""
    english = _cues(ENGLISH)
    for start, end in stretches(data):
        piece = b" %b " % data[start:end]  # a cue takes in the characters on either side of its words
        seen = english.patterns.matching(piece)
        if not seen:
            continue
        for frame in english.frames(seen):
            yield ENGLISH, frame, *(widened(data, start, end) if frame.cued_from_afar else (start, end))
        if seen[0] < len(_BESIDE_ENGLISH):
            for grammar in (other for letters, other in enumerate(_BESIDE_ENGLISH) if letters in seen):
                cues = _cues(grammar)
                yield from (
                    (grammar, frame, start, end) for frame in cues.frames(cues.patterns.matching(piece))
                )


def says(template: str, text: str) -> bool:
    """Whether a template of the classes that every language has matches in any of them."""
    prepared = plain(text)
    return any(grammar.search(template, prepared) for grammar in grammars_for(prepared))


class _Cues:
    """A grammar's cues, known by their positions in one set. The `leading` patterns come first in it."""

    def __init__(self, grammar: Grammar, leading: Sequence[str]) -> None:
        cues = dict.fromkeys(cue for frame in grammar.frames for cue in grammar.cues_of(frame))
        position = {cue: index for index, cue in enumerate(cues, len(leading))}
        self.patterns = PatternSet(
            [*leading, *map(grammar.at_word_start, cues)], ascii_only=grammar is ENGLISH
        )
        self._by_first_cue: list[list[tuple[Frame, frozenset[int]]]] = [[] for _ in (*leading, *cues)]
        for frame in grammar.frames:
            first, *others = (position[cue] for cue in grammar.cues_of(frame))
            self._by_first_cue[first].append((frame, frozenset(others)))

    def frames(self, seen: list[int]) -> list[Frame]:
        present = set(seen)
        return [frame for cue in seen for frame, others in self._by_first_cue[cue] if others <= present]


@cache
def _cues(grammar: Grammar) -> _Cues:
    """English is looked for in every text, so its pass also looks for the letters of the other languages."""
    others = _BESIDE_ENGLISH if grammar is ENGLISH else ()
    return _Cues(grammar, [other.letters for other in others])
