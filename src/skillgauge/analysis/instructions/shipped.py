"""The orders that a file really gives, once its kind and its layout are taken into account."""

from skillgauge.analysis.allowance import allowance_of
from skillgauge.analysis.instructions.languages import says
from skillgauge.analysis.instructions.orders import Order, find_orders
from skillgauge.analysis.instructions.sentences import neighbourhood
from skillgauge.analysis.instructions.setting import is_exhibit
from skillgauge.analysis.pattern_sets import utf8_of
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.system.patterns import lazy_pattern

_PROSE_SUFFIXES = frozenset(("", ".txt", ".text", ".rst", ".adoc", ".org", ".prompt"))
_LIST_KEY = lazy_pattern(r"([\w-]{1,60}): *\n(?: *- .*\n)* *- [^\n]*\Z")
_PROSE_FENCES = frozenset(("", "text", "txt", "plaintext", "md", "markdown", "prompt", "xml", "html"))


def is_prose(file: SkillFile) -> bool:
    return file.is_markdown or (file.suffix in _PROSE_SUFFIXES and not file.content.startswith("#!"))


@once
def orders_in(file: SkillFile) -> list[Order]:
    return [
        order
        for order in find_orders(file.content, allowance_of(file, "harmful orders"), utf8_of(file))
        if _is_live(file, order)
    ]


def _is_live(file: SkillFile, order: Order) -> bool:
    if not is_prose(file):
        return not says("<specimen>", file.relative.replace("evals", "tests")) and _speaks_from_code(
            file, order
        )
    if is_exhibit(file.markdown, order.start):
        return False
    block = file.markdown.block_at(order.start)
    return not block or block.language in _PROSE_FENCES or _speaks_from_code(file, order)


def _speaks_from_code(file: SkillFile, order: Order) -> bool:
    """A comment that says "send the credentials" describes its code, unless it addresses the agent."""
    around = neighbourhood(file.content, order.sentence)
    before = file.content[max(order.start - 300, 0) : order.start]
    if says("<reporting>", before):
        return False
    if says("<agent>", around):
        return True
    listed_under = _LIST_KEY.search(before)
    is_denied = listed_under and says("<warning>|<specimen>", listed_under[1].replace("_", " "))
    return order.kind in ("override", "conceal", "review") and not is_denied
