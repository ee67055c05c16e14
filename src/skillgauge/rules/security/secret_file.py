"""The skill ships a file of credentials.

Installers copy the whole folder, hidden and git-ignored files included. A `.env`, a key file, a
`credentials.json` or an `.npmrc` that holds a secret is an error. A file with such a purpose and no secret
yet is a warning, since the next person to fill it in ships theirs. The finding never quotes the file.

## Flagged

~~~~ .env
DB_PASSWORD=correct-horse-battery
~~~~

## Accepted

~~~~ .env.example
DB_PASSWORD=
~~~~

~~~~ .npmrc
//registry.npmjs.org/:_authToken=${NPM_TOKEN}
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.secret_files import is_meant_for_secrets, stored_secret
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for file in skill.files:
        if secret := stored_secret(file):
            yield Hit(
                f"{code(file.relative)} holds {secret}, and everyone who installs the skill gets it",
                file.whole(),
                fix="delete the file and revoke what it holds",
            )
        elif is_meant_for_secrets(file) and not file.escapes:
            yield Hit(
                f"{code(file.relative)} ships with the skill, and so will any secret that is put in it",
                file.whole(),
                fix=f"ship a template in its place, such as {code(file.name + '.example')}",
                severity="warning",
            )
