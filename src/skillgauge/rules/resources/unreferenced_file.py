"""The skill ships files that nothing points at.

The agent sees only SKILL.md and what it leads to, so such a file is never used: either a pointer was
forgotten or the file is left over. A file counts as referenced when a reachable document or script names
it, imports it, or names its folder or a pattern in that folder. Licences, readme files, tests, evals,
package manifests, hidden files and `agents/` are exempt.

It is only noted, as the file may be for maintainers. When the agent can reach none of the documents in
`references/`, which are there for no one else, it is a warning.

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

from skillgauge.analysis.resources.reach import unreached
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"


def check(skill: Skill) -> Iterator[Hit]:
    if files := sorted(
        (f for f in unreached(skill) if not f.relative.startswith("../")), key=_is_reference, reverse=True
    ):
        are_all_lost = 0 < sum(map(_is_reference, files)) == sum(map(_is_reference, skill.files))
        names = join((code(file.relative) for file in files), most=4)
        yield Hit(
            f"nothing leads the agent from SKILL.md to {names}",
            files[0].whole(),
            fix="say in SKILL.md when to use each file, or delete it",
            severity="warning" if are_all_lost else None,
        )


def _is_reference(file: SkillFile) -> bool:
    return file.is_markdown and file.relative.startswith(("references/", "reference/"))
