"""The file, or its YAML, is past the size that a host or skillgauge will read.

Claude Code skips a SKILL.md of over 1,000,000 bytes. Frontmatter that nests very deeply, or whose aliases
multiply without bound, is not analysed; the `yaml-depth` limit is a setting.

## Flagged

A SKILL.md with a 2 MB data table pasted into it.

## Accepted

~~~~ frontmatter
name: &name demo
description: Formats SQL files. Use when asked to tidy a query.
metadata:
  short-name: *name
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.parse.yaml_nodes import YamlLimitError
from skillgauge.rules._verdicts import failures, outcome
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    error = skill.frontmatter.error
    if isinstance(error, YamlLimitError):
        message = f"the frontmatter cannot be analysed: {error.problem}"
        yield Hit(
            message, skill.main.at_line(error.line), fix="flatten it, and move data into a file of its own"
        )
    elif failed := failures(skill, "too-large"):
        message = f"{next(iter(failed.values())).detail}, so {outcome(skill, failed)}"
        yield Hit(message, skill.main.whole(), fix="move the bulk into references/", hosts=tuple(failed))
