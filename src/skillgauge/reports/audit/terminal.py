"""The audit in a terminal: everything for a few skills, one screen for many."""

from collections import Counter
from collections.abc import Sequence

from skillgauge.model.audit import AuditResult, HostVerdict, SkillResult
from skillgauge.model.finding import SECURITY, SEVERITIES, Finding, urgency
from skillgauge.model.phrases import count, join
from skillgauge.reports.audit import wording
from skillgauge.reports.excerpts import STYLES, write_finding, write_one_line
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.styled import Page, Piece, Style, fit

_MOST_SKILLS_IN_FULL = 10
_MOST_EXCERPTS = 4
_MOST_ROWS = 8
_LOWEST = 3
_VERDICT_STYLES: dict[str, Style] = {"passed": "green", "failed": "red", "incomplete": "yellow"}
_GRADE_STYLES: dict[str, Style] = {"good": "green", "needs-work": "yellow", "fix": "red", "undecided": "dim"}


def write_audit(page: Page, result: AuditResult, *, verbose: bool = False, narrowed: bool = False) -> None:
    """With `narrowed`, the user asked for certain rules: every finding of theirs is shown, and no scores."""
    is_single = len(result.skills) == 1
    is_summary = len(result.skills) > _MOST_SKILLS_IN_FULL and not verbose and not narrowed
    if is_summary:
        _write_summary(page, result)
    else:
        for skill in result.skills:
            if is_single or verbose or not narrowed or skill.findings:
                _write_skill(page, result, skill, is_single or verbose, narrowed)
        _write_findings(page, result.findings, with_info=is_single or verbose or narrowed)
    waived = [finding for finding in result.every_waived() if verbose or finding.category == SECURITY]
    page.gap()
    for finding in waived:
        write_one_line(page, finding)
    page.gap()
    for line in describe_judge(result.judge) if result.judge else ():
        page.wrapped(line)
    page.gap()
    page.line((f"{result.verdict.capitalize()}. ", _VERDICT_STYLES[result.verdict]), wording.totals(result))
    for hint in _hints(result, is_shortened=not (is_single or verbose or narrowed)):
        page.line((hint, "dim"))


def _hints(result: AuditResult, *, is_shortened: bool) -> list[str]:
    if not result.skills and not result.findings:
        return ["No host finds a skill from here. Give a path to audit one that is not installed."]
    findings = list(result.every_finding())
    hints = []
    if under := result.summary.under_min_score:
        hints.append(f"Under the minimum score: {join(under)}.")
    if result.verdict == "incomplete":
        hints.append("Something could not be analysed or scored, so there is no verdict.")
    if fixable := sum(finding.fixable for finding in findings):
        hints.append(f"--fix repairs {count(fixable, 'finding')}; --diff shows how.")
    if is_shortened:
        hints.append("--verbose shows every finding and score; --only RULE shows one kind.")
    if findings:
        hints.append("`skillgauge explain RULE` says why a rule matters.")
    return hints


def _write_skill(page: Page, result: AuditResult, skill: SkillResult, in_full: bool, narrowed: bool) -> None:
    page.gap()
    page.line((skill.name, "bold"), "  ", *(() if narrowed else (*_score(skill), "  ")), (skill.path, "dim"))
    rows: list[list[Piece]] = [
        [
            result.host_versions[host].title,
            _status(verdict, host in skill.profile_hosts),
            (_detail(verdict), "dim"),
        ]
        for host, verdict in skill.hosts.items()
    ]
    if skill.upload and in_full:
        answer: Piece = ("accepted", "green") if skill.upload.accepted else ("refused", "yellow")
        rows.append(["Upload", answer, (fit("; ".join(skill.upload.reasons), page.columns - 28), "dim")])
    page.table(rows, indent=2)
    if in_full:
        page.line((f"  Profile: {wording.profile(skill)}", "dim"))
    _write_findings(page, skill.findings, with_info=in_full or narrowed)
    if in_full or narrowed:
        _write_capabilities(page, skill)
    if in_full and not narrowed:
        _write_score(page, skill)


def _write_findings(page: Page, findings: Sequence[Finding], *, with_info: bool) -> None:
    for finding in findings:
        if finding.severity != "info":
            write_finding(page, finding)
    page.gap()
    for finding in findings if with_info else ():
        if finding.severity == "info":
            write_one_line(page, finding)


def _score(skill: SkillResult) -> list[Piece]:
    """An error blocks a skill whatever it scores, so it stands in for the grade."""
    score, errors = skill.score, wording.blockers(skill)
    grade: Piece = (wording.GRADES[score.grade], _GRADE_STYLES[score.grade])
    kind = ", explicit-only" if skill.explicit_only else ""
    kind += f", {count(score.undecided, 'point')} not checked" if score.undecided else ""
    return [
        f"{score.points}/{score.max} ",
        (f"blocked by {count(errors, 'error')}", "red") if errors else grade,
        kind,
    ]


def _status(verdict: HostVerdict, matters: bool) -> Piece:
    if verdict.listed:
        return "listed", "yellow" if verdict.reason and matters else "green"
    return wording.status(verdict), "red" if matters and verdict.status in (
        "dropped",
        "shadowed",
    ) else "plain"


def _detail(verdict: HostVerdict) -> str:
    found_by = f"{verdict.scope}: {verdict.loaded_by}" if verdict.scope else None
    alias = f"as {verdict.name}" if verdict.listed and verdict.name and ":" in verdict.name else None
    return "; ".join(filter(None, (alias, verdict.reason, found_by)))


def _write_capabilities(page: Page, skill: SkillResult) -> None:
    page.gap()
    rows = [[label, values] for label, values in wording.capability_rows(skill.capabilities)]
    page.line(("What this skill can do", "bold"), "" if rows else ": no script or command was found in it")
    page.table(rows, indent=2)


def _write_score(page: Page, skill: SkillResult) -> None:
    page.gap()
    page.line(("Score ", "bold"), *_score(skill), (f", for {join(skill.profile_hosts)}", "dim"))
    rows: list[list[Piece]] = []
    for criterion in skill.score.criteria:
        is_full = criterion.points == criterion.max
        head: list[Piece] = [
            criterion.name,
            (f"{criterion.points}/{criterion.max}", "green" if is_full else "yellow"),
        ]
        shortfalls = dict.fromkeys(
            (point.basis, point.reason) for point in criterion.checks if not point.earned
        )
        for basis, reason in shortfalls or [(wording.basis(criterion), "")]:
            rows.append([*head, (basis, "dim"), fit(reason, max(page.columns - 42, 30))])
            head = ["", ""]
    page.table(rows, indent=2)
    if skill.effort.applies and skill.effort.inferred:
        page.line(f"  Inferred effort: {skill.effort.inferred} ", (f"({skill.effort.reason})", "dim"))
    if judged := list(wording.judgement_rows(skill)):
        page.gap()
        page.line(("The judge's evidence", "bold"))
        for point, verdict, evidence in judged:
            page.line(f"  {point}: {verdict}")
            page.wrapped(evidence, indent=4, style="dim")
    if commands := wording.earnable(skill):
        page.gap()
        page.line(("Points to earn", "bold"))
        page.table(([f"+{points}", command] for command, points in commands.items()), indent=2)


def _write_summary(page: Page, result: AuditResult) -> None:
    findings = sorted(result.every_finding(), key=urgency)
    serious = [finding for finding in findings if finding.severity != "info"]
    if len(serious) <= _MOST_EXCERPTS:
        _write_findings(page, serious, with_info=False)
    else:
        _write_first_errors(page, [finding for finding in serious if finding.severity == "error"])
        _write_rule_counts(page, serious)
    page.gap()
    rows: list[list[Piece]] = []
    for host, version in result.host_versions.items():
        statuses = Counter(wording.status(skill.hosts[host]) for skill in result.skills)
        rows.append(
            [(version.title, "bold"), ", ".join(f"{n:,} {word}" for word, n in statuses.most_common())]
        )
    grades = Counter("blocked" if s.blocked else wording.GRADES[s.score.grade] for s in result.skills)
    rows.append([("Scores", "bold"), ", ".join(f"{n:,} {word}" for word, n in grades.most_common())])
    lowest = sorted(result.skills, key=_best_share)[:_LOWEST]
    rows.append(
        [("Lowest", "bold"), ", ".join(f"{fit(s.name, 30)} {s.score.points}/{s.score.max}" for s in lowest)]
    )
    page.table(rows)


def _best_share(skill: SkillResult) -> float:
    """A skill in a language that the heuristics cannot read is not thereby among the lowest."""
    score = skill.score
    return (score.points + (score.undecided if score.grade == "undecided" else 0)) / score.max


def _write_first_errors(page: Page, errors: list[Finding]) -> None:
    for finding in errors[:_MOST_ROWS]:
        write_one_line(page, finding)
    if len(errors) > _MOST_ROWS:
        page.line((f"and {count(len(errors) - _MOST_ROWS, 'more error')}", "dim"))


def _write_rule_counts(page: Page, findings: list[Finding]) -> None:
    counts = Counter((finding.severity, finding.rule) for finding in findings)
    page.gap()
    for severity in SEVERITIES:
        rules = [f"{rule}\u00a0{n:,}" for (level, rule), n in counts.most_common() if level == severity]
        if rules:
            page.line(
                (
                    count(sum(n for (level, _), n in counts.items() if level == severity), severity),
                    STYLES[severity],
                )
            )
            page.wrapped(", ".join(rules), indent=2)
