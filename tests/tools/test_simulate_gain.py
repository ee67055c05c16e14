from statistics import fmean

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.analysis.statistics import paired_interval, t_95
from tools.simulate_gain import NO_GAIN, clear_gain, covering, intervals


@pytest.mark.parametrize("runs", [1, 3])
@pytest.mark.parametrize("cases", [5, 10, 30])
def test_the_interval_covers_a_true_gain_of_zero_about_95_times_in_100(cases, runs):
    rates = [
        covering(list(intervals(paired_interval, mix, cases, runs, 4, 200)), 0) for mix in NO_GAIN.values()
    ]

    assert min(rates) >= 0.9
    assert fmean(rates) >= 0.93
    assert min(rates) <= 0.98  # it is not simply wide


def test_five_cases_are_enough_for_a_clear_gain():
    assert fmean(low > 0 for low, _ in intervals(paired_interval, clear_gain, 5, 3, 1, 300)) > 0.9


@given(st.lists(st.sampled_from([-1, -0.5, 0, 1 / 3, 1]), min_size=2, max_size=40), st.integers(1, 100))
def test_the_interval_holds_the_mean_and_is_never_a_point(gains, runs):
    low, high = paired_interval(gains, runs)

    assert -1 <= low <= round(fmean(gains), 4) <= high <= 1
    assert low < high
    assert paired_interval([-gain for gain in gains], runs) == (-high, -low)


@pytest.mark.parametrize(("freedom", "published"), [(4, 2.776), (10, 2.228), (29, 2.045), (120, 1.980)])
def test_critical_values_match_the_tables(freedom, published):
    assert round(t_95(freedom), 3) == published
