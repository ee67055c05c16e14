"""One hash for all that a skill holds, to which approvals, trust and saved runs are bound."""

import hashlib
import os
import stat
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from skillgauge.model.errors import SkillgaugeError
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill


def bytes_digest(data: bytes) -> str:
    """What to keep, outside the skill, of a file that skillgauge wrote into it."""
    return hashlib.sha256(data).hexdigest()


def content_hash(
    skill: Skill, own_files: Mapping[str, str] | None = None, reports: Collection[str] = ()
) -> str:
    """`sha256:` and the digest of every path, content, link and execute bit, wherever the folder is.

    `own_files` maps paths in the skill to the `bytes_digest` of what skillgauge wrote there. Such a file is
    left out while it is unchanged and the skill does not name it. So is `gate`'s report in EVAL.md.
    Raises SkillgaugeError when a part of the skill cannot be read.
    """
    whole = Skill(replace(skill.source, nested=()), skill.context) if skill.source.nested else skill
    for location, problem in whole.contents.unlisted:
        raise SkillgaugeError(f"{location.file} {problem}, so the skill's content cannot be hashed")
    digest = hashlib.sha256()
    for file in sorted(whole.files, key=lambda file: file.relative):
        try:
            parts = list(_parts(whole, file, own_files or {}))
        except OSError as error:
            raise SkillgaugeError(
                f"{file.shown} cannot be read, and so not hashed: {error.strerror}"
            ) from error
        if parts:
            digest.update("\0".join((file.relative, *parts, "\0")).encode("utf-8", "surrogatepass"))
    return f"sha256:{digest.hexdigest()}"


def is_named(skill: Skill, file: SkillFile) -> bool:
    """Whether another file of the skill names `file` or links to it."""
    name = file.name.casefold()
    return any(
        name in other.content.casefold()
        or (other.is_link and os.path.realpath(other.os_path) == os.path.realpath(file.os_path))
        for other in skill.files
        if other is not file
    )


def _parts(skill: Skill, file: SkillFile, own_files: Mapping[str, str]) -> Iterator[str]:
    if file.is_link and file is not skill.main:
        yield f"link {Path(os.readlink(file.os_path)).as_posix()}"
        if not file.escapes:
            yield from _behind_link(file.os_path)
    elif file.text is None:
        yield "unread" if file.escapes else _on_disk(file.os_path)
    elif own_files.get(file.relative) != bytes_digest(file.data) or is_named(skill, file):
        # Git changes line ends on checkout, which means nothing in prose and something in a script.
        yield bytes_digest(file.data.replace(b"\r\n", b"\n") if file.is_markdown else file.data)
        if os.path.exists(file.os_path) and _is_executable(file.os_path):
            yield "executable"


def _behind_link(link: str) -> Iterator[str]:
    if os.path.isfile(link):
        yield _on_disk(os.path.realpath(link))
    for folder, folders, names in os.walk(link):
        folders[:] = sorted(name for name in folders if name != ".git")
        for path in (os.path.join(folder, name) for name in sorted(names)):
            yield f"{Path(path).relative_to(link).as_posix()} {_on_disk(path)}"


def _on_disk(path: str) -> str:
    mode = os.lstat(path).st_mode
    if not stat.S_ISREG(mode):
        return f"link {os.readlink(path)}" if stat.S_ISLNK(mode) else "special"
    with open(path, "rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() + (" executable" * _is_executable(path))


def _is_executable(path: str) -> bool:
    return os.name != "nt" and bool(os.stat(path).st_mode & stat.S_IXUSR)
