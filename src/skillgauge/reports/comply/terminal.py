"""The results of `comply` for a terminal."""

from collections.abc import Iterable
from itertools import groupby
from pathlib import Path

from skillgauge.model.comply import (
    ComplianceReport,
    ComplianceSummary,
    RequirementList,
    Result,
    UseList,
    Verdict,
)
from skillgauge.model.phrases import count
from skillgauge.reports.comply import wording
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.styled import Page, Style, fit
from skillgauge.system.paths import show

_STYLES: dict[Verdict, Style] = {"PASS": "green", "PARTIAL": "yellow", "FAIL": "red", "UNKNOWN": "dim"}
_ORIGINS = {"extracted": "", "pinned": " (pinned)", "judge": " (by the judge)"}
_INDENT = 16


def write_compliance(page: Page, result: Result) -> None:
    match result:
        case ComplianceReport():
            _report(result, page)
        case ComplianceSummary():
            _summary(result, page)
        case RequirementList():
            _requirements(result, page)
        case UseList():
            _uses(result, page)


def _heading(page: Page, title: str) -> None:
    page.gap()
    page.line((title, "bold"))


def _notes(page: Page, notes: Iterable[str]) -> None:
    """Not wrapped, so that a path can be copied."""
    page.gap()
    for note in notes:
        page.line(note)


def _report(report: ComplianceReport, page: Page) -> None:
    if not report.used:
        page.line(wording.not_used(report.skill))
        _notes(page, report.notes)
        return
    _heading(page, f"Skill Eval: {report.skill}")
    if report.user_invalidated:
        page.gap()
        page.line(("The user rejected this output:", "red"))
        page.line("  ", (f"“{wording.one_line(report.user_invalidation_reason or '')}”", "bold"))
        page.wrapped(wording.cap(report))
        page.gap()
    if report.requirements:
        score, counts = wording.headline(report)
        page.line((score, "bold"), f" {counts}")
        page.line(wording.coverage(report))
        _checks(report, page)
    else:
        page.wrapped(wording.UNTESTABLE)
    _notes(page, wording.notes(report))


def _checks(report: ComplianceReport, page: Page) -> None:
    for kind, title in wording.GROUPS:
        if group := [graded for graded in report.requirements if graded.type == kind]:
            _heading(page, wording.group_title(title, group))
        for graded in group:
            place = wording.place(graded.line)
            text = fit(wording.rule_text(graded), max(page.columns - _INDENT - len(place), 40))
            page.line(
                f"  {graded.id:<4} ", (f"{graded.verdict:<9}", _STYLES[graded.verdict]), text, (place, "dim")
            )
            page.wrapped(wording.evidence(graded), indent=_INDENT, style="dim")
    if missed := wording.missed(report):
        _heading(page, "Missed Requirements — Detail")
    for graded in missed:
        page.wrapped(f'{graded.id}: "{wording.rule_text(graded)}"', indent=2)
        for label, text in wording.detail(graded):
            page.wrapped(f"{label}: {text}", indent=4)
    if summary := wording.summary(report):
        _heading(page, "Summary")
    for label, text in summary:
        page.wrapped(f"{label}: {text}", indent=2)


def _summary(result: ComplianceSummary, page: Page) -> None:
    _heading(page, f"Skill Eval: {result.skill}")
    page.line(wording.overall(result))
    if result.most_broken:
        _heading(page, "Most often broken")
    for rule in result.most_broken:
        broken = f"{rule.failed + rule.partial} of {rule.decided}"
        page.line(
            "  ",
            (f"{broken:<{_INDENT - 2}}", "red"),
            wording.rule_text(rule),
            (wording.place(rule.line), "dim"),
        )
        page.wrapped(rule.evidence, indent=_INDENT, style="dim")
    if result.uses:
        _heading(page, "Uses")
        header = ["When (UTC)", "Score", "Coverage", "Note", "Transcript"]
        page.table([header, *map(wording.use_row, result.uses)], indent=2, right=(1, 2))
    _notes(page, [*result.unreadable, *(describe_judge(result.judge) if result.judge else ())])


def _requirements(result: RequirementList, page: Page) -> None:
    checked = sum(rule.type == "deterministic" for rule in result.requirements)
    _heading(
        page, f"{result.skill}: {count(len(result.requirements), 'requirement')}, {checked} deterministic"
    )
    page.line((result.path, "dim"))
    page.gap()
    if not result.requirements:
        page.wrapped(wording.UNTESTABLE)
    for rule in result.requirements:
        page.line((f"{rule.id:<5}", "bold"), wording.rule_text(rule), (wording.place(rule.line), "dim"))
        origin = _ORIGINS[rule.origin]
        page.line("     ", (f"{rule.type}{origin}: ", "dim"), (rule.method, "blue" if rule.check else "dim"))
    _notes(page, [*result.notes, *(describe_judge(result.judge) if result.judge else ())])


def _uses(result: UseList, page: Page) -> None:
    for transcript, uses in groupby(result.uses, key=lambda use: use.transcript):
        _heading(page, show(Path(transcript)))
        rows = (
            [
                wording.when(use),
                f"turn {use.turn}",
                use.skill,
                wording.WAYS[use.way or "read"],
                fit(use.request, 50),
            ]
            for use in uses
        )
        page.table(rows, indent=2)
    total = f"{count(len(result.uses), 'use')} in {count(result.transcripts, 'transcript')}."
    _notes(page, [*result.unreadable, total])
