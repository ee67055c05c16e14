"""A folder among the skills has no SKILL.md.

## Flagged

~~~~ ../.claude/skills/sql-formatter/README.md
Run `sqlfluff fix`.
~~~~

## Accepted

~~~~ ../.claude/skills/_common/style.md
A folder whose name starts with `_` or `.` is taken as shared material.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.collection import Collection
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location

SEVERITY: Severity = "warning"


def check_collection(collection: Collection) -> Iterator[tuple[None, Hit]]:
    for oddity in collection.oddities:
        if oddity.kind == "no-skill-file":
            message = "this folder has no SKILL.md, so no host loads it"
            yield (
                None,
                Hit(message, Location(oddity.shown), fix="add a SKILL.md, or move the folder elsewhere"),
            )
