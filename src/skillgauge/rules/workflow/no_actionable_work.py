"""The body gives the agent nothing concrete to do.

A skill that fires and then says nothing, or only says to do a good job, costs a turn and changes nothing.
Steps are not required: concrete rules, facts, examples or a pointer to another file all count.

## Flagged

~~~~ body
# Reports

Understand what the user needs. Handle it appropriately, and make sure the result is good.
~~~~

## Accepted

~~~~ body
- Dates are day first.
- Round amounts to whole euros.
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.completion import completion_of_sentence, names_something
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.language import sentences
from skillgauge.analysis.prose import is_readable
from skillgauge.analysis.specifics import specific_words
from skillgauge.model.finding import Severity
from skillgauge.parse.markdown import Block
from skillgauge.rules.hit import Hit
from skillgauge.rules.workflow._placeholders import is_placeholder
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_FIX = (
    "write the steps or rules that the agent should follow, with the commands, files and checks they involve"
)
_LONG_BODY = 20_000  # characters
_PROPER_NAME = lazy_pattern(r"[a-z] [A-Z\d]")
_SMALL_TALK = Cue(
    r"this (?:\w+ )?(?:skill|tool) (?:is|helps|can|will|provides|makes|aims|has)|you are an?|welcome to"
    r"|it (?:is designed|helps|can help)|(?:is|are) (?:very |really |an? )?(?:important|essential|crucial"
    r"|key|vital)|matters?|there are (?:many|lots|several|various)|(?:makes?|making) [\w ]{1,40} (?:easier"
    r"|better)|can be (?:\w+ )?(?:hard|difficult|tricky|challenging|complex|useful)|(?:many|most"
    r"|some) (?:people|teams|developers|companies)|popular|widely used|was originally|in today's"
    r"|over the years|helps (?:you|teams|people)",
    "(?:本|这个|此)技能(?:可以|能|是|帮)|你是|很重要|このスキルは|あなたは|이 스킬은|당신은",
)


def check(skill: Skill) -> Iterator[Hit]:
    if not skill.main.text or not skill.frontmatter.closed or len(skill.body_text) > _LONG_BODY:
        return
    blocks = skill.body.blocks
    if any(block.kind in ("code", "row") for block in blocks) or any(map(_is_concrete, blocks)):
        return
    is_empty = all(block.kind == "heading" or _is_blank(block) for block in blocks)
    if "hooks" in skill.frontmatter.fields or not (is_empty or is_readable(skill)):
        return
    yield Hit(
        "the body is empty, so the agent gets no instructions when the skill fires"
        if is_empty
        else "the body gives the agent nothing concrete to do or to apply",
        skill.main.at(blocks[0].start, blocks[0].end) if blocks else skill.main.whole(),
        fix=_FIX,
    )


def _is_blank(block: Block) -> bool:
    text = block.text.strip()
    return not text or (text.startswith("<!--") and text.endswith("-->"))


def _is_concrete(block: Block) -> bool:
    if _is_blank(block) or is_placeholder(block.text):
        return False
    if block.kind == "heading":
        return "`" in block.text
    return names_something(block.text) or any(_says_something(text) for _, text in sentences(block.text))


def _says_something(sentence: str) -> bool:
    if _SMALL_TALK.occurs_in(sentence) or not completion_of_sentence(sentence):
        return False
    particulars = specific_words(sentence)
    return particulars >= 2 or (particulars == 1 and bool(_PROPER_NAME.search(sentence)))
