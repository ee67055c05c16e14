"""Applying edits to a file's bytes while leaving every other byte as it was."""

import json
import math
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import islice
from pathlib import Path

import yaml

from skillgauge.model.edit import Edit, Replace, SaveAsUtf8, UseUnixLineEndings
from skillgauge.parse.frontmatter import Field, Frontmatter, parse_frontmatter
from skillgauge.parse.text import Text, decode

# A block's header line, and the indentation of its first line.
_BLOCK_OPENING = re.compile(r"[|>][-+0-9]{0,2}(?: [^\n]*)?\n +(?=\S)")
_MOST_COMMENT_MARKS = 20


def apply_edits(data: bytes, edits: Sequence[Edit]) -> bytes | None:
    """The edited file, or None if editing would lose bytes. Of two edits that overlap, the first is made."""
    text = decode(data)
    if text is None or _encode(text.original, text) != data:
        return None
    result = _replace(text.original, [edit for edit in edits if isinstance(edit, Replace)])
    if any(isinstance(edit, UseUnixLineEndings) for edit in edits):
        result = result.replace("\r\n", "\n")
    return result.encode() if any(isinstance(edit, SaveAsUtf8) for edit in edits) else _encode(result, text)


def _encode(content: str, like: Text) -> bytes | None:
    try:
        return like.mark + content.encode(like.encoding)
    except UnicodeEncodeError:
        return None


def _replace(original: str, edits: list[Replace]) -> str:
    # Where each two-character line ending sits, in offsets that count it as one.
    pairs = [match.start() - index for index, match in enumerate(re.finditer("\r\n", original))]
    pieces: list[str] = []
    done = 0
    for edit in sorted(set(edits), key=lambda edit: (edit.start, edit.end, edit.text)):
        start, end = (offset + bisect_left(pairs, offset) for offset in (edit.start, edit.end))
        if start >= done:
            pieces += (original[done:start], edit.text.replace("\n", "\r\n") if pairs else edit.text)
            done = end
    return "".join((*pieces, original[done:]))


def with_description(data: bytes, description: str) -> bytes | None:
    """A SKILL.md with another description on one line, in the old one's style where that can hold it.

    None if it has no `description`, or if anything else in the file would read differently afterwards.
    """
    text, wanted = decode(data), " ".join(description.split())
    before = parse_frontmatter(text.content if text else "")
    field = before.fields.get("description")
    if text is None or field is None or not wanted:
        return None
    start, end = field.value_start, _end_before_comments(text.content, field)
    space = "" if text.content[start - 1].isspace() else " "
    for offset, written in _spellings(wanted, field):
        edited = apply_edits(data, [Replace(Path(), start + offset, end, space + written)])
        if edited and _differs_only_in_description(before, edited, wanted):
            return edited
    return None


def _end_before_comments(content: str, field: Field) -> int:
    """A `#` starts a comment if the value reads the same without all that follows it."""
    for mark in islice(re.finditer(r"\s#", field.raw), _MOST_COMMENT_MARKS):
        end = field.value_start + len(field.raw[: mark.start()].rstrip())
        if parse_frontmatter(content[:end] + content[field.value_end :]).text(field.key) == field.text:
            return end
    return field.value_end


def _spellings(text: str, like: Field) -> Iterator[tuple[int, str]]:
    """Ways to write `text`, best first, each with how much of the old value stays in front of it."""
    if block := _BLOCK_OPENING.match(like.raw):
        yield block.end(), text
    elif like.raw.startswith("'"):
        yield 0, "'" + text.replace("'", "''") + "'"
    elif like.is_plain and text[0].isalpha() and " " in text:  # one word may be a YAML 1.1 boolean
        yield 0, text
    yield 0, json.dumps(text, ensure_ascii=False)
    yield 0, yaml.safe_dump(text, default_style='"', width=math.inf).strip()  # ASCII, for any encoding


def _differs_only_in_description(before: Frontmatter, edited: bytes, wanted: str) -> bool:
    text = decode(edited)
    after = parse_frontmatter(text.content if text else "")
    field = after.fields.get("description")
    if field is None or not isinstance(field.value, str) or (after.error and not before.error):
        return False
    others = [
        [(key, other.raw, other.value) for key, other in frontmatter.fields.items() if key != field.key]
        for frontmatter in (before, after)
    ]
    return field.valid and field.value.strip() == field.text == wanted and others[0] == others[1]
