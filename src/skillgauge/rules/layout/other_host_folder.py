"""The skill is in a folder that only one host reads.

Claude Code reads `.claude/skills`; Codex reads `.agents/skills` and `.codex/skills`. An installer that
writes to one and does not link from the other leaves the skill invisible there. This is an error when the
declared profile includes the other host, a warning when the skill has that host's fields or files, and
otherwise noted.

## Flagged

`~/.agents/skills/sql-formatter/`, with no link to it in `~/.claude/skills`.

## Accepted

~~~~ ../.claude/skills/demo link
../../demo
~~~~
"""

import os
from collections.abc import Iterator

from skillgauge.hosts.registry import HOSTS
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    source = skill.source
    if not skill.has_folder:
        return
    paths = [path.as_posix() for path in (source.path, *source.links)]
    homes = {
        host: folder
        for host, model in HOSTS.items()
        for folder in model.facts.skill_folders
        if any(f"/{folder}/" in path for path in paths)
    }
    finding = {entry.reading.host for entry in source.entries or ()}
    for host in [host for host in HOSTS if homes and host not in homes and host not in finding]:
        facts = HOSTS[host].facts
        folder = next(iter(homes.values()))
        project = next(path for path in paths if f"/{folder}/" in path).rpartition(f"/{folder}/")[0]
        # A twin that was not part of this audit, or a copy, serves that host just as well.
        if not any(os.path.exists(f"{project}/{own}/{skill.root.name}") for own in facts.skill_folders):
            is_shipped_apart = source.entries is None and not skill.profile.declared and skill.plugin_root
            yield Hit(
                f"{facts.title} does not read {folder}, so it never sees this skill",
                skill.main.whole(),
                fix=f"link the skill's folder from {facts.skill_folders[0]}/",
                severity="error" if skill.profile.declared else "info" if is_shipped_apart else None,
                hosts=(host,),
            )
