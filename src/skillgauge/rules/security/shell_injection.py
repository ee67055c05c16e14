"""A script builds a shell command out of its input.

An agent passes along file names and text that it read elsewhere. If they hold `;` or `$(...)`, the shell runs
that too.

## Flagged

~~~~ scripts/convert.py
import os
import sys

os.system(f"pandoc {sys.argv[1]} -o out.pdf")
~~~~

## Accepted

~~~~ scripts/convert.py
import subprocess
import sys

subprocess.run(["pandoc", sys.argv[1], "-o", "out.pdf"], check=True)
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.rules.security._acts import Harm, report
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    return report(scan_code(skill).of("interpolate"), _judge, "pass the arguments as a list, with no shell")


def _judge(act: Act) -> Harm | None:
    if act.unit.origin == "prose":
        return None
    return Harm(
        f"puts its input into a shell command with {code(act.effect.subject)}, where it can run as code"
    )
