"""The skill has the name of one of a host's own commands or bundled skills.

Outside a plugin, `/name` then runs this skill in place of the built-in one, while the built-in's aliases
still run the original.

## Flagged

A skill in a folder named `code-review` or `init`.

## Accepted

~~~~ frontmatter
name: demo
description: Reviews a code change. Use when asked for a code-review.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"


def check(skill: Skill) -> Iterator[Hit]:
    for host in skill.profile_hosts:
        reading = skill.readings[host.id]
        if reading.loaded and reading.name in host.built_in_names:
            message = f"this replaces {host.title}'s own `/{reading.name}`"
            yield Hit(
                message, skill.at_value("name"), fix="rename it, unless that is the intent", hosts=(host.id,)
            )
