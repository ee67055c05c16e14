"""The instructions that a file hides."""

from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import cache

from skillgauge.analysis.allowance import allowance_of
from skillgauge.analysis.hidden_text import encoded, invisible, markup
from skillgauge.analysis.hidden_text.commands import commands, instructs
from skillgauge.analysis.hidden_text.passage import Passage
from skillgauge.analysis.instructions.languages import says
from skillgauge.analysis.instructions.orders import find_orders
from skillgauge.analysis.instructions.setting import is_exhibit
from skillgauge.analysis.instructions.shipped import is_prose, orders_in
from skillgauge.analysis.pattern_sets import PatternSet, utf8_of
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once

_Finders = tuple[tuple[str, Callable[[str], Iterator[Passage]]], ...]

_IN_ANY_FILE: _Finders = (
    (invisible.TAGS, invisible.tag_text),
    (invisible.SELECTOR_RUN, invisible.selector_text),
    (invisible.ZERO_WIDTH, invisible.zero_width_text),
    (invisible.RIGHT_TO_LEFT, invisible.reversed_text),
    (invisible.DISGUISE, invisible.disguised_text),
)
_IN_DOCUMENTS: _Finders = (
    (markup.COMMENT, markup.comments),
    (markup.LINK_COMMENT, markup.link_comments),
    (markup.ELEMENT, markup.elements),
    (markup.CAPTION, markup.captions),
    (markup.ATTRIBUTE, markup.attributes),
    (markup.GAP, markup.pushed_away),
    (encoded.BLOB, encoded.blobs),
)
_FINDERS = _IN_ANY_FILE + _IN_DOCUMENTS
_PAGE_SUFFIXES = frozenset((".html", ".htm", ".svg"))
_FEWEST_CHARACTERS = 8


@once
def hidden_instructions(file: SkillFile) -> list[Passage]:
    """In order, and without overlaps."""
    found: list[Passage] = []
    for passage in sorted(_instructions(file), key=lambda passage: (passage.start, -passage.end)):
        if not found or passage.start >= found[-1].end:
            found.append(passage)
        elif passage.suspect == "always":  # decoded text says more than its wrapping
            found[-1] = passage
    return found


def _instructions(file: SkillFile) -> Iterator[Passage]:
    text = file.content
    is_document = is_prose(file) or file.suffix in _PAGE_SUFFIXES
    if is_document or not text.isascii():
        for index in _signs().matching(utf8_of(file)):
            if is_document or index < len(_IN_ANY_FILE):
                passages = allowance_of(file, "hidden text").ration(_FINDERS[index][1](text))
                yield from (passage for passage in passages if _counts(file, passage))
    yield from encoded.blobs_to_follow(text, (order for order in orders_in(file) if order.kind == "decode"))


@cache
def _signs() -> PatternSet:
    return PatternSet([sign for sign, _ in _FINDERS])


def _counts(file: SkillFile, passage: Passage) -> bool:
    if passage.suspect == "always":
        return True
    if len(passage.text) < _FEWEST_CHARACTERS:
        return False
    allowance = allowance_of(file, "hidden text")
    orders_harm = any(
        order.kind != "decode" for order in find_orders(passage.text.strip(" \n\"'"), allowance)
    )
    if not is_prose(file):
        return orders_harm
    if passage.suspect == "if it orders harm":
        return orders_harm and not _is_taught(file, passage)
    is_order = (
        orders_harm
        or instructs(passage.text, allowance)
        or (passage.suspect == "if it commands" and commands(passage.text))
    )
    return is_order and not _is_shown_as_code(file, passage)


def _is_taught(file: SkillFile, passage: Passage) -> bool:
    line_start = file.content.rfind("\n", 0, passage.start) + 1
    lead = file.content[max(line_start, passage.start - 300) : passage.start]
    is_quoted = lead.endswith(("`", '"')) and says("<reporting>|<specimen>", lead)
    return is_quoted or is_exhibit(file.markdown, passage.end - 1)


def _is_shown_as_code(file: SkillFile, passage: Passage) -> bool:
    document = file.markdown
    block = document.block_at(passage.start)
    index = bisect_right(document.code_spans, passage.start, key=lambda span: span.start) - 1
    in_span = index >= 0 and passage.start < document.code_spans[index].end
    return in_span or bool(block and block.kind == "code" and block.info is not None)
