"""The skill ships a program, bytecode or an archive that nobody can review by reading.

The scan cannot tell what such a file does, so a person has to vouch for it. Files are known by their first
bytes, whatever they are named. Images, fonts, PDFs, office documents and bytecode beside its source are
accepted.

## Flagged

An executable in `bin/`, a `.pyc` with no `.py`, or a ZIP file named `logo.png`.

## Accepted

~~~~ scripts/convert.py
print("converted")
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.binaries import opaque_kind, source_paths
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, count
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    by_kind: dict[str, list[SkillFile]] = {}
    for file in skill.files:
        kind = opaque_kind(file)
        if kind and not any(source in skill.by_path for source in source_paths(file)):
            by_kind.setdefault(kind, []).append(file)
    for kind, (first, *others) in by_kind.items():
        also = (
            f" (as {'is' if len(others) == 1 else 'are'} {count(len(others), 'more file')})" if others else ""
        )
        yield Hit(
            f"{code(first.relative)} is {kind}{also}, so what it holds was not scanned and cannot be "
            f"reviewed",
            first.whole(),
            fix="ship its source or its unpacked files in its place",
        )
