"""Replays listings that were recorded from the real CLI."""

import base64
import json
import sys
from pathlib import Path

import pytest

from skillgauge.hosts.claude_code import HOST
from tests.support.claude_model import environment, predict, scratch_machine
from tests.support.trees import Link

RECORDING = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))
LEFT_OUT = {"find-setting-sources-project": "`--setting-sources` is a launch flag that an audit never has"}
CASES = [case for case in RECORDING["cases"] if case["id"] not in LEFT_OUT]
# The recording takes the built-in commands out of `slash`, and with them these two skills.
BUILT_IN = {"compact", "init"}
# Deferred in the model, and never woken because the case does not read a file of theirs.
NEVER_WOKEN = {"find-nested-idle": {"n"}, "show-paths": {"js"}}


def content(recorded):
    if isinstance(recorded, str):
        return recorded
    return base64.b64decode(recorded["base64"]) if "base64" in recorded else Link(recorded["symlink"])


def flag_values(case, flag):
    return [value for name, value in zip(case["args"][::2], case["args"][1::2], strict=True) if name == flag]


def test_the_facts_are_for_the_recorded_version():
    assert HOST.facts.observed_on == RECORDING["version"]


@pytest.mark.skipif(sys.platform != "linux", reason="recorded with file names that only Linux keeps apart")
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["id"])
def test_the_model_gives_the_recorded_listing(case, tmp_path):
    root = scratch_machine(tmp_path, {name: content(recorded) for name, recorded in case["files"].items()})
    machine = environment(
        root,
        case["cwd"],
        variables={**case["env"], "CLAUDE_CONFIG_DIR": str(root / "home/.claude")},
        add_dirs=tuple(map(Path, flag_values(case, "--add-dir"))),
        plugin_dirs=tuple(map(Path, flag_values(case, "--plugin-dir"))),
    )

    assert predict(machine, *flag_values(case, "--model")) == case["listed"]

    entries = HOST.discover(machine).entries
    typed = {
        entry.reading.name for entry in entries if entry.state == "active" and entry.reading.user_invocable
    }
    assert sorted(name for name in typed - BUILT_IN if " " not in name) == case["slash"]

    deferred = {entry.reading.name for entry in entries if entry.state == "deferred"}
    later = {entry["name"] for entry in case.get("listed_later", ())}
    assert deferred == later | NEVER_WOKEN.get(case["id"], set())
