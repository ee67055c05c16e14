"""The `[D]` and `[J]` marks that say how a checkpoint is decided."""

import re

from skillgauge.model.behaviour import Checkpoint, Method
from skillgauge.parse.cases.tree import plain_key

_MARK = re.compile(r"`?\\?[\[【]([DJ])\\?[\]】]`?", re.IGNORECASE)
_METHODS: dict[str, Method] = {
    **dict.fromkeys(("d", "deterministic"), "deterministic"),
    **dict.fromkeys(("j", "judged", "judge", "judgment", "judgement"), "judged"),
}


def method_in(cell: str) -> Method | None:
    """None for a cell with both marks, or neither."""
    marks = {mark.casefold() for mark in _MARK.findall(cell)} or {plain_key(cell)}
    return _METHODS.get(marks.pop()) if len(marks) == 1 else None


def marked(text: str, method: Method | None = None) -> Checkpoint:
    """A mark at the start of the text outranks `method`."""
    text = text.strip()
    if (mark := _MARK.match(text)) and (rest := text[mark.end() :].strip()):
        return Checkpoint(rest, method_in(mark[0]))
    return Checkpoint(text, method)
