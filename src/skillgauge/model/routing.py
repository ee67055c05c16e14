"""What is known of a skill's routing: its cases, and the host runs that were saved."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

EVIDENCE_FILE = "evals/routing-evidence.json"
ENOUGH_POSITIVES = 8
ENOUGH_CLOSE_NEGATIVES = 2

Fraction = Annotated[float, Meta(ge=0, le=1)]


class SavedQuery(Struct, frozen=True):
    query: str
    should_trigger: bool
    fired: Annotated[int, Meta(ge=0)]
    runs: Annotated[int, Meta(gt=0)]


class SavedRun(Struct, frozen=True, kw_only=True):
    """One complete run on one host, and everything that it is bound to."""

    name: str
    description_sha256: str
    cases_sha256: str
    cases_in_skill: bool
    host_version: str
    model: str
    date: str
    neighbours: int
    accuracy: Fraction
    precision: Fraction | None
    recall: Fraction | None
    results: Annotated[tuple[SavedQuery, ...], Meta(min_length=1)]


class EvidenceFile(Struct, frozen=True):
    schema_version: Literal[1]
    hosts: dict[str, SavedRun]


class HostEvidence(Struct, frozen=True):
    state: Literal["none", "stale", "current"]
    reason: str | None = None  # a clause, when stale
    accuracy: float | None = None  # this and the rest only when current
    queries: int = 0
    host_version: str | None = None
    model: str | None = None


class Routing(Struct, frozen=True, kw_only=True):
    positives: int
    negatives: int
    close_negatives: int  # those that share subject words with the skill
    realistic: bool  # an estimate: varied, natural wording, with boundary cases
    realistic_reason: str  # a clause, for either answer
    evidence: dict[str, HostEvidence]  # by host id; every host is present

    @property
    def enough_cases(self) -> bool:
        return self.positives >= ENOUGH_POSITIVES and self.close_negatives >= ENOUGH_CLOSE_NEGATIVES
