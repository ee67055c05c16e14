"""A host does not find the frontmatter.

The very first line must be `---`, and another `---` line must close the block. After as little as a blank
line, Codex drops the skill, and Claude Code lists it with its first line as the description and ignores
every field. A command file needs no frontmatter.

## Flagged

~~~~ SKILL.md

---
name: demo
description: Formats SQL files. Use when asked to tidy a query.
---
Run `sqlfluff fix`.
~~~~

## Accepted

~~~~ body
A rule in the body is no fence.

---

Run `sqlfluff fix`.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.edit import Replace
from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import failures, outcome
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    frontmatter, content = skill.frontmatter, skill.main.content
    failed = failures(skill, "no-frontmatter")
    if not failed or (skill.source.kind == "command" and not frontmatter.present):
        return
    edits: tuple[Replace, ...] = ()
    if not frontmatter.present:
        cause, fix = (
            "there is no frontmatter",
            "start the file with `---`, `name:`, `description:` and `---` lines",
        )
    elif not frontmatter.closed:
        cause, fix = "the frontmatter is never closed", "end it with a `---` line"
    elif fence := content.index("---", frontmatter.start):
        cause, fix = "the file does not start with its `---`", "remove what comes before the `---`"
        edits = (Replace(skill.main.path, 0, fence, ""),) if content[:fence].isspace() else ()
    else:
        cause, fix = (
            next(iter(failed.values())).detail,
            "write each fence as exactly `---`, alone on its line",
        )
    message = f"{cause}, so {outcome(skill, failed)}"
    yield Hit(message, skill.main.at(frontmatter.start), fix, hosts=tuple(failed), edits=edits)
