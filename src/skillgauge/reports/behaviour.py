"""The result of `test`, for the terminal and as Markdown."""

from collections import Counter
from collections.abc import Iterator, Sequence

from skillgauge.hosts.registry import HOSTS
from skillgauge.model.behaviour import ArmSummary, BehaviourReport, CaseResult, CheckResult, Tally, Verdict
from skillgauge.model.phrases import count, shorten
from skillgauge.reports import markup
from skillgauge.reports.judge import describe_judge
from skillgauge.reports.styled import Page, Piece, Style, fit

_STYLES: dict[str, Style] = {
    "pass": "green",
    "fail": "red",
    "undecided": "yellow",
    "error": "yellow",
    "not run": "dim",
}
_VERDICTS: dict[Verdict, tuple[str, Style]] = {
    "helps": ("Helps", "green"),
    "hurts": ("Hurts", "red"),
    "not-enough-evidence": ("Not enough evidence", "yellow"),
}
_CASE_COLUMNS = 56


def write_behaviour(page: Page, report: BehaviourReport, verbose: bool = False) -> None:
    page.line((report.skill, "bold"), f": {describe_setting(report)}")
    if any(case.runs or case.errors for case in report.cases):
        page.gap()
        room = max(page.columns - _CASE_COLUMNS, 24)
        rows: list[Sequence[Piece]] = [
            (
                (outcome(case), _STYLES[outcome(case)]),
                fit(case.id, 16),
                *_rates(report, case),
                fit(_prompt(case), room),
            )
            for case in report.cases
        ]
        header: list[Piece] = [(title, "dim") for title in ("", "case", *_rate_titles(report), "prompt")]
        page.table([header, *rows], right=range(2, len(header) - 1))
        _details_text(report, page, verbose)
    if measures := list(describe_arms(report)):
        page.gap()
        page.table([[(title, "dim") for title in ("", *arm_titles(report))], *measures], right=(1, 2))
    page.gap()
    if report.summary.gain is not None:
        page.line(_VERDICTS[report.summary.verdict], f": {describe_gain(report)}.")
    page.line(_totals(report))
    for note in describe_notes(report):
        page.gap()
        page.wrapped(note)


def _details_text(report: BehaviourReport, page: Page, verbose: bool) -> None:
    for case in report.cases:
        if details := list(_details(case, verbose)):
            page.gap()
            page.line((f"Case {fit(case.id, 60)}", "bold"), (f"  {case.file}:{case.line}", "dim"))
        for label, check, evidence in details:
            page.wrapped(f"{label}: {shorten(check, 300)}", indent=2)
            page.wrapped(evidence, indent=4, style="dim")


def render_markdown(report: BehaviourReport, verbose: bool = False) -> str:
    setting = markup.escape(describe_setting(report))
    lines = [f"# Behaviour of {markup.escape(report.skill)}", "", f"{setting[0].upper()}{setting[1:]}.", ""]
    if report.summary.gain is not None:
        lines += [f"**{_VERDICTS[report.summary.verdict][0]}**: {describe_gain(report)}.", ""]
    lines += [_totals(report), ""]
    if measures := list(describe_arms(report)):
        lines += [*markup.table(("", *map(markup.escape, arm_titles(report))), measures), ""]
    rows = [(outcome(case), case.id, *_rates(report, case), _prompt(case)) for case in report.cases]
    lines += [
        *markup.table(("Result", "Case", *map(str.capitalize, _rate_titles(report)), "Prompt"), rows),
        "",
    ]
    if details := [(case.id, *detail) for case in report.cases for detail in _details(case, verbose)]:
        lines += [*markup.table(("Case", "Result", "Check", "Evidence"), details), ""]
    return "\n".join([*lines, *(f"{markup.escape(note)}\n" for note in describe_notes(report))])


def outcome(case: CaseResult) -> str:
    if case.passed is not None:
        return "pass" if case.passed else "fail"
    return "undecided" if case.trigger_rate is not None else "error" if case.errors else "not run"


def describe_gain(report: BehaviourReport) -> str:
    summary = report.summary
    gain = f"{describe_points(summary.gain)} points of pass rate over {count(summary.compared, 'case')}"
    if summary.gain_interval is None:
        return f"{gain}, and an interval needs at least two"
    return f"{gain} (95% interval {' to '.join(map(describe_points, summary.gain_interval))})"


def describe_setting(report: BehaviourReport) -> str:
    title = HOSTS[report.host].facts.title if report.host in HOSTS else report.host
    model = f" ({report.model})" if report.model else ""
    when = "" if report.calls.made or report.stopped else f", from the runs of {report.ran_at}"
    return f"on {title} {report.host_version}{model}{when}"


def arm_titles(report: BehaviourReport) -> list[str]:
    baseline = f"at {report.revision[:7]}" if report.revision else "without"
    return ["now" if report.revision else "with", *[baseline] * bool(report.summary.baseline)]


def _rate_titles(report: BehaviourReport) -> list[str]:
    return ["fired", *arm_titles(report), *["gain"] * bool(report.summary.baseline)]


def _rates(report: BehaviourReport, case: CaseResult) -> list[str]:
    own = [run for run in case.runs if run.arm == "with_skill"]
    rates = [f"{sum(run.fired for run in own)}/{len(own)}" if own else "-", _percent(case.with_skill)]
    return [*rates, _percent(case.baseline), describe_points(case.gain)] if report.summary.baseline else rates


def _prompt(case: CaseResult) -> str:
    return ("" if case.kind == "positive" else f"({case.kind}) ") + shorten(case.prompt, 200)


def _details(case: CaseResult, verbose: bool) -> Iterator[tuple[str, str, str]]:
    """Each check that did not always pass with the skill, with the evidence of its worst run."""
    own = [run for run in case.runs if run.arm == "with_skill"]
    if not (own and case.checks):
        yield outcome(case), case.reason or "", ""
    for position, check in enumerate(case.checks if own else ()):
        grades = [run.grades[position] for run in own]
        worst = min(grades, key=lambda grade: (grade.passed is not False, grade.passed is not None))
        times = f"{sum(grade.passed is worst.passed for grade in grades)}/{len(grades)}"
        label = {True: "passed", False: "failed", None: "undecided"}[worst.passed]
        if verbose or not worst.passed:
            yield f"{label} {times}{_aside(check)}", check.text, worst.evidence
        elif check.passes_in_both:
            yield "passes in both arms", check.text, ""


def _aside(check: CheckResult) -> str:
    remarks = ["judged"] * (check.basis == "judged")
    remarks += [] if check.baseline is None else [f"baseline {_percent(check.baseline)}"]
    return f" ({', '.join(remarks)})" if remarks else ""


def describe_arms(report: BehaviourReport) -> Iterator[tuple[str, ...]]:
    arms: list[ArmSummary] = [arm for arm in (report.summary.with_skill, report.summary.baseline) if arm]
    rows = (
        ("Pass rate", [_percent(arm.pass_rate) for arm in arms]),
        ("Compliance", [_percent(arm.compliance) for arm in arms]),
        ("Tokens a run", ["-" if arm.tokens is None else f"{arm.tokens:,.0f}" for arm in arms]),
        ("Seconds a run", ["-" if arm.seconds is None else f"{arm.seconds:,.1f}" for arm in arms]),
    )
    return ((title, *cells) for title, cells in rows if set(cells) != {"-"})


def _totals(report: BehaviourReport) -> str:
    kinds = {kind: tally for kind, tally in report.summary.kinds.items() if tally.total}
    cases = Tally.of_all(report.summary.kinds.values())
    passed, undecided = cases.passed, cases.undecided
    if undecided == len(report.cases):
        return f"No case is decided, of {undecided}."
    by_kind = ", ".join(f"{kind} {tally.passed}/{tally.total}" for kind, tally in kinds.items())
    return (
        f"Passed: {passed} of {count(len(report.cases), 'case')}"
        f"{f' ({by_kind})' if len(kinds) > 1 else ''}{f'; {undecided} undecided' if undecided else ''}."
    )


def describe_notes(report: BehaviourReport) -> Iterator[str]:
    if idle := sum(check.passes_in_both for case in report.cases for check in case.checks):
        yield f"{count(idle, 'check passes', 'checks pass')} in both arms, and so cannot show a gain."
    broken = Counter(
        rule
        for case in report.cases
        for run in case.runs
        if run.fired and run.arm == "with_skill"
        for rule in run.violations
    )
    for rule, times in broken.most_common(3):
        yield f"The skill's own rule was broken in {count(times, 'run')}: {shorten(rule, 200)}"
    yield from report.notes
    yield from describe_judge(report.judge) if report.judge else ()


def _percent(rate: float | None) -> str:
    return "-" if rate is None else f"{rate:.0%}"


def describe_points(gain: float | None) -> str:
    return "-" if gain is None else f"{round(gain * 100):+d}"
