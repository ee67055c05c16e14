"""A link among the skills leads nowhere.

Hosts skip it without a word. The usual causes are a skill that was moved or uninstalled, and a loop of links.

## Flagged

~~~~ ../sql-formatter link
../moved/sql-formatter
~~~~

## Accepted

~~~~ ../sql-formatter link
demo
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.collection import Collection
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location

SEVERITY: Severity = "error"


def check_collection(collection: Collection) -> Iterator[tuple[None, Hit]]:
    for oddity in collection.oddities:
        if oddity.kind == "dangling-link":
            message = f"this link to {code(oddity.detail)} leads nowhere, so hosts skip it"
            yield None, Hit(message, Location(oddity.shown), fix="point it at the skill, or remove it")
