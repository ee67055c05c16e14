import pytest

from skillgauge.analysis.requirements.extract import extract_requirements
from skillgauge.judges.questions.compile import compile_rules
from tests.support.judges import scripted_panel

SKILL = "No emoji.\n\nUse roughly five bullets.\n\nName the root cause.\n\nBe helpful.\n"
RULES = extract_requirements(SKILL)


def answer(**checks):
    return {"rules": [{"id": id, "reason": "Scripted.", "check": check} for id, check in checks.items()]}


def test_only_open_rules_are_asked_about_and_a_valid_check_is_taken():
    panel = scripted_panel(lambda _: answer(R2="bullets <= 5", R3=None))
    rules = compile_rules(panel, RULES, SKILL)
    assert [line[:2] for line in panel.asked[0].sources["rules"].splitlines()] == ["R2", "R3"]
    assert (rules[1].type, rules[1].method, rules[1].origin) == ("deterministic", "bullets <= 5", "judge")
    assert (rules[0], *rules[2:]) == (RULES[0], *RULES[2:])


@pytest.mark.parametrize(
    "check", ["__import__('os')", 'contains "because"', 'unchecked "root"', 'matches "(?=a)"']
)
def test_a_bad_check_is_sent_back_and_then_left_out_while_the_good_one_stays(check):
    panel = scripted_panel(lambda _: answer(R2="bullets <= 5", R3=check))
    rules = compile_rules(panel, RULES, SKILL)
    assert panel.asked[-1].is_retry
    assert (rules[1].origin, rules[2]) == ("judge", RULES[2])


def test_a_judge_cannot_replace_a_check_that_it_was_not_asked_about():
    panel = scripted_panel(lambda _: answer(R1="emoji <= 9", R2=None, R3=None))
    assert compile_rules(panel, RULES, SKILL) == RULES
