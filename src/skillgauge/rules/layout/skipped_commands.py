"""Claude Code command files were passed over.

A folder given by path is searched for skills. Its `commands/*.md` files are audited with `--commands`, when
they are all that it holds, and always when no path is given.

## Flagged

~~~~ ../.claude/commands/release.md
Tag the release.
~~~~

## Accepted

~~~~ ../docs/commands/release.md
A page about a command.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.collection import Collection
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location

SEVERITY: Severity = "info"


def check_collection(collection: Collection) -> Iterator[tuple[None, Hit]]:
    for oddity in collection.oddities:
        if oddity.kind == "skipped-commands":
            yield (
                None,
                Hit(f"{oddity.detail} here went unaudited", Location(oddity.shown), fix="add --commands"),
            )
