"""Whether a body tells an agent how to do one job, or is a manual about a subject."""

from collections.abc import Iterator

from skillgauge.analysis.craft import phrases
from skillgauge.analysis.craft.practices import procedure
from skillgauge.analysis.craft.scales import falling, rising
from skillgauge.analysis.craft.statements import (
    Statement,
    body_tokens,
    code_blocks,
    concreteness,
    line_of,
    statements,
    worth_of,
)
from skillgauge.analysis.cues import MARKS, Cue
from skillgauge.analysis.orders import is_order
from skillgauge.analysis.prose import token_estimate
from skillgauge.model.craft import Signal, Trait
from skillgauge.parse.markdown import Block
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

_DIRECTIVE_SHARE = 0.5  # of the body's tokens
_FEW_TOPICS, _MANY_TOPICS = 8, 45  # headings
_FREE_SAMPLE_TOKENS = 150
_ALL_SAMPLES = 0.6  # of the body's tokens
_MANY_TEXTBOOK_HEADINGS = 6
_SHELLS = frozenset(("bash", "sh", "shell", "zsh", "console", "powershell", "pwsh", "cmd"))
_LONGEST_COMMAND = 60  # tokens
# No list has every verb. A bare word that opens a sentence and takes an object is one.
_TAKES_AN_OBJECT = Cue(
    anywhere=rf"\A{MARKS}(?:[a-z-]{{2,14}}(?: out| up| off| back| down)? (?:the|an?|each|every|everything|all"
    r"|any|it|them|those|your) |[把将用按逐])"
)
_NO_VERB = Cue(
    r"\w+(?:[^s\W]s|ing|ed|ly)|in|on|at|for|with|without|from|by|of|to|after|before|and|but|or|so|not|since"
    r"|because|while|where|what|how|why|once|all|both|over|under|about|above|below|like|here|there|are|can"
    r"|inside|outside|within|between|across|through(?:out)?|behind|beyond|among|near|into|per|via|now|today",
    before=rf"\A{MARKS}",
)


def focus_signals(skill: Skill) -> Iterator[tuple[Trait, Signal]]:
    headings = [block for block in skill.body.blocks if block.kind == "heading"]
    textbook = sum(phrases.TEXTBOOK_SECTION.occurs_in(block.title[:120]) for block in headings)
    textbook_free = falling(textbook, 1, _MANY_TEXTBOOK_HEADINGS)
    is_particular = rising(concreteness(skill), 0.2, 0.75)
    topics = falling(len(headings) - len(procedure(skill)), _FEW_TOPICS, _MANY_TOPICS)
    yield "direction", direction(skill)
    yield "one job", Signal(is_particular * (topics + textbook_free) / 2)
    yield "substance", Signal(is_particular * (2 * _sample_free(skill) + textbook_free) / 3)


@once
def direction(skill: Skill) -> Signal:
    """The share of the body that gives an order, a rule or a condition about this job."""
    directives = [found for found in statements(skill) if not found.is_repeat and _directs(found)]
    tokens = sum(token_estimate(found.text) * worth_of(skill, found) for found in directives)
    tokens += sum(token_estimate(block.text) for block in code_blocks(skill) if _is_command(skill, block)) / 2
    line = line_of(skill, directives[0].start) if directives else None
    return Signal(rising(tokens / body_tokens(skill), 0, _DIRECTIVE_SHARE), line)


def _directs(statement: Statement) -> bool:
    """What stands under a heading for checks or completion is an instruction in any grammar."""
    is_placed = not phrases.CHECKBOX.occurs_in(statement.text) and any(
        section.occurs_in(statement.title) for section in (phrases.CHECKS_SECTION, phrases.DONE_SECTION)
    )
    text = statement.text
    is_imperative = is_order(text) or (_TAKES_AN_OBJECT.occurs_in(text) and not _NO_VERB.occurs_in(text))
    return is_placed or is_imperative or phrases.RULING.occurs_in(text)


def _is_command(skill: Skill, block: Block) -> bool:
    """A few lines of shell that a sentence leads up to, and not one more entry in a catalogue."""
    is_introduced = block.index > 0 and skill.body.blocks[block.index - 1].kind in ("paragraph", "item")
    return is_introduced and block.language in _SHELLS and token_estimate(block.text) <= _LONGEST_COMMAND


def _sample_free(skill: Skill) -> float:
    """Pages of sample code and templates load on every run, and the model could write most of them itself."""
    samples = sum(token_estimate(block.text) for block in code_blocks(skill) if not _is_command(skill, block))
    return falling((samples - _FREE_SAMPLE_TOKENS) / body_tokens(skill), 0.1, _ALL_SAMPLES)
