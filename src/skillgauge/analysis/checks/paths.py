"""Whether a path in a transcript is the one that a rule names."""

import posixpath
import re
from functools import lru_cache
from typing import Any

import re2

from skillgauge.parse.checks import compile_pattern

PLACEHOLDER = re.compile(
    r"<[^<>\n]{1,80}>|\$?\{\{?[^{}\n]{1,80}\}\}?|\[[^\[\]\n]{1,80}\]|\$\w{1,60}|\.\.\.|…"
    r"|YYYY(?:[-_]?MM(?:[-_]?DD)?)?(?:[-_T]?HH[-_:]?(?i:mm)(?:[-_:]?(?i:ss))?)?"
    r"|(?<![A-Z])(?:NN|[NX]{3,4})(?![A-Z])"
)
_DRIVE = re.compile(r"[A-Za-z]:/")
_ANY_FOLDER = re.compile(r"(?:\.{1,2}/|~/|\*{1,2}/)+")


def resolved(path: str, folder: str) -> str:
    path, folder = path.replace("\\", "/"), folder.replace("\\", "/")
    is_rooted = path.startswith(("/", "~", "*/")) or _DRIVE.match(path)
    return posixpath.normpath(path if is_rooted else posixpath.join(folder, path))


def relative(path: str, cwd: str | None) -> str:
    return path.removeprefix(f"{resolved(cwd, '')}/") if cwd else path


def names(pattern: str, path: str) -> bool:
    """A pattern names a path by its last segments, and a folder names everything in it."""
    glob = _glob(pattern)
    if _expression(glob).search(_encodable(path)):
        return True
    # The command had the wildcard, as in `cat references/*.md`.
    tail = "/".join(path.split("/")[-glob.count("/") - 1 :])
    return "*" in tail and bool(tail.strip("*/")) and fits(tail, glob)


def fits(wildcards: str, text: str) -> bool:
    """The whole of `text` fits a pattern in which `*` stands for anything."""
    if "*" not in wildcards:
        return wildcards == text
    first, *middle, last = wildcards.split("*")
    position = len(first)
    for piece in middle:
        if (position := text.find(piece, position)) < 0:
            return False
        position += len(piece)
    return text.startswith(first) and text.endswith(last) and position <= len(text) - len(last)


def _glob(pattern: str) -> str:
    glob = PLACEHOLDER.sub("*", pattern.replace("\\", "/"))
    lead = _ANY_FOLDER.match(glob)
    return glob[lead.end() if lead else 0 :].rstrip("/") or "*"


def _encodable(text: str) -> str:
    return text.encode("utf-8", "replace").decode()


@lru_cache(maxsize=256)
def _expression(glob: str) -> Any:
    pieces = re.split(r"(\*\*/|\*+)", _encodable(glob))
    body = "".join(
        "(?:.*/)?" if piece == "**/" else "[^/]*" if "*" in piece else re2.escape(piece) for piece in pieces
    )
    return compile_pattern(f"(?:^|/){body}(?:/|$)")
