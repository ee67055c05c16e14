from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.model.finding import SEVERITIES, Finding
from skillgauge.model.routing import HostEvidence, Routing
from skillgauge.rubrics.audit import RUBRIC, Evidence, Need, priority_fixes, score
from skillgauge.rules.registry import all_rules

SCORED = sorted(
    {r for checks in RUBRIC.values() for c in checks for r in f"{c.any} {c.serious} {c.errors}".split()}
)
RUN = HostEvidence("current", None, 0.9, 10, "1.0", "a model")


def evidence(*, cases=True, run=RUN, explicit=False, known=None):
    routing = Routing(
        positives=8 * cases,
        negatives=2 * cases,
        close_negatives=2 * cases,
        realistic=cases,
        realistic_reason="a reason",
        evidence={"one": run, "two": run},
    )
    return Evidence(
        target="my skill",
        has_text=True,
        known=frozenset(get_args(Need) if known is None else known),
        hosts=("one",),
        routing=None if explicit else routing,
        host_commands={"one": ("One", "one"), "two": ("Two", "two")},
    )


def finding(rule, severity="error", hosts=()):
    category = all_rules()[rule].category
    return Finding(
        rule=rule, category=category, severity=severity, message=rule, file="f", line=7, hosts=hosts
    )


def checks(result):
    return [point for criterion in result.criteria for point in criterion.checks]


def test_the_rubric_names_only_real_rules():
    assert set(SCORED) <= set(all_rules())


def test_the_criteria_add_up():
    assert [c.max for c in score(evidence(), []).criteria] == [2, 4, 3, 2, 4, 3, 3, 4]
    assert (score(evidence(), []).points, score(evidence(explicit=True), []).max) == (25, 21)


@pytest.mark.parametrize("run", [HostEvidence("none"), HostEvidence("stale", "the description changed")])
def test_routing_points_need_a_current_run_and_say_how_to_get_one(run):
    result = score(evidence(run=run), [])
    unearned = [(point.basis, point.command) for point in checks(result) if not point.earned]
    assert unearned == [
        ("unknown", f"skillgauge trigger 'my skill' --via {via} --save") for via in ("one", "two")
    ]


@pytest.mark.parametrize(
    ("explicit", "lost", "grade"),
    [(False, 5, "good"), (False, 6, "needs-work"), (False, 10, "needs-work"), (False, 11, "fix"),
     (True, 4, "good"), (True, 5, "needs-work"), (True, 8, "needs-work"), (True, 9, "fix")],
)  # fmt: skip
def test_grade_boundaries(explicit, lost, grade):
    one_point_each = (
        "invalid-name name-clash late-key-terms stuffed-description unknown-field broad-grant "
        "effort-mismatch no-stated-purpose placeholder-text broken-link missing-script"
    )
    result = score(evidence(explicit=explicit), [finding(rule) for rule in one_point_each.split(" ")[:lost]])
    assert (result.max - result.points, result.grade) == (lost, grade)


def test_another_hosts_finding_costs_nothing():
    assert score(evidence(), [finding("guard-missing", "info", ("two",))]).points == 25
    assert score(evidence(), [finding("guard-missing", "error", ("one",))]).points == 24


def test_an_unread_language_is_undecided_not_lost():
    result = score(evidence(known=["folder"]), [])
    assert (result.points + result.undecided, result.grade) == (25, "undecided")
    assert {point.basis for point in checks(result) if not point.earned} == {"unknown"}


def test_fixes_are_ordered_by_impact():
    findings = [
        finding("no-op-instruction", "info"),
        finding("broad-grant", "warning"),
        finding("broken-link"),
    ]
    fixes = priority_fixes(score(evidence(cases=False), findings), findings)
    assert fixes[:3] == ("broken-link", "broad-grant", "no-op-instruction")
    assert "--init" in fixes[3]


@given(
    st.lists(
        st.builds(finding, st.sampled_from(SCORED), st.sampled_from(SEVERITIES)), min_size=1, max_size=12
    )
)
def test_a_finding_never_raises_a_score_and_every_lost_point_is_traced(findings):
    result = score(evidence(), findings)
    assert result.points <= score(evidence(), findings[1:]).points
    assert result.points == score(evidence(), findings[::-1]).points == sum(p.earned for p in checks(result))
    assert all(p.line == 7 and p.rule in {f.rule for f in findings} for p in checks(result) if not p.earned)
