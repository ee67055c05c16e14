"""A code fence is never closed, so the text after it reads as code.

Headings and instructions inside a fence look like a sample, not like something to follow. The usual causes
are a forgotten closing fence, and a fence nested in another of the same length. When only code follows the
fence, the finding is info.

## Flagged

~~~~ body
```sh
make test

## Report

List the failures.
~~~~

## Accepted

~~~~ body
````markdown
```sh
make test
```
````
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count
from skillgauge.parse.markdown import Block
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_FENCE = lazy_pattern(r" {0,3}(`{3,}|~{3,})")
_OPENER = lazy_pattern(r"^(`{3,}+|~{3,}+)[a-z]", re.MULTILINE)
_MARKDOWN = lazy_pattern(
    r"\n\n(?:#{2,6} |\d\. |\*\*|[A-Z][a-z]{1,20} [a-z]{1,20} [a-z]{1,20}[ .:]|[\u3040-\ud7a3])"
)
_HOLDS_MARKDOWN = frozenset(("", "markdown", "md", "mdx", "text", "txt", "plaintext", "prompt", "xml"))


def check(skill: Skill) -> Iterator[Hit]:
    content = skill.main.content
    for block in skill.body.blocks:
        if block.info is None or block.level or block.quoted or not block.text.strip():
            continue
        line_start = content.rfind("\n", 0, max(block.start - 1, 0)) + 1
        if not (fence := _FENCE.match(content, line_start)):
            continue
        is_last = block is skill.body.blocks[-1] and not content[block.end :].strip()
        swallowed = block.text.rstrip() if is_last else _before_next_opener(block, fence[1])
        if swallowed:
            lines = count(swallowed.count("\n") + 1, "line")
            yield Hit(
                f"this code fence is never closed, so the {lines} after it read as code",
                skill.main.at(fence.start(1), block.start - 1),
                fix=f"close it with {fence[1][:10]}; if fences are nested above, make the outer one longer",
                severity=None if _MARKDOWN.search(swallowed) else "info",
            )


def _before_next_opener(block: Block, fence: str) -> str:
    """A fence left open runs on through the next code block, and takes that block's closing fence."""
    if block.language in _HOLDS_MARKDOWN or fence not in block.text:
        return ""
    opener = next((match for match in _OPENER.finditer(block.text) if match[1] == fence), None)
    text = block.text[: opener.start()].rstrip() if opener else ""
    is_in_string = text.count('"""') % 2 or "<<" in text
    return text if not is_in_string and _MARKDOWN.search(text) else ""
