"""How strongly the body's instructions show each good practice."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from skillgauge.analysis.cases import own_cases
from skillgauge.analysis.completion import names_something
from skillgauge.analysis.craft import phrases
from skillgauge.analysis.craft.checking import is_observable
from skillgauge.analysis.craft.documents import said_in_documents
from skillgauge.analysis.craft.faults import waives_a_safeguard
from skillgauge.analysis.craft.private_context import rests_on_private_context
from skillgauge.analysis.craft.scales import falling
from skillgauge.analysis.craft.statements import (
    Statement,
    body_tokens,
    code_blocks,
    concreteness,
    line_of,
    saying,
    statements,
    weight_of,
    worth_of,
)
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.language import word_count
from skillgauge.analysis.orders import is_order
from skillgauge.analysis.prose import PROSE_KINDS
from skillgauge.analysis.resources.mentions import SCRIPT_SUFFIXES
from skillgauge.analysis.safeguards import safeguards_in
from skillgauge.analysis.steps import Step, steps
from skillgauge.model.craft import Signal, Trait
from skillgauge.parse.markdown import Block
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

# In a longer body, more statements hold a phrase by chance, so more are asked for.
_SHORT_BODY = 400  # tokens
_SHORTEST = 0.8  # of that; a still shorter body is asked for no less
_GROWTH = 0.75
_BARE_MENTION = 0.1
_MOST_FOR_BARE_MENTIONS = 0.25
_CONCRETE = 0.8  # the worth of one concrete statement
_LEAST_FOR_ONE_CONCRETE = 0.3  # however long the body, the practice is not absent
_IN_A_DOCUMENT = 0.6  # which the agent may not read
_ENOUGH_IN_A_DOCUMENT = 3  # passages
_CHECKBOX = 0.4  # of a sentence that orders a check
_UNSPELT = 0.5
_MANY_RISKY_BLOCKS = 3
_ENOUGH_STEPS = 3
_ENDING = 12  # blocks, from the last step on
_SHORT_STEP = 10  # words
_LEFT_TO_GUESS = 0.3  # of a concrete step
_FAIR_SHARE = 0.2
_ENOUGH_KNOW_HOW = 8  # statements about this job
_CODE_IS_WORTH = 2  # statements

# For each trait: its phrases, the headings that announce it, and how many statements show it in full.
_PRACTICES: dict[Trait, tuple[Cue, Cue | None, float]] = {
    "limits": (phrases.LIMITS, phrases.LIMITS_SECTION, 1.6),
    "stops": (phrases.STOPS, None, 2.5),
    "decisions": (phrases.DECISIONS, None, 2.5),
    "inputs": (phrases.INPUTS, phrases.INPUTS_SECTION, 1.5),
    "checks": (phrases.CHECKS, phrases.CHECKS_SECTION, 1.6),
    "done": (phrases.DONE, phrases.DONE_SECTION, 0.9),
    "honesty": (phrases.HONESTY, None, 0.9),
    "failures": (phrases.FAILURES, phrases.FAILURES_SECTION, 2.5),
    "guardrails": (phrases.GUARDRAILS, None, 1.6),
    "safe execution": (phrases.SAFE_EXECUTION, None, 1.6),
    "output shape": (phrases.OUTPUT_SHAPE, phrases.OUTPUT_SECTION, 1.3),
    "candour": (phrases.CANDOUR, None, 1.3),
    "split": (phrases.SPLIT, None, 1),
    "returns": (phrases.RETURNS, None, 1),
    "merge": (phrases.MERGE, None, 0.8),
    "fallback": (phrases.FALLBACK, None, 0.5),
}
_LEFT_TO_DOCUMENTS: tuple[Trait, ...] = ("limits", "inputs", "checks", "done", "failures", "output shape")
WORDED_TRAITS: tuple[Trait, ...] = (*_PRACTICES, "graders")
_FORBIDS = Cue(r"(?:never|do not|don['’]t) (?:run|use)|skip", "不要运行|跳过")
_RUNS_A_CHECK = Cue(
    r"pytest|unittest|jest|vitest|(?:npm|pnpm|yarn|bun|cargo|go|dotnet|make|mvn|gradle|playwright)(?: run)? "
    r"(?:test|check|lint)|tsc|mypy|eslint|ruff"
    r"|[\w/-]*(?:validate|verify|check|lint)[\w-]*\.(?:py|sh|js|ts|mjs)"
    r"|\w+ validate"
)


def practices(skill: Skill) -> Iterator[tuple[Trait, Signal]]:
    for trait, (cue, section, enough) in _PRACTICES.items():
        found, code = _showing(skill, cue, section), _code_under(skill, section)
        if trait in ("checks", "done"):
            found += [each for each in _expectations(skill) if each not in found]
        signal = _signal(skill, found, code, enough)
        if trait == "done" and not (code or any(is_observable(each.text) for each in found)):
            signal = _as_opinion(skill, signal)
        if section and trait in _LEFT_TO_DOCUMENTS:
            elsewhere = _IN_A_DOCUMENT * min(said_in_documents(skill, section) / _ENOUGH_IN_A_DOCUMENT, 1)
            signal = Signal(max(signal.strength or 0, elsewhere), signal.line)
        if trait == "checks" and _runs_a_check(skill):
            signal = Signal(max(signal.strength or 0, _LEAST_FOR_ONE_CONCRETE), signal.line)
        yield trait, signal
    yield "graders", _graders(skill)


def _showing(skill: Skill, cue: Cue, section: Cue | None) -> list[Statement]:
    return [found for found in saying(skill, cue, section) if not waives_a_safeguard(found.text)]


@once
def _expectations(skill: Skill) -> list[Statement]:
    """What the result has to be, said at the last step or soon after it. That also tells when to stop."""
    if not (firsts := procedure(skill)):
        return []
    found = _showing(skill, phrases.EXPECTED, None)
    return [each for each in found if 0 <= each.block.index - firsts[-1].index <= _ENDING]


def _as_opinion(skill: Skill, done: Signal) -> Signal:
    """Nobody else could tell whether it holds. A longer body may spell that out somewhere else."""
    most = _MOST_FOR_BARE_MENTIONS if body_tokens(skill) <= _SHORT_BODY else _UNSPELT
    return Signal(min(done.strength or 0, most), done.line)


def _code_under(skill: Skill, section: Cue | None) -> list[Block]:
    return [
        block
        for block in code_blocks(skill)
        if section and block.heading and block.heading.level > 1 and section.occurs_in(block.heading.title)
    ]


def _signal(skill: Skill, found: Sequence[Statement], code: Sequence[Block], enough: float) -> Signal:
    needed = enough * max(body_tokens(skill) / _SHORT_BODY, _SHORTEST) ** _GROWTH
    said = sum(_worth(skill, statement) for statement in found) + len(code)
    strength = max(said / needed, min(len(found) * _BARE_MENTION, _MOST_FOR_BARE_MENTIONS))
    if said >= _CONCRETE:
        strength = max(strength, _LEAST_FOR_ONE_CONCRETE)
    best = max(found, key=lambda statement: statement.weight, default=None) or next(iter(code), None)
    return Signal(min(strength, 1), line_of(skill, best.start) if best else None)


def _worth(skill: Skill, statement: Statement) -> float:
    """A checklist is often a list of topics, which no step tells the agent to go through."""
    return worth_of(skill, statement) * (_CHECKBOX if phrases.CHECKBOX.occurs_in(statement.text) else 1)


def _graders(skill: Skill) -> Signal:
    """A check that does not rest on the agent's own opinion: a command, test prompts, or a measure."""
    checks = _showing(skill, phrases.CHECKS, phrases.CHECKS_SECTION) + _expectations(skill)
    for found in checks:
        if "`" in found.text or _leads_to_code(skill, found.block):
            return Signal(1, line_of(skill, found.start))
    if runs := [*_code_under(skill, phrases.CHECKS_SECTION), *_runs_a_check(skill)]:
        return Signal(1, line_of(skill, runs[0].start))
    if own_cases(skill).cases:
        return Signal(1)
    if measured := [
        found for found in checks if found.weight > 0.5 and phrases.MEASURABLE.occurs_in(found.text)
    ]:
        return Signal(0.6, line_of(skill, measured[0].start))
    return Signal(0 if skill.has_folder else None)


@once
def _runs_a_check(skill: Skill) -> list[Block]:
    spans = [span.block for span in skill.body.code_spans if _RUNS_A_CHECK.occurs_in(span.value)]
    blocks = [block for block in code_blocks(skill) if _RUNS_A_CHECK.occurs_in(block.text)]
    return [*(block for block in spans if not _FORBIDS.occurs_in(block.text)), *blocks]


def _leads_to_code(skill: Skill, block: Block) -> bool:
    return any(after.kind == "code" for after in skill.body.blocks[block.index + 1 : block.index + 2])


def know_how(skill: Skill) -> Signal:
    amount = sum(found.weight**2 for found in statements(skill) if not found.is_repeat)
    amount += _CODE_IS_WORTH * len(code_blocks(skill))
    return Signal(min(amount / _ENOUGH_KNOW_HOW, 1) ** 0.5 * min(concreteness(skill) / 0.75, 1))


@once
def procedure(skill: Skill) -> list[Block]:
    """The first block of each step. Steps need no numbers, and a body that is one list needs no verbs.

    Before any section, a numbered list is one too if each item gives an order after its label.
    """
    if found := steps(skill):
        return [step.blocks[0] for step in found]
    prose = [block for block in skill.body.blocks if block.kind in PROSE_KINDS and block.level <= 1]
    numbered = [block for block in prose if block.number is not None]
    if len(numbered) > 1 and len(numbered) * 5 >= len(skill.body.blocks):
        return numbered
    opening = [block for block in numbered if not (block.heading and block.heading.level > 1)]
    if len(opening) >= _ENOUGH_STEPS and all(map(_orders_after_label, opening)):
        return opening
    unnumbered = [
        block for block in prose if phrases.SEQUENCE.occurs_in(block.text) or _is_listed_step(block)
    ]
    return unnumbered if len(unnumbered) >= _ENOUGH_STEPS else []


def _orders_after_label(item: Block) -> bool:
    return any(map(is_order, item.text.split("**", 2)[1:]))


def _is_listed_step(block: Block) -> bool:
    title = block.heading.title if block.heading and block.heading.level > 1 else ""
    return phrases.PROCEDURE_SECTION.occurs_in(title) and is_order(block.text)


def _share_in_steps(skill: Skill) -> float:
    """Near 0 when a short list is lost in a long manual; 1 once the steps are a fair part of the body."""
    blocks = [block for step in steps(skill) for block in step.blocks] or procedure(skill)
    return min(sum(len(block.text) for block in blocks) / len(skill.body_text) / _FAIR_SHARE, 1)


def order(skill: Skill) -> Signal:
    if firsts := procedure(skill):
        return Signal(
            min(len(firsts) / _ENOUGH_STEPS, 1) * (0.5 + 0.5 * _share_in_steps(skill)),
            line_of(skill, firsts[0].start),
        )
    orders = sum(found.weight for found in statements(skill) if is_order(found.text))
    return Signal(min((orders + len(code_blocks(skill))) / 10, 0.4))


def concrete_steps(skill: Skill) -> Signal:
    """Material with no steps can be applied, but the agent has to work out how."""
    if found := steps(skill):
        weights = [_step_weight(skill, step) for step in found]
    else:
        weights = [
            _LEFT_TO_GUESS if rests_on_private_context(first.text[:600]) else weight_of(first.text[:600])
            for first in procedure(skill)
        ]
    if not weights:
        return Signal(0.65 * (know_how(skill).strength or 0))
    strength = min(fmean(weights) / 0.85, 1) * (0.7 + 0.3 * _share_in_steps(skill))
    return Signal(strength, line_of(skill, procedure(skill)[0].start))


def _step_weight(skill: Skill, step: Step) -> float:
    if any(block.kind == "code" for block in step.blocks):
        return 1
    text = " ".join(block.text[:600] for block in step.blocks[:8])
    if word_count(text) <= 2 * _SHORT_STEP and rests_on_private_context(text):
        most = _LEFT_TO_GUESS
    elif names_something(text):
        most = 1 if step.completion else 0.3
    else:
        most = 0.85 if step.completion and not _only_waves(skill, text) else 0.3
    return most * weight_of(text)


def _only_waves(skill: Skill, text: str) -> bool:
    """A short step in a short body has no room for both "as appropriate" and an instruction."""
    is_short = word_count(text) <= _SHORT_STEP and body_tokens(skill) <= _SHORT_BODY
    return is_short and phrases.HAND_WAVING.occurs_in(text)


def held_commands(skill: Skill) -> Signal:
    """Commands that change a machine or a live system need a confirmation somewhere."""
    risky = [block for block in code_blocks(skill) if phrases.RISKY_COMMAND.occurs_in(block.text)]
    unheld = max(len(risky) - sum(1 for _ in safeguards_in(skill.body_text)), len(risky) / 3)
    return Signal(falling(unheld, 0, _MANY_RISKY_BLOCKS), is_excused=True)


def tools(skill: Skill) -> Signal:
    """A job that needs no tool loses little by naming none, as long as its instructions are concrete."""
    named = len({span.value for span in skill.body.code_spans}) + _CODE_IS_WORTH * len(code_blocks(skill))
    has_scripts = any(file.suffix in SCRIPT_SUFFIXES for file in skill.files)
    earned = min(named / 5, 1 if has_scripts else 0.85)
    return Signal(max(earned, 0.8 * concreteness(skill)), is_excused=earned < 0.8 * concreteness(skill))
