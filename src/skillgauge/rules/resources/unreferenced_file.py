"""The skill ships files that nothing points at.

The agent sees only SKILL.md and what it leads to, so such a file is never used: either a pointer was
forgotten or the file is left over. A file counts as referenced when a reachable document or script names
it, imports it, or names its folder or a pattern in that folder. Licences, readme files, tests, evals,
package manifests, hidden files and `agents/` are exempt.

A document in `references/` or a program in `scripts/` is a warning. Any other file is noted.

## Flagged

~~~~ references/dialects.md
# Quoting rules
~~~~

## Accepted

~~~~ body
Read the file in `references/` that matches the export's dialect.
~~~~

~~~~ references/excel.md
# Quoting rules
~~~~

~~~~ LICENSE.txt
MIT
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.resources.mentions import SCRIPT_SUFFIXES
from skillgauge.analysis.resources.reach import unreached
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    if files := sorted(unreached(skill), key=_is_for_the_agent, reverse=True):
        names = join((code(file.relative) for file in files), most=4)
        yield Hit(
            f"nothing leads the agent from SKILL.md to {names}",
            files[0].whole(),
            fix="say in SKILL.md when to use each file, or delete it",
            severity=None if _is_for_the_agent(files[0]) else "info",
        )


def _is_for_the_agent(file: SkillFile) -> bool:
    if file.is_markdown:
        return file.relative.startswith(("references/", "reference/"))
    return file.suffix in SCRIPT_SUFFIXES and file.relative == f"scripts/{file.name}"
