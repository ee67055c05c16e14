"""Whether a behaviour test passes: by its cases, or by the bars that the user sets."""

from collections.abc import Iterator

from skillgauge.model.behaviour import BehaviourReport, Kind, Summary, Tally
from skillgauge.model.phrases import count, shorten

# The share of each kind of case that must pass.
THRESHOLDS: dict[Kind, float] = {"positive": 1, "negative": 1, "boundary": 0.5}

Bar = tuple[bool | None, str]  # whether it is met, or None if that is not known; and what to say if it is not


def conclusion(report: BehaviourReport, min_gain: float | None, min_score: float | None) -> Bar:
    """A sure failure outranks a gap in the evidence, and a gap is never a pass."""
    gap = _gap(report)
    bars: list[Bar] = [(None, gap)] if gap else []
    if min_score is not None:
        cases = Tally.of_all(report.summary.kinds.values())
        passed = f"{cases.passed} of {count(cases.total, 'case')} passed"
        bars.append((reaches(cases, min_score), f"{passed}, under the minimum of {min_score:.0%}"))
    elif min_gain is None:
        bars += _by_kind(report.summary)
    is_met, reason = _gain(report.summary, min_gain)
    bars.append((None if gap else is_met, reason))
    return min(bars, key=lambda bar: (False, None, True).index(bar[0]))


def reaches(cases: Tally, share: float) -> bool | None:
    """Whether that share of the cases pass; None if that rests on undecided ones."""
    needed = share * cases.total - 1e-9
    return True if cases.passed >= needed else None if cases.passed + cases.undecided >= needed else False


def gain_reaches(summary: Summary, least: float) -> bool | None:
    """A gain above zero must also be told apart from zero. None if it cannot be, or is not known."""
    if summary.gain is None:
        return None
    if summary.gain < least - 1e-6:
        return False
    return True if least <= 0 or summary.verdict == "helps" else None


def _by_kind(summary: Summary) -> Iterator[Bar]:
    for kind, cases in summary.kinds.items():
        yield (
            reaches(cases, THRESHOLDS[kind]),
            f"{cases.failed} of {count(cases.total, f'{kind} case')} failed",
        )


def _gain(summary: Summary, least: float | None) -> Bar:
    if least is None:
        return summary.verdict != "hurts", "the skill does worse than the baseline"
    if summary.gain is None:
        return None, "--min-gain needs a case that was graded both with the skill and in a baseline"
    if (is_met := gain_reaches(summary, least)) is None:
        return (
            None,
            f"{summary.gain:+.1%} over {count(summary.compared, 'case')} could be chance; add cases",
        )
    return is_met, f"the gain, {summary.gain:+.1%}, is under the minimum of {least:+.1%}"


def _gap(report: BehaviourReport) -> str | None:
    """Why the figures do not cover every case."""
    for case in report.cases:
        if case.passed is None:
            return f"case {case.id} is not decided ({case.reason})"
        if check := next((check for check in case.checks if check.with_skill is None), None):
            return f"no run of case {case.id} decides a check: {shorten(check.text, 120)}"
        has_baseline = any(run.arm != "with_skill" for run in case.runs)
        if report.baseline and case.kind != "negative" and not has_baseline:
            return f"no baseline run of case {case.id} finished"
    return None
