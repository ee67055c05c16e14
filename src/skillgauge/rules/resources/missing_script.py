"""The agent is told to run a script that the skill does not ship.

The command fails, and the agent stops or improvises a replacement. Commands are read in code fences,
backticks, prose and frontmatter hooks, also behind `${CLAUDE_SKILL_DIR}`, `${CLAUDE_PLUGIN_ROOT}`,
`{baseDir}`, `<skill-dir>` or an installed path such as `~/.claude/skills/demo/`.

Scripts of the user's project, scripts that the agent is to write and examples are left alone, and so is a
bare file name unless the text calls it bundled. A path that lacks only the ending of a script that ships is a
warning.

## Flagged

~~~~ body
Run `python scripts/convert.py input.csv` and report the row count.
~~~~

## Accepted

### The script ships

~~~~ body
Run `python ${CLAUDE_SKILL_DIR}/scripts/convert.py input.csv` and report the row count.
~~~~

~~~~ scripts/convert.py
print("converted")
~~~~

### The script is the user's

~~~~ body
Run the project's `scripts/test.sh` before you convert anything.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.resources._missing import missing_hits
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    return missing_hits(skill, "script")
