"""Part of the skill could not be scanned, so it does not count as clean.

That is a pipe or a device, a file that cannot be read, a text file over the size limit, a script or a
document that holds binary data, or a folder that cannot be listed in full. The limits are settings.

It is also a document in a legacy encoding such as GBK or Shift-JIS, whose words cannot be read, a file
with thousands of passages that each need a closer look or with over 10,000 links and paths, and code too
large or too deeply nested to parse. There the scan stops instead of stalling.

## Flagged

~~~~ references/api.md link
moved.md
~~~~

## Accepted

~~~~ references/api.md
# Endpoints
~~~~
"""

import os
from collections.abc import Iterator
from pathlib import Path

from skillgauge.analysis.allowance import unfinished_searches
from skillgauge.analysis.binaries import opaque_kind
from skillgauge.analysis.hidden_text.scan import hidden_instructions
from skillgauge.analysis.resources import MOST_MENTIONS, past_the_limit
from skillgauge.analysis.secret_files import secrets_in
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.rules.security._unread import unread_code
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

TEXT_SUFFIXES = frozenset(
    (".sh", ".bash", ".py", ".js", ".mjs", ".cjs", ".ps1", ".rb", ".txt", ".json", ".yaml")
)
# Western text has an accent here and there. Other scripts have whole words of high bytes, or of pairs.
FOREIGN_WORD = lazy_pattern(rb"(?:[\x81-\xfe][\x40-\xfe]){4}")


def check(skill: Skill) -> Iterator[Hit]:
    for file in skill.files:
        if problem := _problem(skill, file):
            yield Hit(
                f"{code(file.relative)} was not scanned: it {problem}",
                file.whole(),
                fix="make it an ordinary text file within the limits, or review it by hand",
            )
        elif file.text and (gap := _gap_in_text(file)):
            yield gap
    yield from unread_code(skill, past_limit=True)
    for mention in past_the_limit(skill):
        yield Hit(
            f"links and paths from here on were not checked: the file has over {MOST_MENTIONS:,}",
            mention.at,
            fix="split it into smaller files, or review it by hand",
        )
    for folder, reason in skill.contents.unlisted:
        yield Hit(
            f"this folder was not scanned in full: it {reason}",
            folder,
            fix="make it readable and within the limits, or review it by hand",
        )


def _gap_in_text(file: SkillFile) -> Hit | None:
    if file.text and file.text.encoding == "cp1252" and FOREIGN_WORD.search(file.data):
        return Hit(
            f"{code(file.relative)} was not scanned for harmful orders: its words are in a legacy encoding, "
            "such as GBK or Shift-JIS",
            file.whole(),
            fix="save it as UTF-8",
        )
    hidden_instructions(file)  # which also looks for orders
    secrets_in(file)
    if searches := unfinished_searches(file):
        return Hit(
            f"{code(file.relative)} was not scanned to its end: "
            f"too many passages look like {' or '.join(searches)}",
            file.whole(),
            fix="split it into smaller files, or review it by hand",
        )
    return None


def _problem(skill: Skill, file: SkillFile) -> str | None:
    if (
        file.text
        or file.escapes
        or (file is skill.main and file.is_link and not os.path.exists(file.os_path))
    ):
        return None
    if file.is_link and os.path.isdir(file.os_path):
        is_scanned = Path(os.path.realpath(file.os_path)).is_relative_to(os.path.realpath(skill.root))
        return None if is_scanned else "is a link to a folder outside the skill"
    if file.problem or opaque_kind(file):
        return file.problem
    should_be_text = file.is_markdown or file.suffix in TEXT_SUFFIXES or file.data.startswith(b"#!")
    return "holds binary data where text is expected" if should_be_text else None
