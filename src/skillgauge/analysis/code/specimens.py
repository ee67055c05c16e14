"""Tells the scripts that a skill runs from the code that it only shows or copies."""

import re

from skillgauge.skills.file import SkillFile
from skillgauge.system.patterns import lazy_pattern

_SPECIMEN = lazy_pattern(
    r"(?:^|/)(?:templates?|examples?|sample[\w-]*|fixtures?|snippets?|tests?|__tests__|evals?|node_modules|vendor)/"
    r"|(?:^|[/._-])(?:template|example|test|spec)\.|(?:^|/)test_|\.ipynb$",
    re.IGNORECASE,
)


def is_specimen(file: SkillFile) -> bool:
    return bool(_SPECIMEN.search(file.relative))
