from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.model import check as model
from skillgauge.parse.checks import CheckSyntaxError, format_check, parse_check

TEXT = st.text('ab "`\\(,中', min_size=1, max_size=5)
TEXTS = st.lists(TEXT, min_size=1, max_size=3).map(tuple)
SCOPES = st.builds(
    model.Scope,
    st.sampled_from(["output", "document", "file"]),
    TEXT,
    TEXT,
    st.sampled_from(get_args(model.Part)),
) | st.sampled_from([model.Scope(), model.Scope("reply"), model.Scope("commit")])
ACTS = st.builds(model.Did, target=TEXT)
LEAVES = st.one_of(
    ACTS,
    st.builds(model.Order, act=ACTS, anchor=ACTS),
    st.builds(model.Contains, TEXT, st.sampled_from(["anywhere", "start", "end"]), SCOPES),
    st.builds(
        model.Count, least=st.integers(1, 3), most=st.none() | st.integers(3, 5), each=..., scope=SCOPES
    ),
    st.builds(model.Headings, TEXTS, st.sampled_from(["anywhere", "ordered"]), st.booleans(), SCOPES),
    st.builds(model.Json, TEXTS, shape=..., alone=..., only=..., scope=SCOPES),
    st.builds(model.Field, TEXT, TEXTS, SCOPES),
    st.builds(model.Table, TEXTS, SCOPES),
    st.builds(model.Unchecked, TEXT),
)
CHECKS = st.recursive(
    LEAVES,
    lambda inner: st.one_of(
        st.builds(model.Not, inner),
        *(st.builds(join, inner, inner) for join in (model.all_of, model.any_of, model.When)),
    ),
    max_leaves=5,
)


@settings(max_examples=100, derandomize=True, deadline=None)
@given(CHECKS)
def test_a_written_check_reads_back_the_same(check):
    assert parse_check(format_check(check)) == check


def test_and_binds_more_tightly_than_or():
    check = parse_check("RAN `a` or words < 3 and not json")
    assert format_check(check) == 'ran "a" or (words <= 2 and not json)'


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "expected a check"),
        ("contains x", "double quotes, but found `x`"),
        ('ran "a" "b"', "`and`, `or` or the end"),
        ('matches "(?=a)"', "not an RE2 pattern"),
        ("words 5..3", "no count"),
        ("words >= 0", "cannot fail"),
        ("json in chat", "`reply`"),
        ("(" * 50 + "json", "levels deep"),
    ],
)
def test_a_mistake_is_explained(line, cause):
    with pytest.raises(CheckSyntaxError, match=cause):
        parse_check(line)
