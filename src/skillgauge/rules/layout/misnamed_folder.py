"""The skill is in a folder whose name is a near miss of one that a host reads.

## Flagged

`.claude/skill/sql-formatter/SKILL.md`, where `skills` has lost its last letter.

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

from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.skills.walk import MISNAMED_FOLDERS

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    path = skill.source.path.as_posix()
    for wrong, right in MISNAMED_FOLDERS.items():
        # On a disk that ignores letter case, `Skills` is `skills`.
        if f"/{wrong}/" in path and not os.path.exists(path.replace(f"/{wrong}/", f"/{right}/")):
            yield Hit(f"no host reads `{wrong}`", skill.main.whole(), fix=f"rename it to {right}")
