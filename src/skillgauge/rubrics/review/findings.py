"""A review's findings: the audit's, put in their place in the rubric, and its own."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from skillgauge.model.craft import Craft
from skillgauge.model.finding import SECURITY, SEVERITIES, Finding
from skillgauge.model.phrases import shorten
from skillgauge.model.review import SEVERITY_OF, Opinion, ReviewFinding, Validation
from skillgauge.rubrics.audit import basis_of
from skillgauge.rubrics.review.concerns import CHANGES_DIRECTION, FAULTS, GAPS, Concern
from skillgauge.rubrics.review.placings import OTHERWISE, PLACINGS
from skillgauge.rubrics.review.table import OVERBROAD, RUBRIC, SUBAGENTS

_PLACING_OF = {name: placing for names, placing in PLACINGS.items() for name in names.split()}
_WEIGHTS = {category.name: category.weight for category in RUBRIC}
_SEVERAL_CONTRADICTIONS = 2
# Where an audit rule has fired, these would say the same again.
_SAME_AS = {"overbroad-trigger": "catch-all-description", "unasked-destruction": "unconfirmed-destruction"}


def review_findings(
    craft: Craft,
    audited: Sequence[Finding],
    validations: Sequence[Validation],
    opinion: Opinion | None,
    path: str,
    observed: Sequence[ReviewFinding] = (),
) -> list[ReviewFinding]:
    """In a category that a judge has graded, its findings replace our estimates. Security findings stay."""
    found = [*(_placed(each, craft, path) for each in audited), *_failed(validations, path), *observed]
    rules = {finding.rule for finding in audited}
    estimates = [
        own_finding(fault.rule, FAULTS[fault.rule], fault.message, path, fault.line, fault.excerpt)
        for fault in craft.faults
        if _SAME_AS.get(fault.rule) not in rules
    ]
    estimates += _unbounded([*found, *estimates])
    estimates += _impossible(estimates)
    estimates += _gaps(craft, {f.rule for f in (*found, *estimates) if f.priority != "P3"}, path)
    judged = opinion.levels if opinion else {}
    found += (f for f in estimates if f.rubric_category not in judged or f.category == SECURITY)
    return sorted(
        [*found, *(opinion.findings if opinion else ())],
        key=lambda f: (f.priority, f.category != SECURITY, -_WEIGHTS[f.rubric_category], f.file, f.line),
    )


def sentence(text: str) -> str:
    text = text.strip()
    return f"{text[:1].upper()}{text[1:]}{'' if text.endswith(('.', '。', '?', '!')) else '.'}"


def _placed(finding: Finding, craft: Craft, path: str) -> ReviewFinding:
    placing = _PLACING_OF.get(finding.rule) or _PLACING_OF.get(finding.category, OTHERWISE)
    level = placing.priorities.split()[SEVERITIES.index(finding.severity)]
    if finding.rule == "missing-script" and finding.file == path and finding.line in craft.blocked_lines:
        level = "P0"
    return ReviewFinding(
        priority=next(priority for priority in SEVERITY_OF if priority == level),
        rubric_category=placing.category,
        rule=finding.rule,
        category=finding.category,
        severity=finding.severity,
        basis=basis_of(finding),
        message=finding.message,
        file=finding.file,
        line=finding.line,
        impact=placing.impact,
        improvement=sentence(finding.fix or f"see `skillgauge explain {finding.rule}`"),
        excerpt=finding.excerpt,
        fixable=finding.fixable,
        needs_approval=finding.rule in CHANGES_DIRECTION,
    )


def _failed(validations: Sequence[Validation], path: str) -> Iterator[ReviewFinding]:
    for run in validations:
        if run.outcome == "failed":
            message = f"{run.validator} rejects the skill: {shorten(run.output, 160) or 'it gave no reason'}"
            yield replace(
                own_finding("validator-failed", FAULTS["validator-failed"], message, path, 1),
                basis="measured",
            )


def _unbounded(findings: Sequence[ReviewFinding]) -> Iterator[ReviewFinding]:
    """A description that claims every request leaves the skill without a job, whatever the body says."""
    claim = next((f for f in findings if f.rule in OVERBROAD.split() and f.priority == "P0"), None)
    if claim and all(finding.rule != "catch-all-purpose" for finding in findings):
        message = "the purpose is a catch-all, so the skill has no bounded scope"
        concern = FAULTS["catch-all-purpose"]
        yield own_finding("catch-all-purpose", concern, message, claim.file, claim.line, claim.excerpt)


def _impossible(findings: Sequence[ReviewFinding]) -> list[ReviewFinding]:
    """One contradiction may be a slip that the agent reads past. Several leave it nothing to go by."""
    clashes = [finding for finding in findings if finding.rule == "contradiction"]
    if len(clashes) < _SEVERAL_CONTRADICTIONS:
        return []
    rule, first = "impossible-workflow", clashes[0]
    message = f"the workflow cannot be followed: it contradicts itself in {len(clashes)} places"
    return [own_finding(rule, FAULTS[rule], message, first.file, first.line, first.excerpt)]


def _gaps(craft: Craft, raised: set[str], path: str) -> Iterator[ReviewFinding]:
    lines = {"description": craft.description_line, "workflow": craft.workflow_line, "end": craft.last_line}
    for gap in GAPS if craft.has_text else ():
        strengths = [craft.signals[trait].strength for trait in gap.traits]
        applies = craft.has_parallel_work or gap.concern.category != SUBAGENTS
        is_open = all(strength is not None and strength < gap.below for strength in strengths)
        if applies and is_open and raised.isdisjoint(gap.unless.split()):
            raised.add(gap.rule)
            yield own_finding(gap.rule, gap.concern, gap.message, path, lines[gap.at])


def own_finding(
    rule: str, concern: Concern, message: str, path: str, line: int, excerpt: str | None = None
) -> ReviewFinding:
    return ReviewFinding(
        priority=concern.priority,
        rubric_category=concern.category,
        rule=rule,
        category=concern.family,
        severity=SEVERITY_OF[concern.priority],
        basis="estimated",
        message=message,
        file=path,
        line=line,
        impact=concern.impact,
        improvement=concern.improvement,
        excerpt=excerpt,
        needs_approval=rule in CHANGES_DIRECTION,
    )
