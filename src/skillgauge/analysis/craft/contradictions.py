"""Instructions that cannot all be obeyed: one forbids what another orders."""

import re
from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct

from skillgauge.analysis.craft.acts import Act, act_of, forbids
from skillgauge.analysis.craft.opposites import are_opposed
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
_IN_SOME_CASES = Cue(
    r"if|unless|when|except|otherwise|for|or|may|can|not|never|don['’]t|mode|option\w*",
    "如果|若|除非|否则|时|或|可以|不要|不得|禁止|模式",
)
_ASIDE = Cue(anywhere=r"[,;] (?:and )?(?:never|not)\b|[，；]不要")
_REASON = Cue(r"because|since", "[;；]|: | [—–-] |因为")
# What may follow an act and leave it the same act.
_AFTER_THE_ACT = frozenset(
    ("before", "after", "first", "so", "and", "then", "to", "at", "for", "every", "by", "with", "using")
)
_ORDER_OF_EVENTS = ("before", "after")
_WORD = re.compile(r"`[^`]{1,200}`|\w[\w'’/-]*(?:\.\w+)*")
_ARTICLES = frozenset(("the", "a", "an", "any"))

# Under one of these, "do not" holds for the whole job.
_GENERAL_SECTION = Cue(
    r"(?:\w+ )?(?:rules|reminders?|constraints|notes?|important|guardrails|policy|principles|boundaries"
    r"|limits"
    r"|requirements|guidelines|restrictions|safety|cautions?|warnings?|remember)",
    ".{0,2}(?:规则|注意|注意事项|约束|原则|提醒|限制|要求|须知|规定)",
    before=rf"\A{MARKS}",
    after=r"\W*$",
)
_SHORT_BODY = 60  # statements; a longer one has modes and exceptions that two sentences do not show


class _Demand(Struct, frozen=True):
    statement: Statement
    words: list[str]
    stems: set[str]
    act: Act | None


@once
def contradictions(skill: Skill) -> list[tuple[Statement, Statement]]:
    """Each ban that the skill itself breaks, and each two opposite orders. The earlier statement is first."""
    insisted, in_steps = _demands(skill, _INSISTS), _plain_steps(skill)
    is_short = len(statements(skill)) <= _SHORT_BODY
    pairs = []
    for ban in _demands(skill, _FORBIDS):
        clashes = [order for order in insisted if _is_alike(ban, order) or _opens_with(order, ban)]
        # "Do not" under a heading, or in a step, may hold for that part alone.
        is_general = not (ban.statement.title or ban.statement.block.level)
        is_general = is_general or _GENERAL_SECTION.occurs_in(ban.statement.title)
        if is_general or _FORBIDS_THROUGHOUT.occurs_in(ban.statement.text):
            clashes += (order for order in in_steps if _opens_with(order, ban))
            clashes += (order for order in (*insisted, *in_steps) if is_short and _rewords(order, ban))
        if clashes:
            first, second = sorted((ban.statement, clashes[0].statement), key=lambda found: found.start)
            pairs.append((first, second))
    return [*pairs, *(_opposed(skill) if is_short else ())]


def _opposed(skill: Skill) -> Iterator[tuple[Statement, Statement]]:
    """Each statement is in one pair at most."""
    firm = [
        (found, text)
        for found in statements(skill)
        if found.block.kind != "row" and (text := _firm_order(skill, found))
    ]
    paired: set[int] = set()
    for (first, one), (second, other) in combinations(firm, 2):
        if paired.isdisjoint((first.start, second.start)) and are_opposed(one, other):
            paired |= {first.start, second.start}
            yield first, second


def _firm_order(skill: Skill, statement: Statement) -> str:
    """What it asks for in every case, without "always" or an aside on what it does not want."""
    text = statement.text.lstrip("0123456789.)-* ")
    text = text[cue.end :] if (cue := _INSISTS.find(text)) else text
    text = text[: aside.start] if (aside := _ASIDE.find(text)) else text
    context = f"{text}\n{statement.title}\n{_introduction(skill, statement)}"
    is_firm = not (_IN_SOME_CASES.occurs_in(context) or is_illustration(skill, statement.block))
    return text if is_firm else ""


def _is_alike(ban: _Demand, order: _Demand) -> bool:
    is_same_command = _commands(ban) == _commands(order)
    return is_same_command and len(ban.stems & order.stems) >= max(2, 0.75 * len(ban.stems | order.stems))


def _rewords(order: _Demand, ban: _Demand) -> bool:
    return bool(ban.act and order.act and forbids(ban.act, order.act)) and _commands(ban) <= _commands(order)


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
    is_lead_in = text.rstrip("* ").endswith((":", "："))
    if is_lead_in or _QUALIFIED.occurs_in(text) or is_illustration(skill, statement.block):
        return None
    act = text[: reason.start] if (reason := _REASON.find(text)) else text
    terms = terms_of(act)
    return _Demand(
        statement,
        [word for word in _WORD.findall(act.lower()) if word not in _ARTICLES],
        {term.stem for term in terms if term.kind != "grammar" or term.stem in _ORDER_OF_EVENTS},
        act_of(act),
    )
