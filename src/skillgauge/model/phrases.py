"""Small pieces of English that messages share."""

import string
from collections.abc import Iterable

_TOKEN_CHARACTERS = string.ascii_letters + string.digits + "_-+="


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def join(items: Iterable[str], *, most: int = 5, word: str = "and") -> str:
    """`a, b and c`, or `a, b and 7 more`."""
    names = list(items)
    if len(names) > most:
        names[most - 1 :] = [f"{len(names) - most + 1:,} more"]
    return f"{', '.join(names[:-1])} {word} {names[-1]}" if len(names) > 1 else "".join(names)


def shorten(text: str, width: int = 60) -> str:
    """One line of at most `width` characters, for quoting inside a message."""
    line = " ".join(text[: width * 8].split())
    if len(line) <= width:
        return line
    # Never inside a token: half a secret would no longer be recognised, and so not be redacted.
    kept = line[: width - 1]
    return (kept.rstrip(_TOKEN_CHARACTERS) if line[width - 1] in _TOKEN_CHARACTERS else kept).rstrip() + "…"


def code(text: str) -> str:
    return f"`{shorten(text, 120)}`"


def undo_advice(backup: str) -> str:
    return f"To undo this: skillgauge restore {backup}"
