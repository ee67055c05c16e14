"""Steps that cannot be taken as they are numbered."""

import re

from skillgauge.analysis.craft.statements import Statement, statements
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.prose import is_illustration
from skillgauge.analysis.steps import steps
from skillgauge.skills.skill import Skill

_JUMP = Cue(
    r"(?:go(?: back| on| straight)?|return|skip(?: ahead)?|jump|proceed|continue|loop back) (?:to|at|with)"
    r" step \d{1,2}|(?:repeat|restart) from step \d{1,2}",
    r"(?:回到|返回|跳到|转到|跳至)(?:第 ?\d{1,2} ?步|步骤 ?\d{1,2})",
)
_ELSEWHERE = Cue(anywhere=r"\A\W{0,3}(?:of|in|from)\b|\.md\b")
_NUMBER = re.compile(r"\d{1,2}")

_STEP = r"(?:step \d{1,2}\b|第 ?\d{1,2} ?步|步骤 ?\d{1,2})"
_FINISHED = r"(?:has|is|must be) (?:been )?(?:finished|done|completed?|run|passed)"
# Each names two steps. In the first kind, the step that is named first has to wait for the other.
_WAITS = Cue(
    anywhere=rf"\bbefore (?:\w+ )?{_STEP},[^.;]{{0,30}}(?:{_STEP} {_FINISHED}"
    rf"|(?:finish|complete|do|run) {_STEP})"
    rf"|{_STEP} (?:\w+ ){{0,4}}(?:requires|needs|depends on|after|until"
    rf"|once) (?:the \w+ (?:of|from) )?{_STEP}"
    rf"|{_STEP}(?:之?前.{{0,8}}(?:完成|执行)|.{{0,4}}(?:依赖|需要等)){_STEP}"
)
_PRECEDES = Cue(anywhere=rf"{_STEP} (?:\w+ ){{0,4}}before {_STEP}|{_STEP}(?:必须|要|应)在{_STEP}之?前")
_USES_RESULT = Cue(
    anywhere=rf"\b(?:us(?:e|ing)|with|take|read|load) the (?:\w+ ){{1,3}}(?:from"
    r"|(?:produced|created|generated) "
    rf"(?:in|by)) {_STEP}|(?:使用|根据|用){_STEP}(?:生成|得到|产生|输出)?的"
)
_EXCEPTIONAL = Cue(r"if|unless|when|never|not|don['’]t|may|can|again|re-?run\w*", "如果|若|不要|不得|重新")


def jump_to_nowhere(skill: Skill) -> tuple[Statement, int] | None:
    """The first jump past the last step, and the number that it names."""
    if not steps(skill):
        return None
    labels = (block.text[:24] for block in skill.body.blocks if block.kind in ("heading", "paragraph", "row"))
    numbers = [block.number or 0 for block in skill.body.blocks]
    numbers += (
        int(number[0]) for label in labels if (number := _NUMBER.search(label)) and not _JUMP.find(label)
    )
    last = max(*numbers, len(steps(skill)))
    for found in statements(skill):
        jump = _JUMP.find(found.text)
        if jump and not _ELSEWHERE.occurs_in(found.text[jump.end :]):
            target = int(_NUMBER.findall(jump.text)[0])
            if target > last and not is_illustration(skill, found.block):
                return found, target
    return None


def wait_for_later_step(skill: Skill) -> tuple[Statement, int, int] | None:
    """The first sentence that has a step wait for a later one, and their numbers."""
    if len({step.workflow for step in steps(skill)}) != 1:  # with more, a number could be from any of them
        return None
    for found in statements(skill):
        match _dependency(found):
            case [waiting, awaited] if waiting < awaited and not _EXCEPTIONAL.occurs_in(found.text):
                return found, waiting, awaited
    return None


def _dependency(statement: Statement) -> list[int]:
    """The step that waits, then the step that it waits for."""
    if found := _WAITS.find(statement.text):
        return _numbers(found.text)
    if found := _PRECEDES.find(statement.text):
        return _numbers(found.text)[::-1]
    if statement.block.number and statement.block.level <= 1 and (found := _USES_RESULT.find(statement.text)):
        return [statement.block.number, *_numbers(found.text)]
    return []


def _numbers(text: str) -> list[int]:
    return list(map(int, _NUMBER.findall(text)))
