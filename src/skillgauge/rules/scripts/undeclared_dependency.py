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
from skillgauge.analysis.code.scan import scan_code
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.rules.scripts._specimens import is_specimen
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

_DECLARATION = re.compile(
    r"^#.*['\"].*$|^.*(?:\binstall\b|[Rr]equire(?:s|ments)\b|[Dd]ependencies|uv (?:add|run)).*$", re.MULTILINE
)
_HEADER_LENGTH = 3000


def check(skill: Skill) -> Iterator[Hit]:
    needed = [
        act for act in third_party_imports(skill) if act.effect.detail and not is_specimen(act.unit.file)
    ]
    if not needed:
        return
    installed = " ".join(act.effect.subject for act in scan_code(skill).of("install")).lower()
    documents = [installed, *documents_of(skill)]
    unmentioned = {
        module for module in {act.effect.subject for act in needed} if not _is_named(documents, module)
    }
    missing = [
        act
        for act in needed
        if act.effect.subject in unmentioned
        and not _is_named(_declarations(act.unit.file), act.effect.subject)
    ]
    if missing:
        packages = dict.fromkeys(code(package_for(act.effect.subject)) for act in missing)
        yield Hit(
            f"the scripts import {join(packages)}, which no manifest or document tells the user to install",
            missing[0].at,
            fix="list each package in SKILL.md, a manifest or the script's inline metadata",
        )


def _is_named(texts: list[str], module: str) -> bool:
    package = package_for(module)
    # "YAML" and "docx" in a document are formats, not the packages that read them.
    return mentions(texts, package) or (
        module not in ("yaml", "docx", "pptx", "git", "github") and mentions(texts, module)
    )


def _declarations(file: SkillFile) -> list[str]:
    """Inline metadata, and what the script's header says to install."""
    return [line.lower() for line in _DECLARATION.findall(file.content[:_HEADER_LENGTH])]
