"""The result of `improve`. Its JSON form is this structure, key for key."""

from typing import Literal

from msgspec import Struct

from skillgauge.model.audit import Verdict
from skillgauge.model.judge import JudgeUse
from skillgauge.model.review import Confidence, ReviewFinding, ReviewScore, Validation

Stop = Literal[
    "target-reached",
    "no-safe-fix",
    "round-limit",
    "needs-approval",
    "cannot-validate",
    "no-answer",
    "call-cap",
]
RoundKind = Literal["repair", "patch", "approved"]
RoundOutcome = Literal["kept", "discarded", "proposed", "empty", "unscored"]


class FileDiff(Struct, frozen=True):
    file: str
    diff: str  # unified, with secrets masked


class Round(Struct, frozen=True, kw_only=True):
    number: int
    kind: RoundKind  # the repairs of `audit --fix`, a judge's patch, or proposals that the user approved
    outcome: RoundOutcome
    fixes: tuple[str, ...] = ()
    before: int
    after: int | None = None  # None when it was not scored
    reason: str | None = None  # why it was not kept


class Proposal(Struct, frozen=True, kw_only=True):
    """A fix that is made only once the user has approved it."""

    id: str
    summary: str
    reason: str  # why it needs approval
    changes: tuple[FileDiff, ...]  # from the improved skill


class Improvement(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    version: str
    skill: str
    path: str
    target: float
    verdict: Verdict
    stop: Stop
    reason: str
    before: ReviewScore
    after: ReviewScore
    confidence: Confidence  # in `after`
    rounds: tuple[Round, ...]
    changes: tuple[FileDiff, ...]  # of all the rounds that were kept
    proposals: tuple[Proposal, ...]
    findings: tuple[ReviewFinding, ...]  # those that are left, at their lines in the improved skill
    validation: tuple[Validation, ...]
    editable: bool = True  # False in a synced, managed or plugin-cache folder
    applied: bool = False
    backup: str | None = None  # its name, for `skillgauge restore`
    backup_path: str | None = None
    judge: JudgeUse | None = None
    notes: tuple[str, ...] = ()
