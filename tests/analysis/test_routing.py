import json

import pytest

from skillgauge.analysis.cases import cases_from, own_cases
from skillgauge.analysis.routing import routing
from skillgauge.model.routing import HostEvidence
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


@pytest.mark.parametrize(
    ("content", "says", "fix"),
    [
        ('{"schema_version": 2, "hosts": []}', "a newer version of skillgauge", "upgrade"),
        ('{"schema_version": 1, "hosts": []}', "cannot be read", "delete"),
        ("<<<<<<< HEAD", "cannot be read", "delete"),
    ],
)
def test_an_unusable_evidence_file_counts_for_nothing(content, says, fix):
    (hit,) = hits("stale-evidence", {"evals/routing-evidence.json": content})
    assert "Claude Code and Codex" in hit.message
    assert (says in hit.message, fix in hit.fix) == (True, True)


# Users have committed such files, so this one must stay current as it is, digests included.
VERSION_1 = """{"schema_version": 1, "hosts": {"codex": {
  "name": "demo",
  "description_sha256": "5390e40ee954097519e3d956443891628008de20dd956d767dd2e0f45e46118a",
  "cases_sha256": "6b68e6ca5b47644e7741a5c2a99fa55c224b9ad987d56feed654871387eaac31",
  "cases_in_skill": true, "host_version": "0.177.3", "model": "gpt-5.5", "date": "2026-01-05",
  "neighbours": 2, "accuracy": 0.5, "precision": null, "recall": 0.0,
  "results": [{"query": "Convert a.csv", "should_trigger": true, "fired": 1, "runs": 3},
              {"query": "Tell a joke", "should_trigger": false, "fired": 0, "runs": 2}]}}}
"""


@pytest.mark.parametrize("content", [VERSION_1, "\ufeff" + VERSION_1.replace("\n", "\r\n")])
def test_a_version_1_evidence_file_opens(content):
    files = {"evals/routing-evidence.json": content, **scenarios(["Convert a.csv"], ["Tell a joke"])}
    evidence = routing(make_skill(files, description="Converts CSV files to Parquet.")).evidence
    assert evidence["codex"] == HostEvidence("current", None, 0.5, 2, "0.177.3", "gpt-5.5")
    assert evidence["claude-code"].state == "none"
