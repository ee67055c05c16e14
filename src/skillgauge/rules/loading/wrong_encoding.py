"""SKILL.md is not saved as plain UTF-8.

Codex drops a file with a byte-order mark or with any byte that is not UTF-8. Claude Code accepts the mark,
but lists UTF-16 as garbage and replaces stray bytes. PowerShell and Notepad write such files unasked.
skillgauge reads the file anyway, so its other faults are reported too.

## Flagged

~~~~ SKILL.md utf-16
---
name: demo
description: Formats SQL files. Use when asked to tidy a query.
---
Run `sqlfluff fix`.
~~~~

## Accepted

~~~~ SKILL.md crlf
---
name: demo
description: Formats SQL files. Use when asked to tidy a query.
---
Run `sqlfluff fix`.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.edit import SaveAsUtf8
from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import failures, outcome
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    text = skill.main.text
    failed = failures(skill, "encoding")
    if not text or not failed:
        return
    is_certain = text.encoding != "cp1252" and "\ufffd" not in text.content
    yield Hit(
        f"the file is saved as {text.encoding_name}, so {outcome(skill, failed)}",
        skill.main.at_line(max(failure.line for failure in failed.values())),
        fix="save it as UTF-8 without a byte-order mark",
        hosts=tuple(failed),
        edits=(SaveAsUtf8(skill.main.path),) if is_certain else (),
    )
