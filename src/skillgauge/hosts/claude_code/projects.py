"""The project folders whose `.claude` Claude Code reads: above the working folder, and below it."""

import os
from collections import deque
from pathlib import Path

from skillgauge.hosts.claude_code.strings import locale_order
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.gitignore import IgnoreRules

_LONGEST_PATH = 4096


def folders_above(cwd: Path, home: Path, repository: Path | None) -> list[Path]:
    """From `cwd` up to its repository's root. The home folder is never a project."""
    folders = []
    for folder in (cwd, *cwd.parents):
        if folder == home:
            break
        folders.append(folder)
        if folder == repository:
            break
    return folders


def main_checkout(repository: Path) -> Path | None:
    """The checkout that a linked worktree belongs to."""
    try:
        git_folder = repository / _first_line(repository / ".git").removeprefix("gitdir: ")
        common = Path(os.path.normpath(git_folder / _first_line(git_folder / "commondir")))
    except (UnreadableError, ValueError):
        return None
    return common.parent if common.name == ".git" else None


def _first_line(path: Path) -> str:
    return read_bytes(path, _LONGEST_PATH).decode("utf-8", "replace").partition("\n")[0].strip()


def folders_below(cwd: Path, repository: Path | None, most: int) -> tuple[list[Path], bool]:
    """The folders with a `.claude` of their own, and whether the search reached every folder.

    It goes breadth first, so that the `most` folders it may open are the likeliest ones.
    """
    found = []
    queue = deque([(str(cwd), IgnoreRules.above(cwd, repository) if repository else IgnoreRules())])
    while queue and most:
        most -= 1
        folder, rules = queue.popleft()
        names, has_gitignore = _subfolders(folder)
        if ".claude" in names and folder != str(cwd):
            found.append(Path(folder))
        # The host would enter these too, but they hold tools' copies and not the user's work.
        names = [name for name in names if not name.startswith(".") and name != "node_modules"]
        if names and has_gitignore and repository:
            rules = rules.entering(folder)
        paths = (os.path.join(folder, name) for name in names)
        queue.extend((path, rules) for path in paths if not rules.ignores_folder(path))
    return sorted(found, key=lambda folder: locale_order(folder.as_posix())), not queue


def _subfolders(folder: str) -> tuple[list[str], bool]:
    try:
        with os.scandir(folder) as scan:
            entries = list(scan)
        names = [
            entry.name for entry in entries if entry.is_dir(follow_symlinks=False) or entry.name == ".claude"
        ]
    except OSError:
        return [], False
    return sorted(names), any(entry.name == ".gitignore" for entry in entries)
