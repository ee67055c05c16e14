"""The description names no situation or kind of request that should fire the skill.

A label says what a skill is; the model also needs to know when to reach for it. No wording is required: a
condition, a quoted request or a list of the jobs it does all count.

## Flagged

~~~~ frontmatter
name: demo
description: A dependency compatibility matrix for React 19.
~~~~

## Accepted

### A list of jobs

~~~~ frontmatter
name: demo
description: Splits, merges and rotates PDF pages.
~~~~

### A situation

~~~~ frontmatter
name: demo
description: A compatibility matrix to consult before upgrading to React 19.
~~~~
"""

import re
from collections.abc import Iterator

from skillgauge.analysis.description.clauses import Clause
from skillgauge.analysis.description.pointer import Pointer, pointer_of
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "info"

_SITUATION = lazy_pattern(
    r"\b(?:when(?:ever)?|if|before|after|during|while|once|upon|any ?time|trigger\w*|activat\w+|invoked?"
    r"|asks?|asked|mentions?|requests? (?:to|for|like|about|such)|questions? (?:about|on)|wants? to"
    r"|(?:use[ds]?|useful|ideal|best|apply|applies)(?: (?:this|it))?(?: skill)? (?:for|to|on|in|with|as)"
    r"|for \w{2,20}ing|^for)\b|[\"“「『][^\"”」』]{3}"
    r"|当|當|[时時]|如果|[适適]用|用[于於]|触发|觸發|场景|需要|想要|之[前后後]|場合|とき|際|たら|때|경우|요청|[하으]면|\s시\s",
    re.IGNORECASE,
)
_SEPARATOR = lazy_pattern(r"[,;，；、·・]|\s\+\s|\b(?:and|or)\b|[和或及并与]|\s및\s|하고\s")
_JOINED_VERBS = lazy_pattern(r"[A-Z][a-z]+ (?:and|or) [a-z]+ ")
_FEWEST_BRANCHES = 3


def check(skill: Skill) -> Iterator[Hit]:
    pointer = pointer_of(skill)
    if pointer and pointer.language != "other" and not _has_branches(pointer) and not skill.explicit_only:
        yield Hit(
            "the description names no situation or kind of request, so the model must guess when to use it",
            skill.at_value("description"),
            fix="add the requests that should fire it, in the words a user would choose",
        )


def _has_subject(pointer: Pointer, start: int, end: int) -> bool:
    return any(term.kind in ("key", "broad") for term in pointer.terms_between(start, end))


def _has_branches(pointer: Pointer) -> bool:
    if not pointer.keys:
        return False
    claims = [clause for clause in pointer.claims if _has_subject(pointer, clause.start, clause.end)]
    if any(_names_a_situation(pointer, clause) for clause in reversed(claims)):
        return True
    return sum(_jobs_in(pointer, clause) for clause in claims) >= _FEWEST_BRANCHES


def _names_a_situation(pointer: Pointer, clause: Clause) -> bool:
    is_when_to_use = clause.start > pointer.text.find("\n") >= 0
    if is_when_to_use or _JOINED_VERBS.match(clause.text):
        return True
    cue = _SITUATION.search(clause.text)
    # "Use when needed" names nothing. Chinese, Japanese and Korean put the cue after the situation.
    return bool(
        cue and (pointer.language != "en" or _has_subject(pointer, clause.start + cue.start(), clause.end))
    )


def _jobs_in(pointer: Pointer, clause: Clause) -> int:
    edges = [clause.start + match.start() for match in _SEPARATOR.finditer(clause.text)]
    parts = zip([clause.start, *edges], [*edges, clause.end], strict=True)
    return sum(any(term.kind == "key" for term in pointer.terms_between(*part)) for part in parts)
