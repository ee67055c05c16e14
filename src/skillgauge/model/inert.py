"""A skill's text, made to stay text in a terminal or in Markdown."""

import re

_SPECIAL = re.compile(r"[\\`*_\[\]<>|&~#!$@]|(?<=\w):(?=//)|(?<=\bwww)\.")
_CODE_SPAN = re.compile(r"(?<!`)`([^`|]+)`(?!`)")
# Controls, characters that reorder or hide text, and the stand-ins for bytes in undecodable file names.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0a-\x1f\x7f-\x9f\u061c\u200b\u200e\u200f\u2028-\u202e\u2060-\u2069\ufeff\ud800-\udfff"
    "\U000e0000-\U000e01ef]"
)


def inert(text: str) -> str:
    """One line in which every character is visible. The length is unchanged, so columns still hold."""
    return (
        text if text.isprintable() and text.isascii() else _UNPRINTABLE.sub("\ufffd", text.replace("\t", " "))
    )


def escape(text: str) -> str:
    """Escape everything but the simple code spans that our own messages use."""
    parts = _CODE_SPAN.split(inert(text))
    return "".join(
        f"`{part}`" if index % 2 else _SPECIAL.sub(r"\\\g<0>", part) for index, part in enumerate(parts)
    )
