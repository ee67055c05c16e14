import contextlib
import csv
import io
import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.model.case import CaseError, digest
from skillgauge.parse.cases.reader import merge, read_cases

PAIR = [("make a chart", True), ("tell a joke", False)]
RECORDS = [{"query": query, "should_trigger": label} for query, label in PAIR]


def read(content, name="cases.json"):
    text = content if isinstance(content, str | bytes) else json.dumps(content, indent=1)
    return read_cases(text.encode() if isinstance(text, str) else text, name, ["demo"])


def pairs(content, name="cases.json"):
    return [(case.query, case.should_trigger) for case in read(content, name).cases]


def two(first, second):
    return [{"prompt": "make a chart", **first}, {"prompt": "tell a joke", **second}]


def invocation(**config):
    return {"graders": [{"type": "output-matches"}, {"type": "skill-invocation", "config": config}]}


SHAPES = {
    "bare": RECORDS,
    "wrapped": {"queries": RECORDS},
    "scenarios": {"skill": "demo", "positive": ["make a chart"], "negative": ["tell a joke"]},
    "waza": {
        "should_trigger_prompts": [{"prompt": "make a chart", "reason": "core"}],
        "should_not_trigger_prompts": [{"prompt": "tell a joke"}],
    },
    "camel case": two({"shouldTrigger": True}, {"shouldTrigger": False}),
    "string booleans": two({"should_trigger": "True"}, {"should_trigger": "false"}),
    "verbs": two({"expected": "trigger"}, {"expected": "no-trigger"}),
    "numbers": two({"should_trigger": 1}, {"should_trigger": 0}),
    "nvidia": {"evals": two({"expected_skill": "demo"}, {"expected_skill": None})},
    "another skill expected": two({"expected_skill": "kit:demo"}, {"expected_skill": "jokes"}),
    "dotnet": {"scenarios": two({"rubric": ["ok"]}, {"expect_activation": False})},
    "azure": {"stimuli": two(invocation(required=["demo"]), invocation(disallowed=["demo"]))},
    "router": two({"expected": ["demo"]}, {"expected": ["jokes"], "forbidden": ["demo"]}),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_reads_the_same_as_json_and_as_yaml(shape):
    assert pairs(SHAPES[shape]) == PAIR
    assert pairs(yaml.safe_dump(SHAPES[shape], sort_keys=False), "cases.yml") == PAIR
    assert not read(SHAPES[shape]).behaviour_only


@pytest.mark.parametrize(
    "content",
    [
        {"skill_name": "demo", "evals": [{"id": 1, "prompt": "make a chart", "expectations": ["a"]}]},
        {"evals": [{"id": 1, "prompt": "make a chart"}]},
        [{"prompt": "make a chart", "assertions": []}],
        {"name": "x", "query": "make a chart", "expected_behavior": ["a"]},
        {"stimuli": [{"turns": ["make a chart", "go on"], "graders": []}]},
    ],
)
def test_behaviour_prompts_should_fire(content):
    assert pairs(content) == PAIR[:1]
    assert read(content).behaviour_only


def test_a_case_that_allows_either_outcome_is_left_out():
    allowed = {"expected_skill": "plots", "acceptable_skills": ["demo"]}
    assert pairs(two(allowed, invocation(required=["jokes"]))) == []


def test_waza_suite_and_task():
    assert read("skill: demo\ntasks:\n  - tasks/*.yaml\n", "eval.yaml").includes == ("tasks/*.yaml",)
    assert pairs("inputs:\n  prompt: tell a joke\nexpected:\n  should_trigger: false\n", "t.yaml") == PAIR[1:]


@pytest.mark.parametrize(
    "text",
    [
        "query,should_trigger\nmake a chart,true\ntell a joke,false\n",
        "sep=;\r\nPrompt;Should Trigger\r\nmake a chart;WAHR\r\n;\r\n\r\ntell a joke;FALSCH",
        "My cases\n\nID\tSHOULD_TRIGGER\tQUERY\n1\tyes\tmake a chart\n2\tNo\ttell a joke\t\n",
        '# cases\n"query", "should_trigger"\n"make a chart", 1\n# negatives\n tell a joke , 0\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_tables_as_people_save_them(text, encoding):
    assert pairs(text.encode(encoding), "Cases.CSV") == PAIR
    assert pairs(text.encode(encoding), "cases.txt") == PAIR


def test_json_lines():
    cases = read("\n\n".join(map(json.dumps, RECORDS)), "cases.jsonl").cases
    assert [(case.query, case.line) for case in cases] == [("make a chart", 1), ("tell a joke", 3)]


@pytest.mark.parametrize(
    ("name", "content", "line", "says"),
    [
        ("a.json", '{"foo": 1}', 1, "skillgauge reads a list of {query, should_trigger}"),
        ("a.json", '["make a chart"]', 1, "skillgauge reads"),
        ("a.json", '{"queries": "x"}', 1, "a list of cases is expected"),
        ("a.json", "[\n{'query': 1}]", 2, "invalid JSON"),
        ("a.json", "[" * 200_000, 1, "JSON"),
        ("a.json", " \n", 1, "empty"),
        ("a.json", '[{"query": "a",\n"should_trigger": "maybe"}]', 2, "`maybe`"),
        ("a.json", '[{"query": "a",\n"should_trigger": null}]', 2, "nothing"),
        ("a.json", '[\n{"query": "a"}]', 2, "does not say"),
        ("a.json", '[\n\n{"query": " ", "should_trigger": true}]', 3, "empty"),
        ("a.json", '[{"query": 7, "should_trigger": true}]', 1, "must be text"),
        ("a.json", '[{"query": "\\ud83d", "should_trigger": true}]', 1, "surrogate"),
        ("a.json", '[{"query": "a", "should_trigger": true, "expected_skill": null}]', 1, "both"),
        ("a.yaml", "positive:\n- a\n- Fix this: now\n", 3, "quote a query"),
        ("a.yaml", "positive: [a]\npositive: [b]\n", 2, "twice"),
        ("a.yaml", "positive:\n- {prompt: a, should_trigger: no}\n", 2, "contradicts"),
        ("a.yaml", "positive: &a [*a]\n", 1, "aliases"),
        ("a.csv", "make a chart,true\n", 1, "header"),
        ("a.csv", "query,should_trigger\n\nhello, world,true\n", 3, "double quotes"),
        ("a.csv", "query,should_trigger\nhello\n", 2, "nothing"),
        ("a.csv", "query,should_trigger\n画一张图表,true\n".encode("gbk"), 2, "UTF-8"),
        ("a.xlsx", b"PK\3\4\0\0\1\2", 1, "not a text file"),
    ],
    ids=lambda value: str(value)[:30].encode("ascii", "replace").decode(),
)
def test_bad_input_names_the_file_the_line_and_the_cause(name, content, line, says):
    with pytest.raises(CaseError) as caught:
        read(content, name)
    assert str(caught.value).startswith(f"{name}:{line}: ")
    assert says in str(caught.value)


def test_repeats_count_once_and_contradictions_not_at_all():
    found = merge([read("positive: [a, b,  b]\nnegative:\n- c\n- a\n", "x.yaml")])
    assert (found.positives, found.negatives) == (["b"], ["c"])
    assert [str(problem) for problem in found.problems] == [
        'x.yaml:4: "a" is labelled the other way at line 1; keep one of the two'
    ]


queries = st.text(st.characters(exclude_categories=("Cs", "Cc")) | st.sampled_from('\n",;'), min_size=1)


@given(st.lists(st.tuples(queries.map(str.strip).filter(bool), st.booleans()), min_size=1, max_size=5))
def test_any_query_survives_json_and_csv(labelled):
    table = io.StringIO()
    csv.writer(table).writerows([("query", "should_trigger"), *labelled])
    records = [{"query": query, "should_trigger": label} for query, label in labelled]
    assert pairs(records) == pairs(table.getvalue(), "a.csv") == labelled
    assert digest(read(records).cases) == digest(read(records[::-1]).cases)


keys = st.sampled_from(
    ["query", "turns", "expected", "graders", "positive", "evals", "tasks", "should_trigger"]
)
trees = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(max_size=3),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(keys, inner, max_size=3),
)


@given(trees, st.sampled_from(["a.json", "a.yaml", "a.csv", "a"]))
def test_any_tree_gives_sound_cases_or_a_message(tree, name):
    with contextlib.suppress(CaseError):
        assert all(
            query.strip() and isinstance(label, bool) for query, label in pairs(json.dumps(tree), name)
        )
