"""The result of an audit. Its JSON form is this structure, key for key."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from skillgauge.model.capabilities import Capabilities
from skillgauge.model.finding import Finding
from skillgauge.model.judge import Judgement, JudgeUse
from skillgauge.model.listing import Fate
from skillgauge.model.score import Score

Status = Literal["listed", "unlisted", "deferred", "disabled", "shadowed", "dropped", "not-found", "unknown"]
Verdict = Literal["passed", "failed", "incomplete"]
MET, NOT_MET = "met", "not met"  # the levels of a judged point


class HostVerdict(Struct, frozen=True, kw_only=True):
    listed: bool  # in the first listing
    description: str | None = None  # exactly as listed; for Codex, with descriptions switched on
    name: str | None = None
    status: Status
    reason: str | None = None  # why it is not listed, or not listed whole
    scope: str | None = None  # this and `loaded_by` only for what is installed
    loaded_by: str | None = None


class UploadVerdict(Struct, frozen=True):
    accepted: bool
    reasons: tuple[str, ...]


class EffortAdvice(Struct, frozen=True):
    inferred: str | None
    reason: str
    declared: str | None
    applies: bool  # every host in the profile reads `effort`


class Resource(Struct, frozen=True):
    path: str
    status: str


class SkillResult(Struct, frozen=True, kw_only=True):
    name: str
    path: str
    kind: Literal["skill", "command"]
    profile: str
    profile_hosts: tuple[str, ...]
    profile_declared: bool
    profile_evidence: tuple[str, ...]
    explicit_only: bool
    editable: bool
    hosts: dict[str, HostVerdict]
    upload: UploadVerdict | None
    findings: tuple[Finding, ...]
    waived: tuple[Finding, ...]
    blocked: bool  # by an error, whatever its score
    score: Score
    priority_fixes: tuple[str, ...]
    effort: EffortAdvice
    routing_evidence: tuple[str, ...]  # the hosts with a current recorded run
    resources: tuple[Resource, ...]
    capabilities: Capabilities
    judgements: tuple[Judgement, ...] = ()  # by the name of the point, even where they could not change it


class HostVersion(Struct, frozen=True):
    title: str
    observed_on: str


class BudgetShare(Struct, frozen=True):
    path: str
    fate: Fate
    cost: int
    full_cost: int  # with no budget


class ListingBudget(Struct, frozen=True, kw_only=True):
    """How one host fits the skills that it loads together into its listing."""

    host: str
    folder: (
        str | None
    )  # of skills given by path, supposed to be installed together; None for what is installed
    model: str
    budget: int
    used: int  # with the host's bundled skills
    unit: str
    shows_descriptions: bool
    skills: tuple[BudgetShare, ...]  # in the host's order


class AuditSummary(Struct, frozen=True, kw_only=True):
    skills: int
    errors: int
    warnings: int
    infos: int
    waived: int
    excluded: int
    under_min_score: tuple[str, ...]  # paths


class AuditResult(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    version: str
    date: str
    targets: tuple[str, ...]  # empty when the audit is of what is installed
    host_versions: dict[str, HostVersion]
    verdict: Verdict
    summary: AuditSummary
    skills: tuple[SkillResult, ...]
    findings: tuple[Finding, ...]  # those that belong to no one skill
    waived: tuple[Finding, ...]
    notes: tuple[str, ...]
    settings_file: str | None
    judge: JudgeUse | None = None
    listings: tuple[ListingBudget, ...] = ()

    def every_finding(self) -> Iterator[Finding]:
        for skill in self.skills:
            yield from skill.findings
        yield from self.findings

    def every_waived(self) -> Iterator[Finding]:
        for skill in self.skills:
            yield from skill.waived
        yield from self.waived
