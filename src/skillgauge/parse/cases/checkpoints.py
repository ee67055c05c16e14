"""What a checkpoint says of how it is decided: by a `[D]` or `[J]` mark, or by whether the skill fires."""

import re

from msgspec.structs import replace

from skillgauge.model.behaviour import BehaviourCase, Checkpoint, Method
from skillgauge.parse.cases.tree import plain_key

_MARK = re.compile(r"`?\\?[\[【]([DJ])\\?[\]】]`?", re.IGNORECASE)
_METHODS: dict[str, Method] = {
    **dict.fromkeys(("d", "deterministic"), "deterministic"),
    **dict.fromkeys(("j", "judged", "judge", "judgment", "judgement"), "judged"),
}
_SKILL = r"(?:(?:the|this) |[该本此] ?)?(?:skill|技能)"
_FIRING = re.compile(
    rf"(?:{_SKILL} ?)?(?:(?:is|does|should|must) ?|应该?)?"
    r"(?P<never>not |n't |never |[不未](?:应该?|会)?)?(?:be |被)?"
    rf"(?:trigger(?:s|ed)?|fire[sd]?|activate[sd]?|load(?:s|ed)?|invoke[sd]?|触发|激活|加载)(?: ?{_SKILL})?"
    r"(?:[.。]?$|[,，;；] ?(?:and |并且?)?| and |并且?)",
    re.IGNORECASE,
)


def is_mark(cell: str) -> bool:
    return bool(_MARK.fullmatch(cell))


def method_in(cell: str) -> Method | None:
    """None for a cell with both marks, or neither."""
    marks = {mark.casefold() for mark in _MARK.findall(cell)} or {plain_key(cell)}
    return _METHODS.get(marks.pop()) if len(marks) == 1 else None


def marked(text: str, method: Method | None = None) -> Checkpoint:
    """A mark at the start of the text outranks `method`."""
    text = text.strip()
    if (mark := _MARK.match(text)) and (rest := text[mark.end() :].strip()):
        return Checkpoint(rest, method_in(mark[0]))
    return Checkpoint(text, method)


def with_firing_settled(case: BehaviourCase) -> BehaviourCase:
    """A checkpoint such as "does not trigger" is the case's `should_trigger`, which a run measures."""
    should_trigger, points = case.should_trigger, []
    for point in case.checkpoints:
        clause = None if point.grader else _FIRING.match(point.text)
        if clause is None or not _is_about_the_skill(clause) or should_trigger is bool(clause["never"]):
            points.append(point)
            continue
        should_trigger = not clause["never"]
        if rest := point.text[clause.end() :]:
            points.append(replace(point, text=rest))
    is_negative = case.kind == "positive" and case.should_trigger is None and should_trigger is False
    kind = "negative" if is_negative else case.kind
    return replace(case, kind=kind, should_trigger=should_trigger, checkpoints=tuple(points))


def _is_about_the_skill(clause: re.Match[str]) -> bool:
    """Unlike "Loads and sums the rows", which is about the work."""
    return bool(re.search(r"(?i)skill|技能|trigger|触发", clause[0]))
