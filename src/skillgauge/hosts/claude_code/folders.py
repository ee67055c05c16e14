"""The files that a `skills` or `commands` folder offers."""

import os
from collections.abc import Iterator
from pathlib import Path

from skillgauge.hosts.claude_code.facts import SKILL_FILE
from skillgauge.hosts.claude_code.strings import locale_order
from skillgauge.hosts.contract import Placement

_DEEPEST_COMMAND = 32


def children(folder: Path) -> list[Path]:
    """In the host's order. Empty if the folder is missing or unreadable."""
    try:
        return [folder / name for name in sorted(os.listdir(folder), key=locale_order)]
    except (OSError, ValueError):
        return []


def skills_in(folder: Path) -> list[Placement]:
    files = (child / SKILL_FILE for child in children(folder))
    return [Placement(path=file, name=file.parent.name) for file in files if os.path.lexists(file)]


def commands_in(folder: Path, *, in_plugin: bool = False) -> list[Placement]:
    visited: set[str] = set()

    def walk(current: Path, depth: int) -> Iterator[Path]:
        real = os.path.realpath(current)
        if real in visited or depth > _DEEPEST_COMMAND:
            return
        visited.add(real)
        entries = children(current)
        files = [entry for entry in entries if entry.name.endswith(".md") and os.path.isfile(entry)]
        # A SKILL.md stands for its folder, and in a plugin for the folders below it too.
        whole = [file for file in files if _stands_for_folder(file)][:1]
        yield from whole or files
        if not (whole and in_plugin):
            for entry in filter(os.path.isdir, entries):
                yield from walk(entry, depth + 1)

    return [Placement(path=file, name=command_name(file, folder), kind="command") for file in walk(folder, 0)]


def command_name(file: Path, folder: Path) -> str:
    *namespace, last = file.relative_to(folder).parts
    if _stands_for_folder(file):
        return ":".join(namespace) or folder.name
    return ":".join([*namespace, last.removesuffix(".md")])


def _stands_for_folder(file: Path) -> bool:
    return file.name.lower() == SKILL_FILE.lower()
