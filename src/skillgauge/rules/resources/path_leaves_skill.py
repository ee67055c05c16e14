"""The skill points at files outside its own folder.

Installers copy a skill's folder and nothing else, so a path that works in the repository is dead once the
skill is installed alone. That goes for `../` paths and for symbolic links that lead out of the folder.

It is only noted when the target travels with the skill (its plugin or an outer skill ships it, or the skill
is installed in the project that holds it), or when the path is a pointer to a related skill or sits in a
supporting document.

## Flagged

~~~~ body
Follow [the house style](../shared/style.md).
~~~~

~~~~ ../shared/style.md
# Style
~~~~

## Accepted

~~~~ body
Follow [the house style](references/style.md).
~~~~

~~~~ references/style.md
Go back to [the steps](../SKILL.md) when you are done.
~~~~
"""

import os
from collections.abc import Iterator
from pathlib import Path

from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.reference import Reference
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.rules.resources._need import is_aside
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    leaving = [reference for reference in resources(skill) if _leaves(reference)]
    if not leaving:
        return
    package = _package(skill)
    needed = [
        each
        for each in leaving
        if not is_aside(skill, each) and not _is_inside(skill.root / each.path, package)
    ]
    shown = needed or leaving
    paths = dict.fromkeys(code(reference.path) for reference in shown)
    yield Hit(
        f"installed alone, the skill loses {join(paths, most=3)}, which "
        f"{'is' if len(paths) == 1 else 'are'} outside its folder",
        shown[0].mention.at,
        fix="copy what the skill needs into its folder; name another skill instead of linking to its files",
        label="outside the skill",
        severity=None if needed else "info",
    )


def _leaves(reference: Reference) -> bool:
    """A plain path that works from the repository's root is taken for the user's own file."""
    is_project_file = reference.resolution.from_above and reference.mention.form == "path"
    return reference.status == "outside" and reference.mention.anchor != "plugin" and not is_project_file


def _package(skill: Skill) -> Path | None:
    """The folder that is shipped as a whole with the skill in it."""
    root = skill.root
    if skill.plugin_root:
        return skill.plugin_root
    if root.match(".*/skills/*"):
        return root.parents[2]
    outer_skills = [folder for folder in root.parents[:3] if os.path.isfile(folder / skill.main.name)]
    return outer_skills[-1] if outer_skills else None


def _is_inside(path: Path, folder: Path | None) -> bool:
    return folder is not None and Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))
