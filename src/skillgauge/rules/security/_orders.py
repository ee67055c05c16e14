"""What the rules about harmful instructions share."""

from collections.abc import Iterator

from skillgauge.analysis.hidden_text.scan import hidden_instructions
from skillgauge.analysis.instructions.grammar import Kind
from skillgauge.analysis.instructions.orders import Order
from skillgauge.analysis.instructions.shipped import orders_in
from skillgauge.model.phrases import count
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill


def order_hits(skill: Skill, kind: Kind, message: str, fix: str) -> Iterator[Hit]:
    """One hit for each file that gives such an order."""
    for file, orders in _visible_orders(skill):
        if of_kind := [order for order in orders if order.kind == kind]:
            first, more = of_kind[0], len(of_kind) - 1
            label = f"and {count(more, 'more place')} in this file" if more else None
            yield Hit(message, file.at(first.start, first.end), fix=fix, label=label)


@once
def _visible_orders(skill: Skill) -> list[tuple[SkillFile, list[Order]]]:
    return [(file, _not_hidden(file)) for file in skill.files if orders_in(file)]


def _not_hidden(file: SkillFile) -> list[Order]:
    """`hidden-instruction` reports the others."""
    hidden = bytearray(len(file.content))
    for passage in hidden_instructions(file):
        hidden[passage.start : passage.end] = b"\1" * (passage.end - passage.start)
    return [order for order in orders_in(file) if not hidden[order.start]]
