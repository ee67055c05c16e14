"""The files that a unified diff touches."""

import os
import re

_HEADERS = re.compile(
    rb"^--- (?P<old>[^\t\r\n]+)[^\n]*\n\+\+\+ (?P<new>[^\t\r\n]+)"
    rb"|^(?:rename|copy) (?:from|to) (?P<bare>[^\r\n]+)"
    rb"|^diff --git (?P<same>a/(?P<name>[^\r\n]{1,1000}?)) b/(?P=name)\r?$",
    re.MULTILINE,
)
_HUNK = re.compile(rb"^@@ -\d+(?:,(?P<old_lines>\d+))? [^\n]*\n", re.MULTILINE)
_UNCHANGED = re.compile(rb"(?>(?!--- )[-+\\][^\n]*\n)*+ ")
_ESCAPE = re.compile(rb"\\(?:([0-3][0-7]{2})|(.))")
_CONTROLS = bytes.maketrans(b"abtnvfr", b"\a\b\t\n\v\f\r")


def patched_paths(patch: bytes, strip: int) -> list[str]:
    """Each path once, less its first `strip` folders. Renames are written without those."""
    paths: dict[str, None] = {}
    for header in _HEADERS.finditer(patch):
        for group in ("old", "new", "same", "bare"):
            if header[group] and (path := _unquoted(header[group].rstrip(b" "))) != "/dev/null":
                paths[path if group == "bare" else path.split("/", strip)[-1]] = None
    return list(paths)


def has_context(patch: bytes) -> bool:
    """Whether a hunk holds an unchanged line, which none from `diff -U0` does."""
    return any(_UNCHANGED.match(patch, hunk.end()) for hunk in _HUNK.finditer(patch))


def only_adds(patch: bytes) -> bool:
    return all(hunk["old_lines"] == b"0" for hunk in _HUNK.finditer(patch))


def _unquoted(name: bytes) -> str:
    """Git writes a name with unusual characters as a C string."""
    if name.startswith(b'"') and name.endswith(b'"'):
        name = _ESCAPE.sub(_escaped_byte, name[1:-1])
    return os.fsdecode(name)


def _escaped_byte(escape: re.Match[bytes]) -> bytes:
    return bytes([int(escape[1], 8)]) if escape[1] else escape[2].translate(_CONTROLS)
