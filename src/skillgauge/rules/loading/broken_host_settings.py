"""One of a host's own settings files, or a plugin's manifest, cannot be read.

The audit goes on without it, so overrides and plugins that it sets are not reflected.

## Flagged

A `.claude/settings.json` with a missing brace.

## Accepted

~~~~ ../.claude/settings.json
{"skillOverrides": {"demo": "name-only"}}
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
        if oddity.kind == "host-settings":
            yield (
                None,
                Hit(
                    f"this file {oddity.detail}", Location(oddity.shown, oddity.line), fix="correct the file"
                ),
            )
