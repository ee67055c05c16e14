"""The review of one skill for a registry. The JSON forms are these structures, key for key."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from skillgauge.model.behaviour import Kind, Tally
from skillgauge.model.finding import Finding
from skillgauge.model.judge import JudgeUse, Quotation
from skillgauge.model.score import Basis

Status: TypeAlias = Literal["approved", "rejected", "needs_manual_review"]
Priority: TypeAlias = Literal["P0", "P1", "P2"]
SkillType: TypeAlias = Literal["tool", "documentation"]
CheckStatus: TypeAlias = Literal["pass", "warn", "fail"]
# "review" waits for an administrator. "block" waits for evidence, and no approval lifts it.
Consequence: TypeAlias = Literal["reject", "block", "review"]


class Check(Struct, frozen=True):
    name: str
    status: CheckStatus
    message: str
    category: str


class CheckSummary(Struct, frozen=True, rename={"passed": "pass"}):
    passed: int
    warn: int
    fail: int


class ChecksResult(
    Struct, frozen=True, kw_only=True, rename={"skill_type": "skillType", "pre_check": "preCheck"}
):
    """In the shape that registries' own checking scripts print."""

    schema_version: Literal[1] = 1
    skill: str
    path: str
    skill_type: SkillType
    checks: tuple[Check, ...]
    summary: CheckSummary  # of `checks`
    pre_check: tuple[Check, ...]

    @property
    def has_failed(self) -> bool:
        return any(check.status == "fail" for check in (*self.checks, *self.pre_check))


class CriterionScore(Struct, frozen=True, kw_only=True):
    number: str
    id: str
    label: str
    category: str
    score: int
    ceiling: int  # the most that it could be, given what is measured or judged
    basis: Basis
    note: str
    standard: Literal["usual", "adjusted", "exempt"] = "usual"
    evidence: tuple[Quotation, ...] = ()  # the judge's
    spread: dict[str, int] = {}


class CategoryScore(Struct, frozen=True):
    points: int
    max: int


class GateFinding(Struct, frozen=True, kw_only=True):
    id: str = ""  # F001 and so on, most urgent first
    rule: str  # an audit's rule, or one of the gate's own
    priority: Priority
    criterion: str
    description: str
    suggestion: str | None = None
    file: str = "SKILL.md"  # from the skill's folder
    line: int = 1
    consequence: Consequence | None = None  # None leaves the verdict to the score


class BehaviourOutcome(Struct, frozen=True, kw_only=True):
    is_re_review: bool
    host: str | None  # None when no case was run
    kinds: dict[Kind, Tally]


class Approval(Struct, frozen=True, kw_only=True):
    skill: str  # its folder's name
    content_hash: str
    by: str
    reason: str
    date: str
    reports: tuple[str, ...] = ()  # digests of the review's parts of EVAL.md, as the administrator saw them


class GateResult(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    version: str
    name: str
    path: str  # of the folder
    skill_version: str | None
    content_hash: str | None  # None when a part of the skill cannot be read
    status: Status = "needs_manual_review"
    needs_manual_review: bool = True  # also for a rejected skill that would need one once it is mended
    summary: str = ""
    score: int
    band: str
    categories: dict[str, CategoryScore]
    criteria: tuple[CriterionScore, ...]
    automated: ChecksResult
    findings: tuple[GateFinding, ...]
    waived: tuple[Finding, ...]
    behaviour: BehaviourOutcome
    judge: JudgeUse | None
    approval: Approval | None = None
    reviewed_at: str
    commit: str | None
    base: str | None  # the commit that the settings came from
    written: tuple[str, ...] = ()
    notes: tuple[str, ...] = ()


class Removal(Struct, frozen=True, kw_only=True):
    """A change that only deletes skills, and so leaves nothing to review."""

    schema_version: Literal[1] = 1
    removed: tuple[str, ...]


class ReviewFinding(Struct, frozen=True, omit_defaults=True):
    id: str
    criterion: str
    category: str
    score: Annotated[int, Meta(ge=0, le=4)]
    description: str
    priority: Priority
    suggestion: str | None = None


class Review(Struct, frozen=True, kw_only=True, omit_defaults=True, rename="camel"):
    """skill-review.json, and the front matter of EVAL.md."""

    skill_name: str
    skill_version: str
    review_status: Status | Literal["pending"]
    needs_manual_review: bool
    total_score: Annotated[int, Meta(ge=0, le=100)]
    category_scores: dict[str, int]
    findings: tuple[ReviewFinding, ...]
    summary: str
    reviewed_at: str
    reviewer: str
    source_commit: str | None = None
