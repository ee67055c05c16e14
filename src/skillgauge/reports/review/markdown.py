"""A review as Markdown."""

from collections.abc import Iterable, Iterator

from skillgauge.model.review import ReviewResult, SkillReview
from skillgauge.reports.markup import escape, fenced, table
from skillgauge.reports.review import sections


def render_markdown(result: ReviewResult, *, verbose: bool = False) -> str:
    lines = ["# Skill review", ""]
    for skill in result.skills:
        lines += _skill(skill, verbose)
    if rows := sections.comparison_rows(result):
        lines += ["## Comparison", "", *table(sections.COMPARISON_HEADER, rows), ""]
    for line in sections.closing_lines(result):
        lines += [escape(line), ""]
    return "\n".join(lines)


def _said(label: str, text: str) -> list[str]:
    return [f"**{label}:** {escape(text)}".rstrip(), ""]


def _listed(label: str, items: Iterable[str]) -> list[str]:
    bullets = [f"- {escape(item)}" for item in items]
    return [*_said(label, ""), *bullets, ""] if bullets else _said(label, "None.")


def _skill(skill: SkillReview, verbose: bool) -> Iterator[str]:
    yield from (f"## {escape(skill.name)}", "", escape(skill.path), "")
    yield from _said("Score", sections.headline(skill))
    yield from _said("Confidence", sections.confidence(skill))
    if skill.change:
        yield from _listed("Change", sections.change_lines(skill))
    rows = [
        (row.name, sections.points(row), f"{sections.notes(row)} ({row.basis})")
        for row in skill.score.categories
    ]
    yield from (*_said("Breakdown", ""), *table(("Category", "Score", "Notes"), rows), "")
    if moved := sections.adjustment(skill):
        yield from (escape(moved), "")
    yield from _validation(skill)
    yield from _said("Calibration Result", sections.CALIBRATION)
    yield from _findings(skill, verbose)
    for label, items in sections.lists(skill):
        yield from _listed(label, items)


def _validation(skill: SkillReview) -> Iterator[str]:
    yield from _said("Validation Result", "")
    for run in skill.validation:
        yield f"- {escape(sections.validation(run))}"
        if run.command and run.output:
            yield from (f"  {line}" for line in fenced(run.output.splitlines()))
    if note := sections.validation_note(skill):
        yield f"- {escape(note)}"
    yield ""


def _findings(skill: SkillReview, verbose: bool) -> Iterator[str]:
    findings, rest = sections.shown_findings([*skill.findings, *skill.waived], verbose)
    yield from _said("Findings", "" if findings else "None.")
    for finding in findings:
        summary = f"{finding.file}:{finding.line} {finding.message} ({sections.placing(finding)})"
        yield f"- [{finding.priority}] {escape(summary)}"
        yield f"  - Impact: {escape(finding.impact)}"
        yield f"  - Improvement: {escape(finding.improvement)}"
    yield from [""] * bool(findings)
    yield from (escape(rest), "") if rest else ()
