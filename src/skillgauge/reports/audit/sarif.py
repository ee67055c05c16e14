"""The audit as SARIF 2.1.0, for code-scanning services."""

import os
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import quote

from skillgauge.model.audit import AuditResult
from skillgauge.model.finding import SECURITY, Finding
from skillgauge.model.version import __version__
from skillgauge.reports.json_text import to_json
from skillgauge.reports.markup import escape
from skillgauge.reports.styled import inert
from skillgauge.rules.registry import Rule, all_rules

_LEVELS = {"error": "error", "warning": "warning", "info": "note"}
_SECURITY_SEVERITIES = {"error": "8.0", "warning": "5.0", "info": "2.0"}


def audit_sarif(result: AuditResult) -> bytes:
    return sarif_log(
        [*result.every_finding(), *result.every_waived()],
        is_whole=result.verdict != "incomplete",
        failures=[f"{path} is under the minimum score" for path in result.summary.under_min_score],
    )


def sarif_log(findings: Sequence[Finding], *, is_whole: bool = True, failures: Sequence[str] = ()) -> bytes:
    """A finding need not come from an audit's rule, and its rule then has no manual."""
    indexes = {rule: index for index, rule in enumerate(sorted({finding.rule for finding in findings}))}
    driver = {
        "name": "skillgauge",
        "version": __version__,
        "rules": [_rule(all_rules()[r]) if r in all_rules() else {"id": r} for r in indexes],
    }
    run = {
        "tool": {"driver": driver},
        "invocations": [
            {
                "executionSuccessful": is_whole,
                "toolExecutionNotifications": [
                    {"level": "error", "message": {"text": inert(failure)}} for failure in failures
                ],
            }
        ],
        "columnKind": "unicodeCodePoints",
        "results": [_result(finding, indexes[finding.rule]) for finding in findings],
    }
    return to_json(
        {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}
    )


def _rule(rule: Rule) -> dict[str, object]:
    security = {"security-severity": _SECURITY_SEVERITIES[rule.severity]} if rule.category == SECURITY else {}
    return {
        "id": rule.id,
        "shortDescription": {"text": rule.summary},
        "help": {"text": rule.manual, "markdown": rule.manual},
        "defaultConfiguration": {"level": _LEVELS[rule.severity]},
        "properties": {"tags": [rule.category], **security},
    }


def _result(finding: Finding, rule_index: int) -> dict[str, object]:
    region = {"startLine": finding.line, "startColumn": finding.column}
    if finding.end_column > finding.column:
        region["endColumn"] = finding.end_column
    message = finding.message + (f". Fix: {finding.fix}" if finding.fix else "")
    # In SARIF's plain text, square brackets make a link.
    text = inert(message).replace("[", r"\[").replace("]", r"\]")
    suppressed = (
        {"suppressions": [{"kind": "external", "justification": finding.waived}]} if finding.waived else {}
    )
    return {
        "ruleId": finding.rule,
        "ruleIndex": rule_index,
        "level": _LEVELS[finding.severity],
        "message": {"text": text, "markdown": escape(message)},
        "locations": [
            {"physicalLocation": {"artifactLocation": {"uri": _uri(finding.file)}, "region": region}}
        ],
        "partialFingerprints": {"skillgauge/v1": finding.fingerprint},
        **suppressed,
    }


def _uri(file: str) -> str:
    return Path(file).as_uri() if os.path.isabs(file) else quote(os.fsencode(file))
