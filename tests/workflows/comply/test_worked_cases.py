"""Real transcripts of both hosts, made with scripted models, and their model-labelled verdicts."""

import json
from pathlib import Path

import pytest

from tests.support.cli import skillgauge

CASES = sorted((Path(__file__).parent / "worked").iterdir())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_the_verdicts(case):
    expected = json.loads((case / "expected.json").read_bytes())
    skill = case / "skill" / expected["skill"]
    result = skillgauge("comply", skill, "--transcript", case / "session.jsonl", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["skill_changed"]) == (0, False)
    assert report.get("user_invalidated", False) == expected["user_invalidated"]
    lines = (skill / "SKILL.md").read_text(encoding="utf-8").split("\n")
    for rule in expected["requirements"]:
        (found,) = (each for each in report["requirements"] if rule["key"] in each["text"])
        verdict = rule["verdict"] if rule["type"] == "deterministic" else "UNKNOWN"
        assert (found["type"], found["verdict"]) == (rule["type"], verdict), found
        assert rule["key"] in lines[found["line"] - 1]
    texts = " ".join(each["text"] for each in report["requirements"])
    assert not [words for words in expected["not_requirements"] if words in texts]
