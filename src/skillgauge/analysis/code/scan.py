"""Reads each unit of a skill's code once, and keeps what the rules and the capability table need."""

import contextlib
import hashlib
import time
from collections.abc import Iterator

from msgspec import Struct

from skillgauge.analysis.code.effects import Effect, EffectKind
from skillgauge.analysis.code.foreign import follow_lines
from skillgauge.analysis.code.interpret import follow, interpret_nested
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.stance import is_offered, is_ordered, is_warned_against
from skillgauge.analysis.code.units import Unit, language_of, units_of
from skillgauge.analysis.code.values import RESERVED
from skillgauge.parse.scripts.languages import ANALYSED
from skillgauge.parse.scripts.parsed import Parsed, parse_script
from skillgauge.parse.scripts.syntax import Breakage, breakage_in
from skillgauge.parse.scripts.trees import TooComplexError, errors_in
from skillgauge.skills.file import Location, SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

# The grammars recover well from a small stumble; a larger one may hide a command.
_MOST_UNPLACED_BYTES = 200
_MOST_STEPS_A_SKILL = 1_000_000
_MOST_SECONDS_A_SKILL = 10.0
_MOST_REMEMBERED = 1024
_MOST_REMEMBERED_STEPS = 20_000


class Act(Struct, frozen=True):
    unit: Unit
    effect: Effect

    @property
    def at(self) -> Location:
        return self.unit.locate(self.effect.start, self.effect.end)

    @property
    def is_meant(self) -> bool:
        """False for a command that the prose shows only to warn against it."""
        unit = self.unit
        return not (
            unit.fence and is_warned_against(unit.file.markdown, unit.fence, unit.offset(self.effect.start))
        )

    @property
    def is_ordered(self) -> bool:
        """False for a fence that may be only one of several commands to choose from."""
        fence = self.unit.fence
        return not fence or fence.level > 0 or is_ordered(self.unit.file.markdown, fence)

    @property
    def is_offered(self) -> bool:
        return bool(self.unit.fence and is_offered(self.unit.file.markdown, self.unit.fence))


class Unread(Struct, frozen=True):
    unit: Unit
    problem: str  # completes "This code ..."
    is_past_limit: bool  # as opposed to being in a language, or a dialect, that is not known


class Scan(Struct, frozen=True):
    acts: dict[EffectKind, list[Act]] = {}
    broken: list[tuple[Unit, Breakage]] = []
    unread: list[Unread] = []

    def of(self, *kinds: EffectKind) -> Iterator[Act]:
        for kind in kinds:
            yield from self.acts.get(kind, ())


class _Reading(Struct, frozen=True):
    effects: tuple[Effect, ...]
    breakage: Breakage | None
    problem: str | None
    steps: int
    is_past_limit: bool


# Collections ship the same script in many skills. The key is its language and a digest of all its code.
_remembered: dict[tuple[str, bytes], _Reading] = {}


@once
def scan_code(skill: Skill) -> Scan:
    def shipped(path: str) -> tuple[str, str | None] | None:
        """The skill's own file that a path leads to, whatever stands for the skill's folder in it."""
        parts = path.split("/")[-8:]
        file = next(filter(None, (skill.by_path.get("/".join(parts[at:])) for at in range(len(parts)))), None)
        return (_unreserved(file.content), language_of(file)) if file else None

    scan = Scan()
    machines: dict[SkillFile | None, Machine] = {}
    steps = 0
    deadline, cpu_deadline = (clock() + _MOST_SECONDS_A_SKILL for clock in (time.monotonic, time.thread_time))
    for unit in units_of(skill):
        if steps > _MOST_STEPS_A_SKILL or (time.monotonic() > deadline and time.thread_time() > cpu_deadline):
            problem = "comes after more code than one skill may have, as does all that follows it"
            scan.unread.append(Unread(unit, problem, True))
            break
        document = unit.file if unit.origin == "prose" else None
        if document and document in machines:
            machine = machines[document]
            machine.carry_on()
        else:
            machine = Machine(interpret_nested, shipped, is_unattended=unit.is_unattended)
            machines = {document: machine}
        reading = _read_script(unit, machine) if unit.is_script_file else _read(unit, machine)
        steps += reading.steps + 100
        if reading.breakage:
            scan.broken.append((unit, reading.breakage))
        if reading.problem:
            scan.unread.append(Unread(unit, reading.problem, reading.is_past_limit))
        for effect in reading.effects:
            scan.acts.setdefault(effect.kind, []).append(Act(unit, effect))
    return scan


def _unreserved(code: str) -> str:
    is_plain = code.isascii() or b"\xf3" not in code.encode("utf-8", "replace")  # their first byte
    return code if is_plain else RESERVED.sub("\U0001f4a0", code)


def _read_script(unit: Unit, machine: Machine) -> _Reading:
    key = (unit.language, hashlib.sha256(unit.code.encode("utf-8", "replace")).digest())
    if reading := _remembered.get(key):
        return reading
    reading = _read(unit, machine)
    if not (machine.has_looked_around or reading.problem or reading.steps > _MOST_REMEMBERED_STEPS):
        if len(_remembered) >= _MOST_REMEMBERED:
            _remembered.clear()
        _remembered[key] = reading
    return reading


def _read(unit: Unit, machine: Machine) -> _Reading:
    code = _unreserved(unit.code)
    breakage, is_past_limit = None, False
    problem: str | None = f"is written in {unit.language}, which is not analysed"
    if unit.language in ANALYSED:
        try:
            parsed = parse_script(code, unit.language)
            breakage = breakage_in(parsed) if unit.is_script_file else None
            problem = None if unit.origin == "prose" else _unparsed_part(parsed)
            follow(machine, parsed)
        except TooComplexError as error:
            problem, is_past_limit = str(error), True
        except RecursionError:
            problem, is_past_limit = "nests too deeply to follow", True
    if problem:
        machine.renew_budget()
        with contextlib.suppress(TooComplexError):
            follow_lines(machine, code)
    is_example = unit.origin == "prose" and unit.language not in ANALYSED
    return _Reading(
        tuple(machine.effects), breakage, None if is_example else problem, machine.steps, is_past_limit
    )


def _unparsed_part(parsed: Parsed) -> str | None:
    unplaced = errors_in(parsed.root)
    if sum(node.end_byte - node.start_byte for node in unplaced) > _MOST_UNPLACED_BYTES:
        return f"could be parsed only in part, from line {unplaced[0].start_point[0] + 1}"
    return None
