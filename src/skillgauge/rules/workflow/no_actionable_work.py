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

SEVERITY: Severity = "warning"

_FIX = (
    "write the steps or rules that the agent should follow, with the commands, files and checks they involve"
)
_LONG_BODY = 20_000  # characters
_SELF_PRAISE = Cue(
    r"this (?:\w+ )?(?:skill|tool) (?:is|helps|can|will|provides|makes|aims|has)|you are an?|welcome to|it (?:is designed"
    r"|helps|can help)|(?:is|are) (?:very |really |an? )?(?:important|essential|crucial|key|vital)|matters?",
    "(?:本|这个|此)技能(?:可以|能|是|帮)|你是|很重要|このスキルは|あなたは|이 스킬은|당신은",
)


def check(skill: Skill) -> Iterator[Hit]:
    if not skill.main.text or not skill.frontmatter.closed or len(skill.body_text) > _LONG_BODY:
        return
    blocks = skill.body.blocks
    content = [block for block in blocks if block.kind != "heading" and not _is_blank(block)]
    start = skill.main.at(blocks[0].start, blocks[0].end) if blocks else skill.main.whole()
    if not content and not any(names_something(block.text) for block in blocks if block.kind == "heading"):
        if not skill.frontmatter.fields.get("hooks"):
            yield Hit(
                "the body is empty, so the agent gets no instructions when the skill fires", start, fix=_FIX
            )
    elif content and not any(map(_is_concrete, content)) and is_readable(skill):
        yield Hit("the body gives the agent nothing concrete to do or to apply", start, fix=_FIX)


def _is_blank(block: Block) -> bool:
    text = block.text.strip()
    return not text or (text.startswith("<!--") and text.endswith("-->"))


def _is_concrete(block: Block) -> bool:
    if block.kind in ("code", "row"):
        return True
    if is_placeholder(block.text):
        return False
    return names_something(block.text) or any(
        specific_words(sentence) >= 2
        and completion_of_sentence(sentence)
        and not _SELF_PRAISE.occurs_in(sentence)
        for _, sentence in sentences(block.text)
    )
