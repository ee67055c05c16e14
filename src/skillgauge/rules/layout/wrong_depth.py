"""The skill is at a depth where a host does not look.

Claude Code loads exactly `skills/<name>/SKILL.md`: not a SKILL.md directly in `skills`, not one inside a
category folder or another skill, and in a plugin nothing else unless the manifest names it. Codex searches
six folders deep and skips those whose names start with a dot. A skill that a plugin's manifest leaves out,
or that sits inside another skill, may be meant that way and is a warning.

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

from collections.abc import Iterator
from pathlib import Path

from skillgauge.hosts.plugins import find_manifest
from skillgauge.hosts.registry import HOSTS, READERS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, shorten
from skillgauge.rules._verdicts import failures, titles
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    if not skill.has_folder:
        return
    source = skill.source
    is_inside_skill = (skill.root.parent / "SKILL.md").is_file() or (
        skill.root.parent.parent / "SKILL.md"
    ).is_file()
    for host, failure in failures(skill, "not-in-plugin").items():
        yield Hit(
            f"{titles([host])} does not load this skill from its plugin: {failure.detail}",
            skill.main.whole(),
            fix="move it to skills/<name>/, or add its folder to `skills` in the plugin's manifest",
            severity="warning" if is_inside_skill or _manifest_lists_skills(skill, host) else None,
            hosts=(host,),
        )
    for facts in (model.facts for model in HOSTS.values()):
        below = [_below(path.parent, facts.skill_folders) for path in (source.path, *source.links)]
        places = [folders for folders in below if folders is not None]
        is_found = any(entry.reading.host == facts.id for entry in source.entries or ())
        if (
            places
            and not is_found
            and not any(map(facts.searches, places))
            and not skill.placements[facts.id].plugin
        ):
            place = "/".join(("skills", *places[0], "SKILL.md"))
            yield Hit(
                f"{facts.title} does not look for a skill at {code(place)}",
                skill.main.whole(),
                fix=f"move it to {facts.skill_folders[0]}/{shorten(skill.name)}/SKILL.md",
                severity="warning" if is_inside_skill else None,
                hosts=(facts.id,),
            )


def _below(folder: Path, skill_folders: tuple[str, ...]) -> tuple[str, ...] | None:
    """The folders between a host's skills folder and the file."""
    for skills in skill_folders:
        _, found, rest = f"{folder.as_posix()}/".rpartition(f"/{skills}/")
        if found:
            return tuple(filter(None, rest.split("/")))
    return None


def _manifest_lists_skills(skill: Skill, host: str) -> bool:
    manifest = find_manifest(skill.source.path, (READERS[host].facts.plugin_manifest or "",))
    return manifest is not None and isinstance(manifest.values.get("skills"), list)
