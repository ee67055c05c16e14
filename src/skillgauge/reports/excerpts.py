"""A finding in the terminal."""

from skillgauge.model.finding import Finding, Severity
from skillgauge.reports.styled import Page, Style, fit
from skillgauge.system.width import display_width

STYLES: dict[Severity, Style] = {"error": "red", "warning": "yellow", "info": "blue"}

_LEAD = 30  # characters kept before the underline when a line is too long to show whole


def write_finding(page: Page, finding: Finding) -> None:
    style, margin = STYLES[finding.severity], " " * max(len(str(finding.line)), 2)
    page.gap()
    page.line((f"{finding.severity}[{finding.rule}]", style), (f": {finding.message}", "bold"))
    page.line((f"{margin}--> ", "dim"), place(finding, with_column=True))
    if finding.excerpt and finding.excerpt.strip():
        shown, before, marked = _window(finding, finding.excerpt, max(page.columns - len(margin) - 3, 40))
        page.line((f"{margin} |", "dim"))
        page.line((f"{finding.line:>{len(margin)}} | ", "dim"), shown)
        if marked or finding.label:
            page.line(
                (f"{margin} | ", "dim"),
                " " * before,
                (f"{'^' * max(marked, 1)} {finding.label or ''}", style),
            )
    if finding.waived:
        page.line((f"{margin} = ", "dim"), ("waived: ", "bold"), finding.waived)
    elif finding.fix:
        automatic = " (skillgauge audit --fix)" if finding.fixable else ""
        page.line((f"{margin} = ", "dim"), ("fix: ", "bold"), finding.fix, automatic)


def write_one_line(page: Page, finding: Finding) -> None:
    label = f"{'waived ' if finding.waived else ''}{finding.severity}[{finding.rule}]"
    reason = f" ({finding.waived})" if finding.waived else ""
    page.line((label, STYLES[finding.severity]), (f" {place(finding)}: ", "dim"), finding.message, reason)


def place(finding: Finding, *, with_column: bool = False) -> str:
    if finding.excerpt is None and finding.line == 1:
        return finding.file
    return f"{finding.file}:{finding.line}" + (f":{finding.column}" if with_column else "")


def _window(finding: Finding, excerpt: str, room: int) -> tuple[str, int, int]:
    """The part of the line to show, the width before the underline, and the underline's width."""
    start, end = finding.column - finding.excerpt_column, finding.end_column - finding.excerpt_column
    skipped = start - _LEAD if start > _LEAD and display_width(excerpt[: start + _LEAD]) > room else 0
    lead = ("…" if skipped or finding.excerpt_column > 1 else "") + excerpt[skipped:start]
    shown = fit(lead + excerpt[start:], room)
    return (
        shown,
        display_width(lead),
        min(display_width(excerpt[start:end]), display_width(shown) - display_width(lead)),
    )
