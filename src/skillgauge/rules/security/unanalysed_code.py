"""Some code could not be analysed, so a person has to read it.

Python, shell, JavaScript and TypeScript are analysed, in Makefile recipes and notebook cells too. Other
languages get only a rough check, line by line, and so does code that is too broken to parse.
Such code never counts as clean.

## Flagged

~~~~ scripts/report.rb
puts "done"
~~~~

## Accepted

~~~~ scripts/report.py
print("done")
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.security._unread import unread_code
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    return unread_code(skill, past_limit=False)
