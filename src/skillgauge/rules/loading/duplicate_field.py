"""A frontmatter key appears twice.

Claude Code keeps the last value. Codex drops the skill when the key is one that it reads; that is an error.

## Flagged

~~~~ frontmatter
name: demo
description: Formats SQL files.
description: Use when asked to tidy a query.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
metadata:
  description: For the catalogue page.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules._verdicts import outcome
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    for key in dict.fromkeys(field.key for field in skill.frontmatter.repeated):
        dropping = [
            host.id
            for host in skill.profile_hosts
            if not host.is_upload and key in host.fields and not skill.readings[host.id].loaded
        ]
        effect = outcome(skill, dropping) if dropping else "only the last value counts"
        yield Hit(
            f"{code(key)} is set more than once, so {effect}",
            skill.at_key(key),
            fix="keep one",
            severity="error" if dropping else None,
        )
