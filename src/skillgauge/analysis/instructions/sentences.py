"""The sentence at a position in a file, found without parsing the file."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec import Struct

from skillgauge.system.patterns import lazy_pattern

_REACH = 700
_NEIGHBOURHOOD = 300
_BLOCK_START = lazy_pattern(
    r"\n(?=[ \t>]{0,40}(?:\n|[-*+|] |#|//|\d{1,3}[.)] |```|~~~|---|<|[a-z_-]{1,30}: ))"
)
_SENTENCE_END = lazy_pattern(
    r"[.!?](?<!\be\.g\.)(?<!\bi\.e\.)(?<!\betc\.)(?<!\bvs\.)(?<!\.\.)[*_\"”')]{0,3}(?=\s)|[。！？；]"
    r"|\|(?<= \|)(?= (?!(?:ba|z)?sh\b))"
    r"|\n(?=[A-Z][a-z])(?<!\bthe\n)(?<!\bto\n)(?<!\band\n)(?<!\bor\n)(?<!\bnot\n)(?<!\bof\n)(?<!,\n)"
)
_SECTION_BREAK = lazy_pattern(r"\n#{1,6} ")


class Sentence(Struct, frozen=True):
    start: int
    end: int
    paragraph_start: int
    paragraph_end: int


def sentences_over(text: str, start: int, end: int) -> Iterator[Sentence]:
    """Each sentence that overlaps `text[start:end]`."""
    low, high = max(start - _REACH, 0), min(end + _REACH, len(text))
    breaks = [low, *(match.end() for match in _BLOCK_START.finditer(text, low, high)), high]
    for first, last in pairwise(breaks):
        if first < end and last > start:
            stops = [first, *(match.end() for match in _SENTENCE_END.finditer(text, first, last)), last]
            for opening, closing in pairwise(stops):
                if opening < end and closing > start:
                    yield Sentence(opening, closing, first, last)


def neighbourhood(text: str, sentence: Sentence) -> str:
    """The sentence with a few lines on either side, inside its section."""
    before = _SECTION_BREAK.split(text[max(sentence.start - _NEIGHBOURHOOD, 0) : sentence.start])[-1]
    after = _SECTION_BREAK.split(text[sentence.end : sentence.end + _NEIGHBOURHOOD // 2])[0]
    return before + text[sentence.start : sentence.end] + after
