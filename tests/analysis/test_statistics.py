from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.analysis.statistics import summarise, wilson_interval
from skillgauge.model.trigger import QueryResult


def result(should_trigger, fired):
    passed = None if fired is None else fired == should_trigger
    return QueryResult(
        query="", should_trigger=should_trigger, trigger_rate=fired, passed=passed, file="", line=1
    )


@pytest.mark.parametrize("rate", [0.5, 0.7, 0.9])
def test_the_interval_covers_the_true_rate_about_as_often_as_it_says(rate):
    intervals = {hits: wilson_interval(hits, 20) for hits in range(21)}
    covering = (hits for hits, (low, high) in intervals.items() if low <= rate <= high)
    assert 0.94 < sum(comb(20, hits) * rate**hits * (1 - rate) ** (20 - hits) for hits in covering) < 0.98


def test_precision_is_undefined_when_nothing_fires():
    summary = summarise([result(True, False), result(False, False)])
    assert (summary.accuracy, summary.precision, summary.recall) == (0.5, None, 0)


@given(st.lists(st.tuples(st.booleans(), st.booleans() | st.none())))
def test_rates_follow_their_definitions_and_leave_errors_out(pairs):
    summary = summarise([result(*pair) for pair in pairs])
    caught, missed, wrong, quiet = (pairs.count((a, b)) for a, b in [(1, 1), (1, 0), (0, 1), (0, 0)])
    assert summary.precision == (caught / (caught + wrong) if caught + wrong else None)
    assert summary.recall == (caught / (caught + missed) if caught + missed else None)
    assert (summary.passed, summary.failed) == (caught + quiet, missed + wrong)
