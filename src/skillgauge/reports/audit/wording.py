"""The words that the terminal and Markdown reports share."""

from collections.abc import Iterator

from skillgauge.model.audit import MET, AuditResult, HostVerdict, SkillResult
from skillgauge.model.capabilities import Capabilities
from skillgauge.model.phrases import count, join, shorten
from skillgauge.model.score import Criterion, Grade
from skillgauge.reports.judge import describe_spread

GRADES: dict[Grade, str] = {
    "good": "good",
    "needs-work": "needs work",
    "fix": "fix",
    "undecided": "undecided",
}
STATUSES = {"unlisted": "not listed", "not-found": "not found", "deferred": "listed later"}

CAPABILITIES = {
    "hosts": "contacts",
    "variables": "reads variables",
    "sensitive_files": "reads sensitive files",
    "programs": "runs",
    "written": "writes",
    "deleted": "deletes",
    "imported": "imports",
    "installed": "installs",
}


def status(verdict: HostVerdict) -> str:
    return STATUSES.get(verdict.status, verdict.status)


def profile(skill: SkillResult) -> str:
    basis = "declared" if skill.profile_declared else f"inferred: {join(skill.profile_evidence)}"
    return f"{skill.profile} ({basis})"


def blockers(skill: SkillResult) -> int:
    return sum(finding.severity == "error" for finding in skill.findings)


def note(criterion: Criterion) -> str:
    """Why points were lost or, if none was, why they were earned."""
    shortfalls = [point for point in criterion.checks if not point.earned]
    return "; ".join(dict.fromkeys(point.reason for point in shortfalls or criterion.checks))


def basis(criterion: Criterion) -> str:
    """The weakest basis of any of its points."""
    return max(
        (point.basis for point in criterion.checks), key=("measured", "judged", "estimated", "unknown").index
    )


def judgement_rows(skill: SkillResult) -> Iterator[tuple[str, str, str]]:
    """The verdicts that need a look: point, verdict, and its evidence or cause."""
    bases = {point.name: point.basis for criterion in skill.score.criteria for point in criterion.checks}
    for judgement in skill.judgements:
        spread = f" ({describe_spread(judgement.spread)})" if judgement.was_disputed else ""
        if judgement.level is None:
            yield judgement.id, f"unknown{spread}", judgement.reason
        elif bases.get(judgement.id) == "judged" and (judgement.level != MET or spread):
            quoted = (f"{q.file}:{q.line}: {shorten(q.text, 160)}" for q in judgement.evidence)
            yield (
                judgement.id,
                judgement.level + spread,
                "; ".join(quoted) or f"not found: {judgement.missing}",
            )


def earnable(skill: SkillResult) -> dict[str, int]:
    """The points that each command can earn."""
    points: dict[str, int] = {}
    for criterion in skill.score.criteria:
        for point in criterion.checks:
            if point.command:
                points[point.command] = points.get(point.command, 0) + 1
    return points


def capability_rows(found: Capabilities) -> Iterator[tuple[str, str]]:
    for kind, label in CAPABILITIES.items():
        items = getattr(found, kind)
        unasked = dict.fromkeys(item.value for item in items if item.origin in ("hook", "inline"))
        values = [f"{value} (unasked)" for value in unasked]
        values += dict.fromkeys(item.value for item in items if item.value not in unasked)
        if values:
            yield label, ", ".join(values) if len(values) <= 8 else join(values, most=8)
    if found.not_analysed:
        yield "not analysed", join(dict.fromkeys(item.file for item in found.not_analysed), most=4)


def totals(result: AuditResult) -> str:
    summary = result.summary
    parts = [count(summary.errors, "error"), count(summary.warnings, "warning"), f"{summary.infos:,} info"]
    parts += [f"{summary.waived:,} waived"] if summary.waived else []
    parts += [f"{count(summary.excluded, 'skill')} excluded"] if summary.excluded else []
    if summary.under_min_score:
        parts.append(f"{len(summary.under_min_score):,} under the minimum score")
    is_filtered = result.settings_file and (summary.waived or summary.excluded)
    source = f" (settings: {result.settings_file})" if is_filtered else ""
    return f"{count(summary.skills, 'skill')}: {', '.join(parts)}{source}"
