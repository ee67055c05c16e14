"""Backslash escapes, which Python, JavaScript and the shell's `$'...'` nearly agree on."""

import re

from skillgauge.system.patterns import lazy_pattern

_SPELLED = lazy_pattern(r"(?:\\(?:x|u00)[2-7][0-9a-fA-F]|\\[01][0-7]{2}){6}")
_ESCAPE = lazy_pattern(r"\\(?:x([0-9a-fA-F]{2})|u([0-9a-fA-F]{4})|([0-7]{1,3})|([ntr\\'\"`\n]))")
_LETTERS = {"n": "\n", "t": "\t", "r": "\r", "\n": ""}


def is_spelled_out(text: str) -> bool:
    """Printable letters written as character codes, which serves only to hide them."""
    return "\\" in text and bool(_SPELLED.search(text))


def unescape(text: str) -> str:
    return _ESCAPE.sub(_character, text) if "\\" in text else text


def _character(escape: re.Match[str]) -> str:
    if escape[4]:
        return _LETTERS.get(escape[4], escape[4])
    code = int(escape[3], 8) if escape[3] else int(escape[1] or escape[2], 16)
    return "\ufffd" if 0xD800 <= code <= 0xDFFF else chr(code)
