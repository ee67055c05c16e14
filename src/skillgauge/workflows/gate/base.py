"""The revision that a change is measured against, and that the gate takes its rules from."""

import os
import posixpath
from functools import cached_property
from pathlib import Path

from skillgauge.model.errors import SkillgaugeError
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.parse.eval_page import EvalPage
from skillgauge.parse.settings import Configuration, Files, load_settings
from skillgauge.parse.text import decode
from skillgauge.skills.walk import SKILL_FILE
from skillgauge.system.git import Change, Repository
from skillgauge.system.paths import absolute, repository_root, show


class Base(Files):
    """Files inside the repository read as they are at the revision; those outside it, as on disk."""

    def __init__(self, ref: str, target: str | None) -> None:
        here, place = repository_root(Path.cwd()), absolute(target or ".")
        is_here = here is not None and (place.is_relative_to(here) or not place.exists())
        self.repository = Repository.around(Path.cwd() if is_here else place)
        self.ref = ref
        self.commit = self.repository.resolve(ref)

    @cached_property
    def paths(self) -> frozenset[str]:
        return frozenset(entry.path for entry in self.repository.entries(self.commit))

    @cached_property
    def _fork(self) -> str:
        return self.repository.merge_base(self.commit, self.repository.resolve("HEAD"))

    @cached_property
    def committed(self) -> list[Change]:
        return self.repository.changes(self._fork, self.repository.resolve("HEAD"))

    @cached_property
    def on_disk(self) -> list[Change]:
        """With what is not committed yet."""
        return self.repository.changes(self._fork)

    @cached_property
    def submodules(self) -> list[Path]:
        return self.repository.submodules()

    def has(self, path: Path) -> bool:
        inside = self._inside(path)
        return super().has(path) if inside is None else inside in self.paths

    def read(self, path: Path) -> str:
        if (inside := self._inside(path)) is None:
            return super().read(path)
        data = self.repository.read(self.commit, inside)
        if data is None or (text := decode(data)) is None:
            raise SkillgaugeError(
                f"{show(path)} is not a text file at {self.ref}; with --base it is read from there, "
                "so merge it first"
            )
        return text.content

    def configuration(self, config: Path | str | None) -> Configuration:
        def is_inside_a_skill(file: Path) -> bool:
            return any(self.has(folder / SKILL_FILE) for folder in file.parents)

        return load_settings(config, is_inside_a_skill, self)

    def has_review_of(self, folder: Path) -> bool:
        """Whether the skill, under its name of the time, already had a reviewed EVAL.md."""
        now = self._inside(folder)
        if now is None:
            return False
        moved = {change.after: change.before for change in self.on_disk if change.before}
        pages = (posixpath.join(now, name) for name in (SKILL_FILE, REVIEW_FILE))
        then = next((posixpath.dirname(moved[page]) for page in pages if page in moved), now)
        text = decode(self.repository.read(self.commit, posixpath.join(then, REVIEW_FILE)) or b"")
        return text is not None and EvalPage(text).is_reviewed

    def _inside(self, path: Path) -> str | None:
        """As it is spelt, if possible, since the change could have put a link in its place."""
        for spelling in (absolute(path), Path(os.path.realpath(path))):
            if spelling.is_relative_to(self.repository.root):
                return "/".join(spelling.relative_to(self.repository.root).parts)
        return None
