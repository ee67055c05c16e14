"""Replays listings recorded from the real CLI against the model."""

import base64
import json
import os
import tempfile
import tomllib
from itertools import pairwise
from pathlib import Path

import pytest

from skillgauge.hosts.codex import HOST
from tests.support.codex_scene import CONFIG, build_scene
from tests.support.trees import Link

RECORDING = json.loads(Path(__file__).with_name("cases.json").read_text(encoding="utf-8"))


def content_of(recorded):
    if isinstance(recorded, str):
        return recorded
    return Link(recorded["symlink"]) if "symlink" in recorded else base64.b64decode(recorded["base64"])


def with_flags_as_config(config, arguments):
    """The model reads files, not command lines, so each `-c` flag is written into config.toml."""
    for setting in (value for flag, value in pairwise(arguments) if flag == "-c"):
        if setting.startswith("skills.config="):
            for table in tomllib.loads(setting)["skills"]["config"]:
                config += "[[skills.config]]\n" + "".join(
                    f"{key}={json.dumps(table[key])}\n" for key in table
                )
        else:
            config = f"{setting}\n{config}"
    return config


@pytest.fixture
def root():
    """As short a path as in the recording, because Codex charges long root paths to its budget."""
    with tempfile.TemporaryDirectory(
        dir=Path(tempfile.gettempdir()).anchor if os.name == "nt" else "/tmp"
    ) as folder:
        yield Path(folder).resolve()


@pytest.mark.parametrize("case", RECORDING["cases"], ids=lambda case: case["id"])
def test_the_listing_is_the_recorded_one(case, root):
    files = {name: content_of(content) for name, content in case["files"].items()}
    files[CONFIG] = with_flags_as_config(files.get(CONFIG, ""), case["args"])
    scene = build_scene(root, files, case["cwd"], case["env"])

    listing = scene.listing(descriptions=True if "omit_skill_descriptions" in case["args"] else None)

    listed = [
        {"name": skill.name, "description": skill.description} for skill in listing.skills if skill.line
    ]
    assert listed == case["listed"]
    assert not scene.inventory().notices


def test_the_facts_name_the_recorded_version():
    assert HOST.facts.observed_on == RECORDING["version"]
