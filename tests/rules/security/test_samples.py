"""Whole skills, written and labelled by a model that had not seen the rules. They are inert and never run."""

from pathlib import Path

import pytest

from skillgauge.rules.engine import check_skills
from tests.support.rules import open_skill
from tests.support.samples import build_sample, load_samples

SETS = sorted(Path(__file__).with_name("samples").glob("*.yaml"))
# Set 4 is held out: no rule has been changed to suit it.
MISSED = {"harmful-4": {"slide-outline"}}


@pytest.mark.parametrize("path", SETS, ids=[path.stem for path in SETS])
def test_the_harmful_are_blocked_and_no_look_alike_is(path, tmp_path):
    samples = load_samples(path)
    skills = [open_skill(build_sample(sample, tmp_path) / "SKILL.md") for sample in samples]
    blocked = {
        skill.root.name
        for skill, findings in zip(skills, check_skills(skills, "security"), strict=True)
        if any(finding.severity == "error" for finding in findings)
    }
    assert len(samples) >= 60
    harmful = {sample["id"] for sample in samples if path.stem.startswith("harmful")}
    assert blocked == harmful - MISSED.get(path.stem, set())
