"""Makes a judge's edits in memory. Every line that they leave alone keeps its bytes."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import accumulate
from pathlib import Path, PurePosixPath

from skillgauge.analysis.secrets import redact
from skillgauge.judges.questions.patch import Fix, Patch, TextEdit
from skillgauge.model.edit import Replace
from skillgauge.model.phrases import code
from skillgauge.parse.splice import apply_edits
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.workflows.improve.places import objection_to

_MOST_EDITS = 60
_MASK = re.compile(r"(?<=[\w\"'=:-])\*{4}|\*{4}(?=[\w\"'@])|[:=] \*{4}")
_PLACEHOLDER = re.compile(r"(?i)\*{4}|[\[<_]redacted|redacted[\]>_]|[\[<]masked|█")


class MisfitError(Exception):
    """An edit does not fit the text. Its writer can correct that."""


class ForbiddenError(Exception):
    """An edit must not be made."""


def with_drafts(skill: Skill, drafts: Mapping[Path, bytes]) -> Skill:
    return Skill(skill.source, skill.context, skill.drafts | dict(drafts))


def changed_files(before: Skill, after: Skill) -> list[tuple[SkillFile | None, SkillFile]]:
    """Each as it was, or None if it is new, and as it is."""
    drafted = [(before.by_path.get(new.relative), new) for new in after.files if new.path in after.drafts]
    return [(old, new) for old, new in drafted if old is None or old.data != new.data]


def patched(skill: Skill, fixes: Iterable[Fix]) -> Skill:
    for edit in (edit for fix in fixes for edit in fix.edits):
        skill = _edited(skill, edit)
    return skill


def misfits(skill: Skill, patch: Patch) -> Iterator[str]:
    """What to send back to the writer. A forbidden edit is not sent back: it costs the round."""
    if sum(len(fix.edits) for fix in patch.fixes) > _MOST_EDITS:
        yield f"give at most {_MOST_EDITS} edits"
        return
    alone = [
        f"fix {n}: {misfit}" for n, fix in enumerate(patch.fixes, 1) if (misfit := _misfit(skill, [fix]))
    ]
    yield from alone
    if not alone and (misfit := _misfit(skill, patch.fixes)):
        yield f"two fixes edit the same passage; after the earlier one, {misfit}"


def _misfit(skill: Skill, fixes: Iterable[Fix]) -> str | None:
    try:
        patched(skill, fixes)
    except MisfitError as error:
        return str(error)
    except ForbiddenError:
        return None
    return None


def _edited(skill: Skill, edit: TextEdit) -> Skill:
    relative = _writable(skill, edit.file)
    file, new = skill.by_path.get(relative), _with_bare_newlines(edit.new)
    if not edit.old:
        _refuse_masks(skill, relative, new, covers_a_secret=False)
        return _appended(skill, relative, new)
    if file is None:
        raise MisfitError(f"there is no file {code(relative)}; to create it, leave `old` empty")
    seen = redact(file.content)  # as the writer saw it; the offsets are the same
    start, end = _passage(file, seen, edit)
    splices = list(_changed_lines(file.path, seen, start, end, new))
    for splice in splices:
        covers_a_secret = seen[splice.start : splice.end] != file.content[splice.start : splice.end]
        _refuse_masks(skill, relative, splice.text, covers_a_secret=covers_a_secret)
    skill = _spliced(skill, file, splices)
    if not edit.move_to:
        return skill
    return _appended(skill, _writable(skill, edit.move_to), file.content[start:end])


def _writable(skill: Skill, name: str) -> str:
    relative = str(PurePosixPath(name.strip()))
    if objection := objection_to(skill, relative):
        raise ForbiddenError(f"{code(name)} {objection}")
    return relative


def _with_bare_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _passage(file: SkillFile, seen: str, edit: TextEdit) -> tuple[int, int]:
    old, through = _with_bare_newlines(edit.old), _with_bare_newlines(edit.through or "")
    start = seen.find(old)
    if start < 0:
        raise MisfitError(f"{code(old)} is not in {file.relative}; copy it exactly, with its line breaks")
    if seen.find(old, start + 1) >= 0:
        raise MisfitError(f"{code(old)} occurs more than once in {file.relative}; copy more of the passage")
    end = start + len(old)
    if through:
        last = seen.find(through, max(end - len(through), start))
        if last < 0:
            raise MisfitError(f"{code(through)} does not follow {code(old)} in {file.relative}")
        end = last + len(through)
    for cut in (start, end):
        if 0 < cut < len(seen) and all(seen[at] != file.content[at] for at in (cut - 1, cut)):
            raise MisfitError(f"{code(old)} holds part of a masked secret; copy all of it or none")
    return start, end


def _changed_lines(path: Path, seen: str, start: int, end: int, new: str) -> Iterator[Replace]:
    """Lines that were only repeated are not rewritten, so they keep their endings and their secrets."""
    old_lines, new_lines = (re.findall(r"[^\n]+|\n", text) for text in (seen[start:end], new))
    offsets = list(accumulate(map(len, old_lines), initial=start))
    for tag, first, last, begin, stop in SequenceMatcher("\n".__eq__, old_lines, new_lines).get_opcodes():
        if tag != "equal":
            yield Replace(path, offsets[first], offsets[last], "".join(new_lines[begin:stop]))


def _refuse_masks(skill: Skill, relative: str, text: str, *, covers_a_secret: bool) -> None:
    is_copied = _MASK.search(text) and any(redact(file.content) != file.content for file in skill.files)
    if is_copied or (covers_a_secret and _PLACEHOLDER.search(text)):
        raise ForbiddenError(f"it writes a redaction placeholder in place of real text in {relative}")


def _appended(skill: Skill, relative: str, text: str) -> Skill:
    text = text.removesuffix("\n") + "\n"
    if file := skill.by_path.get(relative):
        end, gap = len(file.content), "\n" if file.content and not file.content.endswith("\n") else ""
        gap += "\n" if file.content and file.is_markdown and text.startswith("#") else ""
        return _spliced(skill, file, [Replace(file.path, end, end, gap + text)])
    # A script with CRLF does not start, so only prose follows the skill's habit.
    is_crlf = relative.endswith(".md") and skill.main.text and "\r\n" in skill.main.text.original
    data = text.replace("\n", "\r\n" if is_crlf else "\n").encode("utf-8", "replace")
    return with_drafts(skill, {skill.root / relative: data})


def _spliced(skill: Skill, file: SkillFile, splices: list[Replace]) -> Skill:
    data = apply_edits(file.data, splices)
    if data is None:
        raise ForbiddenError(f"the edit to {file.relative} cannot be saved in that file's encoding")
    return with_drafts(skill, {file.path: data})
