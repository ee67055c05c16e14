"""An archive holds a path or a link that leads outside the folder it is unpacked into.

A careless installer would overwrite files elsewhere on the machine. skillgauge leaves the entry out and
audits the rest.

## Flagged

A `.skill` file with an entry named `../../.bashrc`.

## Accepted

~~~~ references/a..b.md
Two dots inside a name lead nowhere.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.collection import Collection, Member
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location

SEVERITY: Severity = "error"


def check_collection(collection: Collection) -> Iterator[tuple[Member | None, Hit]]:
    for oddity in collection.oddities:
        if oddity.kind == "archive-escape":
            message = (
                f"the archive's entry {code(oddity.detail)} leads outside the folder it is unpacked into"
            )
            hit = Hit(message, Location(oddity.shown), fix="do not install this archive")
            inside = [
                member for member in collection.members if member.source.shown.startswith(f"{oddity.shown}/")
            ]
            yield inside[0] if len(inside) == 1 else None, hit
