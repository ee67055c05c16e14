"""The words that the terminal and Markdown reports share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import PurePath

from skillgauge.model.phrases import count, join
from skillgauge.model.review import CategoryScore, ReviewFinding, ReviewResult, SkillReview, Validation
from skillgauge.reports.judge import describe_judge, describe_spread
from skillgauge.reports.review.trace import trace_lines

COMPARISON_HEADER = ("Skill", "Score", "Strongest area", "Weakest area", "Top fix")
CALIBRATION = "Not run. `skillgauge calibrate` tests a scorer on fixtures with known answers."
_MOST_OF_A_RULE = 3


def headline(skill: SkillReview) -> str:
    return f"{skill.score.points}/{skill.score.max} - {skill.score.verdict}"


def confidence(skill: SkillReview) -> str:
    return f"{skill.confidence.level} - {skill.confidence.basis}"


def points(row: CategoryScore) -> str:
    return f"{row.points}/{row.max}" if row.max else "n/a"


def notes(row: CategoryScore) -> str:
    spread = f" Samples: {describe_spread(row.spread)}." if sum(row.spread.values()) > 1 else ""
    lines = join(dict.fromkeys(f"{quote.file.rpartition('/')[2]}:{quote.line}" for quote in row.evidence))
    return f"{row.notes}{f' ({lines})' if lines else ''}{spread}"


def adjustment(skill: SkillReview) -> str | None:
    score = skill.score
    total = score.points - score.adjustment
    moved = f"The categories add up to {total}, adjusted by {score.adjustment:+}: {score.adjustment_reason}."
    return moved if score.adjustment else None


def validation(run: Validation) -> str:
    outcome = "could not run, which is no defect of the skill" if run.outcome == "tool-error" else run.outcome
    status = "" if run.exit_status is None else f", exit status {run.exit_status}"
    command = f" (`{run.command}`{status})" if run.command else ""
    detail = run.reason or ("" if run.command else run.output)
    return f"{run.validator}: {outcome}{command}{f'; {detail}' if detail else ''}"


def validation_note(skill: SkillReview) -> str | None:
    return (
        "Outside validators were not run; --run-validators runs them." if len(skill.validation) == 1 else None
    )


def shown_findings(
    findings: Sequence[ReviewFinding], verbose: bool
) -> tuple[list[ReviewFinding], str | None]:
    """A few of each rule, and a line about the rest. A judge's findings and every P0 are always shown."""
    seen, shown = Counter[str](), []
    for finding in findings:
        seen[finding.rule] += 1
        if (
            verbose
            or seen[finding.rule] <= _MOST_OF_A_RULE
            or finding.basis == "judged"
            or finding.priority == "P0"
        ):
            shown.append(finding)
    rest = len(findings) - len(shown)
    return shown, f"{rest:,} more of the same kinds; --verbose shows them." if rest else None


def place(skill: SkillReview, file: str, line: int) -> str:
    """From the skill's own folder, which the report's heading gives."""
    folder = skill.path.removesuffix(PurePath(skill.path).name)
    return f"{file.removeprefix(folder)}:{line}"


def siblings(findings: Sequence[ReviewFinding]) -> list[list[ReviewFinding]]:
    """Findings that differ only in their place and message, so that the rest is said once."""
    groups: dict[tuple[str, ...], list[ReviewFinding]] = {}
    for finding in findings:
        key = (finding.priority, placing(finding), finding.impact, finding.improvement)
        groups.setdefault(key, []).append(finding)
    return list(groups.values())


def placing(finding: ReviewFinding) -> str:
    waived = f"; waived: {finding.waived}" if finding.waived else ""
    return f"{finding.rubric_category}; {finding.rule}; {finding.basis}{waived}"


def lists(skill: SkillReview) -> Iterator[tuple[str, Sequence[str]]]:
    """The sections after the findings."""
    strengths = [f"{s.rubric_category}: {s.text} ({place(skill, s.file, s.line)})" for s in skill.strengths]
    if skill.trace:
        yield "Observed Behaviour", list(trace_lines(skill.trace))
    yield "Strengths", strengths
    yield "Recommended Changes", skill.recommended_changes
    yield "Approval-Gated Direction Changes", skill.direction_changes
    yield "Assumptions / Unknowns", skill.unknowns


def change_lines(skill: SkillReview) -> Iterator[str]:
    if not (change := skill.change):
        return
    files = f"{count(len(change.files), 'file')} changed ({join(change.files)})"
    if change.before is None:
        yield f"A new skill; {files}."
        return
    before, after = change.before.points, skill.score.points
    yield f"Before {before}, after {after} ({after - before:+}); {files}."
    for old, new in zip(change.before.categories, skill.score.categories, strict=True):
        if points(old) != points(new):
            yield f"{new.name}: {points(old)} before, {points(new)} after"
    for label, findings in (("Introduced", change.introduced), ("Resolved", change.resolved)):
        yield from (f"{label}: [{finding.priority}] {finding.message}" for finding in findings)


def comparison_rows(result: ReviewResult) -> list[tuple[str, ...]]:
    names = Counter(row.name for row in result.comparison)
    return [
        (
            row.name if names[row.name] == 1 else row.path,
            str(row.points),
            row.strongest,
            row.weakest,
            row.top_fix or "",
        )
        for row in result.comparison
    ]


def closing_lines(result: ReviewResult) -> Iterator[str]:
    yield from (
        f"{f.severity}: {f.file}: {f.message} ({f.rule})" for f in result.findings if f.severity != "info"
    )
    if change := result.change:
        if not result.skills and not change.removed:
            place = f" at {join(result.targets)}" if result.targets else ""
            yield f"{change.source} changes no skill{place}."
        yield from (f"Removed: {path}" for path in change.removed)
        if change.uninspected:
            yield f"Not inspected, being in no reviewed skill: {join(change.uninspected, most=20)}."
    yield from describe_judge(result.judge) if result.judge else ()
    yield from result.notes
