from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.model.comply import Graded
from skillgauge.rubrics.comply import capped, tally, trend


def tally_of(verdicts):
    common = {"id": "R", "text": "", "type": "judgment", "evidence": "", "line": 1, "method": ""}
    return tally([Graded(verdict=verdict, kind="step", basis="judged", **common) for verdict in verdicts])


def test_a_half_is_rounded_up_and_unknown_does_not_count():
    counted = tally_of(["PARTIAL", "FAIL", "FAIL", "FAIL", "UNKNOWN"])
    assert (counted.compliance, counted.coverage) == (13, 80)


def test_nothing_decided_is_no_score():
    assert capped(tally_of(["UNKNOWN"]).compliance, True) is None


@given(st.lists(st.sampled_from(["PASS", "PARTIAL", "FAIL"]), min_size=1))
def test_the_formula_and_the_cap(verdicts):
    exact = Fraction(100 * verdicts.count("PASS") + 50 * verdicts.count("PARTIAL"), len(verdicts))
    score = tally_of([*verdicts, "UNKNOWN"]).compliance
    assert -0.5 < score - exact <= 0.5
    assert (capped(score, True), capped(score, False)) == (min(score, 50), score)


@pytest.mark.parametrize(("score", "direction"), [(75, "improving"), (74, "stable"), (65, "regressing")])
def test_the_trend_is_against_the_latest(score, direction):
    assert trend(score, [10, 70], 0).direction == direction
