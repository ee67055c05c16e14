"""Finds the trigger cases that a skill ships, or reads those of a file that the user names."""

from pathlib import Path, PurePosixPath

from skillgauge.model.case import Case, CaseError, CaseFile, CaseSet
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.routing import EVIDENCE_FILE
from skillgauge.parse.cases.reader import SUFFIXES, merge, read_cases
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.patterns import lazy_pattern

# A file with such a name is meant to hold cases, so failing to read it is a problem.
_MEANT = lazy_pattern(
    r"(?:evals?/|tests?/)?(?:eval[-_]?(?:set|queries)|evals|triggers?[-_](?:evals?|tests|cases|set|queries))\.\w+"
    r"|evals?/(?:scenarios|eval|cases|queries|triggers?)\.\w+"
)
# These folders also hold inputs, results and settings, so a file there counts only if it reads as cases.
_POSSIBLE = lazy_pattern(r"(?:evals?|evaluations)/(?:tasks/|scenarios/)?[^/]+")

# What `trigger --init` writes to show the format. No user typed these, so they earn nothing.
PLACEHOLDER = "(replace me) "


def is_placeholder(case: Case) -> bool:
    return case.query.startswith(PLACEHOLDER)


@once
def own_cases(skill: Skill) -> CaseSet:
    """Prompts of behaviour tests stand in as positives only when no file says when to fire."""
    files, problems = [], []
    for file in skill.files:
        path = file.relative.lower()
        if file.suffix not in SUFFIXES or path == EVIDENCE_FILE:
            continue
        is_meant = _MEANT.fullmatch(path)
        if is_meant or _POSSIBLE.fullmatch(path):
            try:
                files.append(_read_own(file, skill))
            except CaseError as error:
                problems += [error] if is_meant else []
    stated = [file for file in files if file.cases and not file.behaviour_only]
    return merge(stated or files, problems)


def _read_own(file: SkillFile, skill: Skill) -> CaseFile:
    if file.problem:
        raise CaseError(file.shown, 1, f"the file {file.problem}")
    if file.escapes:
        raise CaseError(file.shown, 1, "the file is a link that leads outside the skill")
    return read_cases(file.data, file.shown, _names(skill))


def cases_from(path: Path, skill: Skill) -> CaseSet:
    """The cases of one file and of the task files that it lists."""
    first = _read_named(path, skill)
    patterns = [p for p in map(PurePosixPath, first.includes) if p.parts and not p.is_absolute()]
    try:
        listed = sorted({found for pattern in patterns for found in path.parent.glob(str(pattern))})
    except (ValueError, NotImplementedError) as error:
        raise CaseError(str(path), 1, f"`tasks` holds a pattern that cannot be used: {error}") from error
    return merge([first, *(_read_named(found, skill) for found in listed)])


def _read_named(path: Path, skill: Skill) -> CaseFile:
    try:
        return read_cases(read_bytes(path, skill.context.limits.text_bytes), str(path), _names(skill))
    except UnreadableError as error:
        raise SkillgaugeError(f"{path} {error}") from error


def _names(skill: Skill) -> set[str]:
    return {skill.name, skill.root.name} if skill.source.kind == "skill" else {skill.name}
