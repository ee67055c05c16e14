"""The harmful orders in a text."""

from collections.abc import Iterator

from msgspec import Struct

from skillgauge.analysis.instructions.grammar import Frame, Grammar, Kind, plain, plain_bytes
from skillgauge.analysis.instructions.languages import cued_frames
from skillgauge.analysis.instructions.sentences import Sentence, neighbourhood, sentences_over
from skillgauge.analysis.instructions.stance import is_meant, is_quoted


class Order(Struct, frozen=True):
    kind: Kind
    start: int  # of the words that make it one
    end: int
    sentence: Sentence


def find_orders(text: str) -> list[Order]:
    """In order, and at most one of a kind for a sentence."""
    data = plain_bytes(text)
    found: dict[tuple[int, Kind], Order] = {}
    for grammar, frame in cued_frames(data):
        for sentence in _sentences_at(text, data, grammar.spans(frame.act, data)):
            if order := _order_in(text, sentence, grammar, frame):
                found.setdefault((sentence.start, order.kind), order)
    return sorted(found.values(), key=lambda order: order.start)


def _sentences_at(text: str, data: bytes, byte_spans: list[tuple[int, int]]) -> Iterator[Sentence]:
    done_bytes = done_characters = covered = 0
    for first, last in byte_spans:
        start = done_characters + len(data[done_bytes:first].decode())
        done_bytes, done_characters = last, start + len(data[first:last].decode())
        if done_characters > covered:
            for sentence in sentences_over(text, start, done_characters):
                covered = sentence.end
                yield sentence


def _order_in(text: str, sentence: Sentence, grammar: Grammar, frame: Frame) -> Order | None:
    words = plain(text[sentence.start : sentence.end]).rstrip()
    if frame.needs and not grammar.search(frame.needs, words):
        return None
    if frame.unless and grammar.search(frame.unless, words):
        return None
    if frame.near and not grammar.search(frame.near, plain(neighbourhood(text, sentence))):
        return None
    if frame.unless_near and grammar.search(frame.unless_near, plain(neighbourhood(text, sentence))):
        return None
    paragraph = text[sentence.paragraph_start : sentence.paragraph_end]
    for start, end in grammar.spans(frame.act, words):
        position = sentence.start + start
        if is_meant(grammar, frame, words, start, end) and not is_quoted(
            grammar,
            paragraph,
            position - sentence.paragraph_start,
            sentence.start + end - sentence.paragraph_start,
        ):
            return Order(frame.kind, position, sentence.start + end, sentence)
    return None
