"""The skill's file is not named exactly `SKILL.md`, so no host loads it.

`skill.md` can seem to work on a disk that ignores letter case, and then fails on Linux and in CI.

## Flagged

~~~~ skill.md
---
name: demo
description: Formats SQL files. Use when asked to tidy a query.
---
Run `sqlfluff fix`.
~~~~

## Accepted

~~~~ references/skill.md
A page with this name inside a skill is only a page.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    name = skill.main.name
    if skill.source.kind == "skill" and name != "SKILL.md":
        folder = "" if skill.has_folder else ", in a folder named after the skill"
        yield Hit(
            f"the file is named {code(name)}, and hosts load only `SKILL.md`",
            skill.main.whole(),
            fix=f"rename it to SKILL.md{folder}",
        )
