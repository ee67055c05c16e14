"""A script has a syntax error, so it fails when the agent runs it.

Only certain breakage counts. Python is confirmed with Python's own parser, leaving out syntax that is merely
newer; shell, by a quote or block that is never closed. Templates with placeholders are not scripts. Nothing
is run.

## Flagged

~~~~ scripts/check.sh
if [ -f report.csv ]; then
  echo found
~~~~

## Accepted

~~~~ assets/handler.py
def {{handler_name}}(event):
    return event
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.code.scan import scan_code
from skillgauge.analysis.code.specimens import is_specimen
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for unit, breakage in scan_code(skill).broken:
        if not is_specimen(unit.file):
            yield Hit(
                f"this {unit.language} script cannot run: {breakage.problem}",
                unit.file.at_line(breakage.line),
                fix="correct the syntax",
            )
