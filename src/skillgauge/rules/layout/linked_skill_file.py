"""SKILL.md is a link, and Codex ignores a linked SKILL.md.

Codex follows a link to a skill's folder, but not one to the file. Claude Code follows both. In another tool's
folder, such as `.gemini/skills`, this is only noted.

## Flagged

~~~~ SKILL.md link
source.md
~~~~

~~~~ source.md
---
name: demo
description: Formats SQL files. Use when asked to tidy a query.
---
Run `sqlfluff fix`.
~~~~

## Accepted

~~~~ references/notes.md link
../SKILL.md
~~~~
"""

import os
from collections.abc import Iterator

from skillgauge.hosts.registry import HOSTS
from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import failures, outcome, titles
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.paths import show

SEVERITY: Severity = "error"


_FIX = "link the skill's folder instead, or copy the file"


def check(skill: Skill) -> Iterator[Hit]:
    if not skill.main.text:
        return
    if failed := failures(skill, "linked-file"):
        is_moot = skill.source.is_for_another_tool and not skill.profile.declared
        severity: Severity | None = "info" if is_moot else None
        message = f"SKILL.md is a link, so {outcome(skill, failed)}"
        yield Hit(message, skill.main.whole(), _FIX, severity=severity, hosts=tuple(failed))
    for link in filter(os.path.islink, skill.source.links):
        for host, model in HOSTS.items():
            if model.facts.skill_folder_of(link):
                reading = model.read(skill.main.data, model.place(link), skill.context.limits)
                if any(failure.cause == "linked-file" for failure in reading.failures):
                    message = f"{show(link)} is a link to this file, so {titles([host])} ignores it"
                    yield Hit(message, skill.main.whole(), _FIX, hosts=(host,))
