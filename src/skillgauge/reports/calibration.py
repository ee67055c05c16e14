"""The result of `calibrate`, for a terminal."""

from skillgauge.model.calibration import CalibrationResult, FindingMatch, FixtureResult
from skillgauge.model.phrases import count, join
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.styled import Page, Piece

_SHORTFALLS = {
    "other-words": "raised in other words",
    "lower-priority": "raised as less urgent",
    "missed": "missed",
}


def write_calibration(page: Page, result: CalibrationResult) -> None:
    header: list[Piece] = [
        (title, "bold") for title in ("Fixture", "Score", "Band", "Result", "Required findings")
    ]
    page.table([header, *map(_row, result.fixtures)], right=(1,))
    page.gap()
    for fixture in result.fixtures:
        if fixture.skipped:
            page.wrapped(f"{fixture.id} was skipped: {fixture.skipped}")
        for match in fixture.findings:
            if match.outcome != "found":
                page.wrapped(f"{fixture.id}: {_shortfall(match)}")
    page.gap()
    summary = result.summary
    page.line(
        (f"{summary.in_band} of {count(summary.fixtures, 'fixture')} in band", "bold"),
        f" (minimum {result.min_accuracy:.0%}); ",
        f"{summary.found} of {count(summary.required_findings, 'required finding')}.",
    )
    for line in describe_judge(result.judge) if result.judge else ["Scored with no judge."]:
        page.wrapped(line)
    page.line("The answer key was opened after every result was fixed.")


def _row(fixture: FixtureResult) -> list[Piece]:
    low, high = fixture.band
    band = f"{low:g}-{high:g}"
    if fixture.score is None:
        return [fixture.id, "", band, ("skipped", "yellow"), ""]
    outcome: Piece = (
        ("in band", "green") if fixture.in_band else ("too low" if fixture.score < low else "too high", "red")
    )
    found = sum(match.outcome == "found" for match in fixture.findings)
    return [
        fixture.id,
        str(fixture.score),
        band,
        outcome,
        f"{found} of {len(fixture.findings)}" if fixture.findings else "",
    ]


def _shortfall(match: FindingMatch) -> str:
    required = match.required
    phrases = (
        " with " + join(f'"{phrase}"' for phrase in required.must_include) if required.must_include else ""
    )
    nearest = f": {match.message}" if match.message else ""
    return f"[{required.priority}] {required.category}{phrases} was {_SHORTFALLS[match.outcome]}{nearest}"
