"""The body is so long that it crowds the agent's context.

The whole body loads every time the skill fires, and Claude Code keeps only its first 5,000 tokens after
compacting a conversation. Over 500 lines is noted; over 650 is a warning.

## Flagged

A SKILL.md of 700 lines that holds a whole API reference.

## Accepted

~~~~ body
Read the request, then look the endpoint up in [the reference](references/api.md).
~~~~

~~~~ references/api.md
# Endpoints
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

ADVISED_LINES = 500
MOST_LINES = 650


def check(skill: Skill) -> Iterator[Hit]:
    lines = skill.body_text.rstrip().count("\n") + 1
    if lines > ADVISED_LINES:
        yield Hit(
            f"the body is {lines:,} lines, and all of it loads every time the skill fires",
            skill.main.whole(),
            fix=f"keep it under {ADVISED_LINES} lines: move detail into references/ and say when to read it",
            severity=None if lines > MOST_LINES else "info",
        )
