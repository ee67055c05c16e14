"""Each result as one self-contained HTML page. Importing this package costs nothing until a page is made."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from skillgauge.model.audit import AuditResult
    from skillgauge.model.behaviour import BehaviourReport
    from skillgauge.model.comply import Result as ComplyResult
    from skillgauge.model.review import ReviewResult
    from skillgauge.model.trigger import TriggerReport


def audit_html(result: "AuditResult") -> str:
    from skillgauge.reports.html import audit

    return audit.page(result)


def review_html(result: "ReviewResult") -> str:
    from skillgauge.reports.html import review

    return review.page(result)


def trigger_html(report: "TriggerReport") -> str:
    from skillgauge.model.trigger import FIRES_AT
    from skillgauge.reports import trigger as wording
    from skillgauge.reports.html.page import render

    return render("trigger", report=report, fires_at=FIRES_AT, wording=wording)


def behaviour_html(report: "BehaviourReport") -> str:
    from skillgauge.reports import behaviour as wording
    from skillgauge.reports.html.page import render

    return render("behaviour", report=report, wording=wording)


def comply_html(result: "ComplyResult") -> str:
    from skillgauge.reports.html import comply

    return comply.page(result)
