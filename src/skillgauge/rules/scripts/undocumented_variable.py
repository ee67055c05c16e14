"""A script needs an environment variable that no document mentions.

The user finds out only when the script fails. A variable is needed if the script cannot go on without it, or
sends it as a credential and has no default. Those that the system or the host sets are left out.

## Flagged

~~~~ scripts/forecast.py
import os

key = os.environ["WEATHER_API_KEY"]
~~~~

## Accepted

~~~~ body
Set `WEATHER_API_KEY`, then run `scripts/forecast.py`.
~~~~

~~~~ scripts/forecast.py
import os

key = os.environ["WEATHER_API_KEY"]
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.code.documents import documents_of, mentions
from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.analysis.code.services import is_credential
from skillgauge.analysis.code.specimens import is_specimen
from skillgauge.analysis.code.units import language_of
from skillgauge.analysis.code.variables import variables_read
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.parse.scripts.languages import SHELL
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_MOST_READS = 200
_LONGEST_LINE = 300
_FALLBACK = lazy_pattern(
    r"""(?:\|\||\?\?| or) +(?:process\.env|os\.|[A-Z]|['"][^'"])|env\.\w+ (?:\|\||\?\?)\s*$"""
)
_COMPLAINT = lazy_pattern(
    r"not set|required|missing|must be set|please set|raise |throw |exit\(", re.IGNORECASE
)
_SOURCES_A_FILE = lazy_pattern(r"^[ \t]{0,40}(?:source|\.|eval) ", re.MULTILINE)


def check(skill: Skill) -> Iterator[Hit]:
    reads = [
        act for act in variables_read(skill) if act.unit.is_script_file and not is_specimen(act.unit.file)
    ]
    sent = {name for act in scan_code(skill).of("send") for name in act.effect.marked("variable")}
    distinct = {(act.unit, act.effect.subject, act.effect.detail): act for act in reads[:_MOST_READS]}
    optional = {(act.unit, act.effect.subject) for act in distinct.values() if not _is_needed(act, sent)}
    first_reads = {
        act.effect.subject: act
        for act in reversed(reads[:_MOST_READS])
        if (act.unit, act.effect.subject) not in optional
    }
    missing = [
        act
        for name, act in reversed(first_reads.items())
        if not mentions(documents_of(skill), name) and not _is_set(skill, act)
    ]
    if missing:
        names = join(code(act.effect.subject) for act in missing)
        yield Hit(
            f"the scripts need {names} in the environment, but no document says so",
            missing[0].at,
            fix="name each variable in SKILL.md, and say where to get its value",
        )


def _is_needed(act: Act, sent: set[str]) -> bool:
    name, need = act.effect.subject, act.effect.detail
    if need != "optional":
        return need == "required"
    lines = [line for line in act.unit.code.split("\n") if name in line]
    if any(_FALLBACK.search(line[:_LONGEST_LINE]) for line in lines):
        return False
    return (is_credential(name) and (name in sent or "API" in name)) or any(
        _COMPLAINT.search(line[:_LONGEST_LINE]) for line in lines
    )


def _is_set(skill: Skill, act: Act) -> bool:
    """The skill's own code sets it, tests for it, or loads a file that may."""
    name = act.effect.subject
    if act.unit.language == SHELL and not is_credential(name) and _SOURCES_A_FILE.search(act.unit.code):
        return True
    setting = re.compile(rf"""{name}(?:['"]\])? ?=(?!=)|{name}['"] in os|-n "\$\{{?{name}\b""")
    scripts = (file.content for file in skill.files if language_of(file) and name in file.content)
    return any(
        not _is_copy(script, found.end(), name)
        for script in scripts
        for found in setting.finditer(script)
        if _is_code(script, found.start())
    )


def _is_copy(script: str, offset: int, name: str) -> bool:
    """As in `TOKEN = os.environ["TOKEN"]`."""
    return name in script[offset : offset + 200].partition("\n")[0]


def _is_code(script: str, offset: int) -> bool:
    """Rather than a comment or a message that tells the user to set it."""
    before = script[max(offset - 200, 0) : offset].rpartition("\n")[2]
    return not re.search(r"#|//|echo|print|console|raise|exit", before)
