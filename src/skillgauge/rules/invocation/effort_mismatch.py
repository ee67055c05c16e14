"""The declared `effort` does not fit the work.

Too little effort gives shallow answers to hard problems, and too much spends time and tokens on mechanical
ones. The level is inferred from the description and body: low for mechanical work, medium for bounded
analysis, high for design and adversarial reasoning, and xhigh or max for exhaustive work across many agents.
One level apart is info; two or more is a warning. Leaving `effort` out is no defect.

## Flagged

~~~~ frontmatter
name: demo
description: Runs a security audit of a service and ranks its attack paths.
effort: low
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Runs a security audit of a service and ranks its attack paths.
effort: high
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.effort import infer_effort
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.invocation._fields import hosts_reading, keyword
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

_RANKS = {"low": 0, "medium": 1, "high": 2, "xhigh": 3, "max": 3}


def check(skill: Skill) -> Iterator[Hit]:
    declared = keyword(skill, "effort")
    if declared not in _RANKS or not (inferred := infer_effort(skill)).level:
        return
    distance = abs(_RANKS[declared] - _RANKS[inferred.level])
    # A level that was inferred from silence is only good to within one step.
    if distance > (0 if inferred.evident else 1):
        yield Hit(
            f"effort is declared {declared} but inferred {inferred.level}: {inferred.reason}",
            skill.at_value("effort"),
            fix=f"set `effort: {inferred.level}`, or remove the field to keep the user's setting",
            severity=None if distance > 1 else "info",
            hosts=hosts_reading("effort"),
        )
