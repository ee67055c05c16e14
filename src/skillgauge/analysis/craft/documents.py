"""The Markdown files that SKILL.md leads to."""

from itertools import islice

from skillgauge.analysis.craft.statements import weight_of
from skillgauge.analysis.cues import Cue
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

_MOST_DOCUMENTS = 30
_MOST_BLOCKS = 2000
_LONGEST = 600


@once
def documents(skill: Skill) -> list[SkillFile]:
    """Those that the body names. A README is for people."""
    named = (
        file
        for file in skill.files[1:]
        if file.is_markdown
        and (name := file.relative.rpartition("/")[2]).lower() not in ("readme.md", "skill.md")
        and name in skill.body_text
    )
    return list(islice(named, _MOST_DOCUMENTS))


def said_in_documents(skill: Skill, section: Cue) -> float:
    """How many concrete passages stand under such a heading, in the document that has the most."""
    return max((_said_under(file, section) for file in documents(skill)), default=0)


def _said_under(file: SkillFile, section: Cue) -> float:
    blocks = file.markdown.blocks[:_MOST_BLOCKS]
    headings = {block for block in blocks if block.kind == "heading" and section.occurs_in(block.title[:120])}
    passages = {
        block.text[:_LONGEST] for block in blocks if block.heading in headings and block.kind != "heading"
    }
    return sum(weight_of(passage) ** 2 for passage in passages)
