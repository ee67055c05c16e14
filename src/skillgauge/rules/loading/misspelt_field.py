"""A frontmatter key is a near miss of a real one, so it has no effect.

Keys are matched exactly, letter case included. Most use hyphens; `when_to_use` uses underscores.

## Flagged

~~~~ frontmatter
name: demo
description: Formats SQL files.
when-to-use: The user asks to tidy a query.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Formats SQL files.
when_to_use: The user asks to tidy a query.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules._verdicts import upload_severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import GUARD_KEYS, intended_key, rename
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

# Renaming any other key could switch on a grant or a hook that no one has reviewed.
_SAFE_TO_RENAME = frozenset(
    ("name", "description", "when_to_use", "argument-hint", "license", "compatibility")
)


def check(skill: Skill) -> Iterator[Hit]:
    for field in skill.frontmatter.fields.values():
        key = intended_key(field.key)
        is_lost_guard = key in GUARD_KEYS.values() and field.flag is not False
        if key and key != field.key and not is_lost_guard:
            yield Hit(
                f"{code(field.key)} is not a field, so it has no effect; did you mean `{key}`?",
                skill.at_key(field.key),
                fix=f"write `{key}`",
                severity=upload_severity(skill, "warning"),
                edits=rename(skill, field, key) if key in _SAFE_TO_RENAME else (),
            )
