"""The same instruction is stated twice.

Two copies cost tokens, and drift apart when one is edited. Sentences match when they differ only in word
order, emphasis or small words. A rule that SKILL.md shares word for word with a reference counts too. Code,
tables, examples, checklists and the steps that separate workflows each need are not compared. It is a warning
in a short body, or when each copy of a firm rule is a whole paragraph or list item.

## Flagged

~~~~ body
Always run the migration tests before committing.

## Notes

- Make sure to run the migration tests before you commit.
~~~~

## Accepted

~~~~ body
Always run the migration tests before committing.

## Notes

- Never run the migration tests against production.
~~~~
"""

from bisect import bisect_left
from collections import Counter, deque
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from skillgauge.analysis.cues import Cue
from skillgauge.analysis.language import sentences, word_count
from skillgauge.analysis.orders import is_order
from skillgauge.analysis.prose import PROSE_KINDS, is_illustration, mentions
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count, shorten
from skillgauge.parse.markdown import Block
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "info"

_MOST_BLOCKS = 5000
_MOST_COMPARED = 60
_SHORT_BODY_BLOCKS = 25
_MOST_REFERENCES = 20
_MOST_LOOKED_UP = 30
_FEWEST_TERMS = 3
_FEWEST_WORDS_IN_REFERENCE = 8
_FIRM = Cue(
    r"always|never|must|do not|don't|make sure|you should|remember|be sure",
    "必须|必須|务必|始终|总是|永远|切勿|不要|不得|禁止|绝不|必ず|常に|決して|しない|반드시|항상|절대|마세요"
    "|않는다|해야|금지",
)
_NOT_A_RULE = lazy_pattern(r"""[*_]{0,2}(?:["“'「]|\[[ x]\]|(?:It|This|These|They|You don't)\b)""")
_NEGATIVE = Cue(r"never|not|don't|avoid|no", "[不勿禁别]|ない|ません|않|마세요|금지")
_POINTS_BACK = Cue(r"this|instead|there|here")
_TERM = lazy_pattern(r"[a-z\d_]{1,40}|[^\W\d_a-z]")
_WORDS_ONLY = bytes(
    ord(c.lower() if c.isascii() and (c.isalnum() or c == "_") else " ") for c in map(chr, range(256))
)
_ENDING = lazy_pattern(r"(?<=[a-z]{3})(?:(?<=t)ting|ing|ed|es|e|s)\b")
_SMALL_WORDS = frozenset(
    _ENDING.sub(
        "",
        "always never must do not don t make sure ensure should remember be avoid please important note "
        "critical again reminder the a an to you your that is are of any all it ever every each them keep",
    ).split()
)
_SMALL_CJK = lazy_pattern("必须|务必|始终|总是|永远|一定要|请|记住|的|必ず|常に|반드시|항상")


class _Statement(NamedTuple):
    block: Block
    start: int
    text: str
    is_firm: bool
    terms: frozenset[str]


def check(skill: Skill) -> Iterator[Hit]:
    statements = list(_statements(skill))
    pairs = sorted(_repeats(skill, statements), key=lambda pair: not _is_plain(skill, *pair))
    repeats = [(second, f"on line {skill.main.at(first.start).line}") for first, second in pairs]
    if repeats := repeats or list(_in_references(skill, statements)):
        statement, where = repeats[0]
        more = f"; {count(len(repeats) - 1, 'other rule is', 'other rules are')} repeated too"
        rule = shorten(statement.text.replace("**", ""))
        yield Hit(
            f'"{rule}" is also stated {where}' + (more if repeats[1:] else ""),
            skill.main.at(statement.start, statement.start + len(statement.text)),
            fix="keep the rule in one place, and point to it from the other",
            severity="warning" if pairs and _is_plain(skill, *pairs[0]) else None,
        )


def _is_plain(skill: Skill, *copies: _Statement) -> bool:
    """In a long body, a sentence among others may be a deliberate reminder."""
    stand_alone = all(each.is_firm and len(each.text) == len(each.block.text.strip()) for each in copies)
    return stand_alone or len(skill.body.blocks) <= _SHORT_BODY_BLOCKS


def _statements(skill: Skill) -> Iterator[_Statement]:
    """Every firm rule. Plain orders too, but in a long body only from blocks that occur twice."""
    firm: dict[int, list[int]] = {}
    for block, found in mentions(skill, _FIRM):
        firm.setdefault(block.index, []).append(found.start - block.start)
    prose = [block for block in skill.body.blocks[:_MOST_BLOCKS] if block.kind in PROSE_KINDS]
    copied = {text for text, copies in Counter([block.text for block in prose]).items() if copies > 1}
    is_short = len(prose) <= _SHORT_BODY_BLOCKS
    for block in [block for block in prose if is_short or block.index in firm or block.text in copied]:
        reads_orders, marks = is_short or block.text in copied, firm.get(block.index, [])
        for offset, sentence in sentences(block.text[:2000]):
            if not reads_orders and offset > marks[-1]:
                break
            is_firm = bisect_left(marks, offset) < bisect_left(marks, offset + len(sentence))
            is_rule = is_firm or (reads_orders and _is_plain_order(sentence))
            if is_rule and not _NOT_A_RULE.match(sentence) and sentence.rstrip("* ")[-1:] not in ":：?？":
                yield _Statement(block, block.start + offset, sentence, is_firm, _terms(sentence))


def _is_plain_order(sentence: str) -> bool:
    is_label = ":" in sentence[:30] or "](" in sentence or sentence[0] == sentence[-1] == "*"
    return not is_label and (is_order(sentence) or " should " in sentence)


def _terms(sentence: str) -> frozenset[str]:
    if sentence.isascii():
        words = sentence.encode().translate(_WORDS_ONLY).decode().split()
    else:
        words = _TERM.findall(_SMALL_CJK.sub("", sentence.lower()))
    return frozenset(map(_stem, words)) - _SMALL_WORDS


@lru_cache(maxsize=20_000)
def _stem(word: str) -> str:
    return _ENDING.sub("", word)


def _repeats(skill: Skill, statements: list[_Statement]) -> Iterator[tuple[_Statement, _Statement]]:
    seen: dict[frozenset[str], _Statement] = {}
    firm: deque[_Statement] = deque(maxlen=_MOST_COMPARED)
    for statement in statements:
        terms = statement.terms
        if len(terms) < _FEWEST_TERMS * (1 if statement.text.isascii() else 2):
            continue
        first = seen.setdefault(terms, statement)
        if first is statement and statement.is_firm:
            first = next((other for other in firm if _nearly_equal(other.terms, terms)), statement)
            firm.append(statement)
        if first is not statement and _is_redundant(skill, first, statement):
            yield first, statement


def _nearly_equal(one: frozenset[str], two: frozenset[str]) -> bool:
    """One adds a few words to the other. A swapped word may make a different rule."""
    return (one < two or two < one) and len(one & two) >= max(_FEWEST_TERMS + 1, 0.65 * len(one | two))


def _is_redundant(skill: Skill, first: _Statement, second: _Statement) -> bool:
    one, two = first.block, second.block
    if _NEGATIVE.occurs_in(first.text) != _NEGATIVE.occurs_in(second.text):
        return False
    if second.start > two.start and _POINTS_BACK.occurs_in(second.text):
        return False
    if is_illustration(skill, one) or is_illustration(skill, two):
        return False
    if one.heading is two.heading:
        return one.parent is two.parent and _same_run(skill, one, two)
    are_steps = one.number is not None and two.number is not None
    is_substantial = first.is_firm or second.is_firm or len(first.terms) >= 2 * _FEWEST_TERMS
    return is_substantial and not are_steps and not _are_parallel(one.heading, two.heading)


def _same_run(skill: Skill, one: Block, two: Block) -> bool:
    """No label between them starts another case, and they are not one step done twice."""
    between = skill.body.blocks[one.index + 1 : two.index]
    is_labelled = any(
        block.kind == "paragraph" and block.text.endswith(("**", ":", "：")) for block in between
    )
    return not is_labelled and not (one.number and two.number)


def _are_parallel(one: Block | None, two: Block | None) -> bool:
    """Subsections of one section, or sections with one title, are each read on their own."""
    if not one or not two:
        return False
    return one.title == two.title or (one.level > 2 and one.level == two.level)


def _in_references(skill: Skill, statements: list[_Statement]) -> Iterator[tuple[_Statement, str]]:
    shipped = [file for file in skill.files[1:] if file.is_markdown and file.relative.startswith("reference")]
    if not shipped:
        return
    rules = [
        statement
        for statement in statements
        if statement.is_firm and word_count(statement.text) >= _FEWEST_WORDS_IN_REFERENCE
    ][:_MOST_LOOKED_UP]
    references = [file for file in shipped if rules and file.relative in skill.body_text][:_MOST_REFERENCES]
    for rule in rules:
        holder = next((file for file in references if rule.text in file.content), None)
        if holder and not is_illustration(skill, rule.block):
            yield rule, f"in {holder.relative}"
