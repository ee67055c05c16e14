"""The audit as GitHub Actions workflow commands, which annotate a pull request."""

from skillgauge.model.audit import AuditResult
from skillgauge.model.finding import SECURITY, Finding, urgency
from skillgauge.reports.audit.wording import totals
from skillgauge.reports.styled import inert

_LEVELS = {"error": "error", "warning": "warning", "info": "notice"}


def audit_annotations(result: AuditResult) -> str:
    # GitHub shows only the first few of each level, so the worst come first.
    findings = sorted(result.every_finding(), key=urgency)
    findings += (finding for finding in result.every_waived() if finding.category == SECURITY)
    lines = [annotation(finding) for finding in findings]
    lines += (
        f"::error file={_property(path)},title=min-score::This skill is under the minimum score"
        for path in result.summary.under_min_score
    )
    return "\n".join((*lines, f"{result.verdict.capitalize()}. {totals(result)}")) + "\n"


def annotation(finding: Finding) -> str:
    properties = f"file={_property(finding.file)},line={finding.line},col={finding.column}"
    if finding.end_column > finding.column:
        properties += f",endColumn={finding.end_column}"
    advice = f"Waived: {finding.waived}" if finding.waived else finding.fix and f"Fix: {finding.fix}"
    message = "%0A".join(map(_data, filter(None, (finding.message, advice))))
    level = "notice" if finding.waived else _LEVELS[finding.severity]
    return f"::{level} {properties},title={finding.rule}::{message}"


def _data(text: str) -> str:
    return inert(text).replace("%", "%25")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
