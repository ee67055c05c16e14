"""Two skills that are installed together claim the same name.

In Claude Code one replaces the other: enterprise over personal over project, and a skill over a command.
The one that loses is an error, unless it is an identical copy. Codex lists both, and `$name` then reaches
neither.

## Flagged

~~~~ ../copy/SKILL.md
---
name: demo
description: Formats SQL files. Use when asked to tidy a query.
---
~~~~

## Accepted

~~~~ ../demo-sql/SKILL.md
---
name: demo-sql
description: Formats SQL files. Use when asked to tidy a query.
---
~~~~
"""

from collections.abc import Iterator

from skillgauge.hosts.contract import Entry
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules._verdicts import titles
from skillgauge.rules.collection import Collection, Installation, Member
from skillgauge.rules.hit import Hit

SEVERITY: Severity = "warning"

_COPY, _BUNDLED = "an identical copy", "a bundled skill"  # the rivals that have no path


def check_collection(collection: Collection) -> Iterator[tuple[Member, Hit]]:
    clashes: dict[Member, list[tuple[Entry, list[str]]]] = {}
    for installation in collection.installations:
        for entry in installation.inventory.entries:
            member = installation.members.get(entry.placement.path)
            if member and (rivals := _rivals(entry, member, installation)):
                clashes.setdefault(member, []).append((entry, rivals))
    for member, found in clashes.items():
        yield (
            member,
            _hit(member, [pair for pair in found if pair[0].reading.host in member.profile.hosts] or found),
        )


def _rivals(entry: Entry, member: Member, installation: Installation) -> list[str]:
    # One file that a host meets twice, through a link, is shadowed by itself.
    if entry.state == "shadowed" and not entry.clashes_with and not member.source.links:
        return [_COPY]
    others = [installation.members.get(path) for path in entry.clashes_with[:9]]
    return [other.source.shown if other else _BUNDLED for other in others if other is not member]


def _hit(member: Member, found: list[tuple[Entry, list[str]]]) -> Hit:
    hosts, fix = tuple(entry.reading.host for entry, _ in found), "rename or remove one of them"
    other = next((rival for _, rivals in found for rival in rivals if rival not in (_COPY, _BUNDLED)), None)
    for entry, rivals in found:
        if entry.state == "shadowed":
            host = entry.reading.host
            message = f"{titles([host])} never loads this skill: {join(rivals, most=3)} takes its name"
            severity: Severity = "error" if entry.clashes_with else "warning"
            return Hit(message, member.name_at, fix, severity=severity, hosts=(host,), other_skill=other)
    message = f"on {titles(hosts)}, {code(member.name)} is also the name of {join(found[0][1], most=3)}"
    return Hit(message, member.name_at, fix, hosts=hosts, other_skill=other)
