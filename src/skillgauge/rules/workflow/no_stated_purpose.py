"""Neither the description nor the body says what the skill is for.

The agent cannot tell when the work is in scope, or when to stop. One sentence that names the job or its
boundary is enough, in either place. It is info when the body has steps to follow.

## Flagged

~~~~ frontmatter
name: demo
description: Helps with various tasks.
~~~~

~~~~ body
You are a helpful assistant. Handle the request well.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Helps with various tasks.
~~~~

~~~~ body
Turns a bank's CSV export into a monthly spending table.
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.cues import Cue
from skillgauge.analysis.language import language_of, sentences
from skillgauge.analysis.prose import PROSE_KINDS, is_readable
from skillgauge.analysis.specifics import specific_words
from skillgauge.analysis.steps import steps
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.workflow._placeholders import is_placeholder
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

_OPENING_BLOCKS = 60
_HAZY = Cue(
    r"help\w*|assist\w*|various|stuff|things|general|useful|anything|misc\w*|utilit\w+|skill",
    "帮助|各种|通用|技能|色々|様々|役立|スキル|다양|여러|도움|스킬",
)
_PURPOSE = Cue(
    r"purpose|goals?|objectives?|overview|scope|about|when to|use (?:\w+ ){0,2}(?:when|for|to)|this skill"
    r"|your (?:task|job)",
    "目的|目标|用途|用于|概述|范围|何时|适用|概要|対象|使用する|목적|목표|개요|범위|사용",
)


def check(skill: Skill) -> Iterator[Hit]:
    pointer = f"{skill.description} {skill.frontmatter.text('when_to_use')}"[:400]
    if not skill.main.text or _names_a_job(pointer):
        return
    if _body_states_purpose(skill) or not is_readable(skill) or language_of(pointer) == "other":
        return
    yield Hit(
        "neither the description nor the body says what this skill is for, or where it stops",
        skill.at_value("description"),
        fix="open the body with one sentence that names the job, and one that says what is out of scope",
        severity="info" if steps(skill) else None,
    )


def _names_a_job(pointer: str) -> bool:
    return specific_words(pointer) >= (2 if _HAZY.occurs_in(pointer) else 1) and not is_placeholder(pointer)


def _body_states_purpose(skill: Skill) -> bool:
    for block in skill.body.blocks[:_OPENING_BLOCKS]:
        if block.kind not in PROSE_KINDS or is_placeholder(block.text):
            continue
        is_opening = block.kind == "paragraph" and block.index <= 2
        title = block.heading.title if block.heading else ""
        is_about_purpose = is_opening or _PURPOSE.occurs_in(f"{title}\n{block.text}")
        if is_about_purpose and any(specific_words(text) >= 3 for _, text in sentences(block.text[:1000])):
            return True
    return False
