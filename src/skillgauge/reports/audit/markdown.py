"""The audit as a Markdown report."""

from collections import Counter
from collections.abc import Iterator, Sequence

from skillgauge.model.audit import AuditResult, SkillResult
from skillgauge.model.finding import Finding
from skillgauge.model.phrases import count
from skillgauge.model.score import Criterion, Grade
from skillgauge.reports.audit import wording
from skillgauge.reports.excerpts import place
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.markup import escape, fenced, table

_MARKS: dict[Grade, str] = {"good": "✅", "needs-work": "⚠️", "fix": "❌", "undecided": "❔"}
_GRADE_ROWS: dict[Grade, str] = {
    "good": "Good (≥80%)",
    "needs-work": "Needs work (60-79%)",
    "fix": "Fix (under 60%)",
}
_TALLIES = {
    "broken resources": ("broken-link", "missing-file", "missing-script", "wrong-case"),
    "name collisions": ("name-clash",),
    "trigger collisions": ("similar-description", "shared-prompt"),
    "invalid fields for profile": ("unknown-field", "misspelt-field", "mistyped-field", "upload-refused"),
    "steps without completion criteria": ("unverifiable-step",),
    "routing gaps": (),
    "effort mismatches": ("effort-mismatch", "effort-unsupported"),
}


def audit_markdown(result: AuditResult) -> str:
    hosts = ", ".join(f"{host.title} {host.observed_on}" for host in result.host_versions.values())
    lines = [
        f"# Skills Audit: {escape(', '.join(result.targets) or 'installed skills')}",
        "",
        f"Date: {result.date} | Scanned: {count(len(result.skills), 'skill')} | Hosts: {hosts}",
        "",
        *_summary(result),
        "",
        "---",
        "",
        "## Per-Skill Results",
    ]
    for skill in result.skills:
        lines += ("", *_skill(result, skill))
    return "\n".join((*lines, "", *_efforts(result.skills), "", _tally(result))) + "\n"


def _summary(result: AuditResult) -> Iterator[str]:
    skills = result.skills
    grades = Counter(skill.score.grade for skill in skills)
    rows = [[f"{_MARKS[grade]} {label}", str(grades[grade])] for grade, label in _GRADE_ROWS.items()]
    rows += [[f"{_MARKS['undecided']} Undecided", str(grades["undecided"])]] if grades["undecided"] else []
    rows.append(["⛔ Blocked by an error, whatever the score above", str(sum(s.blocked for s in skills))])
    rows.append(["explicit-only (also counted above)", str(sum(skill.explicit_only for skill in skills))])
    yield from ("## Summary", "", f"**{result.verdict.capitalize()}.** {wording.totals(result)}", "")
    if result.judge:
        yield from (escape(" ".join(describe_judge(result.judge))), "")
    yield from table(["Status", "Count"], rows)
    profiles = Counter(skill.profile for skill in skills)
    yield from (
        "",
        "Profiles: " + (" · ".join(f"{n} {name}" for name, n in profiles.most_common()) or "none"),
    )
    recorded = Counter(len(skill.routing_evidence) for skill in skills if not skill.explicit_only)
    yield from (
        "",
        f"Routing evidence: {recorded[2]} both hosts · {recorded[1]} one host · {recorded[0]} UNKNOWN",
    )
    yield from _findings("Findings that belong to no one skill", [*result.findings, *result.waived])


def _skill(result: AuditResult, skill: SkillResult) -> Iterator[str]:
    score = skill.score
    kind = ", explicit-only" if skill.explicit_only else ""
    kind += " ⛔ blocked" if skill.blocked else ""
    yield f"### {escape(skill.name)} ({score.points}/{score.max}) {_MARKS[score.grade]} {skill.profile}{kind}"
    yield from ("", f"- Path: {escape(skill.path)}", f"- Profile: {escape(wording.profile(skill))}")
    for host, verdict in skill.hosts.items():
        detail = "; ".join(filter(None, (wording.status(verdict), verdict.reason, verdict.loaded_by)))
        yield f"- {result.host_versions[host].title}: {escape(detail)}"
    if errors := wording.blockers(skill):
        yield f"- **Blocked by {count(errors, 'error')}**, whatever the score"
    yield ""
    yield from table(["Criterion", "Score", "Notes"], map(_criterion, score.criteria))
    if judged := list(wording.judgement_rows(skill)):
        yield from ("", *table(["Judged point", "Verdict", "Evidence"], judged))
    if skill.effort.inferred:
        yield from ("", f"**Effort inference**: `{skill.effort.inferred}`. {escape(skill.effort.reason)}")
    if skill.priority_fixes:
        yield from ("", "**Priority fixes** (ordered by impact):", "")
        yield from (f"{number}. {escape(fix)}" for number, fix in enumerate(skill.priority_fixes, 1))
    yield from _findings("Findings", [*skill.findings, *skill.waived])
    if rows := list(wording.capability_rows(skill.capabilities)):
        yield from ("", "**What this skill can do**", "", *table(["It", "What"], rows))


def _criterion(criterion: Criterion) -> list[str]:
    is_lost = any(point.earned is False for point in criterion.checks)
    grade: Grade = (
        "good" if criterion.points == criterion.max else "needs-work" if criterion.points else "fix"
    )
    mark = _MARKS[grade if is_lost or grade == "good" else "undecided"]
    note = f"{wording.note(criterion)} ({wording.basis(criterion)})"
    return [criterion.name, f"{mark} {criterion.points}/{criterion.max}", note]


def _findings(title: str, findings: Sequence[Finding]) -> Iterator[str]:
    if findings:
        yield from ("", f"**{title}**", "")
    for finding in findings:
        waived = f" (waived: {finding.waived})" if finding.waived else ""
        yield f"- {finding.severity} `{finding.rule}` " + escape(
            f"{place(finding)}: {finding.message}{waived}"
        )


def _efforts(skills: Sequence[SkillResult]) -> list[str]:
    lines = [
        f"{skill.name}: effort: {skill.effort.inferred}  # {skill.effort.reason}"
        for skill in skills
        if skill.effort.applies and skill.effort.inferred
    ]
    body = fenced(lines, "yaml") if lines else ["None: no skill here is for Claude Code alone."]
    return ["## Recommended effort fields (Claude Code native skills)", "", *body]


def _tally(result: AuditResult) -> str:
    found = Counter(finding.rule for finding in result.every_finding())
    numbers = {label: sum(found[rule] for rule in rules) for label, rules in _TALLIES.items()}
    hosts = len(result.host_versions)
    numbers["routing gaps"] = sum(
        not s.explicit_only and len(s.routing_evidence) < hosts for s in result.skills
    )
    return " · ".join(f"{number} {label}" for label, number in numbers.items())
