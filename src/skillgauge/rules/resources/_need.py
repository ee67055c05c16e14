"""Tells a file that a skill depends on from further reading."""

import re

from skillgauge.analysis.resources.reference import Reference
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

_FURTHER_READING = lazy_pattern(r"related|see also|further|cross-ref|相关|相關|関連|관련", re.IGNORECASE)


def is_aside(skill: Skill, reference: Reference) -> bool:
    """A pointer beyond the skill that the work does not wait on."""
    mention = reference.mention
    if not reference.path.startswith("../") or reference.role == "run":
        return False
    if mention.file is not skill.main or "." not in reference.path.rpartition("/")[2]:
        return True
    block = mention.file.markdown.block_at(mention.start)
    return bool(block and block.heading and _FURTHER_READING.search(block.heading.text[:200]))
