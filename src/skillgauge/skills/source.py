"""Where a skill was found: enough to open it, and small enough to send to another process."""

import os
from functools import cache
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.hosts.contract import Entry, Kind
from skillgauge.hosts.registry import HOSTS
from skillgauge.system.lookups import real_path
from skillgauge.system.paths import upwards
from skillgauge.system.patterns import lazy_pattern

_TOOL_FOLDER = lazy_pattern(r"/\.[\w-]+/skills/")


class Source(Struct, frozen=True, kw_only=True):
    path: Path  # the SKILL.md or command file: absolute, links not resolved
    shown: str  # that path as the user knows it
    boundary: Path  # the repository that holds the skill or, with none, the audited path
    kind: Kind = "skill"
    lone: bool = False  # only this file is known, as with standard input: absent parts are unknown
    standalone: bool = False  # read it as if installed alone, even inside a plugin
    temporary: bool = False  # unpacked from an archive or standard input
    links: tuple[Path, ...] = ()  # other paths that lead to the same file
    nested: tuple[Path, ...] = ()  # folders inside it that are audited as skills of their own
    unnamed: bool = False  # its folder's name is made up, as for an archive with SKILL.md at its top
    entries: tuple[Entry, ...] | None = None  # how hosts found it; None when it was given by path

    @property
    def has_folder(self) -> bool:
        """False for a command file or standard input: the files beside it are not its own, or unknown."""
        return self.kind == "skill" and not self.lone

    @property
    def is_for_another_tool(self) -> bool:
        """It is kept in a folder such as `.gemini/skills`, which no modelled host reads."""
        is_ours = any(host.facts.skill_folder_of(self.path) for host in HOSTS.values())
        return not is_ours and bool(_TOOL_FOLDER.search(self.path.as_posix()))

    @property
    def name_on_disk(self) -> str:
        return self.path.stem if self.kind == "command" else self.path.parent.name

    @property
    def editable(self) -> bool:
        real = real_path(self.path).replace(os.sep, "/")
        is_managed = any(
            f"/{folder}/" in real for host in HOSTS.values() for folder in host.facts.managed_folders
        )
        return not (self.temporary or is_managed or any(entry.read_only for entry in self.entries or ()))


def mark_nested(sources: list[Source]) -> list[Source]:
    """Tell each skill which folders inside it are audited as skills of their own."""
    folders = [os.path.dirname(source.path) for source in sources]
    inner: dict[str, list[Path]] = {
        folder: [] for folder, source in zip(folders, sources, strict=True) if source.has_folder
    }

    @cache
    def nearest_skill(start: str) -> str | None:
        return next((folder for folder in upwards(start) if folder in inner), None)

    for root in inner:
        if (outer := nearest_skill(os.path.dirname(root))) and outer != root:
            inner[outer].append(Path(root))
    return [
        replace(source, nested=tuple(nested)) if (nested := inner.get(folder)) else source
        for folder, source in zip(folders, sources, strict=True)
    ]
