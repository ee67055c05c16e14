import json
import os

import pytest

from tests.support.cli import skillgauge
from tests.support.trees import write_tree


def facilities():
    report = json.loads(skillgauge("doctor", "--format", "json").stdout)
    return {(one["kind"], one["name"]): one for one in report["facilities"]}


def test_a_bare_machine_has_the_file_exchange_and_says_what_the_rest_need():
    found = facilities()
    assert {key for key, one in found.items() if one["usable"]} == {("judge", "files:DIR"), ("tool", "git")}
    assert "not on PATH" in found["host", "codex"]["detail"]
    assert "OPENAI_API_KEY" in found["judge", "openai:MODEL"]["detail"]


def test_a_key_makes_its_judge_usable_and_is_never_shown(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy-value")
    assert facilities()["judge", "anthropic:MODEL"]["usable"]
    assert "dummy-value" not in skillgauge("doctor").stdout


def test_an_outdated_copy_of_the_skill_is_noticed(home):
    skillgauge("install")
    write_tree(home, {".agents/skills/skillgauge/SKILL.md": "older"})
    found = facilities()
    assert "differs" in found["tool", "skill for codex"]["detail"]
    assert "differs" not in found["tool", "skill for claude"]["detail"]


@pytest.mark.real_host
def test_the_real_hosts_are_started_and_compared_with_their_models(claude_cli, codex_cli, monkeypatch):
    monkeypatch.setenv(
        "PATH", os.pathsep.join([str(claude_cli.parent), str(codex_cli.parent), os.environ["PATH"]])
    )
    found = facilities()
    for name in ("claude", "codex"):
        host = found["host", name]
        assert f"exactly as our model of {host['version']}" in host["detail"]
        assert found["judge", name]["usable"]
