from hypothesis import given
from hypothesis import strategies as st

from skillgauge.model.behaviour import BehaviourCase, Checkpoint, Grade, RunResult
from skillgauge.rubrics.behaviour import case_result, summarise

CASE = BehaviourCase(id="1", prompt="p", file="evals.json")
CHECKS = (Checkpoint("heavy", weight=3), Checkpoint("light"))
_RUNS = st.lists(st.tuples(*[st.sampled_from([True, False, None])] * 2), min_size=1, max_size=4)


def scored(own, baseline):
    def run(arm, outcomes):
        grades = tuple(Grade(text="c", passed=passed, basis="measured", evidence="e") for passed in outcomes)
        cost = {"tokens": None, "seconds": 1, "tool_calls": 0}
        return RunResult(arm=arm, number=1, fired=True, grades=grades, answer="", files=(), **cost)

    runs = [run("with_skill", each) for each in own] + [run("without_skill", each) for each in baseline]
    return case_result(CASE, CHECKS, runs, 0, "not run")


def test_checks_count_by_weight_and_only_where_both_arms_decide_them():
    assert scored([(True, False)], [(False, False)]).gain == 0.75
    assert scored([(True, False)], [(None, False)]).gain == 0


@given(st.lists(st.tuples(_RUNS, _RUNS), min_size=1, max_size=6))
def test_swapping_the_arms_swaps_the_verdict(cases):
    forward = summarise([scored(own, baseline) for own, baseline in cases])
    backward = summarise([scored(baseline, own) for own, baseline in cases])

    assert backward.gain == (forward.gain and -forward.gain)
    assert backward.verdict == {"helps": "hurts", "hurts": "helps"}.get(forward.verdict, forward.verdict)


@given(_RUNS, _RUNS)
def test_an_undecided_run_moves_no_rate_and_passes_no_case(own, baseline):
    before, after = scored(own, baseline), scored([*own, (None, None)], baseline)

    assert (after.with_skill, after.gain) == (before.with_skill, before.gain)
    assert before.passed or not after.passed
