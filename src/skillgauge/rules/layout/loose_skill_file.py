"""A Markdown file sits where a skill's folder should be.

Hosts load `<name>/SKILL.md`, never `<name>.md`. A file with no skill frontmatter is a warning, and a README
is left alone.

## Flagged

~~~~ ../sql-formatter.md
---
name: sql-formatter
description: Formats SQL files. Use when asked to tidy a query.
---
Run `sqlfluff fix`.
~~~~

## Accepted

~~~~ ../README.md
The team's skills.
~~~~
"""

from collections.abc import Iterator
from pathlib import Path

from skillgauge.model.finding import Severity
from skillgauge.rules.collection import Collection
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location

SEVERITY: Severity = "error"


def check_collection(collection: Collection) -> Iterator[tuple[None, Hit]]:
    for oddity in collection.oddities:
        if oddity.kind in ("loose-skill", "loose-page"):
            yield (
                None,
                Hit(
                    "no host loads a loose Markdown file as a skill",
                    Location(oddity.shown),
                    fix=f"move it to {Path(oddity.shown).stem}/SKILL.md",
                    severity=None if oddity.kind == "loose-skill" else "warning",
                ),
            )
