import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from skillgauge.model.output import Called, Ran
from skillgauge.model.saved_runs import Produced
from tests.support.behaviour import SIGNED, behaviour, said, save_runs, write_skill
from tests.support.cli import skillgauge
from tests.support.judges import answering
from tests.support.trees import Link, write_tree

GOOD, BAD = said("Converted, with a table. ROWS-COUNTED"), said("Converted, and that is all.", fired=False)
PROSE = "[J] It is helpful"


def saved(cases, with_skill, without=None):
    write_skill(*cases)
    return save_runs(with_skill, without)


def judged(script, *flags):
    result = answering(script, "test", "demo", "--format", "json", *flags)
    result.report = json.loads(result.stdout)
    return result


@pytest.mark.parametrize(
    ("cases", "own", "other", "flags", "verdict", "code"),
    [
        (5, GOOD, BAD, (), "helps", 0),
        (5, BAD, GOOD, ("--min-score", "0"), "hurts", 1),
        (5, GOOD, GOOD, (), "not-enough-evidence", 0),
        (5, BAD, BAD, (), "not-enough-evidence", 1),
        (5, BAD, BAD, ("--min-gain", "-5%"), "not-enough-evidence", 0),
        (5, GOOD, GOOD, ("--min-gain", "0.1"), "not-enough-evidence", 1),
        (5, GOOD, BAD, ("--min-gain", "1"), "helps", 0),
        (2, GOOD, BAD, ("--min-gain", "0.1"), "not-enough-evidence", 3),
    ],
)
def test_verdicts_and_exit_codes(cases, own, other, flags, verdict, code):
    saved([[SIGNED]] * cases, [[own]] * cases, [[other]] * cases)

    result = behaviour(*flags)

    assert (result.summary["verdict"], result.exit_code) == (verdict, code)


def test_a_case_passes_on_most_of_its_runs_and_half_the_boundary_cases_may_fail():
    edge = {"kind": "boundary", "expectations": [SIGNED]}
    saved([[SIGNED], edge, edge], [[GOOD, BAD, GOOD], [GOOD], [GOOD, BAD]])

    result = behaviour()

    assert ([case["passed"] for case in result.cases], result.exit_code) == ([True, True, False], 0)
    assert behaviour("--min-score", "70%").exit_code == 1


def test_firing_decides_a_labelled_case_and_adds_nothing_to_the_gain():
    unfired = said("ROWS-COUNTED", fired=False)
    labelled = {"should_trigger": True, "expectations": [SIGNED]}
    saved(
        [labelled, labelled, {"should_trigger": False}], [[GOOD], [unfired], [GOOD]], [[unfired], [unfired]]
    )

    result = behaviour()

    assert [(case["passed"], case["gain"]) for case in result.cases] == [(True, 0), (False, 0), (False, None)]


def test_what_code_cannot_decide_never_passes_without_a_judge():
    saved([[SIGNED, PROSE], ["[D] feels right"]], [[GOOD], [GOOD]], [[BAD], [BAD]])

    result = behaviour("--min-gain", "0")

    assert ([case["passed"] for case in result.cases], result.exit_code) == ([None, None], 3)
    assert (result.summary["compared"], "--judge" in result.stderr) == (1, True)


def test_a_sentence_that_compiles_needs_no_judge():
    saved([["[D] 包含 `ROWS-COUNTED`"], ['The output includes "ROWS-COUNTED"']], [[GOOD]] * 2, [[BAD]] * 2)

    assert [(case["gain"], case["checks"][0]["basis"]) for case in behaviour().cases] == [(1, "measured")] * 2


@pytest.mark.parametrize(
    ("fields", "passed"),
    [
        ({"files": (Produced(path="out.md", size=5, text="total"),)}, True),
        ({"files": (Produced(path="out.md", size=5, text="other"),)}, False),
        ({"refused": ("Write",)}, False),
        ({}, False),
    ],
)
def test_a_file_counts_as_it_was_left_and_not_as_a_command_meant_it(fields, passed):
    saved(
        [['contains "total" in file "out.md"']],
        [[said("Done.", acts=(Ran("echo total > out.md"),), **fields)]],
    )

    assert behaviour().cases[0]["passed"] is passed


@pytest.mark.parametrize(
    ("checkpoint", "fired", "passed"),
    [
        ("不触发", False, True),
        ("不触发该 skill，不输出 `Sorry`", False, True),
        ("The skill is not triggered.", True, False),
        ("Doesn't load the skill", False, True),
        ("触发 skill", False, False),
        ('Skill triggers and output contains "Total"', True, True),
        ('Skill triggers and output contains "Sum"', True, False),
        ("Loads and sums the rows", True, None),
        ("Triggers a rebuild of the index", True, None),
    ],
)
def test_a_checkpoint_about_firing_is_measured(checkpoint, fired, passed):
    write_skill([checkpoint])
    save_runs([[said("Total: 42", fired=fired)]])

    assert behaviour().cases[0]["passed"] is passed


@pytest.mark.parametrize(
    ("checkpoint", "passed"),
    [
        (r"匹配正则 `Total: \d+`", True),
        (r"Output matches the regex /^\d+$/", False),
        ("正则：`Sum|Total`", True),
        ("`Total`", True),
        ("Output contains Subtotal", False),
        ("Output contains totals", None),
        ("regex: `(`", None),
        ('read "a.md" or wrote "b.md"', False),
    ],
)
def test_a_pattern_or_keyword_is_read_as_reviewers_write_it(checkpoint, passed):
    write_skill([f"[D] {checkpoint}"])
    save_runs([[said("Total: 42")]])

    assert behaviour().cases[0]["passed"] is passed


@pytest.mark.parametrize(
    "sentence",
    [
        "Output has structured sections",
        "Includes launch checklist",
        "Provides 2-3 alternative headlines",
        "Recommends max 1 emoji per message",
    ],
)
def test_loose_prose_is_left_to_the_judge(sentence):
    saved([[sentence]], [[GOOD]])

    assert behaviour().cases[0]["passed"] is None


def test_a_case_with_no_baseline_run_is_not_a_gain():
    saved([[SIGNED]] * 5, [[GOOD]] * 5, [[GOOD]] * 4 + [[]])

    result = behaviour("--min-gain", "0")

    assert (result.summary["gain"], result.summary["compared"], result.exit_code) == (0, 4, 3)


def test_the_judge_sees_only_open_checks_and_cannot_tell_the_arm():
    loading = (
        Called("Skill", '{"skill": "demo"}'),
        Ran("cat /skills/demo/SKILL.md && sh /skills/demo/sum.sh"),
    )
    saved([[SIGNED, PROSE]], [[said("Here is a table of rows.", acts=loading)]], [[BAD]])

    result = judged(
        lambda asked: asked.grades(default="met" if "table" in asked.sources["(work)"] else "not met")
    )

    assert [list(asked.items) for asked in result.asked] == [["1"], ["1"]]
    assert not [
        word for word in ("demo", "with_skill", "ROWS") for asked in result.asked if word in asked.text
    ]
    assert any("This command ran: sh sum.sh" in asked.text for asked in result.asked)
    checks = result.report["cases"][0]["checks"]
    assert [(c["basis"], c["with_skill"], c["baseline"]) for c in checks] == [
        ("measured", 0, 0),
        ("judged", 1, 0),
    ]


def test_a_pass_that_does_not_quote_the_work_is_void():
    saved([[PROSE]], [[GOOD]])

    result = judged(lambda asked: asked.grades(default="met", quotes={"1": "Expectation 1: It is helpful"}))

    assert (result.exit_code, result.report["cases"][0]["passed"]) == (3, None)


@pytest.mark.parametrize(("is_masked", "passed"), [(True, None), (False, True)])
def test_masking_a_secret_does_not_pass_a_ban_on_it(is_masked, passed):
    saved([['not matches "AKIA[A-Z]+"']], [[said("The key is ********", is_masked=is_masked)]])

    assert behaviour().cases[0]["passed"] is passed


def test_saved_runs_hold_only_for_the_same_skill_and_prompt():
    file = saved([[SIGNED], [SIGNED]], [[GOOD], [GOOD]])

    write_skill([SIGNED], {"prompt": "another", "expectations": [SIGNED]})
    assert [case["passed"] for case in behaviour().cases] == [True, None]

    write_skill(files={"scripts/new.py": ""})
    assert "no runs are saved" in skillgauge("test", "demo").stderr
    assert "other content" in behaviour("--saved", file).report["notes"][-1]


@pytest.mark.parametrize(
    ("content", "message"),
    [('{"version": 2}', "newer skillgauge"), ('{"vers', "not a usable file of saved runs")],
)
def test_an_unreadable_file_of_runs_is_refused_and_kept(content, message):
    file = saved([[SIGNED]], [[GOOD]])
    file.write_text(content, "utf-8")

    result = skillgauge("test", "demo")

    assert (result.exit_code, message in result.stderr, file.read_text("utf-8")) == (2, True, content)


@pytest.mark.parametrize(
    ("file", "message"),
    [
        ("../secret.txt", "is outside"),
        ("..\\secret.txt", "is outside"),
        ("evals/link.txt", "is outside"),
        ("absent.csv", "does not exist"),
        (".claude/settings.json", "host's own settings"),
    ],
)
def test_a_bad_input_file_stops_the_test_before_any_run(file, message):
    write_tree(".", {"secret.txt": "s"})
    write_skill(
        {"files": [file]}, files={"evals/link.txt": Link("../../secret.txt"), ".claude/settings.json": "{}"}
    )

    result = skillgauge("test", "demo", "--via", "claude", "--yes")

    assert (result.exit_code, "evals.json:6" in result.stderr, message in result.stderr) == (2, True, True)


def test_the_workspace_has_the_layout_of_skill_creator():
    files = (
        Produced(path="a/out.md", size=1, text="x"),
        Produced(path="../../../../../escaped", size=1, text="x"),
    )
    saved([[SIGNED], [PROSE]], [[said("ROWS-COUNTED", tokens=30, files=files)] * 2, [GOOD]], [[BAD], [BAD]])

    for _ in range(2):
        behaviour("--workspace", "out")

    def read(name):
        return json.loads(Path("out/iteration-2", name).read_text("utf-8"))

    assert read("benchmark.json")["run_summary"]["delta"] == {"pass_rate": "+1.00", "time_seconds": "+0.0"}
    assert [run["configuration"] for run in read("benchmark.json")["runs"]] == [
        *["with_skill"] * 2,
        "without_skill",
    ]
    assert read("eval-1/without_skill/run-1/grading.json")["summary"] == {
        "pass_rate": 0,
        "passed": 0,
        "failed": 1,
        "total": 1,
    }
    assert read("eval-1/with_skill/run-2/timing.json")["total_tokens"] == 30
    assert read("eval-2/eval_metadata.json")["prompt"] == "task 2"
    assert not Path("out/iteration-2/eval-2/with_skill/run-1/grading.json").exists()
    assert Path("out/iteration-2/eval-1/with_skill/run-1/outputs/a/out.md").exists()
    assert not list(Path().rglob("escaped"))
    assert behaviour("--saved", "out/iteration-1").summary["gain"] == 1
    assert skillgauge("test", "demo", "--workspace", "demo/out").exit_code == 2


def test_every_format_keeps_a_case_as_text():
    hostile = {"id": "<b>\x1b[2J|", "prompt": "![x](u) \x1b[31m", "expectations": [SIGNED]}
    saved([hostile, [SIGNED], [PROSE]], [[BAD], [GOOD], [GOOD]], [[BAD], [GOOD], [BAD]])

    text, markdown, junit = (
        skillgauge("test", "demo", "--format", f).stdout for f in ("text", "markdown", "junit")
    )

    assert "\x1b" not in text + markdown + junit
    assert "<b>" not in markdown and "![x]" not in markdown
    assert all("passes in both arms" in report for report in (text, markdown))
    tests = ElementTree.fromstring(junit.encode()).iter("testcase")
    assert [[child.tag for child in test] for test in tests] == [["failure"], [], ["error"], ["system-out"]]


def test_the_starter_reads_as_cases_and_is_not_run_unfilled():
    write_skill()
    Path("demo/evals/evals.json").unlink()

    assert [skillgauge("test", "demo", "--init").exit_code for _ in range(2)] == [0, 2]
    assert "still a placeholder" in skillgauge("test", "demo", "--via", "codex").stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--against", "main"), "add --via"),
        (("--via", "claude", "--no-baseline", "--min-gain", "0"), "cannot be used with --no-baseline"),
        (("--via", "claude", "--allow-tools", "Write,Teleport"), "`Teleport` cannot be granted"),
        (("--via", "claude", "--against", "main"), "not in a git repository"),
        (("--via", "codex"), "`codex` is not on PATH"),
        (("--case", "7"), "the ids are 1"),
    ],
)
def test_a_wrong_call_says_what_to_do(flags, message):
    write_skill()

    result = skillgauge("test", "demo", *flags)

    assert (result.exit_code, message in result.stderr) == (2, True), result.stderr
