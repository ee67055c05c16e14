import json

import pytest

from skillgauge.analysis.cases import cases_from, own_cases
from skillgauge.analysis.routing import routing
from tests.support.rules import hits, make_skill
from tests.support.trees import Link

VARIED = [
    "Turn sales.csv into something Spark loads quickly",
    "this export is 4 GB, can you shrink it?",
    "I need data/events.csv split by month for Athena",
    "Please produce a Parquet copy of the attached table",
]
BEHAVIOUR = json.dumps({"evals": [{"prompt": "Convert a.csv", "expectations": ["done"]}]})
TASK = "inputs: {prompt: Tell a joke}\nexpected: {should_trigger: false}\n"


def scenarios(positive, negative=()):
    return {"evals/scenarios.json": json.dumps({"positive": positive, "negative": list(negative)})}


def test_behaviour_prompts_stand_in_only_when_nothing_says_when_to_fire():
    assert own_cases(make_skill({"evals/evals.json": BEHAVIOUR})).positives == ["Convert a.csv"]
    assert own_cases(make_skill({"evals/evals.json": BEHAVIOUR, **scenarios(VARIED)})).positives == VARIED


def test_other_data_files_are_neither_cases_nor_problems():
    files = {"triggers.json": "{}", "evals/files/eval_set.json": "[", "evals/config.yaml": "runs: 3"}
    found = own_cases(make_skill(files))
    assert (found.cases, found.problems) == ((), ())


def test_a_waza_suite_is_followed_to_its_tasks():
    skill = make_skill({"evals/eval.yaml": "tasks: [tasks/*.yaml]", "evals/tasks/one.yaml": TASK})
    assert own_cases(skill).negatives == ["Tell a joke"]
    assert cases_from(skill.root / "evals/eval.yaml", skill).negatives == ["Tell a joke"]


def test_a_link_out_of_the_skill_is_not_read(tmp_path):
    (tmp_path / "private.json").write_text(BEHAVIOUR, encoding="utf-8")
    found = own_cases(make_skill({"eval_set.json": Link(str(tmp_path / "private.json"))}))
    assert not found.cases
    assert "outside the skill" in found.problems[0].problem


def test_close_negatives_share_the_subject():
    facts = routing(make_skill(scenarios(VARIED, ["Plot this CSV", "Can you please tell a joke?"])))
    assert (facts.positives, facts.negatives, facts.close_negatives, facts.realistic) == (4, 2, 1, True)
    assert {host.state for host in facts.evidence.values()} == {"none"}


def test_chinese_cases_fare_the_same():
    positive = [
        "把这周的工作整理成周报",
        "老板要看本周进展，帮我写一下",
        "根据提交记录生成汇报材料",
        "周五了，总结下我都干了啥",
    ]
    files = scenarios(positive, ["把这份周报翻译成英文", "帮我订一张机票"])
    facts = routing(make_skill(files, description="根据工作记录撰写周报。"))
    assert (facts.close_negatives, facts.realistic) == (1, True)


@pytest.mark.parametrize(
    ("positive", "negative", "reason"),
    [
        ([f"Use the demo skill on {query}" for query in VARIED], "Plot this CSV", "name the skill"),
        (["convert", "compress", "partition a CSV", "Parquet files"], "Plot this CSV", "copied"),
        (["shrink csv", "to parquet now", "columnar", "spark"], "Plot this CSV", "keywords"),
        ([f"Convert file {n} to Parquet now" for n in range(8)], "Plot this CSV", "one wording"),
        (VARIED, "Tell a joke", "near miss"),
    ],
)
def test_easy_cases_are_not_realistic(positive, negative, reason):
    facts = routing(make_skill(scenarios(positive, [negative])))
    assert not facts.realistic
    assert reason in facts.realistic_reason


def test_a_broken_file_gives_one_finding_at_its_line():
    files = {"eval_set.json": '[\n{"query": "a"}]'}
    assert [hit.at.line for hit in hits("unreadable-cases", files)] == [2]
    assert not hits("no-cases", files) + hits("thin-cases", files)


def test_an_unreadable_evidence_file_counts_for_nothing():
    (hit,) = hits("stale-evidence", {"evals/routing-evidence.json": '{"schema_version": 2, "hosts": {}}'})
    assert "Claude Code and Codex" in hit.message
