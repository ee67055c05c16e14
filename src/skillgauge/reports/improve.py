"""The result of `improve`, for the terminal and as Markdown."""

from collections.abc import Iterator

from skillgauge.model.improve import Improvement, Round, RoundKind, Stop
from skillgauge.model.phrases import count, undo_advice
from skillgauge.model.review import ReviewFinding
from skillgauge.reports import markup
from skillgauge.reports.diff import write_diff_lines
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.review import sections
from skillgauge.reports.styled import Page, Style

_STOPS: dict[Stop, str] = {
    "target-reached": "target reached",
    "no-safe-fix": "no safe fix is left",
    "round-limit": "round limit",
    "needs-approval": "needs approval",
    "cannot-validate": "validation cannot run",
    "no-answer": "no answer",
    "call-cap": "the cap on calls was reached",
}
_VERDICT_STYLES: dict[str, Style] = {"passed": "green", "failed": "red", "incomplete": "yellow"}
_KINDS: dict[RoundKind, str] = {
    "repair": "mechanical repairs",
    "patch": "the judge's patch",
    "approved": "what you approved",
}
_CATEGORY_COLUMNS = ("Category", "Before", "After")


def write_improvement(page: Page, result: Improvement) -> None:
    page.line((result.skill, "bold"), "  ", (result.path, "dim"))
    for each in result.rounds:
        page.gap()
        page.wrapped(_round_title(each), style="green" if each.outcome == "kept" else "yellow")
        for fix in each.fixes:
            page.wrapped(f"- {fix}", indent=2)
    for change in result.changes:
        write_diff_lines(page, change.diff.split("\n"))
    for proposal in result.proposals:
        page.gap()
        page.line((f"Proposal {proposal.id}", "bold"), f" needs your approval, since {proposal.reason}")
        page.wrapped(proposal.summary, indent=2)
        for change in proposal.changes:
            write_diff_lines(page, change.diff.split("\n"))
    _write_findings(page, result)
    if rows := _category_rows(result):
        page.gap()
        page.table([[(title, "dim") for title in _CATEGORY_COLUMNS], *rows], right=(1, 2))
    page.gap()
    page.line(("Score:", "bold"), " ", _scores(result))
    for sentence in _remarks(result):
        page.wrapped(sentence, style="dim")
    page.gap()
    page.line((f"Stopped, {_STOPS[result.stop]}", _VERDICT_STYLES[result.verdict]), f": {result.reason}")
    for sentence in _next_steps(result):
        page.line(sentence)


def _write_findings(page: Page, result: Improvement) -> None:
    findings, rest = _left(result)
    if findings:
        page.gap()
        page.line(("Left to fix:", "bold"))
    for finding in findings:
        page.line("  ", _finding_title(finding))
        page.wrapped(finding.improvement, indent=7, style="dim")
    page.wrapped(rest, indent=2, style="dim")


def improvement_markdown(result: Improvement) -> str:
    escape = markup.escape
    lines = [f"# Improving {escape(result.skill)}", "", f"**Score:** {escape(_scores(result))}", ""]
    lines += [f"**Stopped, {_STOPS[result.stop]}:** {escape(result.reason)}", ""]
    lines += (f"- {escape(sentence)}" for sentence in (*_next_steps(result), *_remarks(result)))
    if rows := _category_rows(result):
        lines += ["", *markup.table(_CATEGORY_COLUMNS, rows)]
    lines += ["", "## Rounds", ""] if result.rounds else []
    for each in result.rounds:
        lines += [f"- {escape(_round_title(each))}", *(f"  - {escape(fix)}" for fix in each.fixes)]
    lines += ["", "## Changes"] if result.changes else []
    for change in result.changes:
        lines += ["", *markup.fenced(change.diff.split("\n"), "diff")]
    for proposal in result.proposals:
        why = f"{proposal.summary} It needs your approval, since {proposal.reason}."
        lines += ["", f"## Proposal {proposal.id}", "", escape(why)]
        for change in proposal.changes:
            lines += ["", *markup.fenced(change.diff.split("\n"), "diff")]
    findings, rest = _left(result)
    lines += ["", "## Left to fix", ""] if findings else []
    for finding in findings:
        lines += [f"- {escape(_finding_title(finding))}", f"  - {escape(finding.improvement)}"]
    return "\n".join([*lines, *(["", escape(rest)] if rest else []), ""])


def _round_title(each: Round) -> str:
    scores = "" if each.after is None else f", {each.before} to {each.after}"
    outcome = each.outcome if each.outcome in ("kept", "discarded") else "no change"
    since = f", since {each.reason}" if each.reason else ""
    return f"Round {each.number}, {_KINDS[each.kind]}{scores}: {outcome}{since}"


def _scores(result: Improvement) -> str:
    before, after = result.before, result.after
    earlier = f" ({before.points} before)" if result.changes else ""
    return f"{after.points}/{after.max}{earlier} - {after.verdict}; the target is {result.target:g}"


def _category_rows(result: Improvement) -> list[tuple[str, str, str]]:
    pairs = zip(result.before.categories, result.after.categories, strict=True)
    rows = [(new.name, sections.points(old), sections.points(new)) for old, new in pairs]
    return [(name, old, new) for name, old, new in rows if old != new]


def _left(result: Improvement) -> tuple[list[ReviewFinding], str]:
    """The findings above polish, a few of each kind, and a line about the others."""
    shown, _ = sections.shown_findings([f for f in result.findings if f.priority != "P3"], verbose=False)
    rest = len(result.findings) - len(shown)
    return shown, f"--format json lists {count(rest, 'lesser or similar finding')}." if shown and rest else ""


def _finding_title(finding: ReviewFinding) -> str:
    approval = " (a change of direction)" if finding.needs_approval else ""
    return f"[{finding.priority}] {finding.file}:{finding.line} {finding.message}{approval}"


def _remarks(result: Improvement) -> Iterator[str]:
    yield f"Confidence: {result.confidence.level} - {result.confidence.basis}."
    yield from (f"Validation: {sections.validation(run)}." for run in result.validation)
    yield from describe_judge(result.judge) if result.judge else ()
    yield from result.notes


def _next_steps(result: Improvement) -> Iterator[str]:
    if result.backup:
        yield f"Wrote {count(len(result.changes), 'file')}."
        yield undo_advice(result.backup)
    elif result.changes and not result.editable:
        yield "Nothing was written, and a synced, managed or cached skill never is; improve a copy."
    elif result.changes:
        yield "Nothing was written. Add --apply to write it" + (
            "; that asks the judge nothing new." if result.judge and result.judge.is_complete else "."
        )
    if result.proposals:
        flags = " ".join(f"--approve {proposal.id}" for proposal in result.proposals)
        first = "restore the backup, then " if result.applied else ""
        yield f"To accept what is proposed, {first}add: {flags}"
