"""Which skill is under review: the one that is named, or the one that changed."""

import os
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path, PurePosixPath

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.gate import Removal
from skillgauge.model.limits import Limits
from skillgauge.model.phrases import join
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.skills.installed import current_environment
from skillgauge.skills.locate import locate
from skillgauge.skills.skill import Context
from skillgauge.skills.source import Source
from skillgauge.skills.walk import SKILL_FILE, Walk, is_host_folder
from skillgauge.system.git import Change
from skillgauge.system.paths import absolute, repository_root, show
from skillgauge.workflows.gate.base import Base


def named_skill(argument: str | None, limits: Limits) -> Source:
    """A folder with no SKILL.md is a skill to reject, unless it holds other skills."""
    path = absolute(argument or ".")
    if argument is None and not os.path.lexists(path / SKILL_FILE):
        raise SkillgaugeError("name a skill's folder, or add --base REF to review the one that changed")
    if path.name.upper() == SKILL_FILE.upper() and not path.is_dir() and path.parent.is_dir():
        return _source(path.parent)
    if not os.path.lexists(path):
        found = locate(argument or ".", current_environment(limits), Context(limits=limits)).skill.source
        path = found.path.parent if found.has_folder else found.path
    if not path.is_dir():
        raise SkillgaugeError(f"{show(path)} is not a skill's folder or its {SKILL_FILE}")
    if not os.path.lexists(path / SKILL_FILE) and (inside := _skills_below(path)):
        names = join(map(show, inside), word="or")
        raise SkillgaugeError(f"{show(path)} holds skills and is not one; name one of them: {names}")
    return _source(path)


def changed_skill(base: Base, is_excluded: Callable[[str], bool]) -> Source | Removal:
    """By the commits since the branch left the base or, if they touch no skill, by the files on disk."""
    folders = changed_folders(base, base.committed, is_excluded)
    if not folders:
        # An earlier run on another skill may have left its report behind.
        edits = (change for change in base.on_disk if not (change.after or "").endswith(REVIEW_FILE))
        folders = changed_folders(base, edits, is_excluded)
    present = [folder for folder in folders if _holds_files(folder) or folder in base.submodules]
    if len(present) > 1:
        raise SkillgaugeError(
            f"{len(present)} skills changed since {base.ref}: {join(map(show, present), most=10)}. "
            "A change is reviewed for one skill: split it, or name the skill to review"
        )
    if not folders:
        raise SkillgaugeError(f"no skill changed since {base.ref}; name the skill to review")
    return _source(present[0]) if present else Removal(removed=tuple(map(show, folders)))


def changed_folders(base: Base, changes: Iterable[Change], is_excluded: Callable[[str], bool]) -> list[Path]:
    root = base.repository.root
    holds_skills = cache(lambda folder: bool(_skills_below(folder)))

    def is_skill(folder: Path) -> bool:
        """One that lost its SKILL.md still is, unless its skills have moved further down."""
        return os.path.lexists(folder / SKILL_FILE) or (
            base.has(folder / SKILL_FILE) and not holds_skills(folder)
        )

    def owner(path: str) -> Path | None:
        """The outermost skill, whose review scans all that is nested in it."""
        parts = PurePosixPath(path).parts
        folders = [root.joinpath(*parts[:depth]) for depth in range(1, len(parts) + 1)]
        if found := next(filter(is_skill, (*folders, root)), None):
            return found
        is_in_collection = False
        for folder in folders:
            if is_in_collection and folder.name[0] in "._":
                break
            is_filled = _holds_files(folder) or folder in base.submodules
            if is_in_collection and is_filled and not holds_skills(folder):
                return folder  # where a skill should be
            is_in_collection |= folder == root / "skills" or is_host_folder(folder)
        return None

    paths = {path for change in changes for path in (change.before, change.after) if path}
    owners = set(filter(None, map(owner, paths)))
    return sorted(folder for folder in owners if not is_excluded(str(folder / SKILL_FILE)))


def _skills_below(folder: Path) -> list[Path]:
    return (
        [file.parent for file in Walk(folder).skill_files if file.parent != folder] if folder.is_dir() else []
    )


def _holds_files(folder: Path) -> bool:
    """Removing a skill with git leaves an untracked report, and Python's caches, where they were."""
    return any(
        set(names) - {REVIEW_FILE, ".DS_Store"}
        for found, _, names in os.walk(folder)
        if "__pycache__" not in found
    )


def _source(folder: Path) -> Source:
    path = folder / SKILL_FILE
    return Source(path=path, shown=show(path), boundary=repository_root(folder) or folder)
