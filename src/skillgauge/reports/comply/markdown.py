"""The results of `comply` in Markdown."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from skillgauge.model.comply import ComplianceReport, ComplianceSummary, RequirementList, Result, UseList
from skillgauge.model.phrases import count
from skillgauge.reports.comply import wording
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.markup import escape, table
from skillgauge.system.paths import show


def render_markdown(result: Result) -> str:
    match result:
        case ComplianceReport():
            blocks = _report(result)
        case ComplianceSummary():
            blocks = _summary(result)
        case RequirementList():
            blocks = _requirements(result)
        case UseList():
            blocks = _uses(result)
    return "\n\n".join(filter(None, blocks)) + "\n"


def _table(header: tuple[str, ...], rows: Iterable[Iterable[object]]) -> str:
    cells = [["" if cell is None else str(cell) for cell in row] for row in rows]
    return "\n".join(table(header, cells)) if cells else ""


def _bullets(sentences: Iterable[str]) -> str:
    return "\n".join(f"- {escape(sentence)}" for sentence in sentences)


def _labelled(pairs: Iterable[tuple[str, str]]) -> str:
    return "  \n".join(f"**{label}**: {escape(text)}" for label, text in pairs)


def _report(report: ComplianceReport) -> Iterator[str]:
    if not report.used:
        yield from map(escape, (wording.not_used(report.skill), *report.notes))
        return
    yield f"# Skill Eval: {escape(report.skill)}"
    if report.user_invalidated:
        yield "**The user rejected this output:**"
        yield f"> “{escape(wording.one_line(report.user_invalidation_reason or ''))}”"
        yield escape(wording.cap(report))
    if report.requirements:
        score, counts = wording.headline(report)
        yield f"**{score}** {counts}  \n{wording.coverage(report)}"
    else:
        yield escape(wording.UNTESTABLE)
    for kind, title in wording.GROUPS:
        if group := [graded for graded in report.requirements if graded.type == kind]:
            yield f"## {wording.group_title(title, group)}"
            rows = (
                (g.id, f'"{wording.rule_text(g)}"{wording.place(g.line)}', g.verdict, wording.evidence(g))
                for g in group
            )
            yield _table(("ID", "Requirement", "Verdict", "Evidence"), rows)
    if missed := wording.missed(report):
        yield "## Missed Requirements — Detail"
        for graded in missed:
            yield f'### {graded.id}: "{escape(wording.rule_text(graded))}"'
            yield _labelled(wording.detail(graded))
    if summary := wording.summary(report):
        yield "## Summary"
        yield _labelled(summary)
    yield _bullets(wording.notes(report))


def _summary(result: ComplianceSummary) -> Iterator[str]:
    yield f"# Skill Eval: {escape(result.skill)}"
    yield escape(wording.overall(result))
    if result.most_broken:
        yield "## Most often broken"
        rows = (
            (wording.rule_text(r), r.line, r.failed, r.partial, r.decided, r.evidence)
            for r in result.most_broken
        )
        yield _table(("Requirement", "Line", "Failed", "Partial", "Decided", "Latest evidence"), rows)
    if result.uses:
        yield "## Uses"
        yield _table(
            ("When (UTC)", "Score", "Coverage", "Note", "Transcript"), map(wording.use_row, result.uses)
        )
    yield _bullets([*result.unreadable, *(describe_judge(result.judge) if result.judge else ())])


def _requirements(result: RequirementList) -> Iterator[str]:
    yield f"# Requirements: {escape(result.skill)}"
    rows = (
        (rule.id, rule.line, wording.rule_text(rule), rule.type, rule.method) for rule in result.requirements
    )
    yield _table(("ID", "Line", "Requirement", "Type", "Check method"), rows) or escape(wording.UNTESTABLE)
    yield _bullets([*result.notes, *(describe_judge(result.judge) if result.judge else ())])


def _uses(result: UseList) -> Iterator[str]:
    yield f"{count(len(result.uses), 'use')} in {count(result.transcripts, 'transcript')}."
    rows = (
        (
            wording.when(use),
            use.skill,
            use.way,
            use.turn,
            use.request,
            f"{show(Path(use.transcript))}:{use.row}",
        )
        for use in result.uses
    )
    yield _table(("When (UTC)", "Skill", "How", "Turn", "Request", "Transcript"), rows)
    yield _bullets(result.unreadable)
