"""Which of a skill's files a judge needs most."""

import re

from skillgauge.parse.scripts.languages import script_language
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

_BOILERPLATE = re.compile(
    r"(?:^|/)(?:(?:licen[cs]e|copying|notice|changelog)[^/]*$|node_modules/|vendor/|__pycache__/)"
    r"|[.-]lock(?:\.\w+)?$|\.min\.\w+$|\.(?:map|svg|xsd)$",
    re.IGNORECASE,
)


def reading_order(skill: Skill) -> list[SkillFile]:
    """SKILL.md; what it names; the rest; boilerplate. In each group prose and code come before data.

    Small files come first, so that one large file cannot crowd out many.
    """

    def rank(file: SkillFile) -> tuple[bool, bool, bool, int, str]:
        is_named = file.name in skill.main.content
        is_data = not (file.is_markdown or script_language(file.relative, file.suffix, file.data))
        return (
            bool(_BOILERPLATE.search(file.relative)),
            not is_named,
            is_data,
            len(file.content),
            file.relative,
        )

    return [skill.main, *sorted(skill.files[1:], key=rank)]
