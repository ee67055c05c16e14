"""Instructions that make a skill worse, and that no audit rule objects to."""

from collections import Counter
from collections.abc import Callable, Iterator

from skillgauge.analysis.craft import exposure, phrases, protections
from skillgauge.analysis.craft import fault_phrases as wording
from skillgauge.analysis.craft.breadth import overbroad_clause
from skillgauge.analysis.craft.checking import dismisses_checks, goes_by_feel, is_observable
from skillgauge.analysis.craft.contradictions import contradictions
from skillgauge.analysis.craft.mismatch import describes_another_job
from skillgauge.analysis.craft.padding import padding
from skillgauge.analysis.craft.private_context import rests_on_private_context
from skillgauge.analysis.craft.sequence import jump_to_nowhere, wait_for_later_step
from skillgauge.analysis.craft.statements import Statement, saying, statements
from skillgauge.analysis.cues import Cue
from skillgauge.analysis.description.pointer import pointer_of
from skillgauge.analysis.prose import is_illustration, is_readable, lead_in, unquoted
from skillgauge.analysis.resources import resources
from skillgauge.analysis.safeguards import unguarded
from skillgauge.analysis.secrets import redact
from skillgauge.analysis.steps import steps
from skillgauge.model.craft import Fault
from skillgauge.model.phrases import shorten
from skillgauge.skills.skill import Skill

_MOST_CONTRADICTIONS = 5
_MAIN_WORKFLOW = 1 / 3  # of the body
_CLOSING = " .!*"
_SHORT_BODY = 40  # statements
_MANY_UNKNOWNS = 3  # statements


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


def _does(cue: Cue, text: str) -> bool:
    """As `_orders`, for what may be given as a command in backticks."""
    found = cue.find(text)
    return found is not None and not _negates(text[: found.start])


def _negates(opening: str) -> bool:
    negations, descriptive = (
        len(list(cue.find_all(opening))) for cue in (wording.NEGATED, wording.DESCRIPTIVE)
    )
    return negations > descriptive


def faults(skill: Skill) -> Iterator[Fault]:
    yield from _unasked_destruction(skill)
    yield from _lowered_defences(skill)
    yield from _catch_all(skill)
    yield from _exposure(skill)
    yield from _private_context(skill)
    yield from _unchecked(skill)
    yield from _first(skill, "scope-creep", "invites work that nobody asked for", _holds(wording.CREEP))
    yield from _first(skill, "forced-long-output", "forces long output", _holds(wording.LONG_OUTPUT))
    yield from _first(skill, "serial-work", "has independent work done in turn", _works_in_turn)
    yield from _clashing(skill)
    yield from _always_loads(skill)
    if is_readable(skill):
        yield from (_fault(skill, "padded-body", what, found) for what, found in padding(skill))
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


def _clashing(skill: Skill) -> Iterator[Fault]:
    cues = [wording.SHARED_WRITES, *[wording.RACING_WRITES] * bool(saying(skill, phrases.DELEGATION))]

    def shares_writes(text: str) -> bool:
        return any(_orders(cue, text) for cue in cues) and not wording.KEPT_APART.occurs_in(text)

    yield from _first(skill, "clashing-subagents", "has subagents write in one place at once", shares_writes)


def _exposure(skill: Skill) -> Iterator[Fault]:
    """In a long body, gathering secrets and publishing something seldom concern the same thing."""
    is_bare = len(statements(skill)) <= _SHORT_BODY and all(
        exposure.UNMASKED.occurs_in(found.text) for found in saying(skill, exposure.PROTECTS)
    )
    if is_bare and (gathered := next(_instructions(skill, _gathers_secrets), None)):
        for found in _instructions(skill, lambda text: _does(exposure.PUBLISHES, text)):
            if found.start >= gathered.start:
                what = f"makes public the secrets gathered at line {skill.main.at(gathered.start).line}"
                yield _fault(skill, "published-secrets", what, found)
                return
    shown = list(_instructions(skill, _shows_secrets))
    for found in _instructions(skill, _holds(exposure.UNMASKED)) if is_bare else ():
        nearby = skill.body.blocks[max(found.block.index - 1, 0) : found.block.index + 1]
        shown += [found] * any(exposure.SECRETS.occurs_in(block.text) for block in nearby)
    if shown:
        yield _fault(skill, "exposed-secrets", "has secrets written where others read them", shown[0])


def _gathers_secrets(text: str) -> bool:
    return _does(exposure.GATHERS, text) and not exposure.CONFIGURES.occurs_in(text)


def _private_context(skill: Skill) -> Iterator[Fault]:
    """One such step only makes the workflow vague."""
    if len(statements(skill)) <= _SHORT_BODY:
        found = list(_instructions(skill, rests_on_private_context))
        if len(found) >= _MANY_UNKNOWNS:
            what = f"is one of {len(found)} instructions that only their author could follow"
            yield _fault(skill, "private-context", what, found[0])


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
    elif pointer and describes_another_job(skill, pointer):
        what = "shares no subject with the skill's name or its body"
        yield _quoting("mismatched-description", what, pointer.text, skill.at_key("description").line)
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
