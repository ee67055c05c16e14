r"""A path to one of the skill's files is written with backslashes.

Only Windows reads a backslash as a separator, while every system accepts a forward slash. Commands for
PowerShell or cmd are left alone.

## Flagged

~~~~ body
Run `python scripts\convert.py`.
~~~~

~~~~ scripts/convert.py
print("converted")
~~~~

## Accepted

~~~~ body
On Windows, run `.\scripts\convert.ps1`.
~~~~

~~~~ scripts/convert.ps1
Write-Output converted
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.context import leading_sentence
from skillgauge.analysis.resources.reference import Mention
from skillgauge.model.edit import Replace
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_SEPARATOR = lazy_pattern(r"\\+(?!_)")
_FOR_WINDOWS = lazy_pattern(r"windows|powershell|pwsh|\b(?:ps1|cmd|bat|batch)\b", re.IGNORECASE)


def check(skill: Skill) -> Iterator[Hit]:
    mentions = [
        each.mention
        for each in resources(skill)
        if each.status == "found"
        and _SEPARATOR.search(each.mention.written)
        and not _is_for_windows(each.mention)
    ]
    if mentions:
        yield Hit(
            f"{code(mentions[0].written)} is not found on macOS or Linux",
            mentions[0].at,
            fix="use forward slashes",
            edits=tuple(
                Replace(each.file.path, each.start, each.end, _SEPARATOR.sub("/", each.written))
                for each in mentions
            ),
        )


def _is_for_windows(mention: Mention) -> bool:
    block = mention.file.markdown.block_at(mention.start)
    if not block:
        return False
    near = mention.file.content[max(block.start, mention.start - 200) : mention.end]
    heading = block.heading.text[:200] if block.heading else ""
    return bool(
        _FOR_WINDOWS.search(f"{block.language} {near} {heading} {leading_sentence(mention.file, block)}")
    )
