"""Applying edits to a file's bytes while leaving every other byte as it was."""

import re
from bisect import bisect_left
from collections.abc import Sequence

from skillgauge.model.edit import Edit, Replace, SaveAsUtf8, UseUnixLineEndings
from skillgauge.parse.text import Text, decode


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
