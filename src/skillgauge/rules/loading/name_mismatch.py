"""The name differs from the folder's.

Claude Code lists, overrides and resolves clashes by folder, and treats `name` as an alias; Codex goes by
`name`. The skill is thus called two things, and the Agent Skills specification forbids it. When the skill
is not meant for upload, this is only noted.

## Flagged

~~~~ frontmatter
name: sql-formatter
description: Formats SQL files. Use when asked to tidy a query.
~~~~

## Accepted

~~~~ frontmatter
name: "demo"
description: Formats SQL files. Use when asked to tidy a query.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules._verdicts import upload_severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import PORTABLE_NAME
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    name, folder = skill.name, skill.root.name
    if skill.has_folder and not skill.source.unnamed and name != folder and PORTABLE_NAME.fullmatch(name):
        yield Hit(
            f"the name is {code(name)} but the folder is {code(folder)}, so hosts call it different things",
            skill.at_value("name"),
            fix="give both the same name",
            severity=upload_severity(skill, "info"),
        )
