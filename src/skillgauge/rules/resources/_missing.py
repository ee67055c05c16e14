"""Shares the missing files out among the three rules that report them, one finding for each file."""

import os
from collections.abc import Iterator
from typing import Literal

from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.reference import Reference
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.rules.resources._need import is_aside
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

Kind = Literal["link", "script", "file"]

_TOLD: dict[Kind, str] = {
    "link": "the link leads to",
    "script": "the agent is told to run",
    "file": "the agent is told to use",
}


def missing_hits(skill: Skill, kind: Kind) -> Iterator[Hit]:
    for reference in _missing(skill):
        if _kind(reference) == kind:
            told = "the skill lists" if reference.role == "listed" and kind != "link" else _TOLD[kind]
            yield Hit(
                f"{told} {code(reference.path)}, {_cause(skill, reference)}",
                reference.mention.at,
                fix=_fix(skill, reference),
                label="not found",
                severity=None if _is_needed(skill, reference) else "warning",
            )


@once
def _missing(skill: Skill) -> list[Reference]:
    """The reference that most depends on each missing file."""
    chosen: dict[str, Reference] = {}
    for reference in resources(skill):
        if reference.status == "missing":
            earlier = chosen.setdefault(reference.path, reference)
            if _is_needed(skill, reference) > _is_needed(skill, earlier):
                chosen[reference.path] = reference
    return list(chosen.values())


def _kind(reference: Reference) -> Kind:
    return "link" if reference.mention.form != "path" else "script" if reference.role == "run" else "file"


def _is_needed(skill: Skill, reference: Reference) -> bool:
    if reference.role == "listed" or is_aside(skill, reference):
        return False
    return not (_lacks_only_its_ending(skill, reference) or _was_left_by_the_installer(skill, reference))


def _lacks_only_its_ending(skill: Skill, reference: Reference) -> bool:
    """`scripts/fill` for `scripts/fill.py`: the file ships, and an agent sees it at once."""
    shipped = _paths_by_stem(skill).get(_stem(reference.path), "")
    return shipped.rpartition(".")[0] == reference.path


def _was_left_by_the_installer(skill: Skill, reference: Reference) -> bool:
    """Reading beyond the skill is a warning in its repository, and no worse once it is installed."""
    return reference.path.startswith("../") and reference.role != "run" and skill.root.match(".*/skills/*")


def _cause(skill: Skill, reference: Reference) -> str:
    file = skill.by_path.get(reference.path)
    if file and file.is_link:
        return f"which is a symbolic link to {code(os.readlink(file.os_path))} that leads nowhere"
    return "which does not exist" if reference.path.startswith("../") else "which the skill does not ship"


@once
def _paths_by_stem(skill: Skill) -> dict[str, str]:
    return {_stem(file.relative): file.relative for file in skill.files[1:] if not file.is_link}


def _stem(path: str) -> str:
    return path.rpartition("/")[2].partition(".")[0].lower().replace("-", "_")


def _fix(skill: Skill, reference: Reference) -> str:
    stem = _stem(reference.path)
    if stem not in ("readme", "skill", "index") and (similar := _paths_by_stem(skill).get(stem)):
        return f"point at {code(similar)} if that is the file meant, or add the missing one"
    return "add the file to the skill, correct the path, or remove the reference"
