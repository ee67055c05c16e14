"""The sentences of a skill's body, each weighed by how much it says in particular."""

import re
from collections.abc import Iterator
from itertools import islice
from statistics import fmean

from msgspec import Struct

from skillgauge.analysis.completion import names_something
from skillgauge.analysis.craft import phrases
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.language import sentences, word_count
from skillgauge.analysis.platitudes import is_platitude
from skillgauge.analysis.prose import token_estimate
from skillgauge.analysis.specifics import specific_words
from skillgauge.parse.markdown import Block
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

MOST_STATEMENTS = 3000
_LONGEST = 600
_PARTICULARS_FOR_FULL_WEIGHT = 3
_NAME_IS_WORTH = 2  # particulars
_JARGON_OF_A_KEYWORD_LIST = 4
_BORROWED = 0.8
_FULL_SENTENCE = 6  # words
_HIDDEN_COMMENT = re.compile(r"<!--[^>]{0,500}>")
_DIGITS_AND_MARKS = re.compile(r"[\W\d_]+")


class Statement(Struct, frozen=True):
    text: str
    start: int
    block: Block
    title: str  # of its section; empty under the document's own title
    weight: float  # 0 when it would fit any skill at all, 1 when it is about this job
    is_repeat: bool


@once
def statements(skill: Skill) -> list[Statement]:
    """Headings and code are left out: neither is an instruction in itself."""
    seen: set[str] = set()
    found = []
    for block, start, text in islice(_sentences(skill), MOST_STATEMENTS):
        key = _DIGITS_AND_MARKS.sub("", text.lower())
        title = block.heading.title[:120] if block.heading and block.heading.level > 1 else ""
        found.append(Statement(text, start, block, title, weight_of(text), key in seen))
        seen.add(key)
    return found


def _sentences(skill: Skill) -> Iterator[tuple[Block, int, str]]:
    for block in skill.body.blocks:
        if block.kind in ("heading", "code"):
            continue
        text = _HIDDEN_COMMENT.sub(lambda comment: " " * len(comment[0]), block.text).replace("\n", " ")
        for start, sentence in [(0, text)] if block.kind == "row" else sentences(text):
            if word_count(sentence[:_LONGEST]) > 1 or "`" in sentence:
                yield block, block.start + start, sentence[:_LONGEST]


def weight_of(text: str) -> float:
    """The rubric's own vocabulary earns nothing: only what is said with it does."""
    jargon = sum(1 for _ in phrases.JARGON.find_all(text))
    particulars = particulars_in(text)
    is_keyword_list = jargon >= _JARGON_OF_A_KEYWORD_LIST and jargon * 2 > word_count(text)
    if phrases.SELF_PRAISE.occurs_in(text) or is_platitude(text):
        return 0
    if names_something(text):
        particulars += _NAME_IS_WORTH
    elif is_keyword_list:
        return 0
    elif phrases.HAND_WAVING.occurs_in(text):
        particulars //= 2
    return min(particulars / _PARTICULARS_FOR_FULL_WEIGHT, 1)


def particulars_in(text: str) -> int:
    for cue in (phrases.JARGON, phrases.ABSTRACT):
        for found in reversed(list(cue.find_all(text))):
            text = f"{text[: found.start]} {text[found.end :]}"
    return specific_words(text)


@once
def code_blocks(skill: Skill) -> list[Block]:
    """Those with something in them, each text once."""
    blocks = (block for block in skill.body.blocks if block.kind == "code" and block.text.strip())
    return list({block.text: block for block in blocks}.values())


@once
def concreteness(skill: Skill) -> float:
    """The share of the body that is about this job in particular. A plain safeguard counts neither way."""
    weights = [found.weight for found in statements(skill) if not (found.is_repeat or _is_safeguard(found))]
    weights += [1] * len(code_blocks(skill))
    return fmean(weights) if weights else 0


def _is_safeguard(statement: Statement) -> bool:
    """Such as "If the file is missing, stop and ask": it reads the same in any skill, and is still of use."""
    is_honest = phrases.HONESTY.occurs_in(statement.text) and word_count(statement.text) >= _FULL_SENTENCE
    return statement.weight < 1 and (is_honest or phrases.SELF_CONTAINED.occurs_in(statement.text))


def worth_of(skill: Skill, statement: Statement) -> float:
    """In a concrete body, a plain full sentence leans on the rest for its particulars.

    Squaring keeps a heap of nearly empty statements from adding up.
    """
    weight = statement.weight
    if weight or _is_safeguard(statement):
        weight += (1 - weight) * _BORROWED * concreteness(skill) ** 2
    return weight**2


@once
def body_tokens(skill: Skill) -> int:
    return max(token_estimate(skill.body_text, skill.body_utf8), 1)


def saying(skill: Skill, cue: Cue, section: Cue | None = None) -> list[Statement]:
    """The statements that hold `cue`, or stand under a heading that holds `section`. Each counts once."""
    return [
        statement
        for statement in statements(skill)
        if not statement.is_repeat
        and (cue.occurs_in(statement.text) or (section and section.occurs_in(statement.title)))
    ]


def line_of(skill: Skill, offset: int) -> int:
    return skill.main.at(offset).line
