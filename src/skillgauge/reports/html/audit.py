"""The audit's page."""

from collections import Counter
from collections.abc import Iterator

from msgspec import Struct

from skillgauge.model.audit import AuditResult, HostVerdict, SkillResult
from skillgauge.model.finding import SECURITY, SEVERITIES, Severity
from skillgauge.reports.audit import wording
from skillgauge.reports.html.budgets import budget_pictures
from skillgauge.reports.html.overlaps import overlapping_groups
from skillgauge.reports.html.page import render
from skillgauge.rules.registry import all_rules

# The capabilities that are worth seeing before a row is opened.
_REACH = {
    "hosts": "network",
    "sensitive_files": "sensitive files",
    "deleted": "deletes",
    "installed": "installs",
    "not_analysed": "not analysed",
}
_EXPLICIT = "explicit-only"
_MISSING = ("not listed", "dropped", "shadowed")
_KINDS = {
    "blocked": "Blocked by an error",
    "security": "With a security finding",
    "unlisted": "Missing from a host's listing",
    "warned": "With a warning",
    "under": "Under the minimum score",
    "clean": "With no error or warning",
}


class Row(Struct, frozen=True):
    skill: SkillResult
    errors: int
    warnings: int
    statuses: dict[str, str]  # by host
    reach: tuple[str, ...]
    tags: tuple[str, ...]  # what the filters select it by

    @property
    def share(self) -> float:
        """Of the points that it can have: an explicit-only skill has fewer."""
        return round(self.skill.score.points / max(self.skill.score.max, 1), 3)


class RuleTally(Struct, frozen=True):
    rule: str
    severity: Severity  # the worst that it was given
    skills: int
    summary: str


def page(result: AuditResult) -> str:
    under = frozenset(result.summary.under_min_score)
    rows = sorted((_row(skill, skill.path in under) for skill in result.skills), key=_worst_first)
    tagged = Counter(tag for row in rows for tag in row.tags)
    rules = _rule_tallies(result)
    return render(
        "audit",
        result=result,
        rows=rows,
        tagged=tagged,
        kinds=[(tag, f"{label} ({tagged[tag]:,})") for tag, label in _KINDS.items() if tagged[tag]],
        rules=rules,
        rule_options=sorted((each.rule, f"{each.rule} ({each.skills:,})") for each in rules),
        budgets=budget_pictures(result),
        overlaps=overlapping_groups(result),
        wording=wording,
    )


def _row(skill: SkillResult, is_under: bool) -> Row:
    severities = Counter(finding.severity for finding in skill.findings)
    statuses = {host: _status(skill, verdict) for host, verdict in skill.hosts.items()}
    return Row(
        skill,
        severities["error"],
        severities["warning"],
        statuses,
        tuple(label for kind, label in _REACH.items() if getattr(skill.capabilities, kind)),
        (*_kinds_of(skill, is_under), *dict.fromkeys(finding.rule for finding in skill.findings)),
    )


def _status(skill: SkillResult, verdict: HostVerdict) -> str:
    """A skill that is kept out of the listing on purpose has nothing wrong with it."""
    return _EXPLICIT if skill.explicit_only and verdict.status == "unlisted" else wording.status(verdict)


def _kinds_of(skill: SkillResult, is_under: bool) -> Iterator[str]:
    serious = [finding for finding in skill.findings if finding.severity != "info"]
    holds = {
        "blocked": skill.blocked,
        "security": any(finding.category == SECURITY for finding in serious),
        "unlisted": any(_status(skill, verdict) in _MISSING for verdict in skill.hosts.values()),
        "warned": any(finding.severity == "warning" for finding in serious),
        "under": is_under,
        "clean": not serious,
    }
    return (kind for kind in _KINDS if holds[kind])


def _worst_first(row: Row) -> tuple[bool, bool, float, int]:
    is_harmful = any(f.severity == "error" and f.category == SECURITY for f in row.skill.findings)
    return not is_harmful, not row.errors, row.share, -row.warnings


def _rule_tallies(result: AuditResult) -> list[RuleTally]:
    skills = Counter(rule for skill in result.skills for rule in {f.rule for f in skill.findings})
    worst: dict[str, Severity] = {}
    for finding in (finding for skill in result.skills for finding in skill.findings):
        worst[finding.rule] = min(worst.get(finding.rule, "info"), finding.severity, key=SEVERITIES.index)
    tallies = (RuleTally(rule, worst[rule], n, all_rules()[rule].summary) for rule, n in skills.items())
    return sorted(tallies, key=lambda each: (SEVERITIES.index(each.severity), -each.skills, each.rule))
