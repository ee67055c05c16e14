"""A path differs from the file's name in letter case.

It works on macOS and Windows, whose disks usually ignore case, and fails on Linux, where containers, CI and
cloud agents run. It is found on any disk, and `--fix` corrects it. A file name that stands alone in the text
is only a warning, as the agent can still find the file in a listing.

## Flagged

~~~~ body
Follow [the guide](references/Guide.md).
~~~~

~~~~ references/guide.md
# Guide
~~~~

## Accepted

~~~~ body
Follow [the guide](references/Guide.md).
~~~~

~~~~ references/Guide.md
# Guide
~~~~
"""

from collections.abc import Iterator
from urllib.parse import quote

from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.reference import Reference
from skillgauge.model.edit import Replace
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    by_target: dict[str, list[Reference]] = {}
    for reference in resources(skill):
        if reference.status == "wrong-case":
            by_target.setdefault(reference.path, []).append(reference)
    for path, references in by_target.items():
        first = min(references, key=lambda reference: reference.mention.is_bare)
        yield Hit(
            f"{code(first.mention.path)} is not found on Linux, because the file is named {code(path)}",
            first.mention.at,
            fix=f"write {code(_corrected(first))}",
            label="the letter case differs",
            severity="warning" if first.mention.is_bare else None,
            edits=tuple(
                Replace(each.mention.file.path, each.mention.start, each.mention.end, _corrected(each))
                for each in references
            ),
        )


def _corrected(reference: Reference) -> str:
    respelt = reference.resolution.respelt or reference.mention.path
    return quote(respelt) if "%" in reference.mention.written else respelt
