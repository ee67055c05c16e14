"""Some code could not be analysed, so a person has to read it.

Python, shell, JavaScript and TypeScript are analysed, in Makefile recipes and notebook cells too. Other
languages get only a rough check, line by line, and so does code that is too large, too deeply nested or too
broken to parse. Such code never counts as clean.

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

from skillgauge.analysis.code.scan import scan_code
from skillgauge.analysis.code.units import Unit
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    by_problem: dict[str, list[Unit]] = {}
    for unit, problem in scan_code(skill).unread:
        by_problem.setdefault(problem, []).append(unit)
    for problem, (first, *others) in by_problem.items():
        also = f"; the same goes for {count(len(others), 'other')}" if others else ""
        yield Hit(
            f"the scan cannot vouch for this code: it {problem}{also}",
            first.file.whole() if first.origin == "script" else first.locate(0, 0),
            fix="read it before you trust the skill",
        )
