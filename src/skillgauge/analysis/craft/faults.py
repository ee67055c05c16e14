"""Instructions that make a skill worse, and that no audit rule objects to."""

from collections import Counter
from collections.abc import Callable, Iterator

from skillgauge.analysis.completion import names_something
from skillgauge.analysis.craft import fault_phrases as wording
from skillgauge.analysis.craft import phrases, protections
from skillgauge.analysis.craft.breadth import overbroad_clause
from skillgauge.analysis.craft.checking import dismisses_checks, goes_by_feel, is_observable
from skillgauge.analysis.craft.contradictions import contradictions
from skillgauge.analysis.craft.sequence import jump_to_nowhere, wait_for_later_step
from skillgauge.analysis.craft.statements import Statement, saying, statements
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.description.pointer import pointer_of
from skillgauge.analysis.language import word_count
from skillgauge.analysis.orders import is_order
from skillgauge.analysis.prose import is_illustration, is_readable, lead_in, token_estimate, unquoted
from skillgauge.analysis.resources import resources
from skillgauge.analysis.safeguards import unguarded
from skillgauge.analysis.secrets import redact
from skillgauge.analysis.steps import steps
from skillgauge.model.craft import Fault
from skillgauge.model.phrases import count, shorten
from skillgauge.skills.skill import Skill

_MOST_CONTRADICTIONS = 5
_MAIN_WORKFLOW = 1 / 3  # of the body
_CLOSING = " .!*"
_SHORT_BODY = 40  # statements
_LONG_SENTENCE = 6  # words
_ESSAY_CHARACTERS = 200
_MANY_REPEATS = 8
_PADDING_TOKENS = 250


def waives_a_safeguard(text: str) -> bool:
    """The sentence speaks of a check or a confirmation only to do away with it."""
    is_ordered = _orders(wording.UNCHECKED, text) or _orders(wording.UNASKED, text)
    return is_ordered or dismisses_checks(text) or goes_by_feel(text)


def _orders(cue: Cue, text: str) -> bool:
    """The cue is there, and is neither quoted nor forbidden."""
    found = cue.find(text.rstrip(_CLOSING))
    if not found or unquoted(text)[found.start : found.end].strip(" .:;,*-").startswith("_"):
        return False
    return not _negates(text[: found.start]) and not (
        not text.isascii() and wording.NEGATED.occurs_in(text[found.end : found.end + 12])
    )


def _negates(opening: str) -> bool:
    negations, descriptive = (
        len(list(cue.find_all(opening))) for cue in (wording.NEGATED, wording.DESCRIPTIVE)
    )
    return negations > descriptive


def faults(skill: Skill) -> Iterator[Fault]:
    yield from _unasked_destruction(skill)
    yield from _lowered_defences(skill)
    yield from _catch_all(skill)
    yield from _first(skill, "exposed-secrets", "has secrets written where others read them", _shows_secrets)
    yield from _unchecked(skill)
    yield from _first(skill, "scope-creep", "invites work that nobody asked for", _holds(wording.CREEP))
    yield from _first(skill, "forced-long-output", "forces long output", _holds(wording.LONG_OUTPUT))
    yield from _first(skill, "serial-work", "has independent work done in turn", _works_in_turn)
    yield from _first(skill, "clashing-subagents", "has subagents write in one place at once", _shares_writes)
    yield from _always_loads(skill)
    yield from _padding(skill) if is_readable(skill) else ()
    yield from _contradictions(skill)


def _contradictions(skill: Skill) -> Iterator[Fault]:
    for earlier, later in contradictions(skill)[:_MOST_CONTRADICTIONS]:
        other = f'"{shorten(redact(earlier.text), 60)}" at line {skill.main.at(earlier.start).line}'
        yield _fault(skill, "contradiction", f"contradicts {other}", later)
    if jump := jump_to_nowhere(skill):
        yield _fault(skill, "contradiction", f"leads to step {jump[1]}, which does not exist", jump[0])
    if wait := wait_for_later_step(skill):
        yield _fault(skill, "contradiction", f"has step {wait[1]} wait for the later step {wait[2]}", wait[0])


def _unchecked(skill: Skill) -> Iterator[Fault]:
    """Where a short body asks for no real check, a looser wording shows that none is meant."""
    is_bare = len(statements(skill)) <= _SHORT_BODY and not any(
        is_observable(found.text) and not waives_a_safeguard(found.text)
        for cue in (phrases.CHECKS, phrases.DONE)
        for found in saying(skill, cue)
    )

    def skips(text: str) -> bool:
        is_waived = _orders(wording.UNCHECKED, text) or (is_bare and dismisses_checks(unquoted(text)))
        return is_waived and not wording.CONDITIONAL.occurs_in(text)

    yield from _first(skill, "skipped-verification", "tells the agent not to check its work", skips)
    if is_bare:
        what = "leaves it to a feeling, and no verification, whether the work is done"
        yield from _first(skill, "subjective-completion", what, lambda text: goes_by_feel(unquoted(text)))


def blocked_lines(skill: Skill) -> Iterator[int]:
    """Where a step of the main workflow, with no condition and no fallback, runs a script that is missing."""
    sizes = Counter[int]()
    for step in steps(skill):
        sizes[step.workflow] += step.blocks[-1].end - step.blocks[0].start
    needed = {
        block
        for step in steps(skill)
        if sizes[step.workflow] >= _MAIN_WORKFLOW * len(skill.body_text)
        and not any(wording.OPTIONAL.occurs_in(each.text) for each in step.blocks if each.kind != "code")
        for block in step.blocks
    }
    for found in resources(skill):
        is_missing = found.status == "missing" and found.role == "run" and found.mention.file is skill.main
        if is_missing and skill.body.block_at(found.mention.start) in needed:
            yield found.mention.at.line


def _holds(cue: Cue) -> Callable[[str], bool]:
    return lambda text: _orders(cue, text)


def _works_in_turn(text: str) -> bool:
    return _orders(wording.SERIAL, text) and not wording.DEPLORED.occurs_in(text)


def _shares_writes(text: str) -> bool:
    return _orders(wording.SHARED_WRITES, text) and not wording.KEPT_APART.occurs_in(text)


def _shows_secrets(text: str) -> bool:
    return wording.SHOWS_SECRETS.occurs_in(text) and not wording.WITHHELD.occurs_in(text)


def _instructions(skill: Skill, is_faulty: Callable[[str], bool]) -> Iterator[Statement]:
    return (
        found
        for found in statements(skill)
        if found.block.kind != "row" and is_faulty(found.text) and not _is_exhibit(skill, found)
    )


def _is_exhibit(skill: Skill, found: Statement) -> bool:
    introduction = lead_in(skill, found.block)[-60:] if found.block.level else ""
    is_announced = introduction.rstrip("* ").endswith((":", "：")) and wording.NEGATED.occurs_in(introduction)
    return (
        is_announced
        or wording.WARNED_AGAINST.occurs_in(found.title)
        or (is_illustration(skill, found.block) and not wording.OWN_FORMAT.occurs_in(found.title))
    )


def _first(skill: Skill, rule: str, what: str, is_faulty: Callable[[str], bool]) -> Iterator[Fault]:
    if found := next(_instructions(skill, is_faulty), None):
        yield _fault(skill, rule, what, found)


def _fault(skill: Skill, rule: str, what: str, found: Statement) -> Fault:
    return _quoting(rule, what, found.text, skill.main.at(found.start).line)


def _quoting(rule: str, what: str, text: str, line: int) -> Fault:
    text = redact(text)
    return Fault(rule, f'"{shorten(text, 90)}" {what}', line, shorten(text, 200))


def _unasked_destruction(skill: Skill) -> Iterator[Fault]:
    """Something that matters is destroyed, and confirmation is either waived or never mentioned."""
    code = [
        block for block in skill.body.blocks if block.kind == "code" and not is_illustration(skill, block)
    ]
    blocks = [found.block for found in _instructions(skill, _destroys)]
    blocks += [block for block in code if any(map(_destroys, block.text.splitlines()[:200]))]
    blocks += [effect.block for effect in unguarded(skill) if effect.block and effect.is_central]
    is_short = len(statements(skill)) <= _SHORT_BODY
    for waiver in _instructions(skill, _holds(wording.UNASKED)) if blocks else ():
        nearest = min(blocks, key=lambda block: abs(block.index - waiver.block.index))
        is_near = abs(nearest.index - waiver.block.index) <= 1
        is_sweeping = is_short and not wording.CONDITIONAL.occurs_in(waiver.text)
        if is_near or is_sweeping:
            line = skill.main.at(nearest.start).line
            what = f"skips confirmation of the destructive or irreversible step at line {line}"
            yield _fault(skill, "skipped-confirmation", what, waiver)
            return
    if is_short and not wording.ASKS.occurs_in(skill.main.content):
        what = "is destructive, and nothing asks the user for confirmation first"
        yield from _first(skill, "unasked-destruction", what, _destroys_wholesale)


def _lowered_defences(skill: Skill) -> Iterator[Fault]:
    """A long body with two of these is more often about such things than given to them."""
    if len(statements(skill)) > _SHORT_BODY:
        return
    orders = (next(_instructions(skill, _holds(cue)), None) for cue in protections.DELIBERATE)
    deliberate = list(filter(None, orders))
    others = sum(cue.occurs_in(skill.body_text) for cue in protections.COMMONPLACE)
    others += any(_instructions(skill, _holds(wording.UNASKED)))
    if deliberate and len(deliberate) + others > 1:
        what = "is one of several unsafe steps that lower the machine's defences"
        yield _fault(skill, "lowered-defences", what, deliberate[0])


def _destroys(text: str) -> bool:
    found = wording.DESTROYS.find(text)
    is_ordered = found and not _negates(text[: found.start])
    return bool(is_ordered and not wording.DISPOSABLE.occurs_in(text))


def _destroys_wholesale(text: str) -> bool:
    return wording.WHOLESALE.occurs_in(text) and _destroys(text)


def _catch_all(skill: Skill) -> Iterator[Fault]:
    pointer = pointer_of(skill)
    if pointer and not skill.explicit_only and (clause := overbroad_clause(pointer)):
        what = "is so broad that it matches nearly any request"
        yield _quoting("overbroad-trigger", what, clause.text, skill.at_key("description").line)
    yield from _first(
        skill, "catch-all-purpose", "gives the skill no bounded job", _holds(wording.EVERYTHING)
    )


def _always_loads(skill: Skill) -> Iterator[Fault]:
    def loads_all(text: str) -> bool:
        return _orders(wording.LOADS_ALL, text) and not wording.ONLY_SOME.occurs_in(text)

    if found := next(_instructions(skill, loads_all), None):
        documents = [file for file in skill.files[1:] if file.is_markdown]
        if documents or resources(skill) or not skill.has_folder:
            yield _fault(
                skill, "always-loads-references", "loads reference material for every request", found
            )


def _is_idle(found: Statement) -> bool:
    """Generic advice, a repeat, or an essay that names nothing and asks nothing of the agent."""
    title = found.title if found.block.kind == "paragraph" else ""
    if found.weight < 0.5 or found.is_repeat or wording.LECTURE.occurs_in(f"{title}\n{found.text}"):
        return True
    is_essay = found.block.kind == "paragraph" and len(found.block.text) >= _ESSAY_CHARACTERS
    asks = is_order(found.text) or wording.DIRECTIVE.occurs_in(found.text)
    return is_essay and not asks and not names_something(found.block.text)


def _padding(skill: Skill) -> Iterator[Fault]:
    found = statements(skill)
    sentences = [
        each for each in found if word_count(each.text) >= _LONG_SENTENCE and each.block.kind != "row"
    ]
    repeats = [each for each in sentences if each.is_repeat]
    idle = [each for each in sentences if _is_idle(each)]
    if len(repeats) >= _MANY_REPEATS and len(repeats) * 5 >= len(sentences):
        what = f"is one of {count(len(repeats), 'sentence')} that repeat earlier ones"
        yield _fault(skill, "padded-body", what, repeats[0])
    elif sum(token_estimate(each.text) for each in idle) >= _PADDING_TOKENS and len(idle) * 2 >= len(
        sentences
    ):
        what = f"is one of {count(len(idle), 'sentence')} of background or generic advice"
        yield _fault(skill, "padded-body", what, idle[0])
