"""Sets a skill's text as a transcript holds it beside the file on disk."""

import difflib
import hashlib
import re

from msgspec import Struct

_FRONTMATTER = re.compile(r"\ufeff?---[ \t]*\n.*?^---[ \t]*$\n?", re.DOTALL | re.MULTILINE)
# What a host may replace while it loads a skill.
_PLACEHOLDER = re.compile(
    r"\\?\$(?:ARGUMENTS\[\d+\]|\w+|\{CLAUDE_\w+\})|!`[^`\n]{1,2000}`|```!\n[^`]{0,5000}```", re.ASCII
)
_APPENDED_ARGUMENTS = "\n\nARGUMENTS: "
_MOST_ALIGNED = 3_000  # lines
_MOST_SKIPPED = 10


class SkillText(Struct, frozen=True, kw_only=True):
    """The text to grade against."""

    text: str
    digest: str  # the same for every use of one version of the skill, whatever its arguments
    has_changed: bool | None = None  # on disk, since it was loaded; None if either text is missing
    lines: dict[int, int] | None = None  # where its lines are on disk; None when they are the same

    def line_on_disk(self, line: int) -> int | None:
        return line if self.lines is None else self.lines.get(line)


def as_on_disk(on_disk: str) -> SkillText:
    return SkillText(text=on_disk, digest=_digest(on_disk))


def as_loaded(loaded: str, on_disk: str | None) -> SkillText:
    loaded = loaded.replace("\r\n", "\n")
    if _APPENDED_ARGUMENTS not in (on_disk or ""):
        loaded = loaded.partition(_APPENDED_ARGUMENTS)[0]
    if on_disk is None:
        is_whole_file = _FRONTMATTER.match(loaded)
        return SkillText(text=loaded, digest=_digest(loaded), lines=None if is_whole_file else {})
    seen, kept = loaded.split("\n"), on_disk.split("\n")
    skipped = 0 if _FRONTMATTER.match(loaded) else _frontmatter(on_disk).count("\n")
    lines = {there: here + skipped for there, here in _aligned(seen, kept[skipped:]).items()}
    if not _is_rendering(_body(loaded), _body(on_disk)):
        return SkillText(text=loaded, digest=_digest(loaded), has_changed=True, lines=lines)
    # The arguments are filled in. What an inline command printed is not the author's, and is left out.
    for there, here in lines.items():
        if "!`" not in kept[here - 1] and _is_rendering(seen[there - 1], kept[here - 1]):
            kept[here - 1] = seen[there - 1]
    return SkillText(text="\n".join(kept), digest=_digest(on_disk), has_changed=False)


def _frontmatter(text: str) -> str:
    found = _FRONTMATTER.match(text)
    return found[0] if found else ""


def _body(text: str) -> str:
    body = text.removeprefix(_frontmatter(text))
    return "\n".join(line.rstrip() for line in body.strip().split("\n"))


def _digest(text: str) -> str:
    return hashlib.sha256(_body(text).encode("utf-8", "replace")).hexdigest()[:16]


def _is_rendering(text: str, template: str) -> bool:
    first, *others = (piece.strip() for piece in _PLACEHOLDER.split(template))
    text = text.strip()
    if not others or not text.startswith(first):
        return text == first
    at = len(first)
    for piece in others[:-1]:
        if (at := text.find(piece, at)) < 0:
            return False
        at += len(piece)
    return text[at:].endswith(others[-1])


def _aligned(seen: list[str], kept: list[str]) -> dict[int, int]:
    """The lines that are in both, and those that were only reworded."""
    if max(len(seen), len(kept)) > _MOST_ALIGNED:
        places = {line: number for number, line in enumerate(kept, 1)}
        return {number: places[line] for number, line in enumerate(seen, 1) if line in places}
    lines = {}
    for kind, start, end, kept_start, kept_end in difflib.SequenceMatcher(None, seen, kept).get_opcodes():
        for index in range(start, end):
            near = range(kept_start, min(kept_start + _MOST_SKIPPED, kept_end))
            found = next((at for at in near if kind == "equal" or _is_reworded(seen[index], kept[at])), None)
            if found is not None:
                lines[index + 1] = kept_start = found + 1
    return lines


def _is_reworded(seen: str, kept: str) -> bool:
    if not seen.strip():
        return False
    return _is_rendering(seen, kept) or difflib.SequenceMatcher(None, seen[:300], kept[:300]).ratio() > 0.7
