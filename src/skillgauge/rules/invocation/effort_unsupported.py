"""The model does not support the declared `effort`.

The levels on offer depend on the model, and some models have none. The model is the skill's own `model`, or
else the one that the audit was given. A model that is not known here is not flagged.

## Flagged

~~~~ frontmatter
name: demo
description: Sorts the imports of a Python file.
model: claude-haiku-4-5
effort: low
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Sorts the imports of a Python file.
model: claude-sonnet-4-6
effort: low
~~~~
"""

from collections.abc import Iterator

from skillgauge.hosts.registry import HOSTS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.rules.invocation._fields import hosts_reading, keyword
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    effort, own = keyword(skill, "effort"), keyword(skill, "model")
    model = skill.context.model if own in ("", "inherit") else own
    if not (effort and model):
        return
    for host in hosts_reading("effort"):
        levels = HOSTS[host].efforts(model)
        is_a_level = effort in HOSTS[host].facts.fields["effort"].choices
        if is_a_level and levels is not None and effort not in levels:
            yield Hit(
                f"{code(model)} has no {effort} effort level, so the skill does not run at it",
                skill.at_value("effort"),
                fix=f"choose {join(levels, word='or')}"
                if levels
                else "remove `effort`, or choose a model that has it",
                hosts=(host,),
            )
