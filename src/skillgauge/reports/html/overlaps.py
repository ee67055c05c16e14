"""Groups the skills that the audit found to compete, directly or through a third."""

from collections import defaultdict

from msgspec import Struct

from skillgauge.model.audit import AuditResult, SkillResult
from skillgauge.model.finding import SEVERITIES, Finding, Severity
from skillgauge.model.score import Basis

_REASONS: dict[str, tuple[str, Basis]] = {
    "name-clash": ("Same name", "measured"),
    "similar-description": ("Similar descriptions", "estimated"),
    "shared-prompt": ("Same prompts", "estimated"),
}


class Overlap(Struct, frozen=True):
    skills: tuple[SkillResult, ...]
    severity: Severity
    reasons: tuple[tuple[str, Basis], ...]


def overlapping_groups(result: AuditResult) -> list[Overlap]:
    """The most severe first and, among equals, the largest."""
    skills = {skill.path: skill for skill in result.skills}
    links: dict[str, list[tuple[str, Finding]]] = defaultdict(list)
    for skill in result.skills:
        for finding in skill.findings:
            if finding.other_skill in skills:
                links[skill.path].append((finding.other_skill, finding))
                links[finding.other_skill].append((skill.path, finding))
    groups = []
    while links:
        paths, findings = _take_group(links)
        groups.append(
            Overlap(
                tuple(skills[path] for path in sorted(paths)),
                min((finding.severity for finding in findings), key=SEVERITIES.index),
                tuple(sorted({_REASONS.get(f.rule, (f.rule, "estimated")) for f in findings})),
            )
        )
    return sorted(groups, key=lambda g: (SEVERITIES.index(g.severity), -len(g.skills), g.skills[0].path))


def _take_group(links: dict[str, list[tuple[str, Finding]]]) -> tuple[list[str], list[Finding]]:
    """Removes one connected group from `links`."""
    waiting, paths, findings = [next(reversed(links))], [], []
    while waiting:
        if (path := waiting.pop()) in links:
            paths.append(path)
            for other, finding in links.pop(path):
                waiting.append(other)
                findings.append(finding)
    return paths, findings
