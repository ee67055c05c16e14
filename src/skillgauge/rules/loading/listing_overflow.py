"""Together, the skills are over a host's listing budget.

Claude Code then drops whole descriptions, starting with the least used, so a new skill is the first to go.
Codex shortens every description and, if even the names do not fit, leaves skills out. `skillgauge listing`
shows who is affected. For skills given by path, which need not be installed together, this is only noted.

## Flagged

A hundred installed skills with descriptions of 400 characters each.

## Accepted

~~~~ ../other/SKILL.md
---
name: other
description: Formats SQL files. Use when asked to tidy a query.
---
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count, join
from skillgauge.rules._verdicts import titles
from skillgauge.rules.collection import Collection
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location

SEVERITY: Severity = "warning"

_LOSSES = {
    "omitted": "leaves out",
    "name-only": "drops the description of",
    "shortened": "shortens the description of",
}


def check_collection(collection: Collection) -> Iterator[tuple[None, Hit]]:
    for installation in collection.installations:
        listing = installation.listing
        squeezed = [skill for skill in listing.skills if skill.path and skill.cost < skill.full_cost]
        fates = [skill.fate for skill in squeezed]
        losses = [
            f"{verb} {count(fates.count(fate), 'skill')}" for fate, verb in _LOSSES.items() if fate in fates
        ]
        if losses:
            condition = "" if installation.is_real else "installed together, "
            wanted = sum(skill.full_cost for skill in listing.skills)
            yield (
                None,
                Hit(
                    f"{condition}these skills need {wanted:,} {listing.unit} "
                    f"of a budget of {listing.budget:,}, so {titles([listing.host])} {join(losses)}",
                    Location(installation.shown),
                    fix=f"see who is affected with `skillgauge listing --host {listing.host}`",
                    severity=None if installation.is_real else "info",
                    hosts=(listing.host,),
                ),
            )
