"""`trigger` as far as it needs no host."""

import json
from pathlib import Path

import pytest

from skillgauge.workflows.trigger.estimate import UNTOUCHED_ACCURACY
from tests.support.cli import skillgauge
from tests.support.trees import Link, skill_md, write_tree

CASES = "query,should_trigger\nConvert sales.csv to Parquet,true\nPlot sales.csv as a bar chart,false\n"
CHARTS = skill_md("charts", "Plots data as bar and line charts. Use when asked to plot or chart a CSV.")


@pytest.fixture(autouse=True)
def skill():
    write_tree(".", {"skills/demo/SKILL.md": skill_md(), "cases.csv": CASES})


def trigger(*flags, skill="skills/demo"):
    return skillgauge("trigger", skill, *flags)


def estimate(*flags, **where):
    return json.loads(trigger("--cases", "cases.csv", "--format", "json", *flags, **where).stdout)


def test_the_json_has_the_stable_shape():
    report = estimate()
    assert (report["schema_version"], report["evidence"]) == (1, "estimate")
    first = report["results"][0]
    assert [first[key] for key in ("query", "should_trigger", "errors", "pass")] == [
        "Convert sales.csv to Parquet",
        True,
        0,
        True,
    ]
    assert 0.5 <= first["trigger_rate"] <= 1
    assert report["summary"].keys() >= {"accuracy", "precision", "recall"}
    assert "This is an estimate" in report["notes"][-1]


def test_the_estimate_owns_up_to_the_lower_figure_of_its_manual():
    manual = (Path(__file__).parents[2] / "docs/estimator.md").read_text(encoding="utf-8")
    assert f"accuracy is **{UNTOUCHED_ACCURACY:.0%}**" in manual
    assert f"but on {UNTOUCHED_ACCURACY:.0%} in repositories" in estimate()["notes"][-1]


@pytest.mark.parametrize("place", ["installed", "beside"])
def test_a_neighbour_takes_its_own_requests(home, place):
    write_tree(home / ".claude" if place == "installed" else ".", {"skills/charts/SKILL.md": CHARTS})
    among, alone = (report["results"][1] for report in (estimate(), estimate("--alone")))
    assert (among["taken_by"], alone["taken_by"]) == ("charts", None)
    assert among["trigger_rate"] < alone["trigger_rate"]


def test_a_codex_skill_is_estimated_on_its_name_alone(home):
    write_tree(home, {".agents/skills/charts/SKILL.md": CHARTS})
    report = estimate(skill="charts")
    assert (report["host"], report["listed_description"]) == ("codex", None)
    assert any("by name only" in note for note in report["notes"])


@pytest.mark.parametrize(
    ("minimum", "code"), [(None, 0), ("0.5", 0), ("50", 0), ("51%", 1), ("nan", 2), ("101", 2)]
)
def test_only_a_minimum_fails_a_completed_run(minimum, code):
    write_tree(".", {"half.yaml": "positive: [Convert sales.csv to Parquet, What time is it in Lisbon]"})
    assert (
        trigger("--cases", "half.yaml", *(["--min-accuracy", minimum] if minimum else [])).exit_code == code
    )


@pytest.mark.parametrize("output_format", ["text", "json", "markdown"])
def test_queries_stay_text_and_secrets_are_masked(output_format):
    secret = "ghp_" + "x7Kq9ZpL2mVb" * 3
    write_tree(".", {"odd.json": json.dumps({"positive": [f"\x1b[2J<b>convert</b> | with {secret}"]})})
    shown = trigger("--cases", "odd.json", "--format", output_format).stdout
    assert "convert" in shown
    assert secret not in shown
    assert "\x1b" not in shown
    assert output_format != "markdown" or "<b>" not in shown


def test_the_starter_file_runs_and_is_never_replaced():
    behaviour = {"evals": [{"prompt": 'Convert "a.csv": now # please', "expectations": []}]}
    write_tree("skills/demo", {"evals/evals.json": json.dumps(behaviour)})
    assert trigger("--init").exit_code == 0
    results = json.loads(trigger("--format", "json").stdout)["results"]
    assert [entry["should_trigger"] for entry in results] == [True, False]
    assert results[0]["query"] == behaviour["evals"][0]["prompt"]
    assert trigger("--init").exit_code == 2


def test_placeholders_are_neither_counted_nor_saved():
    trigger("--init")
    assert "still holds placeholders" in trigger().stdout
    assert "hold 0 requests" in skillgauge("audit", "skills/demo", "--format", "json").stdout
    refused = trigger("--via", "claude", "--save", "--yes")
    assert (refused.exit_code, "a placeholder is no evidence" in refused.stderr) == (2, True)


def test_evidence_from_a_newer_version_is_refused_and_kept():
    newer = '{"schema_version": 2, "hosts": ["another shape"]}'
    write_tree("skills/demo", {"evals/routing-evidence.json": newer})
    refused = trigger("--cases", "cases.csv", "--via", "claude", "--save", "--yes")
    assert (refused.exit_code, refused.stderr.endswith("; upgrade skillgauge\n")) == (2, True)
    assert Path("skills/demo/evals/routing-evidence.json").read_text(encoding="utf-8") == newer


def test_nothing_is_written_through_a_link_out_of_the_skill(tmp_path):
    write_tree("skills/demo", {"evals": Link(str(tmp_path))})
    assert "leads out of the skill" in trigger("--init").stderr
    assert not list(tmp_path.iterdir())


def test_an_estimate_writes_nothing():
    estimate()
    assert [path.name for path in Path("skills/demo").iterdir()] == ["SKILL.md"]


@pytest.mark.parametrize(
    ("flags", "says"),
    [
        ((), "--init"),
        (("--cases", "absent.json"), "absent.json cannot be read"),
        (("--cases", "skills"), "is a folder"),
        (("--cases", "empty.json"), "empty.json holds no case"),
        (("--cases", "both.yaml"), "both.yaml:2"),
        (("--cases", "cases.csv", "--save"), "--save needs a host"),
        (("--cases", "cases.csv", "--via", "codex"), "`codex` is not on PATH"),
        (("--cases", "cases.csv", "--runs", "0"), "--runs"),
    ],
)
def test_a_wrong_call_is_explained(flags, says):
    write_tree(".", {"empty.json": "[]", "both.yaml": "positive: [a]\nnegative: [a]\n"})
    result = trigger(*flags)
    assert (result.exit_code, result.stdout) == (2, "")
    assert says in result.stderr
