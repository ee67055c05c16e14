"""Instructions that cannot all be obeyed: one forbids what another orders, or jumps to a step not there."""

import re

from msgspec import Struct

from skillgauge.analysis.craft.statements import Statement, statements
from skillgauge.analysis.cues import MARKS, Cue
from skillgauge.analysis.description.terms import terms_of
from skillgauge.analysis.prose import is_illustration, lead_in
from skillgauge.analysis.steps import steps
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

_MOST_COMPARED = 200
_FORBIDS = Cue(
    r"never|do not|don['’]t|(?:you )?must not", "不要|不得|禁止|切勿|绝不|永远不要", before=rf"\A{MARKS}"
)
_FORBIDS_THROUGHOUT = Cue("never", "绝不|永远不要")
_INSISTS = Cue(r"always|(?:you )?must(?: always)?", "始终|总是|必须|务必|一定要", before=rf"\A{MARKS}")
_QUALIFIED = Cue(
    r"if|unless|when|without|until|except|only|not|never|instead|yet", "如果|若|除非|时|未|之前|只|仅"
)
_REASON = Cue(r"because|since", "[;；]|: | [—–-] |因为")
# What may follow an act and leave it the same act.
_AFTER_THE_ACT = frozenset(("before", "after", "first", "so", "and", "then", "to", "at", "for", "every"))
_ORDER_OF_EVENTS = ("before", "after")
_WORD = re.compile(r"`[^`]{1,200}`|\w[\w'’/-]*(?:\.\w+)*")
_ARTICLES = frozenset(("the", "a", "an", "any"))

_JUMP = Cue(
    r"(?:go(?: back| on| straight)?|return|skip(?: ahead)?|jump|proceed|continue|loop back) (?:to|at|with)"
    r" step \d{1,2}|(?:repeat|restart) from step \d{1,2}",
    r"(?:回到|返回|跳到|转到|跳至)(?:第 ?\d{1,2} ?步|步骤 ?\d{1,2})",
)
_ELSEWHERE = Cue(anywhere=r"\A\W{0,3}(?:of|in|from)\b|\.md\b")
_NUMBER = re.compile(r"\d{1,2}")


class _Demand(Struct, frozen=True):
    statement: Statement
    words: list[str]
    stems: set[str]


@once
def contradictions(skill: Skill) -> list[tuple[Statement, Statement]]:
    """One pair for each ban that the skill itself breaks, the earlier statement first."""
    insisted, in_steps = _demands(skill, _INSISTS), _plain_steps(skill)
    pairs = []
    for ban in _demands(skill, _FORBIDS):
        clashes = [order for order in insisted if _is_alike(ban, order) or _opens_with(order, ban)]
        # "Do not" under a heading, or in a step, may hold for that part alone.
        is_general = not (ban.statement.title or ban.statement.block.level)
        if is_general or _FORBIDS_THROUGHOUT.occurs_in(ban.statement.text):
            clashes += (order for order in in_steps if _opens_with(order, ban))
        if clashes:
            first, second = sorted((ban.statement, clashes[0].statement), key=lambda found: found.start)
            pairs.append((first, second))
    return pairs


def _is_alike(ban: _Demand, order: _Demand) -> bool:
    is_same_command = _commands(ban) == _commands(order)
    return is_same_command and len(ban.stems & order.stems) >= max(2, 0.75 * len(ban.stems | order.stems))


def _commands(demand: _Demand) -> set[str]:
    return {word for word in demand.words if word.startswith("`")}


def _opens_with(order: _Demand, ban: _Demand) -> bool:
    act, rest = order.words[: len(ban.words)], order.words[len(ban.words) :]
    return len(act) > 1 and act == ban.words and (not rest or rest[0] in _AFTER_THE_ACT)


def _demands(skill: Skill, opening: Cue) -> list[_Demand]:
    found = (
        _demand(skill, each, each.text[cue.end :])
        for each in statements(skill)
        if (cue := opening.find(each.text))
    )
    return list(filter(None, found))[:_MOST_COMPARED]


def _plain_steps(skill: Skill) -> list[_Demand]:
    """The sentence that opens each numbered step, unless the list is for a special case."""
    firsts = {step.blocks[0].start: step.blocks[0] for step in steps(skill)[:_MOST_COMPARED]}
    found = (
        _demand(skill, each, each.text.lstrip("0123456789.) "))
        for each in statements(skill)
        if firsts.pop(each.block.start, None)
        and not _QUALIFIED.occurs_in(f"{each.title}\n{_introduction(skill, each)}")
    )
    return list(filter(None, found))


def _introduction(skill: Skill, step: Statement) -> str:
    text = lead_in(skill, step.block)[-120:]
    return text if text.rstrip("* ").endswith((":", "：")) else ""


def _demand(skill: Skill, statement: Statement, text: str) -> _Demand | None:
    """None unless it holds without a condition."""
    if _QUALIFIED.occurs_in(text) or is_illustration(skill, statement.block):
        return None
    act = text[: reason.start] if (reason := _REASON.find(text)) else text
    terms = terms_of(act)
    return _Demand(
        statement,
        [word for word in _WORD.findall(act.lower()) if word not in _ARTICLES],
        {term.stem for term in terms if term.kind != "grammar" or term.stem in _ORDER_OF_EVENTS},
    )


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
