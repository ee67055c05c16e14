"""How well an agent obeyed a skill. A `ComplianceReport` is both the JSON and the stored record."""

from typing import Literal, TypeAlias

from msgspec import Struct

from skillgauge.model.judge import JudgeUse, Quotation
from skillgauge.model.output import Output
from skillgauge.model.requirement import Kind, Requirement
from skillgauge.model.score import Basis
from skillgauge.model.transcript import Way

SCHEMA_VERSION = 1

Verdict = Literal["PASS", "PARTIAL", "FAIL", "UNKNOWN"]


class Graded(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: str
    text: str
    type: Literal["deterministic", "judgment"]
    verdict: Verdict
    evidence: str  # for UNKNOWN, the reason
    line: int | None  # in the skill's file; None if the rule is not there
    kind: Kind
    basis: Basis
    method: str
    origin: Literal["extracted", "pinned", "judge"] = "extracted"  # of the check
    row: int | None = None  # the line of the transcript, where one act decides it
    quotations: tuple[Quotation, ...] = ()
    spread: dict[str, int] = {}  # of the judge's samples, where they disagreed
    underspecified: bool = False
    under: str = ""  # the heading that forbids it, where its own words do not


class Tally(Struct, frozen=True, kw_only=True):
    compliance: int | None  # None when nothing was decided
    passed: int
    partial: int
    failed: int
    unknown: int
    coverage: int  # the percentage of requirements that were decided


class Grades(Struct, frozen=True, kw_only=True):
    """One output against one text."""

    requirements: tuple[Graded, ...]
    tally: Tally
    notes: tuple[str, ...] = ()


class UseSeen(Struct, frozen=True, kw_only=True):
    """Where and how a skill was used."""

    transcript: str
    skill: str
    way: Way | None = None  # None when the whole file is taken as the output
    turn: int | None = None
    row: int | None = None
    time: str | None = None
    host: str | None = None
    host_version: str | None = None
    model: str | None = None
    session: str | None = None
    request: str = ""


class Trend(Struct, frozen=True, kw_only=True):
    direction: Literal["improving", "stable", "regressing"] | None  # None with no comparable record
    earlier: tuple[int, ...]  # the last comparable scores, oldest first
    not_comparable: int
    dates: tuple[str, ...] = ()  # of the records behind `earlier`


class ComplianceReport(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A field with a default is left out while it has that value."""

    schema_version: int
    skill: str
    date: str
    compliance: int | None
    total_requirements: int
    passed: int
    partial: int
    failed: int
    unknown: int
    coverage: int
    user_invalidated: bool = False
    user_invalidation_reason: str | None = None
    user_invalidation_basis: Basis | None = None
    uncapped_compliance: int | None = None
    used: bool
    use: UseSeen | None = None
    path: str | None = None
    skill_digest: str | None = None
    skill_changed: bool | None = None
    partial_output: str | None = None  # why some of the output is missing
    trend: Trend | None = None
    judge: JudgeUse | None = None
    notes: tuple[str, ...] = ()
    record: str | None = None
    requirements: tuple[Graded, ...]


class RuleHistory(Struct, frozen=True, kw_only=True):
    text: str
    line: int | None
    failed: int
    partial: int
    decided: int
    evidence: str  # from the latest use that broke it
    under: str = ""


class ComplianceSummary(Struct, frozen=True, kw_only=True):
    """Every use of one skill."""

    schema_version: int = SCHEMA_VERSION
    skill: str
    transcripts: int  # searched
    compliance: int | None  # the mean over the uses that have a score
    coverage: int
    most_broken: tuple[RuleHistory, ...]
    uses: tuple[ComplianceReport, ...]  # the oldest first
    unreadable: tuple[str, ...] = ()
    judge: JudgeUse | None = None


class UseList(Struct, frozen=True, kw_only=True):
    schema_version: int = SCHEMA_VERSION
    transcripts: int  # searched
    uses: tuple[UseSeen, ...]  # the oldest first
    unreadable: tuple[str, ...] = ()


class RequirementList(Struct, frozen=True, kw_only=True):
    schema_version: int = SCHEMA_VERSION
    skill: str
    path: str
    requirements: tuple[Requirement, ...]
    notes: tuple[str, ...] = ()
    judge: JudgeUse | None = None


class TracedUse(Struct, frozen=True, kw_only=True):
    """One use, with the skill's own files that it touched, relative to the skill's folder."""

    report: ComplianceReport
    seen: UseSeen
    output: Output
    read: tuple[str, ...]
    ran: tuple[str, ...]
    doubtful: tuple[str, ...]  # searched or named in a command, or part of the output is missing


Result: TypeAlias = ComplianceReport | ComplianceSummary | RequirementList | UseList
