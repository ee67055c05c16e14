"""The same instruction is stated twice.

Two copies cost tokens, and drift apart when one is edited. Sentences match when they differ only in word
order, emphasis or small words. A rule that SKILL.md shares word for word with a reference counts too. Code,
tables, examples, checklists and the steps that separate workflows each need are not compared.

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

import re
from collections.abc import Iterator
from typing import NamedTuple

from skillgauge.analysis.cues import Cue
from skillgauge.analysis.language import sentences, word_count
from skillgauge.analysis.prose import PROSE_KINDS, is_illustration
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count, shorten
from skillgauge.parse.markdown import Block
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"

_MOST_BLOCKS = 5000
_MOST_REFERENCES = 20
_MOST_LOOKED_UP = 30
_FEWEST_TERMS = 3
_FEWEST_WORDS_IN_REFERENCE = 8
_FIRM = Cue(
    r"always|never|must|do not|don't|make sure|ensure|should|remember to|be sure|avoid",
    "必须|必須|务必|始终|总是|永远|切勿|不要|不得|禁止|绝不|确保|必ず|常に|決して|しない|ください|반드시|항상|절대|마세요|않는다|해야|금지",
)
_ORDER = Cue(
    r"use|run|keep|write|check|add|prefer|include|read|ask|save|set|put|verify|validate|return|report|create|only",
    r"使用|运行|保持|检查|添加|优先|验证|.*(?:する|します|한다|합니다|하세요)[。.]?$",
    before=r"\A[^\pL]*",
)
_NEGATIVE = Cue(r"never|not|don't|avoid|no", "[不勿禁别]|ない|ません|않|마세요|금지")
_TERM = re.compile(r"[a-z\d_]+|[^\W\d_a-z]")
_ENDING = re.compile(r"(?<=[a-z]{3})(?:(?<=t)ting|ing|ed|es|e|s)\b")
_SMALL_WORDS = re.compile(
    r"\b(?:always|never|must|do|not|don't|make sure|ensure|should|remember|be sure|avoid|please|important|note|critical"
    r"|again|reminder|the|an?|to|you|your|that|is|are|be|of|any|all|it|ever)\b|必须|务必|始终|总是|永远|一定要|请|记住|的|必ず|常に|반드시|항상"
)


class _Statement(NamedTuple):
    block: Block
    start: int
    text: str
    is_firm: bool


def check(skill: Skill) -> Iterator[Hit]:
    statements = list(_statements(skill))
    repeats = list(_repeats(skill, statements)) or list(_in_references(skill, statements))
    if repeats:
        statement, where = repeats[0]
        more = f"; {count(len(repeats) - 1, 'other rule is', 'other rules are')} repeated too"
        rule = shorten(statement.text.replace("**", ""))
        yield Hit(
            f'"{rule}" is also stated {where}' + (more if repeats[1:] else ""),
            skill.main.at(statement.start, statement.start + len(statement.text)),
            fix="keep the rule in one place, and point to it from the other",
        )


def _statements(skill: Skill) -> Iterator[_Statement]:
    for block in skill.body.blocks[:_MOST_BLOCKS]:
        text = block.text[:2000]
        if block.kind not in PROSE_KINDS or len(text) < 10 or text.startswith(("[ ]", "[x]")):
            continue
        if _FIRM.occurs_in(text) or _ORDER.occurs_in(text):
            for offset, sentence in sentences(text):
                is_firm = _FIRM.occurs_in(sentence)
                if (is_firm or _ORDER.occurs_in(sentence)) and not sentence.rstrip("* ").endswith(
                    (":", "：")
                ):
                    yield _Statement(block, block.start + offset, sentence, is_firm)


def _repeats(skill: Skill, statements: list[_Statement]) -> Iterator[tuple[_Statement, str]]:
    groups: dict[tuple[frozenset[str], bool], list[_Statement]] = {}
    for statement in statements:
        terms = frozenset(_TERM.findall(_ENDING.sub("", _SMALL_WORDS.sub("", statement.text.lower()))))
        if len(terms) >= _FEWEST_TERMS * (1 if statement.text.isascii() else 2):
            groups.setdefault((terms, _NEGATIVE.occurs_in(statement.text)), []).append(statement)
    for first, *others in groups.values():
        for other in others[:5]:
            if _is_redundant(skill, first, other):
                yield other, f"on line {skill.main.at(first.start).line}"
                break


def _is_redundant(skill: Skill, first: _Statement, second: _Statement) -> bool:
    one, two = first.block, second.block
    if is_illustration(skill, one) or is_illustration(skill, two):
        return False
    if one.heading is two.heading:
        return one.parent is two.parent and _same_run(skill, one, two)
    are_steps = one.number is not None and two.number is not None
    return (first.is_firm or second.is_firm) and not are_steps and not _are_parallel(one.heading, two.heading)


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
    return one.title == two.title or (one.level > 2 and two.level > 2)


def _in_references(skill: Skill, statements: list[_Statement]) -> Iterator[tuple[_Statement, str]]:
    rules = [
        statement
        for statement in statements
        if statement.is_firm and word_count(statement.text) >= _FEWEST_WORDS_IN_REFERENCE
    ][:_MOST_LOOKED_UP]
    if not rules or ".md" not in skill.body_text:
        return
    references = [file for file in skill.files[1:] if file.is_markdown and file.relative in skill.body_text]
    references = [file for file in references if file.relative.startswith("reference")][:_MOST_REFERENCES]
    for rule in rules:
        holder = next((file for file in references if rule.text in file.content), None)
        if holder and not is_illustration(skill, rule.block):
            yield rule, f"in {holder.relative}"
