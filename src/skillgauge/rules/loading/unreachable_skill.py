"""Neither the model nor the user can start the skill.

`disable-model-invocation: true` hides a skill from the model and `user-invocable: false` takes away its slash
command. An empty or unrecognised `user-invocable` counts as false.

## Flagged

~~~~ frontmatter
name: demo
description: Deploys the site to production. Use when asked to release.
disable-model-invocation: true
user-invocable: false
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Explains the billing tables. Use when a query touches invoices.
user-invocable: false
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import titles
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import GUARD_KEYS
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for host, key in GUARD_KEYS.items():
        reading = skill.readings[host]
        if reading.guarded and not reading.user_invocable and "user-invocable" in skill.frontmatter.fields:
            yield Hit(
                f"on {titles([host])}, neither the model nor the user can start this skill",
                skill.at_key("user-invocable"),
                fix=f"remove `user-invocable` or `{key}`",
                hosts=(host,),
            )
