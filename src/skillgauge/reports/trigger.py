"""The result of `trigger`, for the terminal and as Markdown."""

from collections.abc import Iterator

from skillgauge.hosts.registry import HOSTS
from skillgauge.model.phrases import count, join, shorten
from skillgauge.model.trigger import Interval, QueryResult, TriggerReport
from skillgauge.reports import markup
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.styled import Page, Style, fit

_VERDICT_COLUMNS = 28
_STYLES: dict[str, Style] = {
    "pass": "green",
    "miss": "red",
    "false fire": "red",
    "error": "yellow",
    "not run": "dim",
}


def write_trigger(page: Page, report: TriggerReport) -> None:
    page.line((report.skill, "bold"), f": {describe_setting(report)}")
    page.gap()
    if _has_results(report):
        _results_text(report, page)
        page.gap()
        page.table(
            [(name, (value, "bold"), (interval, "dim")) for name, value, interval in describe_rates(report)],
            right=[1],
        )
        page.gap()
    page.line(_totals(report))
    for note in _notes(report):
        page.gap()
        page.wrapped(note)


def _results_text(report: TriggerReport, page: Page) -> None:
    room = max(page.columns - _VERDICT_COLUMNS, 30)
    rate_width = max(len(_rate(result)) for result in report.results)
    for should_trigger, heading in ((True, "Should fire"), (False, "Should not fire")):
        results = [result for result in report.results if result.should_trigger == should_trigger]
        if results:
            page.gap()
            page.line((heading, "bold"))
        for result in results:
            verdict, query = describe_verdict(result), fit(shorten(result.query, 400), room)
            page.line("  ", (verdict.ljust(12), _STYLES[verdict]), _rate(result).ljust(rate_width + 2), query)
            if details := "; ".join(describe_details(result)):
                page.wrapped(details, indent=rate_width + 16, style="dim")


def render_markdown(report: TriggerReport) -> str:
    setting = markup.escape(describe_setting(report))
    lines = [f"# Triggers of {markup.escape(report.skill)}", "", f"{setting[0].upper()}{setting[1:]}.", ""]
    if _has_results(report):
        rows = [
            (
                describe_verdict(result),
                "yes" if result.should_trigger else "no",
                _rate(result).strip(),
                shorten(result.query, 400),
                "; ".join(describe_details(result)),
            )
            for result in report.results
        ]
        lines += [*markup.table(("Measure", "Value", "Uncertainty"), describe_rates(report)), ""]
        lines += [*markup.table(("Result", "Should fire", "Fires", "Query", "Detail"), rows), ""]
    stopped = [f"No verdict: {report.stopped}."] if report.stopped else []
    lines += (f"- {markup.escape(line)}" for line in (_totals(report), *stopped, *_notes(report)))
    return "\n".join(lines) + "\n"


def _notes(report: TriggerReport) -> tuple[str, ...]:
    return (*(describe_judge(report.judge) if report.judge else ()), *report.notes)


def _has_results(report: TriggerReport) -> bool:
    return any(result.passed is not None or result.errors for result in report.results)


def describe_setting(report: TriggerReport) -> str:
    title = HOSTS[report.host].facts.title
    company = (
        f"beside {count(report.neighbours, 'other skill')}"
        if report.neighbours
        else "with no other skill of yours"
    )
    if report.evidence == "estimate":
        return f"an estimate from the words that {title} would list, {company}"
    if report.evidence == "model":
        return f"a judge's choice from what {title} would list, {company}"
    model = f" with {report.model}" if report.model else ""
    manner = "invoked by name" if report.invocation == "explicit" else company
    return f"{title} {report.host_version}{model}, {manner}"


def describe_verdict(result: QueryResult) -> str:
    if result.passed is None:
        return "error" if result.errors else "not run"
    return "pass" if result.passed else "miss" if result.should_trigger else "false fire"


def _rate(result: QueryResult) -> str:
    if result.likelihood:
        return f"{result.trigger_rate:4.0%} {result.likelihood}"
    return f"{result.triggers}/{result.runs}" if result.runs else "-"


def describe_details(result: QueryResult) -> Iterator[str]:
    if result.taken_by:
        yield f"{'would go' if result.likelihood else 'went'} to {result.taken_by}"
    if also := [name for name in result.other_skills if name != result.taken_by]:
        yield f"also chosen: {join(also)}"
    if result.likelihood and (result.matched or result.should_trigger):
        yield f"matched {', '.join(result.matched) or 'no word'}"
    if result.errors:
        yield f"{count(result.errors, 'run')} not scored: {result.error}"
    if result.without_skill is not None:
        yield f"without the skill: {join(result.without_skill) or 'no skill'} chosen"


def describe_rates(report: TriggerReport) -> list[tuple[str, str, str]]:
    summary = report.summary
    return [
        _measure("Accuracy", summary.accuracy, summary.accuracy_interval, "no query was scored"),
        _measure("Precision", summary.precision, summary.precision_interval, "nothing fired"),
        _measure("Recall", summary.recall, summary.recall_interval, "no scored query should fire"),
    ]


def _measure(name: str, value: float | None, interval: Interval | None, why_not: str) -> tuple[str, str, str]:
    if value is None or interval is None:
        return name, "-", f"undefined: {why_not}"
    return name, f"{value:.0%}", f"95% interval {interval[0]:.0%} to {interval[1]:.0%}"


def _totals(report: TriggerReport) -> str:
    summary, calls = report.summary, report.calls
    parts = [f"{summary.passed} passed", f"{summary.failed} failed"]
    parts += [f"{summary.unscored} not scored"] if summary.unscored else []
    retries = f", {count(calls.retried, 'retry', 'retries')} included" if calls.retried else ""
    spent = f" {count(calls.made, 'call')} made{retries}." if report.evidence == "host" else ""
    return f"{count(summary.total, 'query', 'queries')}: {', '.join(parts)}.{spent}"
