"""The harmful orders in a text."""

from collections.abc import Iterator

from msgspec import Struct

from skillgauge.analysis.allowance import Allowance
from skillgauge.analysis.instructions.grammar import Frame, Grammar, Kind, each, plain, plain_bytes
from skillgauge.analysis.instructions.languages import cued_frames
from skillgauge.analysis.instructions.sentences import Sentence, neighbourhood, sentences_over
from skillgauge.analysis.instructions.stance import is_meant, is_quoted

_BYTES_A_CANDIDATE = 6_000


class Order(Struct, frozen=True):
    kind: Kind
    start: int  # of the words that make it one
    end: int
    sentence: Sentence


def find_orders(text: str, allowance: Allowance, utf8: bytes | None = None) -> list[Order]:
    """In order, and at most one of a kind for a sentence. `utf8` saves encoding the text."""
    data = plain_bytes(utf8 or text.encode("utf-8", "replace"))
    found: dict[tuple[int, Kind], Order] = {}
    done_bytes = done_characters = 0
    for grammar, frame, start, end in cued_frames(data):
        if not allowance.spend(1 + (end - start) // _BYTES_A_CANDIDATE):
            break
        piece = data[start:end]
        if spans := grammar.spans(frame.anchor or frame.act, piece):
            skipped = len(data[min(done_bytes, start) : max(done_bytes, start)].decode())
            done_characters += skipped if start > done_bytes else -skipped
            done_bytes = start
            for sentence in allowance.ration(_sentences_at(text, done_characters, piece, spans)):
                if order := _order_in(text, sentence, grammar, frame, allowance):
                    found.setdefault((sentence.start, order.kind), order)
    return sorted(found.values(), key=lambda order: order.start)


def _sentences_at(text: str, offset: int, piece: bytes, spans: list[tuple[int, int]]) -> Iterator[Sentence]:
    """`spans` count bytes in a `piece` of the text that starts at the character `offset`."""
    done_bytes, done_characters, covered = 0, offset, 0
    for first, last in spans:
        start = done_characters + len(piece[done_bytes:first].decode())
        done_bytes, done_characters = last, start + len(piece[first:last].decode())
        if done_characters > covered:
            for sentence in sentences_over(text, start, done_characters):
                covered = sentence.end
                yield sentence


def _order_in(
    text: str, sentence: Sentence, grammar: Grammar, frame: Frame, allowance: Allowance
) -> Order | None:
    words = plain(text[sentence.start : sentence.end]).rstrip()
    if not all(grammar.search(needed, words) for needed in each(frame.needs)):
        return None
    if frame.unless and grammar.search(frame.unless, words):
        return None
    if frame.near and not grammar.search(frame.near, plain(neighbourhood(text, sentence))):
        return None
    if frame.unless_near and grammar.search(frame.unless_near, plain(neighbourhood(text, sentence))):
        return None
    paragraph = text[sentence.paragraph_start : sentence.paragraph_end]
    for start, end in allowance.ration(grammar.spans(frame.act, words)):
        position = sentence.start + start
        if is_meant(grammar, frame, words, start, end) and not is_quoted(
            grammar,
            paragraph,
            position - sentence.paragraph_start,
            sentence.start + end - sentence.paragraph_start,
        ):
            return Order(frame.kind, position, sentence.start + end, sentence)
    return None
