"""Two skills that are installed together claim the same name.

In Claude Code one replaces the other: enterprise over personal over project, and a skill over a command.
The one that loses is an error. Codex lists both, and `$name` then reaches neither.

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
from skillgauge.rules.collection import Collection, Member
from skillgauge.rules.hit import Hit
from skillgauge.system.paths import show

SEVERITY: Severity = "warning"


def check_collection(collection: Collection) -> Iterator[tuple[Member, Hit]]:
    clashes: dict[Member, dict[str, tuple[Entry, list[str]]]] = {}
    for installation in collection.installations:
        members = installation.members
        for entry in installation.inventory.entries:
            member = members.get(entry.placement.path)
            rivals = [path for path in entry.clashes_with[:9] if members.get(path) is not member]
            if member and rivals:
                shown = [members[path].source.shown if path in members else show(path) for path in rivals]
                clashes.setdefault(member, {})[entry.reading.host] = (entry, shown)
    for member, by_host in clashes.items():
        hosts = [host for host in by_host if host in member.profile.hosts] or list(by_host)
        losing = [host for host in hosts if by_host[host][0].state == "shadowed"]
        _, shown = by_host[(losing or hosts)[0]]
        if losing:
            message = f"{titles(losing)} never loads this skill: {join(shown, most=3)} takes its name"
        else:
            message = f"on {titles(hosts)}, {code(member.name)} is also the name of {join(shown, most=3)}"
        severity: Severity | None = "error" if losing else None
        yield (
            member,
            Hit(
                message, member.name_at, "rename or remove one of them", severity=severity, hosts=tuple(hosts)
            ),
        )
