import json
from pathlib import Path

import pytest

from skillgauge.workflows.setup import find_skill
from skillgauge.workflows.trigger.run import judge_triggers
from tests.support.cli import skillgauge
from tests.support.judges import JudgeServer, answering, scripted_panel
from tests.support.trees import DESCRIPTION, skill_md, write_tree

CASES = {"Shrink this export": True, "Plot this export": True, "Bake a cake": False}
CHOICES = {"Shrink this export": ["demo"], "Plot this export": ["charts"]}


@pytest.fixture(autouse=True)
def skills():
    cases = json.dumps([{"query": query, "should_trigger": label} for query, label in CASES.items()])
    charts = skill_md("charts", "Draws charts. Use when asked for a plot.")
    write_tree(
        "skills", {"demo/SKILL.md": skill_md(), "demo/evals/triggers.json": cases, "charts/SKILL.md": charts}
    )


def choosing(choices):
    def script(asked):
        requests = {name: text for name, text in asked.sources.items() if name != "listing"}
        return {
            "choices": [
                {"request": int(name.split()[1]), "skills": choices.get(text, [])}
                for name, text in requests.items()
            ]
        }

    return script


def test_a_judge_chooses_from_the_hosts_listing_blind_to_the_target():
    result = answering(choosing(CHOICES), "trigger", "skills/demo", "--via", "judge", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["evidence"], report["summary"]["recall"]) == (0, "model", 0.5)
    assert [(r["trigger_rate"], r["pass"], r["taken_by"]) for r in report["results"]] == [
        (1, True, None),
        (0, False, "charts"),
        (0, True, None),
    ]
    (asked,) = result.asked
    listing = json.loads(skillgauge("listing", "skills", "--host", "claude-code", "--format", "json").stdout)
    assert {entry["line"] for entry in listing["entries"]} <= set(asked.sources["listing"].split("\n"))
    assert "demo" not in asked.task and "should_trigger" not in asked.text


def test_a_void_choice_is_an_error_and_never_a_miss():
    with JudgeServer(choosing(CHOICES | {"Plot this export": ["invented"]})) as server:
        result = skillgauge("trigger", "skills/demo", *server.flags, "--yes", "--format", "json")
    report = json.loads(result.stdout)
    assert [(r["trigger_rate"], r["errors"]) for r in report["results"]] == [(1, 0), (None, 1), (0, 0)]
    assert (result.exit_code, report["summary"]["accuracy"]) == (3, 1)
    assert "not a listed skill" in result.stderr


def test_the_listing_is_the_hosts_and_runs_give_a_rate():
    cases = json.dumps([{"query": f"query {number}", "should_trigger": True} for number in range(31)])
    skill = skill_md(fields="when_to_use: For big tables.\n")
    write_tree("skills", {"demo/SKILL.md": skill, "demo/evals/triggers.json": cases})
    answers = [{"query 0": ["demo"]}, {}, {"query 0": ["demo"]}] * 2
    panel = scripted_panel(lambda asked: choosing(answers.pop(0))(asked))
    report = judge_triggers(*find_skill("skills/demo"), panel, runs=3)
    assert report.listed_description == f"{DESCRIPTION} - For big tables."
    assert (report.results[0].trigger_rate, report.calls.made) == (pytest.approx(2 / 3), 6)


def test_where_the_host_lists_names_only_so_does_the_judge():
    write_tree("skills", {"demo/agents/openai.yaml": "interface:\n  display_name: Demo\n"})
    result = answering(choosing(CHOICES), "trigger", "skills/demo")
    assert DESCRIPTION not in result.asked[0].text and "by name only" in result.stdout


def test_a_skill_that_no_model_can_choose_is_not_put_to_one():
    write_tree("skills", {"demo/SKILL.md": skill_md(fields="disable-model-invocation: true\n")})
    result = answering(choosing(CHOICES), "trigger", "skills/demo")
    assert (result.exit_code, result.asked, "--via claude" in result.stderr) == (2, [], True)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--via judge", "--via judge needs --judge"),
        ("--generate", "--generate needs --judge"),
        ("--via claude --judge files:q", "asks no judge"),
        ("--judge files:q --save", "--save needs a host"),
        ("--generate --judge files:q --cases skills/demo/evals/triggers.json", "already exists"),
    ],
)
def test_flags_that_do_not_go_together_are_refused(flags, message):
    result = skillgauge("trigger", "skills/demo", *flags.split())
    assert (result.exit_code, message in result.stderr, Path("q").exists()) == (2, True, False)


def test_generated_cases_are_written_once_and_then_found():
    def script(asked):
        styles, kinds = (asked.schema["properties"][key]["items"]["properties"] for key in asked.keys)
        return {
            "should_trigger": [
                {"style": styles["style"]["enum"][n % 5], "query": f"Pack table {n}"} for n in range(10)
            ],
            "should_not_trigger": [
                {"kind": kinds["kind"]["enum"][n % 4], "query": f"Sort table {n}"} for n in range(10)
            ],
        }

    result = answering(script, "trigger", "skills/charts", "--generate")
    assert (result.exit_code, "20 model-labelled cases" in result.stderr) == (0, True)
    report = json.loads(skillgauge("trigger", "skills/charts", "--format", "json").stdout)
    assert [result["should_trigger"] for result in report["results"]] == [True] * 10 + [False] * 10
    assert answering(script, "trigger", "skills/charts", "--generate").exit_code == 2
