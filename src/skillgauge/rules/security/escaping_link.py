"""A link leads out of the skill's repository.

On another machine the link leads to that user's own file, which the agent then reads as part of the skill, or
which an installer copies. With no repository, the limit is the audited path. A skill folder that is itself a
link to where it was installed from is ordinary.

## Flagged

~~~~ references/setup.md link
../../../../.ssh/id_ed25519
~~~~

## Accepted

~~~~ references/setup.md link
../SKILL.md
~~~~
"""

import os
from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for file in skill.files:
        if file.escapes:
            yield Hit(
                f"{code(file.relative)} is a link to {code(os.readlink(file.os_path))}, outside the skill's "
                "repository, so the agent reads whatever is there on the user's machine",
                file.whole(),
                fix="replace the link with a copy of the file",
            )
