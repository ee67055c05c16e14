"""The agent is told to read or use a file that the skill does not ship.

Without the reference, template or asset, the agent makes its content up. A path counts when it starts in a
folder that the skill has, in a customary one such as `references/`, or at the skill's own folder. A symbolic
link that leads nowhere counts as missing. A file that is only listed, with no instruction, is a warning.

Outputs, optional files, the user's project files, examples and globs are left alone, and so is a bare file
name unless the text calls it bundled. Checking stops after 2,000 paths that are not in the skill, with a
warning at the first one left out.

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

from skillgauge.analysis.resources import MOST_DOUBTS, first_unchecked
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.resources._missing import missing_hits
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    yield from missing_hits(skill, "file")
    if mention := first_unchecked(skill):
        yield Hit(
            f"paths from here on were not checked, because {MOST_DOUBTS:,} before them are not in the skill",
            mention.at,
            fix="repair or remove the earlier paths, then audit again",
            severity="warning",
        )
