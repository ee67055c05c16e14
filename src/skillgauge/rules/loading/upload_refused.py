"""An upload to claude.ai or the Skills API would refuse a value that local hosts accept.

Examples are `<` or `>` in the description, and a `compatibility` that is a list or over 500 characters.
This is an error only when the profile is declared; for an inferred one it is a warning.

## Flagged

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy <file>.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
compatibility: Needs sqlfluff 3.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import failures
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for host in skill.profile_hosts:
        reading = skill.readings[host.id]
        for failure in reading.failures if host.is_upload else ():
            key = failure.field or ""
            has_own_rule = (key == "name" and isinstance(skill.frontmatter.value(key) or "", str)) or (
                key == "description" and "limit" in failure.detail
            )
            is_dropped_too = any(other != host.id for other in failures(skill, "bad-field", key))
            if (
                failure.cause == "bad-field"
                and not has_own_rule
                and not (is_dropped_too and len(skill.profile.hosts) > 1)
            ):
                effect = (
                    "the Agent Skills specification forbids" if failure.tolerated else "an upload refuses"
                )
                yield Hit(
                    f"{failure.detail}, which {effect}",
                    skill.at_value(key),
                    fix=f"reword `{key}`, or declare a profile without agent-skills",
                    severity="info" if failure.tolerated else None,
                    hosts=(host.id,),
                )
