"""The result of a review. Its JSON form is this structure, key for key."""

from typing import Literal

from msgspec import Struct

from skillgauge.model.audit import HostVerdict, Verdict
from skillgauge.model.finding import Finding, Severity
from skillgauge.model.judge import JudgeUse, Quotation, Unread
from skillgauge.model.score import Basis
from skillgauge.model.trace import Trace

Priority = Literal["P0", "P1", "P2", "P3"]
RubricCategory = Literal[
    "Trigger Accuracy",
    "Goal Fit And Scope Control",
    "Workflow Executability",
    "Context Management",
    "Tool And Resource Design",
    "Subagent And Parallel Work Design",
    "Verification And Completion Criteria",
    "Failure Handling And Safety",
    "Maintainability And Metadata",
    "Output Quality And Collaboration",
]
SEVERITY_OF: dict[Priority, Severity] = {"P0": "error", "P1": "warning", "P2": "warning", "P3": "info"}


class ReviewFinding(Struct, frozen=True, kw_only=True):
    priority: Priority
    rubric_category: RubricCategory
    rule: str
    category: str  # the rule's family, as in an audit
    severity: Severity
    basis: Basis
    message: str
    file: str
    line: int
    impact: str
    improvement: str
    excerpt: str | None = None
    fixable: bool = False  # by `audit --fix`
    needs_approval: bool = False  # the improvement changes the skill's direction
    waived: str | None = None


class CategoryScore(Struct, frozen=True, kw_only=True):
    name: RubricCategory
    points: int
    max: int  # its weight, with any that it took over; 0 when it does not apply
    level: int | None  # percent; None when it does not apply
    basis: Basis
    notes: str
    cap: int | None = None  # the limit that held the level down
    evidence: tuple[Quotation, ...] = ()  # what a judge quoted
    spread: dict[str, int] = {}  # how many of a judge's samples gave each level


class ReviewScore(Struct, frozen=True, kw_only=True):
    points: int
    max: int = 100
    verdict: str
    low: int  # this and `high`: the score if all that is unknown were absent, or present
    high: int
    categories: tuple[CategoryScore, ...]
    adjustment: int = 0  # `points` less the sum of the categories
    adjustment_reason: str | None = None

    def reaches(self, points: float) -> bool | None:
        """None if that rests on what is unknown."""
        return True if self.low >= points else None if self.high >= points else False


class Confidence(Struct, frozen=True):
    level: Literal["high", "medium", "low"]
    basis: str


class Strength(Struct, frozen=True, kw_only=True):
    rubric_category: RubricCategory
    text: str
    file: str
    line: int
    basis: Basis


class JudgedLevel(Struct, frozen=True, kw_only=True):
    level: int | None  # None when the category does not apply
    reason: str
    evidence: tuple[Quotation, ...]
    spread: dict[str, int]


class Opinion(Struct, frozen=True, kw_only=True):
    """What a judge made of one skill, less whatever its quotations did not bear out."""

    levels: dict[RubricCategory, JudgedLevel]
    findings: tuple[ReviewFinding, ...] = ()
    strengths: tuple[Strength, ...] = ()
    unread: tuple[Unread, ...] = ()
    failure: str | None = None  # why a category has no level


class Validation(Struct, frozen=True, kw_only=True):
    validator: str
    outcome: Literal["passed", "failed", "tool-error", "skipped"]
    command: str | None = None
    exit_status: int | None = None
    output: str = ""
    reason: str | None = None  # why it was skipped, or why the tool gave no verdict


class SkillChange(Struct, frozen=True, kw_only=True):
    """What a commit, range or patch does to one skill."""

    status: Literal["added", "modified"]
    files: tuple[str, ...]
    before: ReviewScore | None
    introduced: tuple[ReviewFinding, ...]
    resolved: tuple[ReviewFinding, ...]


class SkillReview(Struct, frozen=True, kw_only=True):
    name: str
    path: str
    profile: str
    hosts: dict[str, HostVerdict]
    score: ReviewScore
    confidence: Confidence
    validation: tuple[Validation, ...]
    findings: tuple[ReviewFinding, ...]  # the most urgent first
    waived: tuple[ReviewFinding, ...]
    strengths: tuple[Strength, ...]
    recommended_changes: tuple[str, ...]
    direction_changes: tuple[str, ...]  # never to be applied unasked
    unknowns: tuple[str, ...]
    is_complete: bool  # every file was scanned, and a judge that was asked has answered
    change: SkillChange | None = None
    trace: Trace | None = None


class Standing(Struct, frozen=True, kw_only=True):
    """One row of the comparison."""

    name: str
    path: str
    points: int
    strongest: RubricCategory
    weakest: RubricCategory
    top_fix: str | None


class Change(Struct, frozen=True, kw_only=True):
    source: str  # the revision, range or patch file
    removed: tuple[str, ...]  # the SKILL.md of each skill that it deletes
    uninspected: tuple[str, ...]  # changed files that no review covers


class ReviewResult(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    version: str
    date: str
    targets: tuple[str, ...]
    verdict: Verdict
    reasons: tuple[str, ...]  # why it failed or is incomplete
    skills: tuple[SkillReview, ...]
    findings: tuple[Finding, ...]  # those that belong to no one skill
    comparison: tuple[Standing, ...]  # empty for one skill
    change: Change | None = None
    judge: JudgeUse | None = None
    notes: tuple[str, ...] = ()
