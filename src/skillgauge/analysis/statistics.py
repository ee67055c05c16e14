"""Rates and their uncertainty. The query is the unit: repeated runs of one query are not independent."""

from collections.abc import Sequence
from math import sqrt

from skillgauge.model.trigger import Interval, QueryResult, Summary

_Z_95 = 1.959964


def wilson_interval(successes: int, trials: int) -> Interval | None:
    if not trials:
        return None
    centre = successes + _Z_95**2 / 2
    spread = _Z_95 * sqrt(successes * (trials - successes) / trials + _Z_95**2 / 4)
    scale = trials + _Z_95**2
    return abs(round((centre - spread) / scale, 4)), round((centre + spread) / scale, 4)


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
