"""A test case for a skill, whichever kind of file it came from."""

import hashlib
from collections.abc import Iterable

from msgspec import Struct, json

from skillgauge.model.errors import SkillgaugeError


class Case(Struct, frozen=True):
    query: str
    should_trigger: bool
    file: str = ""  # as shown to the user
    line: int = 1


class CaseFile(Struct, frozen=True):
    file: str
    cases: tuple[Case, ...]
    behaviour_only: bool = False  # it never says when to fire, so every prompt is taken as one that should
    skill: str | None = None  # the skill that it says it is for
    includes: tuple[str, ...] = ()  # glob patterns of more files, relative to its folder


class CaseError(SkillgaugeError):
    def __init__(self, file: str, line: int, problem: str, fix: str | None = None) -> None:
        super().__init__(f"{file}:{line}: {problem}" + (f"; {fix}" if fix else ""))
        self.file = file
        self.line = line
        self.problem = problem
        self.fix = fix


class CaseSet(Struct, frozen=True):
    """The cases of one or more files, each query once."""

    cases: tuple[Case, ...] = ()
    files: tuple[CaseFile, ...] = ()
    problems: tuple[CaseError, ...] = ()

    @property
    def positives(self) -> list[str]:
        return [case.query for case in self.cases if case.should_trigger]

    @property
    def negatives(self) -> list[str]:
        return [case.query for case in self.cases if not case.should_trigger]


def digest(cases: Iterable[Case]) -> str:
    """The same for the same queries and labels, in any order and any file format."""
    labelled = sorted((" ".join(case.query.split()), case.should_trigger) for case in cases)
    return hashlib.sha256(json.encode(labelled)).hexdigest()
