"""The agent is told to read or use a file that the skill does not ship.

Without the reference, template or asset, the agent makes its content up. A path counts when it starts in a
folder that the skill has, in a customary one such as `references/`, or at the skill's own folder. A symbolic
link that leads nowhere counts as missing. A file that is only listed, with no instruction, is a warning.

Outputs, optional files, the user's project files, examples, globs and bare file names are left alone.

## Flagged

### An absent reference

~~~~ body
See `references/dialects.md` for the quoting rules.
~~~~

### A link that leads nowhere

~~~~ body
Fill in `assets/report.md`.
~~~~

~~~~ assets/report.md link
../../shared/report.md
~~~~

## Accepted

~~~~ body
Read `pyproject.toml` and `src/schema.py`, then save your notes to `references/notes.md`.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.resources._missing import missing_hits
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    return missing_hits(skill, "file")
