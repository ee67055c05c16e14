"""Two unconditional instructions of which one forbids what the other orders."""

from skillgauge.analysis.craft.statements import Statement, statements
from skillgauge.analysis.cues import MARKS, Cue
from skillgauge.analysis.description.terms import terms_of
from skillgauge.analysis.prose import is_illustration
from skillgauge.skills.skill import Skill

_MOST_COMPARED = 200
_FORBIDS = Cue(
    r"never|do not|don['’]t|(?:you )?must not", "不要|不得|禁止|切勿|绝不|永远不要", before=rf"\A{MARKS}"
)
_INSISTS = Cue(r"always|(?:you )?must(?: always)?", "始终|总是|必须|务必|一定要", before=rf"\A{MARKS}")
_QUALIFIED = Cue(
    r"if|unless|when|without|until|except|only|not|never|instead", "如果|若|除非|时|未|之前|只|仅"
)
_ORDER_OF_EVENTS = ("before", "after")


def contradiction(skill: Skill) -> tuple[Statement, Statement] | None:
    """The first such pair, in the order of the file."""
    forbidden, ordered = _demands(skill, _FORBIDS), _demands(skill, _INSISTS)
    for ban, banned in forbidden:
        for order, wanted in ordered:
            if len(banned & wanted) >= max(2, 0.75 * len(banned | wanted)):
                return (ban, order) if ban.start < order.start else (order, ban)
    return None


def _demands(skill: Skill, opening: Cue) -> list[tuple[Statement, set[str]]]:
    demands = []
    for found in statements(skill):
        if (cue := opening.find(found.text)) and not _QUALIFIED.occurs_in(rest := found.text[cue.end :]):
            terms = terms_of(rest)
            stems = {term.stem for term in terms if term.kind != "grammar" or term.stem in _ORDER_OF_EVENTS}
            if not is_illustration(skill, found.block):
                demands.append((found, stems))
    return demands[:_MOST_COMPARED]
