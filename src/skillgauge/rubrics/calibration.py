"""Compares reviews with an answer key."""

import re
from collections.abc import Sequence

from skillgauge.model.audit import Verdict
from skillgauge.model.calibration import (
    CalibrationSummary,
    Expectation,
    FindingMatch,
    FixtureResult,
    RequiredFinding,
)
from skillgauge.model.review import ReviewFinding, SkillReview


def compare(expected: Expectation, review: SkillReview | str) -> FixtureResult:
    """`review` is text when there is none, and then says why."""
    low, high = band = expected.expected_score_band
    if isinstance(review, str):
        return FixtureResult(id=expected.id, band=band, score=None, in_band=None, skipped=review)
    return FixtureResult(
        id=expected.id,
        band=band,
        score=review.score.points,
        in_band=low <= review.score.points <= high,
        findings=tuple(_match(required, review.findings) for required in expected.required_findings),
    )


def summarise(results: Sequence[FixtureResult]) -> CalibrationSummary:
    matches = [match for result in results for match in result.findings]
    return CalibrationSummary(
        fixtures=len(results),
        in_band=sum(bool(result.in_band) for result in results),
        skipped=sum(result.score is None for result in results),
        required_findings=len(matches),
        found=sum(match.outcome == "found" for match in matches),
    )


def verdict(summary: CalibrationSummary, min_accuracy: float) -> Verdict:
    """A skipped fixture is neither a hit nor a miss."""
    if summary.in_band + summary.skipped < min_accuracy * summary.fixtures - 1e-9:
        return "failed"
    return "incomplete" if summary.skipped else "passed"


def _match(required: RequiredFinding, findings: Sequence[ReviewFinding]) -> FindingMatch:
    related = [found for found in findings if _words(found.rubric_category) == _words(required.category)]
    urgent = [found for found in related if found.priority <= required.priority]
    for found in urgent:
        text = _words(f"{found.message} {found.impact} {found.improvement} {found.excerpt or ''}")
        if all(_words(phrase) in text for phrase in required.must_include):
            return FindingMatch(required, "found", found.message)
    if urgent:
        return FindingMatch(required, "other-words", urgent[0].message)
    return (
        FindingMatch(required, "lower-priority", related[0].message)
        if related
        else FindingMatch(required, "missed")
    )


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.replace("&", " and ").casefold()))
