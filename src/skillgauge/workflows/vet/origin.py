"""Where an installed skill came from, and whether that earns it trust."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import msgspec

from skillgauge.analysis.secrets import redact
from skillgauge.hosts.claude_code.settings import load_configuration
from skillgauge.hosts.contract import Environment
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import shorten
from skillgauge.model.vet import Origin, OriginBasis
from skillgauge.parse.provenance import (
    GLOBAL_LOCK_VERSION,
    PROJECT_LOCK_VERSION,
    Lock,
    LockEntry,
    parse_json_object,
    read_lock,
    read_publishers,
)
from skillgauge.skills.digest import bytes_digest
from skillgauge.skills.folder_hashes import files_hash, has_hash
from skillgauge.skills.skill import Skill

PUBLISHERS_FILE = "trusted-publishers.json"

SHARED_FOLDER, CLAUDE_FOLDER = Path(".agents/skills"), Path(".claude/skills")
_URL_LOGIN = re.compile(r"(?<=://)(?!git@)[^/@\s]+@")
_REMOTE_URL = re.compile(r"^[ \t]*url = (\S+)", re.MULTILINE)


class Provenance:
    """What the user's own files say about sources. A file that cannot be read says nothing."""

    def __init__(self, environment: Environment) -> None:
        self.personal_folder = personal_folder(environment)
        self.global_folders = (environment.home / SHARED_FOLDER, self.personal_folder)
        state = environment.variables.get("XDG_STATE_HOME")
        folder = Path(state, "skills") if state else environment.home / ".agents"
        self._global = read_lock(folder / ".skill-lock.json", GLOBAL_LOCK_VERSION)
        self._projects: dict[Path, Lock] = {}
        self._publishers_problem: tuple[str, ...] = ()
        self.publishers: frozenset[str] = frozenset()
        try:
            self.publishers = read_publishers(self.personal_folder / PUBLISHERS_FILE)
        except SkillgaugeError as error:
            self._publishers_problem = (f"{error}, so no publisher is trusted.",)

    @property
    def lock_problems(self) -> list[str]:
        return [problem for lock in (self._global, *self._projects.values()) for problem in lock.problems]

    @property
    def notes(self) -> list[str]:
        unknown = (f"{problem}, so the source of a skill may be unknown." for problem in self.lock_problems)
        return [*unknown, *self._publishers_problem]

    def project_of(self, skill: Skill) -> Path | None:
        """The project in whose skills folder it is."""
        folder = Path(os.path.realpath(skill.root.parent))
        is_global = any(folder == Path(os.path.realpath(other)) for other in self.global_folders)
        is_skills_folder = Path(*skill.root.parts[-3:-1]) in (SHARED_FOLDER, CLAUDE_FOLDER)
        return skill.root.parents[2] if is_skills_folder and not is_global else None

    def origin_of(self, skill: Skill, own_file: str | None = None) -> Origin:
        """`own_file` is one that skillgauge put into the skill, and so no part of what was installed."""
        root = Path(os.path.realpath(skill.root))
        for basis, lock, folders in self._installers(skill):
            entry = lock.entries.get(root.name)
            if entry and root in _installed_by(entry, [folder / root.name for folder in folders], own_file):
                return Origin(
                    basis=basis,
                    repo=without_login(entry.source),
                    url=entry.source_url and without_login(entry.source_url),
                    publisher=entry.publisher if basis == "global-lock" else None,
                    installed_at=entry.installed_at,
                    lock_digest=bytes_digest(msgspec.json.encode(entry)),
                    matches_lock=has_hash(root, entry.folder_hash, own_file) if entry.folder_hash else None,
                )
        claim = _claimed_source(skill)
        return Origin(basis="claim", repo=shorten(without_login(claim), 200)) if claim else Origin()

    def _installers(self, skill: Skill) -> Iterator[tuple[OriginBasis, Lock, tuple[Path, Path]]]:
        yield "global-lock", self._global, self.global_folders
        if project := self.project_of(skill):
            if project not in self._projects:
                self._projects[project] = read_lock(project / "skills-lock.json", PROJECT_LOCK_VERSION)
            yield "project-lock", self._projects[project], (project / SHARED_FOLDER, project / CLAUDE_FOLDER)


def personal_folder(environment: Environment) -> Path:
    return load_configuration(environment).personal / "skills"


def without_login(url: str) -> str:
    return redact(_URL_LOGIN.sub("", url))


def _installed_by(entry: LockEntry, candidates: list[Path], own_file: str | None) -> list[Path]:
    """Which of the places that the installer writes to hold what this entry installed, and no namesake.

    The installer's links lead to one of these places, so a link to anywhere else is not its work.
    """
    places = dict.fromkeys(Path(os.path.realpath(path.parent), path.name) for path in candidates)
    folders = [path for path in places if os.path.isdir(path) and path == Path(os.path.realpath(path))]
    if len(folders) < 2:
        return folders
    if pristine := [path for path in folders if has_hash(path, entry.folder_hash or "", own_file)]:
        return pristine
    with suppress(OSError):
        if len({files_hash(path, own_file) for path in folders}) == 1:  # installed with --copy
            return folders
    return folders[:1]


def _claimed_source(skill: Skill) -> str | None:
    """What the folder says of itself, which anyone can write."""
    if package := skill.by_path.get("package.json"):
        with suppress(SkillgaugeError):
            fields = parse_json_object(package.content, package.path)
            for value in (fields.get("repository"), fields.get("author")):
                text = value.get("url") or value.get("name") if isinstance(value, dict) else value
                if text and isinstance(text, str):
                    return text
        return "a package that names no source"
    if os.path.lexists(skill.root / ".git"):
        remote = _REMOTE_URL.search(skill.outside_file(skill.root / ".git/config").content)
        return remote[1] if remote else "a git repository with no remote"
    return None
