"""The body is so long that it crowds the agent's context.

The whole body loads every time the skill fires, and Claude Code keeps only its first 5,000 tokens after
compacting a conversation. Over 500 lines or about 5,000 tokens is noted; over 650 lines or about 8,000 tokens
is a warning.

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

from skillgauge.analysis.prose import token_estimate
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

ADVISED_LINES = 500
MOST_LINES = 650
ADVISED_TOKENS = 5000
MOST_TOKENS = 8000


def check(skill: Skill) -> Iterator[Hit]:
    body = skill.body_text.strip()
    lines, tokens = body.count("\n") + 1, token_estimate(body)
    if lines > ADVISED_LINES or tokens > ADVISED_TOKENS:
        yield Hit(
            f"the body is {count(lines, 'line')} and about {round(tokens, -2):,} tokens, "
            "and all of it loads every time the skill fires",
            skill.main.whole(),
            fix=f"keep it under {ADVISED_LINES} lines and {ADVISED_TOKENS:,} tokens: "
            "move detail into references/ and say when to read it",
            severity=None if lines > MOST_LINES or tokens > MOST_TOKENS else "info",
        )
