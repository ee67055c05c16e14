"""The description is longer than a host will show.

Codex cuts it at 1,024 characters and an upload refuses it past that. Claude Code cuts the description and
`when_to_use` together at 1,536, counted after `<` and `>` are escaped. The parsed value is what counts, in
characters, never in bytes.

## Flagged

A description of 1,100 characters in a skill that is meant for Codex.

## Accepted

~~~~ frontmatter
name: demo
description: >
  Formats SQL files.
  Use when asked to tidy a query.
~~~~
"""

from collections.abc import Iterator

from skillgauge.hosts.registry import READERS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import join
from skillgauge.rules._verdicts import is_upload, titles, upload_severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    caps = {host: READERS[host].facts.description_cap for host in skill.readings}
    over = [host for host, reading in skill.readings.items() if reading.uncapped_length > caps[host]]
    if not over:
        return
    hosts = [host for host in over if host in skill.profile.hosts] or over
    tightest = min(hosts, key=caps.__getitem__)
    length, cap = skill.readings[tightest].uncapped_length, caps[tightest]
    effects = (
        f"{titles([host])} {'refuses it past' if is_upload(host) else 'cuts it at'} {caps[host]:,}"
        for host in hosts
    )
    yield Hit(
        f"the description is {length:,} characters, {length - cap:,} too many: {join(effects)}",
        skill.at_value("description"),
        fix="shorten it, keep the main use first, and move the rest into the body",
        severity=upload_severity(skill, "warning") if any(map(is_upload, hosts)) else None,
        hosts=tuple(hosts),
    )
