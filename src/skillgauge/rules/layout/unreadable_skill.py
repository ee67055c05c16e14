"""SKILL.md is empty, is not text, or cannot be read.

That covers binary data, a named pipe, a link that leads nowhere, a missing permission and a file over the
`text-bytes` limit. Nothing else about the skill's text can be checked.

## Flagged

~~~~ SKILL.md
~~~~

## Accepted

~~~~ body
Run `sqlfluff fix`.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    main = skill.main
    if skill.has_text:
        return
    if main.problem or main.escapes:
        fault = main.problem or "is a link to something outside the skill that is not Markdown"
    else:
        fault = "is empty" if main.text else "is binary data, not text"
    yield Hit(
        f"this file {fault}", main.whole(), fix="make it a UTF-8 text file with frontmatter and instructions"
    )
