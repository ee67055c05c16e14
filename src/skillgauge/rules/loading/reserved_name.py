"""The skill has a name that a host keeps for itself.

Outside a plugin, Claude Code skips a folder named `synced`, and a folder, command or `name` in the
`anthropic-skills` namespace. An upload refuses a name that holds `anthropic` or `claude`.

## Flagged

~~~~ frontmatter
name: anthropic-skills
description: Formats SQL files. Use when asked to tidy a query.
~~~~

## Accepted

~~~~ frontmatter
name: synced-notes
description: Formats SQL files. Use when asked to tidy a query.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import failures, outcome
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    if failed := failures(skill, "reserved-name"):
        message = f"{next(iter(failed.values())).detail}, so {outcome(skill, failed)}"
        yield Hit(message, skill.at_value("name"), fix="rename the skill and its folder", hosts=tuple(failed))
