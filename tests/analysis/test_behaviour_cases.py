import json
from pathlib import Path

import pytest

from skillgauge.analysis.behaviour_cases import own_suite, suite_at
from skillgauge.model.behaviour import Creates, InOrder, Matches, Uses
from skillgauge.workflows.setup import find_skill
from tests.support.behaviour import evals
from tests.support.trees import Link, skill_md, write_tree

FOLDER = {
    "evals/tidy/prompt.md": "---\nallowed_tools: [Read, Write]\n---\n\nTidy it.\n",
    "evals/tidy/case.yaml": "schema_version: '1.1'\nname: tidies\ngraders:\n"
    "  - {type: file_exists, name: no-log, path: '**/*.log', exists: false, weight: 2}\n",
    "evals/tidy/graders/a.md": "---\ntype: regex\nflags: i\nmatch: count:2\n"
    "target: {source: file, path: o.md}\n---\n^- ",
    "evals/tidy/graders/b.md": "---\ntype: tool_order\nbefore: Read\n"
    "after: {tool: Edit, input_match: o}\n---\n",
    "evals/tidy/graders/c.md": "---\ntype: llm\narm: with-only\n---\nPASS if it is tidy.\n",
    "evals/tidy/graders/fires.md": "---\ntype: tool_used\ntool: Skill\n"
    "input_match: '(?:[\\w-]+:)?demo\\b'\n---\n",
    "evals/tidy/graders/notes.md": "Not a grader.\n",
}


def skill_with(files):
    write_tree("demo", {"SKILL.md": skill_md(), **files})
    return find_skill("demo")[0].skill


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    "checks",
    [
        {"expectations": ["[D] 总计"]},
        {"Assertions": "[d] 总计"},
        {"assertions": [{"text": "总计", "method": "D"}]},
    ],
)
def test_expectations_read_the_same_however_they_are_saved(checks, encoding):
    text = json.dumps({"evals": [{"prompt": "p", **checks}]}, ensure_ascii=False, indent=1)

    [case] = own_suite(skill_with({"evals/evals.json": text.replace("\n", "\r\n").encode(encoding)})).cases

    assert [(point.text, point.method) for point in case.checkpoints] == [("总计", "deterministic")]
    assert (case.id, case.line, case.should_trigger) == ("1", 4, None)


def test_all_three_sources_are_used_and_ids_stay_apart():
    table = "| ID | Prompt | Checkpoint |\n|-|-|-|\n| 1 | p | c |\n"
    first = {"expected_output": "A table"}

    suite = own_suite(skill_with({"EVAL.md": table, "evals/evals.json": evals(first), **FOLDER}))

    assert [case.id for case in suite.cases] == ["1", "1-2", "tidies"]
    assert suite.cases[1].checkpoints[0].text == "A table"


def test_a_plugin_eval_folder_gives_its_graders_in_order():
    [case] = own_suite(skill_with(FOLDER)).cases

    assert (case.prompt, case.tools, case.should_trigger) == ("Tidy it.", ("Read", "Write"), True)
    assert [(point.grader, point.weight, point.is_compared) for point in case.checkpoints] == [
        (Creates("**/*.log", False), 2, True),
        (Matches("(?i)^-", "file", "o.md", 2, 2), 1, True),
        (InOrder(Uses("Read"), Uses("Edit", "o")), 1, True),
        (None, 1, False),
    ]


@pytest.mark.parametrize(("pattern", "kind"), [("demo", "negative"), ("demo-extra", "positive")])
def test_only_a_ban_on_this_skill_makes_a_case_negative(pattern, kind):
    grader = f"---\ntype: tool_used\ntool: Skill\ninput_match: {pattern}\nmin: 0\nmax: 0\n---\n"

    [case] = own_suite(skill_with({"evals/a/prompt.md": "p", "evals/a/graders/g.md": grader})).cases

    assert case.kind == kind


def test_a_scaffold_script_is_never_run():
    text = "execution: {prompt: p}\ncontext: {scaffold_script: make.sh}\n"

    [case] = own_suite(skill_with({"evals/a/case.yaml": text})).cases

    assert "scaffold_script" in case.unrunnable


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "evals/evals.json",
            '{"evals": [\n{"id": 1}]}',
            "evals.json:2: this case has no `query` or `prompt`",
        ),
        ("evals/evals.json", '{"evals": [{"prompt": "p", "assertions": [3]}]}', "has no text"),
        ("evals/evals.json", '{"other": 1}', "no list of behaviour cases"),
        ("evals/evals.json", Link("../../outside.json"), "leads outside"),
        ("evals/tidy/graders/a.md", "---\ntype: regex\nweight: heavy\n---\nx", "graders/a.md:3: `weight`"),
        ("evals/tidy/graders/a.md", "---\ntype: script\n---\n", "not a `type` of grader"),
        ("evals/tidy/case.yaml", "schema_version: '2.0'\n", "upgrade skillgauge"),
    ],
)
def test_a_bad_file_is_named_with_its_cause(name, content, message):
    write_tree(".", {"outside.json": evals(["c"])})

    [problem] = own_suite(skill_with(FOLDER | {name: content})).problems

    assert message in str(problem)


def test_cases_outside_the_skill_take_their_inputs_from_beside_them():
    write_tree(".", {"mine/cases.yaml": "evals:\n  - prompt: p\n    files: a.csv\n"})

    [case] = suite_at(Path("mine/cases.yaml"), skill_with({})).cases

    assert (Path(case.root).name, case.inputs) == ("mine", ("a.csv",))


def test_a_case_that_only_says_in_words_that_the_skill_must_not_fire_is_negative():
    skill = skill_with(
        {"evals/evals.json": evals(["The skill is not triggered"], ["The skill is triggered"])}
    )

    assert [case.kind for case in own_suite(skill).cases] == ["negative", "positive"]
