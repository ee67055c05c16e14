"""The description does not say what the skill does.

The model chooses a skill from its name and description alone. Praise, words that fit any skill, a template's
placeholder or the name over again give it nothing to match a request against.

## Flagged

~~~~ frontmatter
name: demo
description: A useful skill for documents.
~~~~

### Only the name again

~~~~ frontmatter
name: invoice-parser
description: Invoice Parser
~~~~

## Accepted

Short is fine when it names an action and its subject.

~~~~ frontmatter
name: demo
description: Formats SQL queries.
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.description.pointer import Pointer, pointer_of
from skillgauge.analysis.description.terms import stem, terms_of
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_PLACEHOLDER = lazy_pattern(
    r"\W{0,3}(?:(?:todo|tbd|fixme|wip)\W{0,3}(?:$|[:-]|(?:add|write|fill|describe) )|n/a$|lorem ipsum"
    r"|placeholder\W?(?:$|description|text)|no description"
    r"|(?:my|a) (?:new|first|custom|test) skill\W?$|skill converted from"
    r"|(?:replace|insert|add|enter|write|put)\b.{0,20}\bdescription (?:here|of (?:the|this|your) skill)"
    r"|(?:your |skill )?description (?:goes )?here"
    r"|(?:a )?(?:\w+ )?description of (?:what )?(?:th\w+|your) skill"
    r"|describe what (?:th\w+|your) skill|what this skill does"
    r"|待补充|待填写|.{0,80}(?:翻訳が必要|需要翻译|needs translation\W?$))",
    re.IGNORECASE,
)
_EMPTY_WORDS_TO_A_KEY_WORD = 4
_ENOUGH_KEY_WORDS = 4
_PLAIN_ACTIONS = frozenset(map(stem, ("get", "make", "save")))


def check(skill: Skill) -> Iterator[Hit]:
    if (pointer := pointer_of(skill)) and (problem := _problem(pointer, skill.name)):
        yield Hit(
            f"the description {problem}, so nothing tells the model which requests this skill is for",
            skill.at_value("description"),
            fix="say what it does and to what, then name the requests that should fire it",
            severity="info" if skill.explicit_only else None,
        )


def _problem(pointer: Pointer, name: str) -> str | None:
    if _PLACEHOLDER.match(pointer.text):
        return "is a placeholder"
    keys = pointer.keys
    if len(keys) > 2 * _ENOUGH_KEY_WORDS:
        return None
    named = {term.stem for term in terms_of(name)}
    subject = {term.stem for term in pointer.terms if term.kind in ("key", "broad")}
    if subject and subject <= named and not any(term.text.lower() == "when" for term in pointer.terms):
        return "only repeats the name"
    if pointer.language == "other" or len(keys) >= _ENOUGH_KEY_WORDS:
        return None
    filler = sum(term.kind == "filler" for term in pointer.terms)
    broad = sum(term.kind == "broad" for term in pointer.terms)
    if len(keys) == 1:
        # "Get the weather" is an action on a subject; "Helps with PDFs" is only a subject.
        is_action = pointer.terms[0].stem in _PLAIN_ACTIONS
        is_vague = len(pointer.terms) == 1 or filler > is_action
    elif any(key.start and key.text[0].isupper() for key in keys):
        is_vague = False
    else:
        is_vague = filler + broad / 2 >= _EMPTY_WORDS_TO_A_KEY_WORD * (len(keys) - 1)
    return "names no specific capability" if is_vague else None
