"""Rates and their uncertainty. The query or case is the unit: repeated runs of one are not independent."""

from collections.abc import Sequence
from math import sqrt

from skillgauge.model.trigger import Interval, QueryResult, Summary

_Z_95 = 1.959964
_T_95 = (12.706205, 4.302653, 3.182446, 2.776445, 2.570582, 2.446912, 2.364624, 2.306004, 2.262157)
# A few cases often agree by chance. They are taken to differ at least as two do that are one run apart.
_LEAST_SQUARES = 0.5


def wilson_interval(successes: int, trials: int) -> Interval | None:
    if not trials:
        return None
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    scale = trials + _Z_95**2
    return abs(round((centre - spread) / scale, 4)), round((centre + spread) / scale, 4)


def paired_interval(gains: Sequence[float], runs: float) -> Interval | None:
    """Student's 95% interval for the mean of gains from -1 to 1, each a mean over `runs` runs in each arm."""
    cases = len(gains)
    if cases < 2:
        return None
    mean = sum(gains) / cases
    squares = max(sum((gain - mean) ** 2 for gain in gains), _LEAST_SQUARES / runs**2)
    margin = t_95(cases - 1) * sqrt(squares / (cases - 1) / cases)
    return round(max(mean - margin, -1.0), 4) + 0.0, round(min(mean + margin, 1.0), 4) + 0.0


def t_95(freedom: int) -> float:
    """The two-sided critical value. Past the table, Fisher's expansion is right to three decimals."""
    if freedom <= len(_T_95):
        return _T_95[freedom - 1]
    z = _Z_95
    terms = (
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
    )
    return sum(term / float(freedom) ** power for power, term in enumerate(terms))


def summarise(results: Sequence[QueryResult]) -> Summary:
    scored = [result for result in results if result.passed is not None]
    passed = sum(bool(result.passed) for result in scored)
    wanted = sum(result.should_trigger for result in scored)
    fired = sum(result.should_trigger == result.passed for result in scored)
    caught = sum(result.should_trigger and bool(result.passed) for result in scored)
    return Summary(
        accuracy=_rate(passed, len(scored)),
        precision=_rate(caught, fired),
        recall=_rate(caught, wanted),
        accuracy_interval=wilson_interval(passed, len(scored)),
        precision_interval=wilson_interval(caught, fired),
        recall_interval=wilson_interval(caught, wanted),
        total=len(results),
        passed=passed,
        failed=len(scored) - passed,
        unscored=len(results) - len(scored),
    )


def _rate(successes: int, trials: int) -> float | None:
    return successes / trials if trials else None
