"""Skills and runs written without sight of the patterns. Fitting a pattern to them spoils the figure."""

from collections import Counter
from pathlib import Path

from tools.measure_compliance import measure


def test_most_mechanical_rules_are_decided_and_nearly_all_rightly():
    tally = Counter(outcome for outcome, _ in measure(Path(__file__).parent / "held_out"))
    decided = tally["right"] + tally["wrong"]
    assert decided / (decided + tally["undecided"]) >= 0.70
    assert tally["right"] / decided >= 0.97
    assert tally["decided without ground"] == 0
