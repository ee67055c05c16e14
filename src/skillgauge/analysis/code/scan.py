"""Reads each unit of a skill's code once, and keeps what the rules and the capability table need."""

import contextlib
import time
from collections.abc import Iterator

from msgspec import Struct

from skillgauge.analysis.code.effects import Effect, EffectKind
from skillgauge.analysis.code.foreign import follow_lines
from skillgauge.analysis.code.interpret import follow, interpret_nested
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.stance import is_ordered, is_warned_against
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


class Scan(Struct, frozen=True):
    acts: dict[EffectKind, list[Act]] = {}
    broken: list[tuple[Unit, Breakage]] = []
    unread: list[tuple[Unit, str]] = []  # with why, completing "This code ..."

    def of(self, *kinds: EffectKind) -> Iterator[Act]:
        for kind in kinds:
            yield from self.acts.get(kind, ())


@once
def scan_code(skill: Skill) -> Scan:
    def shipped(path: str) -> tuple[str, str | None] | None:
        """The skill's own file that a path leads to, whatever stands for the skill's folder in it."""
        parts = path.split("/")[-8:]
        file = next(filter(None, (skill.by_path.get("/".join(parts[at:])) for at in range(len(parts)))), None)
        return (_unreserved(file.content), language_of(file)) if file else None

    scan = Scan()
    machines: dict[SkillFile | None, Machine] = {}
    steps, deadline = 0, time.thread_time() + _MOST_SECONDS_A_SKILL
    for unit in units_of(skill):
        if steps > _MOST_STEPS_A_SKILL or time.thread_time() > deadline:
            scan.unread.append(
                (unit, "comes after more code than one skill may have, as does all that follows it")
            )
            break
        document = unit.file if unit.origin == "prose" else None
        if document and document in machines:
            machine = machines[document]
            machine.carry_on()
        else:
            machine = Machine(interpret_nested, shipped, is_unattended=unit.is_unattended)
            machines = {document: machine}
        _read(unit, machine, scan)
        steps += machine.steps + 100
        for effect in machine.effects:
            scan.acts.setdefault(effect.kind, []).append(Act(unit, effect))
    return scan


def _unreserved(code: str) -> str:
    return code if code.isascii() else RESERVED.sub("\U0001f4a0", code)


def _read(unit: Unit, machine: Machine, scan: Scan) -> None:
    code = _unreserved(unit.code)
    problem: str | None = f"is written in {unit.language}, which is not analysed"
    if unit.language in ANALYSED:
        try:
            parsed = parse_script(code, unit.language)
            problem = None if unit.origin == "prose" else _check_syntax(unit, parsed, scan)
            follow(machine, parsed)
        except TooComplexError as error:
            problem = str(error)
        except RecursionError:
            problem = "nests too deeply to follow"
    if problem:
        if unit.origin != "prose" or unit.language in ANALYSED:
            scan.unread.append((unit, problem))
        machine.renew_budget()
        with contextlib.suppress(TooComplexError):
            follow_lines(machine, code)


def _check_syntax(unit: Unit, parsed: Parsed, scan: Scan) -> str | None:
    if unit.origin == "script" and (breakage := breakage_in(parsed)):
        scan.broken.append((unit, breakage))
    unplaced = errors_in(parsed.root)
    if sum(node.end_byte - node.start_byte for node in unplaced) > _MOST_UNPLACED_BYTES:
        return f"could be parsed only in part, from line {unplaced[0].start_point[0] + 1}"
    return None
