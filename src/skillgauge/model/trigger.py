"""The outcome of testing whether a skill fires."""

from typing import Literal

from msgspec import Struct, field

from skillgauge.model.judge import JudgeUse

FIRES_AT = 0.5

# "setup" is a wrong model or URL, and "rejected" one request that a server will never take.
ErrorKind = Literal["auth", "quota", "setup", "rejected", "rate-limit", "timeout", "other"]
Interval = tuple[float, float]


class RunError(Struct, frozen=True):
    """A run that says nothing about the skill. It is never scored and never cached."""

    kind: ErrorKind
    detail: str


class Choice(Struct, frozen=True):
    """What the model did in one run."""

    fired: bool
    others: tuple[str, ...] = ()  # the other skills that it chose
    model: str | None = None


class QueryResult(Struct, frozen=True, kw_only=True):
    query: str
    should_trigger: bool
    trigger_rate: float | None  # None when no run could be scored
    errors: int = 0  # runs that still failed after their retries
    passed: bool | None = field(name="pass")
    file: str
    line: int
    runs: int = 0  # those that were scored
    triggers: int = 0
    error: str | None = None  # the last one
    other_skills: dict[str, int] = {}  # how many runs chose each
    taken_by: str | None = None  # the skill that was chosen, or would be, in place of this one
    likelihood: str | None = None  # this and `matched` only in an estimate
    matched: tuple[str, ...] = ()
    without_skill: tuple[str, ...] | None = None  # the skills chosen in the baseline run


class Summary(Struct, frozen=True, kw_only=True):
    """Counts queries, not runs. Intervals are 95% Wilson intervals."""

    accuracy: float | None
    precision: float | None
    recall: float | None
    accuracy_interval: Interval | None
    precision_interval: Interval | None
    recall_interval: Interval | None
    total: int
    passed: int
    failed: int
    unscored: int


class Calls(Struct, frozen=True):
    made: int = 0  # in this invocation, with controls and retries
    retried: int = 0
    resumed: int = 0  # results carried over from an unfinished invocation


class TriggerReport(Struct, frozen=True, kw_only=True):
    schema_version: int = 1
    evidence: Literal["estimate", "model", "host"]
    skill: str
    path: str
    host: str
    host_version: str | None = None
    model: str | None = None
    invocation: Literal["automatic", "explicit"] = "automatic"
    listed_description: str | None = None
    neighbours: int
    stopped: str | None = None  # why the run ended early, as a clause
    calls: Calls = Calls()
    judge: JudgeUse | None = None
    notes: tuple[str, ...] = ()
    results: tuple[QueryResult, ...]
    summary: Summary

    @property
    def is_complete(self) -> bool:
        return self.stopped is None and not self.summary.unscored
