"""Which folders git ignores, without running git."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from skillgauge.system.files import UnreadableError, read_bytes

if TYPE_CHECKING:
    from pathspec.pattern import Pattern

_MOST_BYTES = 200_000


class IgnoreRules:
    """The patterns in force in one folder. Each layer is a path prefix and the patterns read there."""

    def __init__(self, layers: tuple[tuple[str, "list[Pattern]"], ...] = ()) -> None:
        self._layers = layers

    @classmethod
    def above(cls, folder: Path, repository: Path) -> "IgnoreRules":
        """The rules that `folder` inherits, which leave out its own `.gitignore`."""
        rules = cls().entering(str(repository), ".git/info/exclude")
        for parent in reversed(folder.parents):
            if parent.is_relative_to(repository):
                rules = rules.entering(str(parent))
        return rules

    def entering(self, folder: str, file_name: str = ".gitignore") -> "IgnoreRules":
        try:
            text = read_bytes(os.path.join(folder, file_name), _MOST_BYTES).decode("utf-8-sig", "replace")
        except UnreadableError:
            return self
        patterns = _compile([line for line in text.splitlines() if line and not line.startswith("#")])
        return IgnoreRules(((os.path.join(folder, ""), patterns), *self._layers)) if patterns else self

    def ignores_folder(self, folder: str) -> bool:
        """The nearest file decides, and within it the last pattern that matches."""
        for prefix, patterns in self._layers:
            relative = folder.removeprefix(prefix).replace(os.sep, "/")
            for pattern in reversed(patterns):
                if pattern.match_file(f"{relative}/"):
                    return bool(pattern.include)
        return False


def _compile(lines: list[str]) -> "list[Pattern]":
    if not lines:
        return []
    from pathspec import GitIgnoreSpec  # slow to import

    patterns: list[Pattern] = []
    for line in lines:
        # `a/**` ignores what is inside `a`, and pathspec would match `a/` itself.
        inside = f"{line}/*" if line.endswith("/**") else line
        with suppress(ValueError):  # git skips a malformed pattern too
            patterns += GitIgnoreSpec.from_lines([inside]).patterns
    return patterns
