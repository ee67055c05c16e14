"""How freely a skill is read. A loose reading is mostly right among mechanical rules, and not in advice."""

from typing import Literal

from skillgauge.analysis.requirements.misreadings import is_easily_misread
from skillgauge.analysis.requirements.outline import Sentence
from skillgauge.analysis.requirements.placement import owed
from skillgauge.model.check import Check, Count, is_complete, leaves
from skillgauge.model.requirement import Requirement

Trust = Literal["free", "guarded", "plain"]

_FEW_RULES = 3
_BRIEF = 1500  # characters
_TERSE = 140  # a mechanical rule is seldom longer
_TINY = 200  # too few to tell by
_SHARE_OF_RULES = 0.4
_SHARE_OF_ALL = 0.24
_SHARE_OF_STATED = 0.36


def trust_in(rules: list[tuple[Sentence, Requirement]], sentences: list[Sentence], size: int) -> Trust:
    """`rules` are those of a free reading, and `size` is the body's length."""
    checked = [
        (sentence, rule.check)
        for sentence, rule in rules
        if rule.check and is_complete(rule.check) and len(sentence.text) < _TERSE
    ]
    lines = {it.block.index if it.block.kind != "paragraph" else -it.start for it, _ in rules}
    stated = [check for it, check in checked if it.stance == "owed" or it.is_stated]
    needed = max(_FEW_RULES, _SHARE_OF_RULES * len(lines), _SHARE_OF_ALL * len(sentences))
    if size <= _TINY or len(checked if size <= _BRIEF else stated) >= needed:
        return "free"
    sure = [check for it, check in checked if it.is_stated and not any(map(is_easily_misread, leaves(check)))]
    needed = max(_FEW_RULES - (size <= _BRIEF), _SHARE_OF_STATED * sum(it.is_stated for it, _ in rules))
    # Skills that only list steps have many commands too, and ban nothing.
    return "guarded" if len(sure) >= needed and any(map(_restricts, sure)) else "plain"


def _restricts(check: Check) -> bool:
    return not owed(check) or (isinstance(check, Count) and check.most is not None)
