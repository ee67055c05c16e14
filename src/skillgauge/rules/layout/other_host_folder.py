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
    homes = {
        host: (path, folder)
        for host, model in HOSTS.items()
        for path in (source.path, *source.links)
        if (folder := model.facts.skill_folder_of(path))
    }
    # A skill kept outside every host's folder, and linked into one, reaches its hosts by some other way.
    is_kept_apart = source.entries is None and source.path not in (path for path, _ in homes.values())
    if not homes or is_kept_apart or not skill.has_folder:
        return
    path, folder = next(iter(homes.values()))
    project = path.as_posix().rpartition(f"/{folder}/")[0]
    finding = {entry.reading.host for entry in source.entries or ()}
    for facts in (model.facts for host, model in HOSTS.items() if host not in homes and host not in finding):
        # A copy there, or a link that was not part of this audit, serves that host just as well.
        has_twin = any(os.path.exists(f"{project}/{own}/{skill.root.name}") for own in facts.skill_folders)
        if not has_twin:
            yield Hit(
                f"{facts.title} does not read {folder}, so it never sees this skill",
                skill.main.whole(),
                fix=f"link the skill's folder from {facts.skill_folders[0]}/",
                severity="error" if skill.profile.declared else None,
                hosts=(facts.id,),
            )
