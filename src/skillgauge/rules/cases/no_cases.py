"""The skill has no trigger cases.

Without queries that should and should not fire it, nobody can tell whether a change to its description helps
or harms. Skills that only a user can invoke, and command files, need none.

## Flagged

~~~~ body
Convert the file and report its row count.
~~~~

## Accepted

~~~~ evals/triggers.yaml
positive:
  - Turn sales.csv into something Spark loads quickly
negative:
  - Plot sales.csv as a bar chart
~~~~

### Only a user can invoke it

~~~~ frontmatter
name: demo
description: Deploys the current branch to production.
disable-model-invocation: true
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.cases import own_cases
from skillgauge.model.finding import Severity
from skillgauge.rules.cases._routed import needs_cases
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"


def check(skill: Skill) -> Iterator[Hit]:
    found = own_cases(skill)
    if not found.cases and not found.problems and needs_cases(skill):
        yield Hit(
            "no cases say which requests should fire this skill",
            skill.main.whole(),
            fix="start a case file with `skillgauge trigger SKILL --init`",
        )
