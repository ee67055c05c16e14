"""A skill as rules see it."""

import os
import posixpath
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any

from msgspec import Struct

from skillgauge.hosts.contract import Environment, HostFacts, Placement, Reading
from skillgauge.hosts.registry import READERS
from skillgauge.model.limits import DEFAULT_LIMITS, Limits
from skillgauge.model.profile import Profile
from skillgauge.parse.frontmatter import Frontmatter
from skillgauge.parse.markdown import Document
from skillgauge.skills.borrowed import plugin_files_named_in
from skillgauge.skills.file import LinkKind, Location, Quota, SkillFile
from skillgauge.skills.profile import infer_profile
from skillgauge.skills.scope import Extras
from skillgauge.skills.source import Source
from skillgauge.system.lookups import real_path
from skillgauge.system.paths import relative_to, repository_root


class Context(Struct, frozen=True, kw_only=True):
    """What the user chose for a whole run."""

    limits: Limits = DEFAULT_LIMITS
    profile: Profile | None = None
    model: str | None = None
    environment: Environment | None = None  # only when auditing what is installed on this machine


class Contents(Struct, frozen=True):
    files: list[SkillFile]
    unlisted: list[tuple[Location, str]]  # folders that could not be listed in full, and why


class Skill:
    """Lazy and read-only. Nothing here raises on bad input: a file that cannot be read has no text."""

    def __init__(
        self, source: Source, context: Context | None = None, drafts: Mapping[Path, bytes] | None = None
    ) -> None:
        """`drafts` stand in for files on disk, or add some, to try an edit before it is written."""
        self.source = source
        self.context = context or Context()
        self._quota = Quota(self.context.limits)
        self.root = source.path.parent
        path, link = source.path, None
        if os.path.islink(path):
            link = self._link_kind(path)
            if link == "outside" and os.path.realpath(path).lower().endswith(".md"):
                link = "outside-readable"  # a host would load it, so the user needs the verdict
        self.main = SkillFile(str(path), path.name, source.shown, self._quota, link=link)
        self.derived: dict[object, Any] = {}
        self.drafts = dict(drafts or {})
        if drafts:
            self._use(drafts, [self.main])  # first, since which files ship depends on its text
            on_disk = {file.path for file in self.files}
            self.files.extend(self.outside_file(new) for new in sorted(drafts.keys() - on_disk))
            self._use(drafts, self.files[1:])

    @staticmethod
    def _use(drafts: Mapping[Path, bytes], files: list[SkillFile]) -> None:
        for file in files:
            if file.path in drafts:
                file.draft(drafts[file.path])

    @cached_property
    def frontmatter(self) -> Frontmatter:
        return self.main.frontmatter

    @cached_property
    def body(self) -> Document:
        return self.main.markdown

    @cached_property
    def has_text(self) -> bool:
        return bool(self.main.content.strip())

    @cached_property
    def body_text(self) -> str:
        return self.main.content[self.frontmatter.body_start :]

    @cached_property
    def body_utf8(self) -> bytes:
        return self.body_text.encode("utf-8", "replace")

    @cached_property
    def name(self) -> str:
        declared = self.frontmatter.value("name") if self.source.kind == "skill" else None
        is_usable = isinstance(declared, str) and 0 < len(declared.strip()) <= 200
        return " ".join(str(declared).split()) if is_usable else self.source.name_on_disk

    @cached_property
    def description(self) -> str:
        """What the author wrote, whether or not a host can read it."""
        return self.frontmatter.text("description")

    @property
    def has_folder(self) -> bool:
        return self.source.has_folder

    @cached_property
    def placements(self) -> dict[str, Placement]:
        source = self.source
        found = {entry.reading.host: entry.placement for entry in reversed(source.entries or ())}
        return {
            host: found.get(host) or reader.place(source.path, source.kind, standalone=source.standalone)
            for host, reader in READERS.items()
        }

    @cached_property
    def plugin_root(self) -> Path | None:
        return next(filter(None, (placement.plugin_root for placement in self.placements.values())), None)

    @cached_property
    def readings(self) -> dict[str, Reading]:
        """What each host, and the upload format, makes of this skill alone."""
        limits = self.context.limits
        return {
            host: reader.read(self.main.data, self.placements[host], limits)
            for host, reader in READERS.items()
            if self.source.kind == "skill" or reader.facts.reads_commands
        }

    @cached_property
    def profile(self) -> Profile:
        declared = self.context.profile if self.source.kind == "skill" else None
        return declared or infer_profile(self.source, self.frontmatter, self.plugin_root)

    @cached_property
    def profile_hosts(self) -> list[HostFacts]:
        return [READERS[host].facts for host in self.profile.hosts]

    @cached_property
    def explicit_only(self) -> bool:
        """No host in the profile lets its model choose this skill."""
        return all(self.readings[host.id].guarded for host in self.profile_hosts if host.guard) and any(
            host.guard for host in self.profile_hosts
        )

    @property
    def files(self) -> list[SkillFile]:
        """Everything that ships, `main` first: hidden files, links, and the plugin files that it names."""
        return self.contents.files

    @cached_property
    def by_path(self) -> dict[str, SkillFile]:
        return {file.relative: file for file in self.files}

    @cached_property
    def contents(self) -> Contents:
        contents = Contents([self.main], [])
        contents.files.extend(map(self.outside_file, self._plugin_files()))
        pending = [""] if self.has_folder else []
        while pending:
            folder = pending.pop()
            try:
                with os.scandir(os.path.join(self.root, folder)) as scan:
                    entries = sorted(scan, key=lambda entry: entry.name)
            except OSError as error:
                contents.unlisted.append(
                    (Location(self.shown(folder)), f"cannot be listed: {error.strerror}")
                )
                continue
            pending += reversed(self._collect(folder, entries, contents.files))
            if len(contents.files) > (most := self.context.limits.files):
                del contents.files[most:]
                contents.unlisted.append(
                    (Location(self.shown("")), f"holds over the limit of {most:,} files")
                )
                break
        return contents

    def _plugin_files(self) -> list[Path]:
        if "PLUGIN_ROOT}" not in self.main.content or self.source.lone or not self.plugin_root:
            return []
        named = plugin_files_named_in(self.main.content, self.plugin_root)
        return [path for path in named if not (self.has_folder and path.is_relative_to(self.root))]

    def outside_file(self, path: Path) -> SkillFile:
        """A file of the plugin or archive around the skill."""
        relative = relative_to(path, self.root)
        link = self._link_kind(path) if os.path.islink(path) else None
        shown = posixpath.normpath(self.shown(relative))
        return SkillFile(str(path), relative, shown, self._quota, link=link)

    def _is_apart(self, relative: str, path: str) -> bool:
        if relative == ".git":  # a clone's own history, unless it only has that name
            return not self.source.temporary and all(
                os.path.exists(f"{path}/{part}") for part in ("HEAD", "objects")
            )
        return bool(self.source.nested) and Path(path) in self.source.nested

    def _collect(self, folder: str, entries: list[os.DirEntry[str]], files: list[SkillFile]) -> list[str]:
        """Add a folder's files, and return the folders inside it that belong to this skill."""
        subfolders = []
        for entry in entries:
            relative = folder + entry.name
            if entry.is_dir(follow_symlinks=False):
                if not self._is_apart(relative, entry.path):
                    subfolders.append(relative + "/")
            elif relative != self.main.relative:
                link = self._link_kind(entry.path) if entry.is_symlink() else None
                files.append(SkillFile(entry.path, relative, self.shown(relative), self._quota, link=link))
        return subfolders

    def _link_kind(self, link: Path | str) -> LinkKind:
        target, real_root = Path(os.path.realpath(link)), Path(real_path(self.root))
        boundary = Path(real_path(self.source.boundary))
        homes = [real_root, boundary]
        if not real_root.is_relative_to(boundary):  # the folder is itself a link to where it came from
            homes.append(repository_root(real_root) or real_root)
        return "inside" if any(map(target.is_relative_to, homes)) else "outside"

    def shown(self, relative: str) -> str:
        """A path inside the skill, as the user knows it."""
        return self.source.shown.removesuffix(self.main.name) + relative or "."

    def at_key(self, key: str) -> Location:
        field = self.frontmatter.fields.get(key)
        return self.main.at(field.start, field.start + len(key)) if field else self.main.at(0)

    def at_value(self, key: str) -> Location:
        field = self.frontmatter.fields.get(key)
        return self.main.at(field.value_start, field.value_end) if field else self.main.at(0)


class Surroundings(Skill):
    """Files that ship beside skills and belong to none, in the shape that the security rules read."""

    def __init__(self, extras: Extras, context: Context) -> None:
        shown = posixpath.join(extras.shown, "SKILL.md")
        super().__init__(Source(path=extras.root / "SKILL.md", shown=shown, boundary=extras.root), context)
        self.main.draft(b"")
        self.contents = Contents([self.main, *map(self.outside_file, extras.files)], [])
