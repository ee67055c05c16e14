"""A `---` inside a value ends the frontmatter early, and the fields after it are lost.

Claude Code takes the first `---` anywhere, even in mid-line, as the closing fence. Codex does the same for
an indented `---` line inside a block. What follows is read as part of the body.

## Flagged

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
argument-hint: FILE --- or a folder
allowed-tools: Bash(sqlfluff *)
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
argument-hint: FILE --dialect NAME
allowed-tools: Bash(sqlfluff *)
~~~~
"""

from collections.abc import Iterator

from skillgauge.hosts.registry import READERS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules._verdicts import is_upload, titles
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import NO_INNER_FENCE
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    fields = skill.frontmatter.fields.values()
    if not fields:
        return
    first, last = min(field.start for field in fields), max(field.start for field in fields)
    fence = skill.main.content.find("---", first, last)
    if fence < 0:
        return
    for host, reading in skill.readings.items():
        known = READERS[host].facts.fields
        lost = [f.key for f in fields if f.start > fence and f.key in known and f.key not in reading.fields]
        if lost and reading.fields and not is_upload(host):
            yield Hit(
                f"{titles([host])} ends the frontmatter at this `---`, and loses {join(map(code, lost))}",
                skill.main.at(fence, fence + 3),
                fix=NO_INNER_FENCE,
                hosts=(host,),
            )
