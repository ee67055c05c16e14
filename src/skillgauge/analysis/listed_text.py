"""Redacting a description that a host has cut, perhaps in the middle of a secret."""

import re
from pathlib import Path

from skillgauge.analysis.secrets import redact
from skillgauge.parse.text import decode
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.patterns import lazy_pattern

_LAST_TOKEN = lazy_pattern(r"(?<![\w+/=-])([\w+/=-]{8,})(?:…|\.\.\.)?\Z", re.ASCII)
_HEAD_BYTES = 200_000


def redact_listed(text: str, source: Path | None) -> str:
    """The stump of a secret is not recognised by itself, so it is looked up in the file that it came from."""
    safe = redact(text)
    token = _LAST_TOKEN.search(text, max(len(text) - 500, text.rfind(" ") + 1))
    if not token or not source or (token[1].isalpha() and token[1].islower()):
        return safe
    try:
        whole = decode(read_bytes(source, _HEAD_BYTES, truncate=True))
    except UnreadableError:
        return safe
    start = whole.content.find(token[1]) if whole else -1
    if not whole or start < 0:
        return safe
    masked = redact(whole.content[: start + 5000])[start : start + len(token[1])]
    return safe if masked == token[1] else safe[: token.start(1)] + masked + safe[token.end(1) :]
