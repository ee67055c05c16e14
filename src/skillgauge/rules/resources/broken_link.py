"""A Markdown link leads to a file that does not exist.

The agent follows links to load detail when it needs it. When one is dead it searches, or carries on
without the material. Links are checked in SKILL.md and in every document it leads to, from the folder of
the file that holds them. One that works from the skill's folder or the repository's root is accepted, and
so are links in code, in templates and to stand-ins such as `path/to/file.md`.

A missing image is a warning, as is a link to further reading beyond the skill, such as a related skill, and
any link out of an installed skill, since installers copy only its folder.

## Flagged

~~~~ body
Look the column types up in [the schema guide](references/schema.md#types).
~~~~

## Accepted

~~~~ body
Look the column types up in [the schema guide](references/schema.md#types).
End the report with `[Details](details.md)`.
~~~~

~~~~ references/schema.md
# Types
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.resources._missing import missing_hits
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    return missing_hits(skill, "link")
