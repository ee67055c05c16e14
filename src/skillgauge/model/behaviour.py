"""Behaviour cases, and the outcome of testing whether a skill helps."""

from collections import Counter
from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple

from skillgauge.model.case import CaseError
from skillgauge.model.judge import JudgeUse
from skillgauge.model.score import Basis
from skillgauge.model.trigger import Calls, Interval

Kind = Literal["positive", "negative", "boundary"]
Method = Literal["deterministic", "judged"]  # [D] and [J]
Arm = Literal["with_skill", "without_skill", "old_skill"]  # as skill-creator names them
Verdict = Literal["helps", "hurts", "not-enough-evidence"]


class Matches(Struct, frozen=True):
    """This and the next three are the deterministic graders of `claude plugin eval`."""

    pattern: str
    target: Literal["last_message", "trace", "files", "file"] = "last_message"
    path: str = ""  # of the "file"
    least: int = 1
    most: int | None = None


class Uses(Struct, frozen=True):
    tool: str
    pattern: str = ""  # on the call's input, as JSON
    least: int = 1
    most: int | None = None


class InOrder(Struct, frozen=True):
    before: Uses
    after: Uses


class Creates(Struct, frozen=True):
    glob: str
    exists: bool = True


Grader: TypeAlias = Matches | Uses | InOrder | Creates


class Checkpoint(Struct, frozen=True):
    text: str
    method: Method | None = None  # None: in code where its text compiles, else by the judge
    grader: Grader | None = None  # in place of compiling the text
    weight: float = 1
    is_compared: bool = True  # False when only a run with the skill could pass it
    ungradable: str | None = None  # why neither code nor a judge can decide it


class BehaviourCase(Struct, frozen=True, kw_only=True):
    id: str
    prompt: str
    kind: Kind = "positive"
    should_trigger: bool | None = None  # None when either is fine
    checkpoints: tuple[Checkpoint, ...] = ()
    expected: str = ""  # a description of a good answer, for the judge
    inputs: tuple[str, ...] = ()  # files and folders, relative to `root`
    root: str = ""  # the folder that `inputs` may not leave
    tools: tuple[str, ...] = ()  # those that it asks for; asking grants nothing
    unrunnable: str | None = None  # why it cannot be run, as a clause
    file: str  # as shown to the user
    line: int = 1


class Suite(Struct, frozen=True):
    """The behaviour cases of one skill. Ids are unique."""

    cases: tuple[BehaviourCase, ...] = ()
    problems: tuple[CaseError, ...] = ()
    paths: tuple[str, ...] = ()  # the real paths of the files and folders that hold the cases


class Grade(Struct, frozen=True, kw_only=True):
    """One check on one run."""

    text: str
    passed: bool | None  # None when it could not be decided
    basis: Basis
    evidence: str


class RunResult(Struct, frozen=True, kw_only=True):
    arm: Arm
    number: int
    fired: bool
    passed: bool | None = None
    pass_rate: float | None = None  # of its decided checks that are compared
    grades: tuple[Grade, ...]  # in the order of the case's `checks`
    answer: str  # the last message
    files: tuple[str, ...]  # those that it created or changed
    tokens: int | None
    seconds: float
    tool_calls: int
    refused: tuple[str, ...] = ()  # tools that it tried and was not granted
    compliance: float | None = None  # 0 to 1, against the skill's own requirements
    violations: tuple[str, ...] = ()


class CheckResult(Struct, frozen=True, kw_only=True):
    """One check over all runs of a case. A rate is None when no run decided it."""

    text: str
    basis: Basis
    with_skill: float | None
    baseline: float | None
    is_compared: bool = True  # it counts towards the gain
    passes_in_both: bool = False  # always, so it says nothing about the skill


class CaseResult(Struct, frozen=True, kw_only=True):
    id: str
    kind: Kind
    prompt: str
    should_trigger: bool | None
    file: str
    line: int
    passed: bool | None  # most runs with the skill pass every check; None when not run or not decided
    trigger_rate: float | None = None
    with_skill: float | None = None  # pass rates, over the checks that both arms decided
    baseline: float | None = None
    gain: float | None = None
    errors: int = 0  # runs that still failed after their retries
    reason: str | None = None  # why it failed, or is not decided
    checks: tuple[CheckResult, ...] = ()
    runs: tuple[RunResult, ...] = ()


class Tally(Struct, frozen=True):
    """Counts cases."""

    total: int
    passed: int
    failed: int
    undecided: int

    @classmethod
    def of(cls, outcomes: Iterable[bool | None]) -> "Tally":
        seen = Counter(outcomes)
        return cls(seen.total(), seen[True], seen[False], seen[None])

    @classmethod
    def of_all(cls, tallies: Iterable["Tally"]) -> "Tally":
        return cls(*map(sum, zip(*map(astuple, tallies), strict=True)))


class ArmSummary(Struct, frozen=True, kw_only=True):
    """Means over the cases that are compared."""

    runs: int
    pass_rate: float | None
    trigger_rate: float | None
    tokens: float | None
    seconds: float | None
    compliance: float | None


class Summary(Struct, frozen=True, kw_only=True):
    verdict: Verdict
    gain: float | None
    gain_interval: Interval | None  # 95%, paired by case
    compared: int  # cases
    with_skill: ArmSummary
    baseline: ArmSummary | None
    kinds: dict[Kind, Tally]


class BehaviourReport(Struct, frozen=True, kw_only=True):
    schema_version: int = 1
    skill: str
    path: str
    content_hash: str
    host: str
    host_version: str
    model: str | None = None
    ran_at: str  # UTC, ISO 8601
    invocation: Literal["automatic", "explicit"] = "automatic"
    baseline: Arm | None = None
    revision: str | None = None  # the commit of an "old_skill" baseline
    granted: tuple[str, ...] = ()
    stopped: str | None = None  # why the runs ended early, as a clause
    calls: Calls = Calls()
    judge: JudgeUse | None = None
    saved: str | None = None  # the file that holds the runs
    notes: tuple[str, ...] = ()
    cases: tuple[CaseResult, ...]
    summary: Summary
