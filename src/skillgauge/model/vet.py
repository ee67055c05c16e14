"""The outcome of vetting. Its JSON form is this structure, key for key."""

from typing import Literal

from msgspec import Struct

from skillgauge.model.audit import Verdict
from skillgauge.model.capabilities import Capabilities
from skillgauge.model.finding import Finding
from skillgauge.model.judge import JudgeUse
from skillgauge.model.optimize import OptimizeReport
from skillgauge.model.trigger import QueryResult, Summary

Tier = Literal["trusted", "verified", "vetted", "provisional", "rejected"]
Registration = Literal["added", "updated", "unchanged", "removed", "none"]
# Only the global lock file is the user's own record. The others are what someone else says.
OriginBasis = Literal["global-lock", "project-lock", "claim", "given", "none"]


class Origin(Struct, frozen=True, kw_only=True):
    basis: OriginBasis = "none"
    repo: str | None = None
    url: str | None = None
    commit: str | None = None  # of a repository that was given by URL
    publisher: str | None = None  # the GitHub account, where the global lock file establishes it
    installed_at: str | None = None
    lock_digest: str | None = None  # of the lock entry
    matches_lock: bool | None = None  # the folder has the hash that the installer recorded
    has_lapsed: bool = False  # its publisher is trusted, but the content changed and the lock entry did not


class Measurement(Struct, frozen=True, kw_only=True):
    """A run in which every query was scored, and none was the skill's own."""

    evidence: Literal["model", "host"]
    host: str
    model: str | None = None
    invocation: Literal["automatic", "explicit"] = "automatic"
    date: str
    optimization_rounds: int = 0  # that led to the description that was measured
    rewrites_tried: int = 0  # since, with none of them applied
    summary: Summary
    results: tuple[QueryResult, ...]

    @property
    def all_rounds(self) -> int:
        return self.optimization_rounds + self.rewrites_tried


class PromptTriggers(Struct, frozen=True):
    keywords: tuple[str, ...] = ()
    intent_patterns: tuple[str, ...] = ()


class Vetting(Struct, frozen=True, kw_only=True):
    name: str
    path: str
    tier: Tier | None  # None when it could not be scanned
    reason: str  # a clause
    stopped: str | None = None  # why the work is unfinished, as a clause
    is_internal: bool = False  # a bulk run found no sign of a source
    origin: Origin = Origin()
    content_hash: str | None = None
    findings: tuple[Finding, ...] = ()
    waived: tuple[Finding, ...] = ()
    capabilities: Capabilities = Capabilities()
    gained: Capabilities = Capabilities()  # since its last vetting
    measurement: Measurement | None = None
    estimate: Summary | None = None  # from wording alone, when there are cases and no measurement
    optimization: OptimizeReport | None = None
    prompt_triggers: PromptTriggers = PromptTriggers()
    prompt_trigger_scores: Summary | None = None
    registry: str | None = None
    registration: Registration = "none"
    notes: tuple[str, ...] = ()

    @property
    def is_unfinished(self) -> bool:
        return bool(self.stopped or (self.optimization and not self.optimization.is_finished))


class VetReport(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    verdict: Verdict
    skills: tuple[Vetting, ...]
    skipped: tuple[str, ...] = ()  # by a bulk run, as registered already
    calls: int = 0  # paid ones, to the host and the judge
    judge: JudgeUse | None = None
    notes: tuple[str, ...] = ()


class SkillStatus(Struct, frozen=True, kw_only=True):
    name: str
    path: str
    state: Literal["current", "changed", "missing", "unvetted", "unknown"]
    tier: Tier | None = None  # at its last vetting
    vetted_at: str | None = None
    gained: Capabilities = Capabilities()  # since then
    problem: str | None = None  # why the state is unknown


class VetStatus(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    verdict: Verdict  # "failed" when a skill has changed
    skills: tuple[SkillStatus, ...]
    notes: tuple[str, ...] = ()
