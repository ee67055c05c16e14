from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from skillgauge.model.craft import Craft, Fault, Signal, Trait
from skillgauge.model.review import RubricCategory, Validation
from skillgauge.rubrics.review.concerns import CHANGES_DIRECTION, FAULTS, GAPS
from skillgauge.rubrics.review.findings import review_findings
from skillgauge.rubrics.review.manual import review_rules
from skillgauge.rubrics.review.placings import PLACINGS
from skillgauge.rubrics.review.score import score
from skillgauge.rubrics.review.table import RUBRIC
from skillgauge.rules.registry import rule_modules

TRAITS = get_args(Trait)
STRENGTHS = st.fixed_dictionaries(dict.fromkeys(TRAITS, st.none() | st.floats(0, 1)))
RULES = st.lists(st.sampled_from(sorted(FAULTS)), max_size=3)


def scored(strengths, rules=(), parallel=False):
    craft = Craft(
        signals={trait: Signal(strength) for trait, strength in strengths.items()},
        faults=tuple(Fault(rule, "", 1, "") for rule in rules),
        has_text=True,
        has_parallel_work=parallel,
    )
    return score(craft, review_findings(craft, [], [], None, "SKILL.md"))


def test_the_tables_name_only_rules_that_exist():
    audit = {name.replace("_", "-") for pair in rule_modules() for name in pair}
    named = [cap.rules for category in RUBRIC for cap in category.caps]
    named += [*PLACINGS, *CHANGES_DIRECTION, *(gap.unless for gap in GAPS)]
    assert set(" ".join(named).split()) <= audit | set(review_rules())
    assert tuple(category.name for category in RUBRIC) == get_args(RubricCategory)


def test_full_marks_need_every_trait_and_a_host_run():
    perfect = dict.fromkeys(TRAITS, 1)
    assert scored(perfect).points == 100
    rejected = Validation(validator="own", outcome="failed")
    craft = Craft(signals=dict.fromkeys(TRAITS, Signal(1)), has_text=True)
    (finding,) = review_findings(craft, [], [rejected], None, "SKILL.md")
    assert score(craft, [replace(finding, rule="judged-finding")]).points == 99
    assert scored(perfect | {"routing run": 0}).categories[0].cap == 90
    assert scored(perfect | {"metadata": None}).low < 100


def test_a_review_rule_has_a_summary_and_shares_no_name_with_the_audit():
    assert all(len(rule.summary) > 10 for rule in review_rules().values())
    assert set(review_rules()).isdisjoint(name.replace("_", "-") for pair in rule_modules() for name in pair)


@pytest.mark.parametrize(("strength", "lowest", "highest"), [(1, 75, 75), (0.8, 55, 70), (0.6, 50, 55)])
def test_a_fault_scales_an_estimate_into_the_range_under_its_cap(strength, lowest, highest):
    context = scored(dict.fromkeys(TRAITS, strength), ["always-loads-references"]).categories[3]
    assert lowest <= context.level <= highest
    assert context.cap == 75


def test_one_contradiction_is_a_major_gap_and_several_block_the_task():
    def workflow(clashes):
        result = scored(dict.fromkeys(TRAITS, 1), ["contradiction"] * clashes)
        return result.verdict, result.categories[2].level

    assert workflow(1) == ("has major gaps to close before anyone relies on it", 25)
    assert workflow(2) == ("not usable as it stands", 10)


def test_half_a_point_rounds_up():
    goal = scored(dict.fromkeys(TRAITS, 1), ["catch-all-purpose"]).categories[1]
    assert (goal.level, goal.max, goal.points) == (25, 10, 3)


@settings(max_examples=40)
@given(STRENGTHS, RULES, st.booleans())
def test_the_total_can_be_traced(strengths, rules, parallel):
    result = scored(strengths, rules, parallel)
    assert sum(row.max for row in result.categories) == 100
    assert sum(row.points for row in result.categories) + result.adjustment == result.points
    assert 0 <= result.low <= result.points <= result.high <= 100
    assert bool(result.adjustment) == bool(result.adjustment_reason)


@settings(max_examples=40)
@given(STRENGTHS, RULES, st.sampled_from(TRAITS))
def test_a_stronger_trait_never_lowers_the_score(strengths, rules, trait):
    assert scored(strengths | {trait: 1}, rules).points >= scored(strengths, rules).points


@settings(max_examples=40)
@given(STRENGTHS)
def test_no_amount_of_good_form_lifts_a_destructive_skill(strengths):
    assert 15 <= scored(strengths, ["skipped-confirmation"]).points <= 35
