"""A command in the skill's own plugin has its name, and is listed in its place.

Within a plugin, Claude Code prefers `commands/x.md` to `skills/x/SKILL.md`. The model sees the command's
description and gets the command's text.

## Flagged

~~~~ ../../.claude-plugin/plugin.json
{"name": "kit"}
~~~~

~~~~ ../../commands/demo.md
---
description: Runs the demo skill.
---
~~~~

## Accepted

~~~~ ../../.claude-plugin/plugin.json
{"name": "kit"}
~~~~

~~~~ ../../commands/run-demo.md
---
description: Runs the demo skill.
---
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import failures, titles
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for host, failure in failures(skill, "name-taken").items():
        message = f"{failure.detail}, so {titles([host])} never offers this skill"
        yield Hit(message, skill.at_value("name"), fix="rename or remove the command", hosts=(host,))
