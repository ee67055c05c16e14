"""A review for the terminal."""

import textwrap
from collections.abc import Iterable, Sequence

from skillgauge.model.review import CategoryScore, Priority, ReviewResult, SkillReview
from skillgauge.reports.review import sections
from skillgauge.reports.styled import Page, Piece, Style, fit

_STYLES: dict[Priority, Style] = {"P0": "red", "P1": "yellow", "P2": "blue", "P3": "dim"}
_MOST_SKILLS_IN_FULL = 10
_MOST_OUTPUT_LINES = 12
_NAME_COLUMNS = 32


def write_review(page: Page, result: ReviewResult, *, verbose: bool = False) -> None:
    rows = sections.comparison_rows(result)
    if len(result.skills) > _MOST_SKILLS_IN_FULL and not verbose:
        _summary(page, rows, result.skills)
    else:
        for skill in result.skills:
            _skill(page, skill, verbose)
        _comparison(page, rows)
    page.gap()
    for line in sections.closing_lines(result):
        page.wrapped(line)


def _comparison(page: Page, rows: Sequence[tuple[str, ...]]) -> None:
    """The fixes follow the table, which they would make too wide."""
    if not rows:
        return
    *titles, fix_title = sections.COMPARISON_HEADER
    _label(page, "Comparison")
    header: list[Piece] = [(title, "dim") for title in titles]
    page.table([header, *((name, *rest) for name, *rest, _ in rows)], indent=2, right=(1,))
    _label(page, fix_title)
    _bullets(page, (f"{name}: {fix}" for name, *_, fix in rows if fix))


def _summary(page: Page, rows: Sequence[tuple[str, ...]], skills: Sequence[SkillReview]) -> None:
    """A line for each skill, and each finding that fails the run."""
    room = max(page.columns - _NAME_COLUMNS - len("  Score  "), 30)
    lines = [(fit(name, _NAME_COLUMNS), points, fit(fix, room)) for name, points, *_, fix in rows]
    page.table([[("Skill", "dim"), ("Score", "dim"), ("Top fix", "dim")], *lines], right=(1,))
    page.gap()
    for finding in (finding for skill in skills for finding in skill.findings if finding.priority == "P0"):
        page.line(("[P0]", _STYLES["P0"]), f" {finding.file}:{finding.line} {finding.message}")
    page.gap()
    page.wrapped("--verbose shows each skill's review in full.", style="dim")


def _label(page: Page, label: str, text: str = "") -> None:
    page.gap()
    page.line((f"{label}:", "bold"), " ", text)


def _bullets(page: Page, items: Iterable[str]) -> None:
    for item in list(items) or ["None."]:
        lines = textwrap.wrap(item, max(page.columns - 4, 40), break_on_hyphens=False, break_long_words=False)
        for number, line in enumerate(lines):
            page.line("    " if number else "  - ", line)


def _skill(page: Page, skill: SkillReview, verbose: bool) -> None:
    page.gap()
    page.line((skill.name, "bold"), "  ", (skill.path, "dim"))
    _label(page, "Score", sections.headline(skill))
    page.line(("Confidence:", "bold"), " ", sections.confidence(skill))
    if skill.change:
        _label(page, "Change")
        _bullets(page, sections.change_lines(skill))
    _label(page, "Breakdown")
    page.noted_table(map(_row, skill.score.categories), indent=2, right=(1,))
    if moved := sections.adjustment(skill):
        page.wrapped(moved, indent=2)
    _validation(page, skill)
    _label(page, "Calibration Result")
    _bullets(page, [sections.CALIBRATION])
    _findings(page, skill, verbose)
    for label, items in sections.lists(skill):
        _label(page, label)
        _bullets(page, items)


def _row(row: CategoryScore) -> list[Piece]:
    style: Style = (
        "dim"
        if row.level is None
        else "green"
        if row.level >= 75
        else "plain"
        if row.level >= 50
        else "yellow"
    )
    return [row.name, (sections.points(row), style), (row.basis, "dim"), sections.notes(row)]


def _validation(page: Page, skill: SkillReview) -> None:
    _label(page, "Validation Result")
    for run in skill.validation:
        _bullets(page, [sections.validation(run)])
        for line in run.output.splitlines()[:_MOST_OUTPUT_LINES] if run.command else ():
            page.line("      ", (fit(line, 200), "dim"))
    if note := sections.validation_note(skill):
        _bullets(page, [note])


def _findings(page: Page, skill: SkillReview, verbose: bool) -> None:
    _label(page, "Findings", "" if skill.findings or skill.waived else "None.")
    findings, rest = sections.shown_findings([*skill.findings, *skill.waived], verbose)
    for group in sections.siblings(findings):
        for each in group:
            place = f" {sections.place(skill, each.file, each.line)} "
            page.line("  ", (f"[{each.priority}]", _STYLES[each.priority]), place, each.message)
        finding = group[0]
        if verbose or finding.priority != "P3" or finding.waived:
            page.wrapped(sections.placing(finding), indent=7, style="dim")
            page.wrapped(f"Impact: {finding.impact}", indent=7)
            page.wrapped(f"Improvement: {finding.improvement}", indent=7)
    if rest:
        page.wrapped(rest, indent=2, style="dim")
