"""The skill is at a depth where a host does not look.

Claude Code loads exactly `skills/<name>/SKILL.md`: not a SKILL.md directly in `skills`, not one inside a
category folder or another skill, and in a plugin nothing else unless the manifest names it. Codex searches
six folders deep and skips those whose names start with a dot. A skill that a manifest's list leaves out is
a warning. It is only noted when the list leaves out its whole folder, as with `deprecated/`, or when it
sits inside another skill and can be read as that skill's page.

## Flagged

`.claude/skills/data/sql-formatter/SKILL.md`

## Accepted

~~~~ ../.claude/skills/sql-formatter/SKILL.md
---
name: sql-formatter
description: Formats SQL files. Use when asked to tidy a query.
---
~~~~
"""

import os
from collections.abc import Iterator
from itertools import takewhile

from skillgauge.hosts.contract import HostFacts
from skillgauge.hosts.plugins import find_manifest
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, shorten
from skillgauge.rules._verdicts import failures, titles
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    if not skill.has_folder:
        return
    if failed := failures(skill, "not-in-plugin"):
        hosts = [host for host in failed if host in skill.profile.hosts] or list(failed)
        yield Hit(
            f"{titles(hosts)} will not load this skill from its plugin: {failed[hosts[0]].detail}",
            skill.main.whole(),
            fix="keep it at skills/<name>/, or name its folder under `skills` in the manifest",
            severity=_severity_in_plugin(skill),
            hosts=tuple(hosts),
        )
    for facts in (model.facts for model in HOSTS.values()):
        if (folders := _unsearched_place(skill, facts)) is not None:
            place = "/".join(("skills", *folders, "SKILL.md"))
            yield Hit(
                f"{facts.title} does not look for a skill at {code(place)}",
                skill.main.whole(),
                fix=f"move it to {facts.skill_folders[0]}/{shorten(skill.name)}/SKILL.md",
                severity="info" if _is_inside_a_skill(skill) else None,
                hosts=(facts.id,),
            )


def _unsearched_place(skill: Skill, facts: HostFacts) -> list[str] | None:
    """The folders between the host's skills folder and the file, when the host does not search there."""
    source = skill.source
    if skill.placements[facts.id].plugin or any(e.reading.host == facts.id for e in source.entries or ()):
        return None
    places = [
        path.as_posix().rpartition(f"/{folder}/")[2].split("/")[:-1]
        for path in (source.path, *source.links)
        if (folder := facts.skill_folder_of(path))
    ]
    return places[0] if places and not any(map(facts.searches, places)) else None


def _is_inside_a_skill(skill: Skill) -> bool:
    above = takewhile(lambda folder: folder.name != "skills", skill.root.parents)
    return any(os.path.isfile(folder / "SKILL.md") for folder in above)


def _severity_in_plugin(skill: Skill) -> Severity:
    """The more it looks as if the skill was left out on purpose, the milder."""
    if _is_inside_a_skill(skill):
        return "info"
    names = tuple(name for model in HOSTS.values() if (name := model.facts.plugin_manifest))
    manifest = find_manifest(skill.source.path, names)
    listed = manifest.values.get("skills") if manifest else None
    if manifest and isinstance(listed, list):
        folders = {(manifest.root / path).parent for path in listed if isinstance(path, str)}
        return "warning" if skill.root.parent in folders else "info"
    is_chosen = skill.root == skill.plugin_root or listed not in (None, "./", "./skills", "./skills/")
    return "warning" if is_chosen else "error"
