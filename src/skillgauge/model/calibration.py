"""Fixtures with known scores, and how a scorer did on them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from skillgauge.model.audit import Verdict
from skillgauge.model.judge import JudgeUse
from skillgauge.model.review import Priority

Points = Annotated[float, Meta(ge=0, le=100)]


class Fixture(Struct, frozen=True):
    id: str
    target_path: str


class RequiredFinding(Struct, frozen=True):
    priority: Priority
    category: str
    must_include: tuple[str, ...] = ()


class Expectation(Struct, frozen=True):
    id: str
    expected_score_band: tuple[Points, Points]
    required_findings: tuple[RequiredFinding, ...] = ()


class FindingMatch(Struct, frozen=True):
    required: RequiredFinding
    outcome: Literal["found", "other-words", "lower-priority", "missed"]
    message: str | None = None  # of the review's nearest finding


class FixtureResult(Struct, frozen=True, kw_only=True):
    id: str
    band: tuple[float, float]
    score: int | None  # None when it was skipped
    in_band: bool | None
    findings: tuple[FindingMatch, ...] = ()
    skipped: str | None = None


class CalibrationSummary(Struct, frozen=True, kw_only=True):
    fixtures: int
    in_band: int
    skipped: int
    required_findings: int  # of the fixtures that were scored
    found: int


class CalibrationResult(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    version: str
    verdict: Verdict
    min_accuracy: float
    summary: CalibrationSummary
    fixtures: tuple[FixtureResult, ...]
    judge: JudgeUse | None = None
