"""Looks through a folder for skills, and for what was evidently meant to be one."""

import os
from collections import deque
from itertools import takewhile
from pathlib import Path

from skillgauge.hosts.registry import HOSTS
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.text import decode
from skillgauge.skills.scope import OddityKind
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.paths import upwards

SKILL_FILE = "SKILL.md"

# Near misses of the hosts' skills folders, each with the right one.
MISNAMED_FOLDERS = {
    wrong: folder
    for host in HOSTS.values()
    for folder in host.facts.skill_folders
    for wrong in (folder.removesuffix("s"), folder.replace("/skills", "/Skills"))
}

_MANIFEST_FOLDERS = frozenset(
    manifest.partition("/")[0] for host in HOSTS.values() if (manifest := host.facts.plugin_manifest)
)
_MISNAMED = frozenset(("skill.md", "skills.md", "skill.markdown", "skill.md.txt", "skill.md.md", "skill.mdx"))
_NEVER_SEARCHED = frozenset((".git", ".trash", ".system", "__pycache__"))
_DEPENDENCY_FOLDERS = frozenset(("node_modules", "site-packages", ".venv", ".tox"))
_NOT_SKILLS = frozenset(("readme.md", "agents.md", "claude.md", "index.md", "changelog.md", "license.md"))
_HOST_FOLDERS = tuple(f"/{folder}" for host in HOSTS.values() for folder in host.facts.skill_folders)
_HEAD_BYTES = 16_384


def is_host_folder(folder: Path) -> bool:
    return folder.as_posix().endswith(_HOST_FOLDERS)


def commands_folder(path: Path) -> Path | None:
    """The `commands` folder of a project, home or plugin that is, or holds, `path`."""
    for folder in (path, *path.parents):
        if folder.name == "commands" and (
            folder.parent.name == ".claude" or (folder.parent / ".claude-plugin" / "plugin.json").is_file()
        ):
            return folder
    return None


class Walk:
    """Real folders are searched before links, so a file is met under its own path first."""

    def __init__(self, top: Path) -> None:
        self.skill_files: list[Path] = []
        self.command_files: list[Path] = []
        self.plugin_roots: list[Path] = []  # those outside every skill
        self.oddities: list[tuple[OddityKind, Path, str]] = []
        self._links: deque[tuple[Path, frozenset[str]]] = deque()
        self._top = top
        self._skill_places: list[Path] = []  # where a skill should be, and no SKILL.md is
        self._search(top, frozenset((os.path.realpath(top),)))
        while self._links:
            link, followed = self._links.popleft()
            if (real := os.path.realpath(link)) not in followed:
                self._search(link, followed | {real})
        if self._skill_places:
            found = (*self.skill_files, *self.plugin_roots, *(path for _, path, _ in self.oddities))
            occupied: set[str] = set()
            for path in found:
                occupied.update(takewhile(lambda folder: folder not in occupied, upwards(path)))
            self.oddities += (
                ("no-skill-file", place, "") for place in self._skill_places if str(place) not in occupied
            )

    def _search(self, top: Path, followed: frozenset[str]) -> None:
        """Folders are kept as text: most are of no note, and making a Path costs more than listing one."""
        pending = [(str(top), False, commands_folder(top) is not None)]
        while pending:
            folder, in_skill, in_commands = pending.pop()
            try:
                with os.scandir(folder) as scan:
                    entries = {entry.name: entry for entry in scan}
            except OSError as error:
                self.oddities.append(("unreadable", Path(folder), f"cannot be listed: {error.strerror}"))
                continue
            names = sorted(entries)
            if skill_file := self._skill_file(folder, names, in_skill):
                self.skill_files.append(Path(entries[skill_file]))
                in_skill = True
            elif not in_skill:
                self._note_files(folder, names, in_commands)
                for link in [name for name in names if entries[name].is_symlink()]:
                    self._note_link(Path(folder, link), followed)
            for name in reversed(names):
                if entries[name].is_dir(follow_symlinks=False) and not _is_skipped(folder, name):
                    child = entries[name].path
                    is_commands = name == "commands" and commands_folder(Path(child)) == Path(child)
                    pending.append((child, in_skill, in_commands or is_commands))

    def _skill_file(self, folder: str, names: list[str], in_skill: bool) -> str | None:
        if SKILL_FILE in names:
            return SKILL_FILE
        if in_skill or not (name := next((name for name in names if name.lower() in _MISNAMED), None)):
            return None
        # docs/skills.md is a page about skills, not a misnamed one.
        path = Path(folder, name)
        is_surely_meant = is_host_folder(path.parent.parent) or (
            name.lower() == "skill.md" and path.parent == self._top
        )
        return name if is_surely_meant or _has_skill_frontmatter(path) else None

    def _note_files(self, folder: str, names: list[str], in_commands: bool) -> None:
        if not _MANIFEST_FOLDERS.isdisjoint(names):
            self.plugin_roots.append(Path(folder))
        if in_commands:
            self.command_files += (Path(folder, name) for name in names if name.endswith(".md"))
        elif "skills" in folder.split(os.sep)[-2:] or folder == str(self._top):
            self._note_near_misses(Path(folder), names)

    def _note_near_misses(self, folder: Path, names: list[str]) -> None:
        pages = [name for name in names if name.endswith(".md") and name.lower() not in _NOT_SKILLS]
        loose = [page for page in pages if _has_skill_frontmatter(folder / page)]
        self.oddities += (("loose-skill", folder / page, "") for page in loose)
        if is_host_folder(folder):
            self.oddities += (("loose-page", folder / page, "") for page in pages if page not in loose)
        if is_host_folder(folder.parent) and folder.name[0] not in "._" and folder.name != "synced":
            self._skill_places.append(folder)

    def _note_link(self, link: Path, followed: frozenset[str]) -> None:
        may_hold_skills = "skills" in (link.parent.name, link.name)
        if not os.path.exists(link):
            if may_hold_skills or link.parent == self._top:
                self.oddities.append(("dangling-link", link, os.readlink(link)))
        elif os.path.isfile(link / SKILL_FILE) or (
            may_hold_skills and self._is_worth_following(link, followed)
        ):
            self._links.append((link, followed))

    def _is_worth_following(self, link: Path, followed: frozenset[str]) -> bool:
        """A link to a parent, or one in a long chain, would have the search cover the whole disk."""
        above = Path(os.path.realpath(link.parent)).is_relative_to(os.path.realpath(link))
        return os.path.isdir(link) and not above and len(followed) < 3


def _is_skipped(folder: str, name: str) -> bool:
    return name in _NEVER_SEARCHED or (name in _DEPENDENCY_FOLDERS and os.path.basename(folder) != "skills")


def _has_skill_frontmatter(path: Path) -> bool:
    try:
        text = decode(read_bytes(path, _HEAD_BYTES, truncate=True))
    except UnreadableError:
        return False
    return text is not None and {"name", "description"} <= parse_frontmatter(text.content).fields.keys()
