"""Which files a patch may write."""

import os
import re
from pathlib import PurePosixPath

from skillgauge.hosts.codex.facts import SIDECAR_FILE
from skillgauge.skills.skill import Skill
from skillgauge.skills.walk import SKILL_FILE

_OUTSIDE = re.compile(r"^[/\\~]|^[A-Za-z]:|(?:^|[/\\])\.\.(?:[/\\]|$)")
_PORTABLE_NAME = re.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))\w[\w.-]{0,60}(?<!\.)")
_EVIDENCE = re.compile(
    r"(?:evals?|evaluations|tests?|artifacts|benchmarks?)/.*|eval\.md|skillgauge\.toml"
    r"|(?:eval[-_]?(?:set|queries)|evals|triggers?[-_]\w+)\.(?!md)\w+"
)
_FOR_PEOPLE = re.compile(
    r"(?:readme|change-?log|changes|history|contributing|install(?:ation)?(?:[-_]guide)?|todo|licen[cs]e"
    r"|quick[-_]?(?:start|reference))(?:\.[\w.-]+|[-_][a-z]{2}\.md)?"
)
_DEEPEST = 4


def objection_to(skill: Skill, relative: str) -> str | None:
    """Why the file must not be written, completing "This file ..."."""
    if _OUTSIDE.search(relative):
        return "is outside the skill"
    path = PurePosixPath(relative)
    if any(os.path.islink(skill.root / part) for part in (path, *path.parents) if part.name):
        return "is a link, or lies behind one"
    if any(f"{folder}/{SKILL_FILE}" in skill.by_path for folder in path.parents):
        return "belongs to another skill"
    if _EVIDENCE.fullmatch(relative.lower()):
        return "is evidence about the skill, which a patch must not write"
    if file := skill.by_path.get(relative):
        return None if file.text else file.problem or "is not text"
    return _objection_to_new(skill, path)


def _objection_to_new(skill: Skill, path: PurePosixPath) -> str | None:
    if not skill.has_folder:
        return "is outside the skill"
    if not 0 < len(path.parts) <= _DEEPEST or not all(map(_PORTABLE_NAME.fullmatch, path.parts)):
        return "is hidden, or has a name that is not portable"
    if _FOR_PEOPLE.fullmatch(path.name.lower()):
        return "is an extra document, which no agent needs"
    if path.name.lower() == SKILL_FILE.lower() or str(path).lower() == SIDECAR_FILE:
        return "would change what hosts load"
    # Some disks ignore letter case, and a file cannot also be a folder.
    wanted, taken = f"{path}/".casefold(), [f"{name}/".casefold() for name in skill.by_path]
    if os.path.lexists(skill.root / path) or any(wanted.startswith(t) or t.startswith(wanted) for t in taken):
        return "clashes with an existing file or folder"
    return None
