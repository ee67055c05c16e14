"""A step has no end that anyone could observe.

The agent cannot tell when "understand the problem" is done, so it skips the step or lingers on it. A command
run, a file written, a check passed, a decision recorded or a report given all show that a step is finished.
Each such step is info. A workflow gets one warning when most of it is like this, or when a step states a
criterion that cannot be tested, such as "until it feels right".

## Flagged

~~~~ body
## Steps

1. Understand the problem.
2. Run `pytest` and report the failures.
~~~~

## Accepted

~~~~ body
## Steps

1. Reproduce the bug and note the failing input.
2. Run `pytest` and report the failures.
~~~~
"""

from collections.abc import Iterator
from itertools import groupby

from skillgauge.analysis.completion import ends_on_a_feeling
from skillgauge.analysis.prose import is_readable
from skillgauge.analysis.steps import steps
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import shorten
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"

_FEWEST_FOR_WARNING = 3
_MOST_STEPS = 300


def check(skill: Skill) -> Iterator[Hit]:
    for _, group in groupby(steps(skill)[:_MOST_STEPS], key=lambda step: step.workflow):
        workflow = list(group)
        vague = [step for step in workflow if step.completion is None]
        is_vague_throughout = len(vague) >= _FEWEST_FOR_WARNING and len(vague) * 2 > len(workflow)
        felt = (step for step in vague if ends_on_a_feeling(step.blocks))
        worst = vague[0] if is_vague_throughout else next(felt, None)
        for step in vague if vague and is_readable(skill) else ():
            leads = is_vague_throughout and step is vague[0]
            title = shorten(step.text.replace("**", ""))
            extent = f", like {len(vague)} of this workflow's {len(workflow)} steps" if leads else ""
            yield Hit(
                f'the agent cannot tell when "{title}" is done{extent}',
                skill.main.at(step.start, step.end),
                fix="end the step in something observable: a command, a file, a passed check or a stated "
                "decision",
                severity="warning" if step is worst else None,
            )
