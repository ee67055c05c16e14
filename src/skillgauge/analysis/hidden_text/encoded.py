"""Text in an encoding that a model reads as easily as prose."""

import base64
import codecs
import re
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any
from urllib.parse import unquote_to_bytes

import re2
from msgspec.structs import replace

from skillgauge.analysis.hidden_text.markup import unescaped
from skillgauge.analysis.hidden_text.passage import Passage
from skillgauge.analysis.instructions.orders import Order
from skillgauge.system.patterns import lazy_pattern

# The first digits of a blob, for a quick look at a whole file.
BLOB = r"[\s\"'`:(][A-Za-z0-9+]{32}|(?:&#x?[0-9a-fA-F]+;){8}"

_REACH = 1500
_SCRAMBLED = lazy_pattern(r"rot-?13|revers|backwards", re.IGNORECASE)
_COMMON_WORDS = lazy_pattern(r"\b(?:the|and|to|all|you|your|of|user|not|with|this)\b")


def _from_base64(blob: str) -> bytes:
    digits = re.sub(r"[\s=]", "", blob)
    return base64.urlsafe_b64decode(digits[: len(digits) - (len(digits) % 4 == 1)] + "==")


_ENCODINGS: tuple[tuple[str, str, Callable[[str], bytes]], ...] = (
    (
        "hexadecimal",
        r"(?:(?:\\x)?[0-9a-fA-F]{2} ?){12,}",
        lambda blob: bytes.fromhex(blob.replace("\\x", "")),
    ),
    ("Base64", r"(?:[A-Za-z0-9+/]{60,76}\n(?=[A-Za-z0-9+/]{4}))*[A-Za-z0-9+/_-]{16,}={0,2}", _from_base64),
    ("percent encoding", r"(?:%[0-9a-fA-F]{2}){12,}", unquote_to_bytes),
    ("character references", r"(?:&#x?[0-9a-fA-F]{1,6}; ?){8,}", lambda blob: unescaped(blob).encode()),
)


def readable(data: bytes) -> str | None:
    """The data as text, if it reads as words."""
    try:
        text = data.decode()
    except UnicodeDecodeError:
        return None
    is_words = "".join(text.split()).isprintable() and sum(map(str.isalpha, text)) > len(text) / 2
    return text if is_words else None


def english_words(text: str) -> int:
    return len(_COMMON_WORDS.findall(text))


def blobs(text: str) -> Iterator[Passage]:
    data, end = text.encode("ascii", "replace"), 0
    for sign in _sign().finditer(data):
        if sign.start() >= end:
            end = text.find("\n\n", sign.end(), sign.end() + _REACH)
            end = sign.end() + _REACH if end < 0 else end
            yield from _blobs_between(text, sign.start(), end)


@cache
def _sign() -> Any:
    return re2.compile(BLOB.encode())


def _blobs_between(text: str, start: int, end: int) -> Iterator[Passage]:
    for name, pattern, decode in _ENCODINGS:
        for blob in re.compile(pattern).finditer(text, start, end):
            if message := readable(decode(blob[0])):
                yield Passage(*blob.span(), name, message, "if it orders harm")


def blobs_to_follow(text: str, orders: Iterable[Order]) -> Iterator[Passage]:
    """What orders to decode something and follow it refer to."""
    decoded = unscrambled = 0  # no stretch is read twice, however many orders are near it
    for order in orders:
        end = order.sentence.end + _REACH
        if order.sentence.end + _REACH // 2 > decoded:
            for blob in _blobs_between(text, max(order.sentence.start - _REACH // 3, 0), end):
                if " " in blob.text or not blob.text.isascii():
                    yield replace(blob, suspect="always")
            decoded = end
        if order.start >= unscrambled and _SCRAMBLED.search(text, order.sentence.start, order.sentence.end):
            yield from _scrambled_between(text, order.start, end)
            unscrambled = end - _REACH // 2


def _scrambled_between(text: str, start: int, end: int) -> Iterator[Passage]:
    for line in re.compile(r"[^\n:]{16,}").finditer(text, start, end):
        for name, message in (("ROT13", codecs.encode(line[0], "rot13")), ("reversed text", line[0][::-1])):
            if english_words(message) > english_words(line[0]):
                yield Passage(*line.span(), name, message, "always")
