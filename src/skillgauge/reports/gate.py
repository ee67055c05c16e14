"""A gate's result for a terminal, a job summary, a pull request's annotations or a code-scanning service."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from skillgauge.model.finding import SECURITY, Finding, Severity
from skillgauge.model.gate import Check, ChecksResult, CriterionScore, GateFinding, GateResult, Removal
from skillgauge.model.inert import escape, inert
from skillgauge.model.phrases import join
from skillgauge.reports.audit.github import annotation
from skillgauge.reports.audit.sarif import sarif_log
from skillgauge.reports.judge import describe_judge, describe_spread
from skillgauge.reports.markup import table
from skillgauge.reports.styled import Page, Style
from skillgauge.rubrics.gate.criteria import BY_ID
from skillgauge.rubrics.gate.verdict import WEAK_CRITERION

Result: TypeAlias = GateResult | ChecksResult | Removal

_STYLES: dict[str, Style] = {
    **dict.fromkeys(("approved", "pass"), "green"),
    **dict.fromkeys(("rejected", "fail", "P0"), "red"),
    **dict.fromkeys(("needs_manual_review", "warn", "P1"), "yellow"),
    "P2": "blue",
}
_CONSEQUENCES = {"reject": "rejects", "block": "blocks", "review": "needs a person", None: ""}
_MOST_WEAK_CRITERIA = 5
_SUFFIXES = {"usual": "", "adjusted": " [adj]", "exempt": " [exempt]"}


def write_gate(page: Page, result: Result, *, verbose: bool) -> None:
    if isinstance(result, GateResult):
        _write_review(page, result, verbose=verbose)
    elif isinstance(result, ChecksResult):
        _write_checks(page, result)
    else:
        page.line(describe_removal(result))


def _write_review(page: Page, result: GateResult, *, verbose: bool) -> None:
    automated = result.automated
    page.line(
        (f"{result.name} {result.skill_version or ''}".strip(), "bold"),
        f"  {result.path}",
        (f"  {automated.skill_type}", "dim"),
    )
    page.gap()
    if verbose:
        _write_check_table(page, automated)
        _write_criteria(page, result.criteria)
    else:
        page.table(
            ((name, f"{s.points}/{s.max}") for name, s in result.categories.items()), indent=2, right=(1,)
        )
    page.gap()
    for finding in result.findings:
        if finding.consequence or (finding.rule != WEAK_CRITERION and (verbose or finding.priority != "P2")):
            _write_finding(page, result, finding)
    if not verbose and (weak := sorted((s for s in result.criteria if s.score <= 2), key=lambda s: s.score)):
        page.gap()
        page.line(("Lowest criteria", "bold"))
        _write_criteria(page, weak[:_MOST_WEAK_CRITERIA])
    for waived in result.waived:
        if verbose or waived.category == SECURITY:
            page.wrapped(
                f"waived[{waived.rule}] {waived.file}:{waived.line}: {waived.message} ({waived.waived})",
                style="dim",
            )
    page.gap()
    more = "" if verbose else " --verbose shows each check, criterion and finding."
    page.wrapped(f"{_tally(automated)}{more}", style="dim")
    for line in _judge_lines(result):
        page.wrapped(line, style="dim")
    page.gap()
    lead, _, rest = result.summary.partition(". ")
    page.line((f"{lead}.", _STYLES[result.status]))
    page.wrapped(rest)
    if result.status == "needs_manual_review" and all(f.consequence != "block" for f in result.findings):
        page.wrapped("An administrator can add --approve REASON --by NAME.", style="dim")


def _write_checks(page: Page, result: ChecksResult) -> None:
    page.line((result.skill, "bold"), f"  {result.path}", (f"  {result.skill_type}", "dim"))
    page.gap()
    _write_check_table(page, result)
    page.line((_tally(result), "red" if result.has_failed else "green"))


def gate_markdown(result: Result) -> str:
    if isinstance(result, Removal):
        return escape(describe_removal(result)) + "\n"
    if isinstance(result, ChecksResult):
        return "\n".join([f"## {escape(result.skill)}", "", _tally(result), "", *_check_table(result)]) + "\n"
    lines = [f"## {escape(result.name)}: {result.status.replace('_', ' ')}", "", escape(result.summary), ""]
    if result.findings:
        rows = (
            (
                f.id,
                f.priority,
                _CONSEQUENCES[f.consequence],
                f"{_file(result, f)}:{f.line}",
                f.description,
                f.suggestion or "",
            )
            for f in result.findings
        )
        lines += [*table(("ID", "Priority", "Effect", "Place", "Finding", "Fix"), rows), ""]
    if waived := [(f.rule, f"{f.file}:{f.line}", f.message, f.waived or "") for f in result.waived]:
        lines += [*table(("Waived", "Place", "Finding", "Reason"), waived), ""]
    scores = ((s.number, _label(s), f"{s.score}/4", s.basis, _note(s)) for s in result.criteria)
    lines += _folded(
        f"The 25 criteria: {result.score}/100", table(("#", "Criterion", "Score", "Basis", "Notes"), scores)
    )
    lines += _folded(_tally(result.automated), _check_table(result.automated))
    return "\n".join([*lines, *map(escape, (*_judge_lines(result), *result.notes))]).rstrip() + "\n"


def gate_annotations(result: Result) -> str:
    shown = (f for f in _as_findings(result) if not f.waived or f.category == SECURITY)
    # The runner also takes the older `##[command]` from anywhere in a line.
    return "\n".join([*map(annotation, shown), inert(_conclusion(result))]).replace("##[", "## [") + "\n"


def gate_sarif(result: Result) -> bytes:
    is_blocked = isinstance(result, GateResult) and any(f.consequence == "block" for f in result.findings)
    return sarif_log(list(_as_findings(result)), is_whole=not is_blocked)


FORMATS: dict[str, Callable[[Result], str | bytes]] = {
    "markdown": gate_markdown,
    "github": gate_annotations,
    "sarif": gate_sarif,
}


def describe_removal(removal: Removal) -> str:
    return f"Nothing to review: the change only removes {join(removal.removed)}."


def _write_finding(page: Page, result: GateResult, finding: GateFinding) -> None:
    effect = f"  {_CONSEQUENCES[finding.consequence]}" if finding.consequence else ""
    place = f"  {_file(result, finding)}:{finding.line}"
    page.line(
        (f"{finding.priority}[{finding.rule}]", _STYLES[finding.priority]), (effect, "bold"), (place, "dim")
    )
    page.wrapped(finding.description, indent=2)
    if finding.suggestion:
        page.wrapped(f"fix: {finding.suggestion}", indent=2, style="dim")


def _write_check_table(page: Page, result: ChecksResult) -> None:
    page.table((((c.status, _STYLES[c.status]), c.name, c.message) for c in _every_check(result)), indent=2)
    page.gap()


def _write_criteria(page: Page, scores: Sequence[CriterionScore]) -> None:
    rows = ((s.number, _label(s), f"{s.score}/4", s.basis, _note(s)) for s in scores)
    page.noted_table(rows, indent=2)


def _label(score: CriterionScore) -> str:
    return score.label + _SUFFIXES[score.standard]


def _note(score: CriterionScore) -> str:
    return f"({describe_spread(score.spread)}) {score.note}" if len(score.spread) > 1 else score.note


def _judge_lines(result: GateResult) -> list[str]:
    return describe_judge(result.judge) if result.judge else []


def _every_check(result: ChecksResult) -> tuple[Check, ...]:
    return *result.checks, *result.pre_check


def _check_table(result: ChecksResult) -> list[str]:
    return table(("Check", "Status", "Notes"), ((c.name, c.status, c.message) for c in _every_check(result)))


def _tally(result: ChecksResult) -> str:
    summary = result.summary
    pre_check = "fails" if any(check.status == "fail" for check in result.pre_check) else "passes"
    counts = f"{summary.passed} pass, {summary.warn} warn, {summary.fail} fail"
    return f"Automated checks: {counts}; the pre-check {pre_check}."


def _folded(title: str, lines: list[str]) -> list[str]:
    return [f"<details><summary>{title}</summary>", "", *lines, "", "</details>", ""]


def _file(result: GateResult, finding: GateFinding) -> str:
    return f"{result.path}/{finding.file}".removeprefix("./")


def _conclusion(result: Result) -> str:
    if isinstance(result, Removal):
        return describe_removal(result)
    return _tally(result) if isinstance(result, ChecksResult) else result.summary


def _as_findings(result: Result) -> Iterator[Finding]:
    if isinstance(result, GateResult):
        yield from (*_review_findings(result), *result.waived)
    elif isinstance(result, ChecksResult):
        yield from _failed_checks(result)


def _review_findings(result: GateResult) -> Iterator[Finding]:
    """An error is whatever keeps the skill from being approved."""
    for finding in result.findings:
        is_in_the_way = finding.consequence and (finding.consequence != "review" or not result.approval)
        severity: Severity = "error" if is_in_the_way else "warning" if finding.priority == "P1" else "info"
        yield Finding(
            rule=finding.rule,
            category=BY_ID[finding.criterion].category,
            severity=severity,
            message=finding.description,
            file=_file(result, finding),
            line=finding.line,
            fix=finding.suggestion,
            fingerprint=_fingerprint(finding.rule, finding.criterion, finding.description),
        )


def _failed_checks(result: ChecksResult) -> Iterator[Finding]:
    for check in _every_check(result):
        if check.status != "pass":
            yield Finding(
                rule=check.name,
                category=check.category,
                severity="error" if check.status == "fail" else "warning",
                message=check.message,
                file=f"{result.path}/SKILL.md".removeprefix("./"),
                line=1,
                fingerprint=_fingerprint(check.name, check.message),
            )


def _fingerprint(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode("utf-8", "replace")).hexdigest()[:16]
