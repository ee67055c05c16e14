"""A script imports a third-party package that nothing tells the user to install.

The script fails on a machine that lacks it. A manifest, the script's inline metadata, an install command or a
mention in any document is enough. Imports inside a `try`, and the skill's own modules, are left out.

## Flagged

~~~~ scripts/resize.py
from PIL import Image
~~~~

## Accepted

~~~~ scripts/resize.py
from PIL import Image
~~~~

~~~~ requirements.txt
Pillow>=10
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.code.dependencies import package_for, third_party_imports
from skillgauge.analysis.code.documents import documents_of, mentions
from skillgauge.analysis.code.scan import Act, scan_code
from skillgauge.analysis.code.specimens import is_specimen
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.parse.scripts.languages import PYTHON
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_DECLARATION = lazy_pattern(
    r"^#.*['\"].*$|^.*(?:\binstall\b|[Rr]equire(?:s|ments)\b|[Dd]ependencies|uv (?:add|run)).*$", re.MULTILINE
)
_HEADER_LENGTH = 3000
_MOST_IMPORTS = 1000
# In a document these are formats and tools, not the Python packages for them.
_EVERYDAY_WORDS = ("yaml", "docx", "pptx", "git", "github")


def check(skill: Skill) -> Iterator[Hit]:
    imports = [act for act in third_party_imports(skill) if not is_specimen(act.unit.file)]
    guarded = {(act.unit, act.effect.subject) for act in imports if not act.effect.detail}
    needed = [act for act in imports if (act.unit, act.effect.subject) not in guarded]
    if not needed:
        return
    installed = " ".join(act.effect.subject for act in scan_code(skill).of("install")).lower()
    documents = [installed, *documents_of(skill)]
    unmentioned = {
        names for names in set(map(_names, needed[:_MOST_IMPORTS])) if not _is_named(documents, names)
    }
    missing = [
        act
        for act in needed[:_MOST_IMPORTS]
        if _names(act) in unmentioned
        and not (_is_named(_declarations(act.unit.file), _names(act)) or _may_be_a_neighbour(act))
    ]
    if missing:
        packages = dict.fromkeys(code(_names(act)[0]) for act in missing)
        yield Hit(
            f"the scripts import {join(packages)}, which no manifest or document tells the user to install",
            missing[0].at,
            fix="list each package in SKILL.md, a manifest or the script's inline metadata",
        )


def _names(act: Act) -> tuple[str, ...]:
    """The package's name, then any other by which a document may call it."""
    module = act.effect.subject
    package = package_for(module) if act.effect.detail == PYTHON else module
    return (package,) if module in _EVERYDAY_WORDS else (package, module)


def _is_named(texts: list[str], names: tuple[str, ...]) -> bool:
    return any(mentions(texts, name) for name in names)


def _may_be_a_neighbour(act: Act) -> bool:
    """The script has put another folder on its search path."""
    return (
        "sys.path." in act.unit.code[: act.effect.start]
        and package_for(act.effect.subject) == act.effect.subject
    )


def _declarations(file: SkillFile) -> list[str]:
    """Inline metadata, and what the script's header says to install."""
    return [line.lower() for line in _DECLARATION.findall(file.content[:_HEADER_LENGTH])]
