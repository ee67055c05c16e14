"""Rows of JSON from a transcript of any size, in bounded memory."""

import json
import re
from collections.abc import Iterator
from typing import TextIO

import msgspec

CUT = "\n[… cut by skillgauge]"  # ends a text that was too long to keep

_LONGEST_ROW = 1_000_000  # characters; a longer row is read with its long strings cut
_LONGEST_STRING = 200_000
_STRING_BODY = re.compile(r'(?>[^"\\]++|\\u[0-9a-fA-F]{4}|\\[^u])*+')
_LONGEST_ESCAPE = 6
_JSON_START = re.compile(r"(?:\[\s{0,20})?\{")
_KEPT_START = 500


class Fields:
    """A JSON object of unknown shape. What is missing, or of another type, reads as empty."""

    __slots__ = ("values",)

    def __init__(self, value: object = None) -> None:
        self.values: dict[str, object] = value if isinstance(value, dict) else {}

    def __bool__(self) -> bool:
        return bool(self.values)

    def __contains__(self, key: str) -> bool:
        return key in self.values

    def __getitem__(self, key: str) -> "Fields":
        return Fields(self.values.get(key))

    def text(self, *keys: str) -> str:
        """The first of `keys` that holds text."""
        for key in keys:
            if (value := self.values.get(key)) and isinstance(value, str):
                return value
        return ""

    def number(self, key: str) -> int | None:
        value = self.values.get(key)
        return value if isinstance(value, int) else None

    def flag(self, *keys: str) -> bool:
        return any(self.values.get(key) is True for key in keys)

    def each(self, key: str) -> list["Fields"]:
        value = self.values.get(key)
        return list(map(Fields, value)) if isinstance(value, list) else []

    def words(self, key: str) -> list[str]:
        value = self.values.get(key)
        return [word for word in value if isinstance(word, str)] if isinstance(value, list) else []

    def prose(self, key: str) -> str:
        """Content that is either text or a list of blocks with text."""
        return self.text(key) or "\n".join(filter(None, (block.text("text") for block in self.each(key))))


class Row(msgspec.Struct, frozen=True):
    number: int
    fields: Fields | None  # None for a row that is cut off or damaged
    size: int = 0
    start: str = ""  # which may tell what a damaged row was


def rows_in(file: TextIO) -> Iterator[Row]:
    """Lines that do not start like JSON are left out: hosts mix their warnings in with their events."""
    number, is_indented = 0, False
    while line := file.readline(_LONGEST_ROW):
        number += 1
        if len(line) == _LONGEST_ROW and not line.endswith("\n"):
            line = _with_strings_cut(_rest_of_line(line, file))
        first, line = number, line.rstrip().lstrip("\ufeff")
        is_indented |= number == 1 and line in ("[", "{")  # as by `jq`
        if is_indented and line.lstrip() == "{":
            line, more = _rest_of_object(line, file)
            number += more
        if _JSON_START.match(line := line.lstrip()):
            value = parse_json(line.removesuffix(","))
            for item in value if isinstance(value, list) else [value]:
                yield Row(first, None if item is None else Fields(item), len(line), line[:_KEPT_START])


def parse_json(text: str) -> object:
    """None if it is not JSON."""
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        pass
    try:
        # A host that cuts a text in the middle of an emoji writes half of it, which only `json` accepts.
        mended = json.dumps(json.loads(text, strict=False), ensure_ascii=False).encode("utf-8", "replace")
        return msgspec.json.decode(mended)
    except (ValueError, RecursionError):
        return None


def _rest_of_object(opening: str, file: TextIO) -> tuple[str, int]:
    """An indented object up to the brace that closes it, and how many more lines it took."""
    closing = opening.replace("{", "}")
    kept, size, lines = [opening], 0, 0
    while (line := file.readline(_LONGEST_ROW)) and line.rstrip().removesuffix(",") != closing:
        size, lines = size + len(line), lines + line.endswith("\n")
        if size <= _LONGEST_ROW:
            kept.append(line)
    return "".join(kept) + ("}" if line and size <= _LONGEST_ROW else ""), lines + 1


def _rest_of_line(start: str, file: TextIO) -> Iterator[str]:
    yield start
    while not start.endswith("\n") and (start := file.readline(_LONGEST_ROW)):
        yield start


def _with_strings_cut(chunks: Iterator[str]) -> str:
    """One row with each long string cut. If it is still too long, only its start, which will not parse."""
    kept: list[str] = []
    size = 0
    for piece in _shortened(chunks):
        kept.append(piece)
        size += len(piece)
        if size > _LONGEST_ROW:
            break
    for _ in chunks:
        pass
    return "".join(kept)


def _shortened(chunks: Iterator[str]) -> Iterator[str]:
    room: int | None = None  # what the open string may still take; None outside a string
    carried = ""  # an escape that the end of a chunk split
    for chunk in chunks:
        chunk, carried, at = carried + chunk, "", 0
        while at < len(chunk):
            if room is None:
                end = chunk.find('"', at) + 1
                yield chunk[at : end or None]
                at, room = (end, _LONGEST_STRING) if end else (len(chunk), None)
                continue
            end = _body_end(chunk, at, len(chunk))
            if room >= end - at:
                yield chunk[at:end]
            elif room >= 0:
                yield chunk[at : _body_end(chunk, at, at + room)] + json.dumps(CUT)[1:-1]
            room -= end - at
            if chunk.startswith('"', end):
                yield '"'
                at, room = end + 1, None
            elif len(chunk) - end < _LONGEST_ESCAPE:
                carried, at = chunk[end:], len(chunk)
            else:
                return  # not JSON


def _body_end(chunk: str, start: int, stop: int) -> int:
    body = _STRING_BODY.match(chunk, start, stop)
    return body.end() if body else start
