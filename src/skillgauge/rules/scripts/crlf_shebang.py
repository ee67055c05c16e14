"""A script's first line ends in a carriage return, so Linux and macOS cannot start it.

The system takes the carriage return for part of the interpreter's name, and a shell trips on it on every
later line.

## Flagged

~~~~ scripts/run.sh crlf
#!/bin/sh
echo done
~~~~

## Accepted

~~~~ scripts/run.sh
#!/bin/sh
echo done
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.code.units import language_of
from skillgauge.model.edit import UseUnixLineEndings
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.parse.scripts.languages import shebang_program
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for file in skill.files:
        if (
            language_of(file)
            and (program := shebang_program(file.data))
            and file.data[:300].partition(b"\n")[0].endswith(b"\r")
        ):
            yield Hit(
                f"this script has Windows line endings, so Linux and macOS cannot start {code(program)}",
                file.at_line(1),
                fix="save it with Unix line endings (skillgauge audit --fix)",
                edits=(UseUnixLineEndings(file.path),),
            )
