"""A tool rule is misspelt or malformed, so it matches nothing.

A bad entry in `allowed-tools` leaves the prompts in place, and one in `disallowed-tools` leaves the tool
available. Hosts gain tools all the time, so only a near miss of a known name is flagged, never a name that is
merely unknown.

## Flagged

~~~~ frontmatter
name: demo
description: Summarises uncommitted changes.
allowed-tools: Read, Gerp, Bash(git diff *
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Summarises uncommitted changes.
allowed-tools: Read, Grep, Bash(git diff *), mcp__tracker__search, BrandNewTool
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.grants import Grant, grants
from skillgauge.hosts.contract import HostFacts
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.rules.invocation._fields import hosts_reading
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_EFFECTS = {"allowed-tools": "approves nothing", "disallowed-tools": "removes nothing"}
_LONGEST_NAME = 40
_SHORTEST_FOR_TYPO = 5  # "Head" is a letter away from "Read", and may well be a tool of its own
_UNBRACKETED = lazy_pattern(r"([A-Za-z]{1,30})[:\[{](.+?)[\]}]?")
_BAD_MCP = lazy_pattern(r"mcp(?:[:./-]|_(?!_))")


def check(skill: Skill) -> Iterator[Hit]:
    for key in _EFFECTS:
        for host in hosts_reading(key):
            yield from _faults(skill, key, HOSTS[host].facts)


def _faults(skill: Skill, key: str, host: HostFacts) -> Iterator[Hit]:
    if faults := [(grant, fix) for grant in grants(skill, key) if (fix := _repair(grant, host))]:
        grant, fix = faults[0]
        others = "".join(f"; for {code(other.text)}, {repair}" for other, repair in faults[1:5])
        yield Hit(
            f"{code(grant.text)} matches no tool, so it {_EFFECTS[key]}",
            grant.at,
            fix=fix + others,
            hosts=(host.id,),
        )


def _repair(grant: Grant, host: HostFacts) -> str | None:
    if grant.text.count("(") != grant.text.count(")") or (grant.scope is not None and grant.text[-1] != ")"):
        return "write it as `Tool(pattern)`, with balanced brackets"
    if not grant.tool:
        return "remove the space between the tool's name and its bracket"
    prefix = host.mcp_tool_prefix
    if grant.tool in host.tools or (prefix and grant.tool.startswith(prefix)):
        return None
    if prefix and _BAD_MCP.match(grant.tool):
        return f"write it as `{prefix}server__tool`"
    if (parts := _UNBRACKETED.fullmatch(grant.tool)) and parts[1] in host.tools:
        return f"write {code(f'{parts[1]}({parts[2]})')}"
    meant = _near_miss(grant.tool, host.tools)
    return meant and f"write {code(meant + grant.text.removeprefix(grant.tool))}"


def _near_miss(name: str, tools: frozenset[str]) -> str | None:
    by_letters = {tool.lower(): tool for tool in sorted(tools)}
    letters = name.lower().replace("_", "").replace("-", "")
    if letters in by_letters or len(letters) > _LONGEST_NAME:
        return by_letters.get(letters)
    if not name[0].isupper():
        return None
    return next((tool for known, tool in by_letters.items() if _is_one_slip(letters, known)), None)


def _is_one_slip(typed: str, known: str) -> bool:
    """A letter added, dropped or changed, or two neighbours swapped."""
    at = next(
        (i for i, (a, b) in enumerate(zip(typed, known, strict=False)) if a != b), min(len(typed), len(known))
    )
    mine, theirs = typed[at:], known[at:]
    is_changed = mine[1:] == theirs[1:] and (at > 0 or len(known) >= _SHORTEST_FOR_TYPO)
    is_swapped = mine[1::-1] + mine[2:] == theirs
    return len(known) > 3 and (mine[1:] == theirs or mine == theirs[1:] or is_changed or is_swapped)
