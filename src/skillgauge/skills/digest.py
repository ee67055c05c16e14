"""One hash for all that a skill holds, to which approvals, trust and saved runs are bound."""

import hashlib
import os
import stat
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from msgspec.structs import replace

from skillgauge.model.errors import SkillgaugeError
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.parse.eval_page import EvalPage
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.skills.written import Written, part_digests

REVIEW_JSON = "artifacts/skill-review.json"  # inside a skill when `gate` is run from there


def bytes_digest(data: bytes) -> str:
    """What to keep, outside the skill, of a file that skillgauge wrote into it."""
    return hashlib.sha256(data).hexdigest()


def content_hash(
    skill: Skill, own_files: Mapping[str, str] | None = None, reports: Collection[str] = ()
) -> str:
    """`sha256:` and the digest of every path, content, link and execute bit, wherever the folder is.

    `own_files` maps paths in the skill to the `bytes_digest` of what skillgauge wrote there. Such a file is
    left out while it is unchanged and the skill does not name it. So is each part of EVAL.md that `gate`
    wrote on this machine, or whose digest is in `reports`.
    Raises SkillgaugeError when a part of the skill cannot be read.
    """
    whole = Skill(replace(skill.source, nested=()), skill.context) if skill.source.nested else skill
    for location, problem in whole.contents.unlisted:
        raise SkillgaugeError(f"{location.file} {problem}, so the skill's content cannot be hashed")
    digest = hashlib.sha256()
    for file in sorted(whole.files, key=lambda file: file.relative):
        try:
            parts = list(_parts(whole, file, own_files or {}, reports))
        except OSError as error:
            raise SkillgaugeError(
                f"{file.shown} cannot be read, and so not hashed: {error.strerror}"
            ) from error
        if parts:
            digest.update("\0".join((file.relative, *parts, "\0")).encode("utf-8", "surrogatepass"))
    return f"sha256:{digest.hexdigest()}"


def is_named(skill: Skill, file: SkillFile) -> bool:
    """Whether another file of the skill names `file` or links to it. A review naming it does not count."""
    name = file.name.casefold()
    return any(
        name in _authored(other).casefold()
        or (other.is_link and os.path.realpath(other.os_path) == os.path.realpath(file.os_path))
        for other in skill.files
        if other is not file and not other.relative.endswith(REVIEW_JSON)
    )


def _authored(file: SkillFile) -> str:
    return EvalPage(file.text).authored_text() if file.text and file.relative == REVIEW_FILE else file.content


def is_own_review(skill: Skill, file: SkillFile) -> bool:
    """Whether `file` is a skill-review.json that `gate` left in the skill's folder."""
    return (
        file.relative.endswith(REVIEW_JSON)
        and Written(skill.root).holds(REVIEW_JSON, bytes_digest(file.data))
        and not is_named(skill, file)
    )


def _parts(
    skill: Skill, file: SkillFile, own_files: Mapping[str, str], reports: Collection[str]
) -> Iterator[str]:
    if file.is_link and file is not skill.main:
        yield f"link {Path(os.readlink(file.os_path)).as_posix()}"
        if not file.escapes:
            yield from _behind_link(file.os_path)
    elif file.text is None:
        yield "unread" if file.escapes else _on_disk(file.os_path)
    elif file.relative == REVIEW_FILE and file.text.encoding != "cp1252" and not is_named(skill, file):
        yield from _not_from_gate(EvalPage(file.text), Written(skill.root), reports)
    elif not _is_own(skill, file, own_files):
        # Git changes line ends on checkout, which means nothing in prose and something in a script.
        yield bytes_digest(file.data.replace(b"\r\n", b"\n") if file.is_markdown else file.data)
        if os.path.exists(file.os_path) and _is_executable(file.os_path):
            yield "executable"


def _is_own(skill: Skill, file: SkillFile, own_files: Mapping[str, str]) -> bool:
    if own_files.get(file.relative) == bytes_digest(file.data):
        return not is_named(skill, file)
    return is_own_review(skill, file)


def _not_from_gate(page: EvalPage, written: Written, reports: Collection[str]) -> Iterator[str]:
    """A part that `gate` rewrote counts as what stood there before, so the hash survives the writing."""
    if authored := page.authored_text():
        yield bytes_digest(authored.encode("utf-8", "replace"))
    for part, digest in sorted(part_digests(page.parts()).items()):
        if digest not in reports and (origin := written.origin(part, digest)) and origin not in reports:
            yield f"{part} {origin}"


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
