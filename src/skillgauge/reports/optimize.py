"""The result of `optimize`, for the terminal and as Markdown."""

from collections.abc import Iterator

from skillgauge.hosts.registry import HOSTS
from skillgauge.model.optimize import HeldOut, OptimizeReport, Outcome, Round
from skillgauge.model.phrases import count, undo_advice
from skillgauge.model.trigger import Interval, Summary
from skillgauge.reports import markup
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.styled import Page, Style

_OUTCOMES: dict[Outcome, tuple[str, Style]] = {
    "improved": ("improved", "green"),
    "nothing-to-fix": ("nothing to fix", "green"),
    "no-gain": ("no gain", "red"),
    "unconfirmed": ("unconfirmed", "yellow"),
    "names-only": ("not optimised", "yellow"),
    "incomplete": ("no verdict", "yellow"),
}
_DIFF_STYLES: dict[str, Style] = {"+": "green", "-": "red", "@": "blue"}
_ROUND_COLUMNS = ("Round", "Training", "Validation", "")
_HELD_OUT_COLUMNS = ("Held out", "Before (95% interval)", "After (95% interval)")


def write_optimize(page: Page, report: OptimizeReport) -> None:
    page.line((report.skill, "bold"), f": {describe_evidence(report.evidence, report.host)}")
    write_optimization(page, report)
    for sentence in (*report.notes, *_cost(report)):
        page.gap()
        page.wrapped(sentence)


def write_optimization(page: Page, report: OptimizeReport) -> None:
    if report.rounds:
        page.gap()
        rows = [_round_row(attempt, report.chosen_round) for attempt in report.rounds]
        page.table([[(title, "bold") for title in _ROUND_COLUMNS], *rows], right=[1, 2])
    if report.held_out:
        page.gap()
        page.table([[(title, "bold") for title in _HELD_OUT_COLUMNS], *_held_out_rows(report.held_out)])
    if report.diff:
        page.gap()
        for number, line in enumerate(report.diff.split("\n")):
            page.line((line, "bold" if number < 2 else _DIFF_STYLES.get(line[:1], "plain")))
    page.gap()
    page.line(_OUTCOMES[report.outcome], f": {report.reason}")
    for sentence in _next_step(report):
        page.wrapped(sentence)


def render_markdown(report: OptimizeReport) -> str:
    lines = [f"# The description of {markup.escape(report.skill)}", "", *optimization_markdown(report)]
    how = f"It was {describe_evidence(report.evidence, report.host)}."
    lines += (f"- {markup.escape(sentence)}" for sentence in (how, *report.notes, *_cost(report)))
    return "\n".join(lines) + "\n"


def optimization_markdown(report: OptimizeReport) -> list[str]:
    sentences = " ".join((f"{report.reason}.", *_next_step(report))).replace("\u00a0", " ")
    lines = [f"**{_OUTCOMES[report.outcome][0].capitalize()}**: {markup.escape(sentences)}", ""]
    if report.rounds:
        rows = (_round_row(attempt, report.chosen_round) for attempt in report.rounds)
        lines += [*markup.table(_ROUND_COLUMNS, rows), ""]
    if report.held_out:
        lines += [*markup.table(_HELD_OUT_COLUMNS, _held_out_rows(report.held_out)), ""]
    if report.diff:
        lines += [*markup.fenced(report.diff.split("\n"), "diff"), ""]
    return lines


def describe_evidence(evidence: str, host: str) -> str:
    title = HOSTS[host].facts.title
    if evidence == "host":
        return f"measured on {title}"
    return f"{'measured by a judge' if evidence == 'model' else 'estimated'} from the listing of {title}"


def describe_rate(value: float | None, interval: Interval | None = None) -> str:
    if value is None:
        return "undefined"
    return f"{value:.0%} ({interval[0]:.0%} to {interval[1]:.0%})" if interval else f"{value:.0%}"


def _round_row(attempt: Round, chosen: int | None) -> tuple[str, str, str, str]:
    remark = (
        f"refused: {attempt.refused}" if attempt.refused else "chosen" if attempt.number == chosen else ""
    )
    return str(attempt.number or "original"), _tally(attempt.training), _tally(attempt.validation), remark


def _tally(summary: Summary | None) -> str:
    return f"{summary.passed}/{summary.total}" if summary else "-"


def _held_out_rows(held_out: HeldOut) -> Iterator[tuple[str, ...]]:
    for measure in ("accuracy", "precision", "recall"):
        rates = (
            describe_rate(getattr(summary, measure), getattr(summary, f"{measure}_interval"))
            for summary in (held_out.before, held_out.after)
        )
        yield measure.capitalize(), *rates


def _next_step(report: OptimizeReport) -> Iterator[str]:
    if report.backup:
        yield f"Wrote {report.path}."
        yield undo_advice(report.backup)
    elif report.outcome == "improved":
        yield "Nothing was changed. Adding --apply writes it, and reuses these runs."
    elif report.outcome == "incomplete":
        yield "Run the same command again to make only the calls that are missing."


def _cost(report: OptimizeReport) -> Iterator[str]:
    if report.generated_queries:
        written = count(report.generated_queries, "more query", "more queries")
        yield f"There were too few cases to hold a full set out, so the judge wrote {written}."
    judged = describe_judge(report.judge) if report.judge else []
    yield " ".join(
        (*(f"{line.rstrip('.')}." for line in judged), f"{count(report.calls, 'paid call')} made.")
    )
