"""The skills that a change touches, written out as they were before it and as they are after it."""

import os
import posixpath
import re
import shutil
from collections.abc import Collection, Iterable, Sequence
from pathlib import Path, PurePosixPath

from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.parse.patch import has_context, only_adds, patched_paths
from skillgauge.parse.text import decode
from skillgauge.skills.walk import SKILL_FILE
from skillgauge.system.git import Change, GitError, Repository, apply_patch
from skillgauge.system.paths import absolute, repository_root


class Snapshots(Struct, frozen=True, kw_only=True):
    """Paths are from the top of the change, with forward slashes. The top itself is the empty string."""

    top: Path  # where those paths start on this machine
    before: Path
    after: Path
    changed: list[str]
    folders: dict[str, str]  # each touched skill's folder, and its folder before the change


def skill_folder_of(path: str, folders: Collection[str]) -> str | None:
    """The innermost of `folders` that holds the path."""
    return next((folder for folder in _folders_above(path) if folder in folders), None)


def _folders_above(path: str) -> list[str]:
    return [str(parent) if parent.name else "" for parent in PurePosixPath(path).parents]


def _skill_folders(paths: Iterable[str]) -> set[str]:
    return {posixpath.dirname(path) for path in paths if posixpath.basename(path) == SKILL_FILE}


def _on_disk(top: Path, paths: Iterable[str]) -> set[str]:
    above = {folder for path in paths for folder in _folders_above(path)}
    return {folder for folder in above if os.path.lexists(top / folder / SKILL_FILE)}


def _touched(paths: Iterable[str], folders: Collection[str]) -> set[str]:
    return {folder for path in paths if (folder := skill_folder_of(path, folders)) is not None}


def _sides(scratch: Path, top: Path) -> tuple[Path, Path]:
    """Under the top's own name, which is the skill's name when the top is a skill."""
    before, after = scratch / "before" / top.name, scratch / "after" / top.name
    before.mkdir(parents=True)
    after.mkdir(parents=True)
    return before, after


def _outermost(folders: Collection[str]) -> list[str]:
    return sorted(f for f in folders if not f or skill_folder_of(f, folders) is None)


def _copy_folder(top: Path, folder: str, target: Path) -> None:
    ignored = shutil.ignore_patterns(".git")
    try:
        shutil.copytree(top / folder, target / folder, symlinks=True, ignore=ignored, dirs_exist_ok=True)
    except OSError as error:
        raise SkillgaugeError(f"{folder or '.'} cannot be copied for the review: {error}") from error


def of_revisions(start: Path, revisions: str, scratch: Path, limits: Limits, *, is_commit: bool) -> Snapshots:
    repository = Repository.around(start)
    old, new = _ends(repository, revisions, is_commit)
    old_files = [entry.path for entry in repository.entries(old)] if old else []
    new_files = [entry.path for entry in repository.entries(new)] if new else []
    changes = repository.changes(old, new) if old else [Change(None, path) for path in new_files]
    changed = sorted({path for change in changes for path in (change.before, change.after) if path})
    old_skills = _skill_folders(old_files)
    new_skills = _skill_folders(new_files) if new else _on_disk(repository.root, changed)
    moves = {
        posixpath.dirname(change.after): posixpath.dirname(change.before)
        for change in changes
        if change.before and change.after and posixpath.basename(change.after) == SKILL_FILE
    }
    touched = _touched(changed, old_skills | new_skills)
    before, after = _sides(scratch, repository.root)
    for folder in _outermost(touched & old_skills) if old else ():
        repository.export(old or "", folder, before / folder, limits)
    for folder in _outermost(touched & new_skills):
        if new:
            repository.export(new, folder, after / folder, limits)
        else:
            _copy_folder(repository.root, folder, after)
    left = set(moves.values()) - new_skills
    folders = {folder: moves.get(folder, folder) for folder in sorted(touched - left)}
    return Snapshots(top=repository.root, before=before, after=after, changed=changed, folders=folders)


def _ends(repository: Repository, revisions: str, is_commit: bool) -> tuple[str | None, str | None]:
    """None is no files at all at the start, and the files on disk at the end."""
    if is_commit:
        commit = repository.resolve(revisions)
        try:
            return repository.resolve(f"{commit}^"), commit
        except GitError:
            if (repository.root / ".git/shallow").exists():  # the parent exists, and was not fetched
                raise
            return None, commit
    first, dots, last = revisions.partition("..." if "..." in revisions else "..")
    if not dots:
        return repository.resolve(revisions), None
    old, new = repository.resolve(first or "HEAD"), repository.resolve(last or "HEAD")
    return repository.merge_base(old, new) if dots == "..." else old, new


def of_patch(patch: bytes, name: str, paths: Sequence[str], scratch: Path) -> Snapshots:
    """It is tried from each place that it may start at: forwards, then as if it were already applied."""
    versions = [version for version in _as_made(patch) if patched_paths(version, 0)]
    if not versions:
        raise SkillgaugeError(f"{name} holds no unified diff; make one with `git diff` or `diff -ru`")
    folders = [absolute(path) for path in paths if os.path.isdir(path)]
    tops = dict.fromkeys(filter(None, (Path.cwd(), repository_root(Path.cwd()), *folders)))
    attempts = [(version, top, strip) for version in versions for top in tops for strip in (1, 0)]
    errors = []
    for number, (version, top, strip) in enumerate(attempts):
        try:
            return _patched(version, top, strip, scratch / str(number))
        except GitError as error:
            errors.append(error)
    raise SkillgaugeError(
        f"{name} fits neither before nor after the files here ({errors[0]}); run from where it was made"
    )


def _as_made(patch: bytes) -> list[bytes]:
    """One that a shell or an editor has saved may have gained colours, an encoding or other line ends."""
    text = decode(patch)
    readings = (text.original, text.content) if text else ()
    plain = (re.sub(r"\x1b\[[\d;]{0,20}m", "", each).removesuffix("\n") + "\n" for each in readings)
    return list(dict.fromkeys((patch, *(each.encode("utf-8", "replace") for each in plain))))


def _apply(patch: bytes, before: Path, after: Path, strip: int) -> None:
    """Both sides start as the files on disk, and one of them is changed."""
    ways = [(after, False), (before, True)]
    errors = []
    # With no context, added lines fit again where they already are.
    for side, reverse in reversed(ways) if only_adds(patch) else ways:
        try:
            return apply_patch(patch, side, strip=strip, reverse=reverse, has_context=has_context(patch))
        except GitError as error:
            errors.append((reverse, error))
    raise next(error for reverse, error in errors if not reverse)


def _patched(patch: bytes, top: Path, strip: int, scratch: Path) -> Snapshots:
    changed = patched_paths(patch, strip)
    for path in changed:
        is_plain = "\0" not in path and ".." not in path.split("/") and not os.path.isabs(path)
        if not is_plain or not Path(os.path.realpath(top / path)).is_relative_to(top.resolve()):
            raise GitError(f"{path} is outside the folder")
    existing = _on_disk(top, changed)
    touched = _touched(changed, existing | _skill_folders(changed))
    before, after = _sides(scratch, top)
    for side in (before, after):
        for folder in _outermost(touched & existing):
            _copy_folder(top, folder, side)
        for path in changed:
            if skill_folder_of(path, touched & existing) is None and os.path.isfile(top / path):
                (side / path).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(top / path, side / path)
    _apply(patch, before, after, strip)
    folders = {folder: folder for folder in sorted(touched)}
    return Snapshots(top=top, before=before, after=after, changed=changed, folders=folders)
