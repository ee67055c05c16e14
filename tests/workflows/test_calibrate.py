import json
from pathlib import Path

import pytest

from tests.support.cli import skillgauge
from tests.support.judges import answer_files
from tests.support.trees import skill_md, write_tree

BROKEN = skill_md(
    body="# Convert\n\n1. Run `python3 scripts/convert.py data.csv`.\n2. Report the row count.\n"
)
MISSING_SCRIPT = {"priority": "P1", "category": "tool & resource design", "must_include": ["Convert.py"]}


def write_set(*rows, encoding="utf-8", target="{id}/demo"):
    """Each row is a band, then the required findings."""
    ids = [f"fixture-{number:03}" for number in range(len(rows))]
    problems = [{"id": id, "target_path": target.format(id=id), "scope": "directory"} for id in ids]
    key = [
        {"id": id, "expected_score_band": band, "required_findings": required}
        for id, (band, *required) in zip(ids, rows, strict=True)
    ]
    files = {"problems.json": problems, "answer-key.json": key}
    write_tree("set", {f"{id}/demo/SKILL.md": BROKEN for id in ids})
    write_tree(
        "set", {n: json.dumps({"version": 1, "fixtures": v}).encode(encoding) for n, v in files.items()}
    )


def calibrate(*arguments):
    result = skillgauge("calibrate", *arguments, "--format", "json")
    return result.exit_code, json.loads(result.stdout)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_band_includes_its_ends_and_the_share_in_band_gates(encoding):
    write_set([[0, 100]])
    score = calibrate("set")[1]["fixtures"][0]["score"]
    write_set([[score, score]], [[score + 1, 100]], [[0, score - 1]], encoding=encoding)
    code, report = calibrate("set")
    assert (code, [each["in_band"] for each in report["fixtures"]]) == (1, [True, False, False])
    assert calibrate("set/problems.json", "--min-accuracy", "33%")[0] == 0


def test_the_shipped_fixtures_pass_with_no_judge():
    code, report = calibrate()
    assert (code, report["summary"]["skipped"]) == (0, 0)
    assert report["summary"]["found"] == report["summary"]["required_findings"] > 0


def test_a_required_finding_needs_its_category_priority_and_phrases():
    other_words = MISSING_SCRIPT | {"must_include": ["convert.py", "giraffe"]}
    more_urgent = {"priority": "P0", "category": "Verification And Completion Criteria"}
    elsewhere = MISSING_SCRIPT | {"category": "Subagent And Parallel Work Design"}
    write_set([[0, 100], MISSING_SCRIPT, other_words, more_urgent, elsewhere])
    outcomes = [match["outcome"] for match in calibrate("set")[1]["fixtures"][0]["findings"]]
    assert outcomes == ["found", "other-words", "lower-priority", "missed"]
    assert "1 of 4 required findings" in skillgauge("calibrate", "set").stdout


def test_the_key_stays_closed_until_the_judge_has_answered():
    write_set([[0, 100]], [[0, 100]])
    Path("set/answer-key.json").write_text("reading this would be an error", encoding="utf-8")
    assert skillgauge("calibrate", "set", "--judge", "files:asked").exit_code == 3
    questions = answer_files("asked", lambda _asked: "{}")
    assert questions and not any("would be an error" in question.text for question in questions)
    keyless = skillgauge("calibrate", "set")
    assert (keyless.exit_code, "set/answer-key.json" in keyless.stderr) == (2, True)


@pytest.mark.parametrize(("target", "cause"), [("gone", "does not exist"), (".", "holds the answer key")])
def test_a_fixture_that_cannot_be_scored_is_neither_a_hit_nor_a_miss(target, cause):
    write_set([[0, 100]], target=target)
    code, report = calibrate("set")
    assert (code, report["fixtures"][0]["in_band"]) == (3, None)
    assert cause in report["fixtures"][0]["skipped"]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("fixture-001", "fixture-000", "more than one fixture"),
        ("fixture-001", "fixture-009", "differ in their ids"),
        ("[0, 100]", "[90, 10]", "lowest, highest"),
        ('"version": 1', '"version": 2', "version"),
    ],
)
def test_a_faulty_key_is_named_with_the_cause(old, new, cause):
    write_set([[0, 100]], [[0, 100]])
    key = Path("set/answer-key.json")
    key.write_text(key.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    result = skillgauge("calibrate", "set")
    assert (result.exit_code, "answer-key.json" in result.stderr, cause in result.stderr) == (2, True, True)


def test_the_keyless_score_holds_on_fixtures_that_it_was_not_tuned_on():
    code, report = calibrate(Path(__file__).parent / "review" / "held_out")
    assert (code, report["summary"]["fixtures"]) == (0, 20)


def test_a_set_that_was_written_on_windows():
    write_set([[0, 100]], target="{id}\\demo")
    assert calibrate("set")[1]["summary"]["in_band"] == 1
