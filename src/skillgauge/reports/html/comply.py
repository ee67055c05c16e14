"""The pages of `comply`."""

from pathlib import Path

from msgspec import Struct

from skillgauge.model.comply import ComplianceReport, ComplianceSummary, RequirementList, Result, UseList
from skillgauge.reports.comply import wording
from skillgauge.reports.html.page import render
from skillgauge.system.paths import show
from skillgauge.workflows.comply.records import is_comparable


class History(Struct, frozen=True):
    """Scores that can be compared, the oldest first."""

    scores: tuple[tuple[str, int], ...]  # each with its date
    left_out: int


def page(result: Result) -> str:
    shared = {"result": result, "wording": wording, "show": lambda path: show(Path(path))}
    match result:
        case ComplianceReport():
            return render("comply", history=_recorded(result), **shared)
        case ComplianceSummary():
            return render("comply_all", history=_across_uses(result), **shared)
        case RequirementList():
            return render("comply_requirements", **shared)
        case UseList():
            return render("comply_uses", **shared)


def _recorded(report: ComplianceReport) -> History:
    trend = report.trend
    earlier = zip(trend.dates, trend.earlier, strict=True) if trend else ()
    now = [] if report.compliance is None else [(report.date, report.compliance)]
    return History((*earlier, *now), trend.not_comparable if trend else 0)


def _across_uses(summary: ComplianceSummary) -> History:
    """The uses that compare with the latest one that was whole and not rejected."""
    scored = [(use, use.compliance) for use in summary.uses if use.compliance is not None]
    ordinary = [use for use, _ in scored if not use.user_invalidated and is_comparable(use, use)]
    scores = tuple(
        (wording.when(use.use) if use.use else use.date, score)
        for use, score in scored
        if ordinary and is_comparable(use, ordinary[-1])
    )
    return History(scores, len(summary.uses) - len(scores))
