"""An archive or a folder could not be opened, so the skills in it were not audited.

The archive may be corrupt or encrypted, or unpack to more than the `archive-bytes` or `files` limit.

## Flagged

A `.skill` file of 200 KB that unpacks to 2 GB.

## Accepted

~~~~ assets/notes.txt
An ordinary file.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.collection import Collection
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location

SEVERITY: Severity = "error"


def check_collection(collection: Collection) -> Iterator[tuple[None, Hit]]:
    for oddity in collection.oddities:
        if oddity.kind == "unreadable":
            yield None, Hit(f"not analysed: it {oddity.detail}", Location(oddity.shown))
