"""Codex shows its model only the names of skills.

That is the default in current versions, so there the name, not the description, decides whether a skill is
chosen. `omit_skill_descriptions = false` under `[features]` in Codex's config.toml brings descriptions back.

## Flagged

~~~~ agents/openai.yaml
interface:
  display_name: CSV to Parquet
~~~~

## Accepted

A skill that is meant for Claude Code alone.

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
effort: low
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import titles
from skillgauge.rules.collection import Collection
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import Location

SEVERITY: Severity = "info"


def check_collection(collection: Collection) -> Iterator[tuple[None, Hit]]:
    noted = set()
    for installation in collection.installations:
        host = installation.listing.host
        is_used = any(host in member.profile.hosts for member in installation.members.values())
        if is_used and not installation.listing.shows_descriptions and host not in noted:
            noted.add(host)
            yield (
                None,
                Hit(
                    f"{titles([host])} lists skills by name only, so their descriptions do not steer it",
                    Location(installation.shown),
                    fix="choose names that say what each skill does",
                    hosts=(host,),
                ),
            )
