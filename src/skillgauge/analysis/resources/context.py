"""What surrounds a place in a skill's text."""

import re
from bisect import bisect_right
from operator import attrgetter

from skillgauge.parse.markdown import Block, Inline
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

# The languages of fences that hold commands for the agent to run.
SHELLS = frozenset(
    ("", *re.findall(r"\w+", "bash sh shell zsh console terminal powershell pwsh ps1 cmd bat"))
)

_REACH = 160
_START = attrgetter("start")
_SENTENCE_END = lazy_pattern(r"(?<!e\.g)(?<!i\.e)(?<!\d)[.!?]\s|[。！？]")
_AUTHORING = lazy_pattern(
    r"\b(?:creat(?:e|ing)|writ(?:e|ing)|author(?:ing)?|build(?:ing)?|develop(?:ing)?|scaffold(?:ing)?)[ -]"
    r"(?:an? |new |effective |custom |agent |claude code ){0,3}(?:skill|slash command|plugin)s?\b"
    r"|\b(?:skill|plugin|command|hook)-(?:creat|author|develop|writ)"
)


def is_within(inlines: list[Inline], offset: int) -> bool:
    index = bisect_right(inlines, offset, key=_START)
    return any(
        offset < inline.end for inline in inlines[max(index - 2, 0) : index]
    )  # an image may sit in a link


def around(block: Block, start: int, end: int) -> tuple[str, str]:
    """The rest of the sentence, or of the line of code, on each side of a span, in lower case."""
    start, end = start - block.start, end - block.start
    before, after = block.text[max(start - _REACH, 0) : start].lower(), block.text[end : end + _REACH].lower()
    if block.kind == "code":
        return before.rpartition("\n")[2], after.partition("\n")[0]
    before = " ".join(f"{_SENTENCE_END.split(before)[-1]}.".split())[:-1]
    return before, _SENTENCE_END.split(after)[0].replace("\n", " ")


def leading_sentence(file: SkillFile, block: Block) -> str:
    """The sentence that introduces a code block or a list, in lower case."""
    return _SENTENCE_END.split(file.markdown.lead_in(block)[-_REACH:].lower())[-1]


@once
def teaches_authoring(skill: Skill) -> bool:
    """The skill is about writing skills or plugins, so its paths and placeholders are mostly specimens."""
    return bool(_AUTHORING.search(f"{skill.name} {skill.description[:400]}".lower()))
