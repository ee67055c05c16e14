"""The outcome of looking for skills."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from skillgauge.hosts.contract import Inventory
from skillgauge.skills.source import Source

OddityKind = Literal[
    "loose-skill",
    "loose-page",
    "no-skill-file",
    "dangling-link",
    "unreadable",
    "archive-escape",
    "host-settings",
    "skipped-commands",
]


class Oddity(Struct, frozen=True):
    """Something met on the way that is not a skill and that the user should hear of."""

    kind: OddityKind
    shown: str
    detail: str = ""
    line: int = 1


class Extras(Struct, frozen=True):
    """A plugin's hooks, or what an archive holds outside its skills."""

    root: Path
    shown: str
    files: tuple[Path, ...]


class Scope(Struct, frozen=True):
    sources: list[Source]
    oddities: list[Oddity]
    inventories: dict[str, Inventory] | None = None  # by host; None when the skills were given by path
    extras: list[Extras] = []
