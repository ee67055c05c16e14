import random
import runpy
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.hosts.agent_skills import HOST
from skillgauge.model.limits import DEFAULT_LIMITS, Limits
from tests.support.codex_scene import build_scene
from tests.support.frontmatter_styles import skill_file, skill_files
from tests.support.trees import DESCRIPTION, skill_md, write_tree


def read(content, path="/nowhere/demo/SKILL.md", limits=DEFAULT_LIMITS):
    return HOST.read(
        content.encode() if isinstance(content, str) else content, HOST.place(Path(path).absolute()), limits
    )


@pytest.mark.parametrize(
    "content",
    [
        skill_md(),
        skill_md().replace("\n", "\r\n"),
        skill_md(fields="license: MIT\ncompatibility: Needs git\nallowed-tools: Read Grep\n"),
        skill_md(fields="metadata: {version: &v 1.0, same: *v}\n"),
        skill_md(fields='license: "Tab\there! Fine"\n'),
    ],
)
def test_a_sound_skill_is_accepted(content):
    reading = read(content)

    assert (reading.loaded, reading.failures, reading.description) == (True, (), DESCRIPTION)


@pytest.mark.parametrize(
    ("content", "cause", "field", "line", "words"),
    [
        ("# Title\n", "no-frontmatter", None, 1, "first line"),
        ("---\nname: demo\n", "no-frontmatter", None, 1, "closes"),
        (skill_md().replace("---", "--- ", 1), "no-frontmatter", None, 1, "spaces"),
        (skill_md().encode("utf-8-sig"), "encoding", None, 1, "byte-order mark"),
        (skill_md(body="Café").encode("cp1252"), "encoding", None, 5, "Windows-1252"),
        (b"\xff\0\1\2" * 9, "encoding", None, 1, "not UTF-8"),
        ("---\n- a\n---\n", "invalid-yaml", None, 2, "not a map"),
        (skill_md(description="Use when: hot"), "invalid-yaml", None, 3, "mapping values"),
        (skill_md(description="One\ttwo"), "invalid-yaml", None, 3, "cannot start any token"),
        (skill_md(description="!important Brews"), "invalid-yaml", None, 3, "tag"),
        (skill_md(fields="[a]: b\n"), "invalid-yaml", None, 4, "as a key"),
        (skill_md(fields="metadata: " + "[" * 500 + "\n"), "too-large", None, 4, "levels deep"),
        ("---\ndescription: x\n---\n", "bad-field", "name", 1, "there is no"),
        ("---\nname: demo\n---\n", "no-description", "description", 1, "there is no"),
        (skill_md(description='" "'), "no-description", "description", 3, "empty"),
        (skill_md(name="other"), "bad-field", "name", 2, "its folder, `demo`"),
        (skill_md(name="123"), "bad-field", "name", 2, "a number"),
        (skill_md(description="no"), "bad-field", "description", 3, "a boolean"),
        (skill_md(description="Turns a -> b"), "bad-field", "description", 3, "`<` or `>`"),
        (skill_md(description="茶" * 1025), "bad-field", "description", 3, "1,025 characters"),
        (skill_md(fields=f"compatibility: {'x' * 501}\n"), "bad-field", "compatibility", 4, "limit of 500"),
        (skill_md(fields="compatibility: [git]\n"), "bad-field", "compatibility", 4, "a list"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_a_refusal_names_its_cause_field_and_line(content, cause, field, line, words):
    reading = read(content)

    [failure] = reading.failures
    assert (reading.loaded, failure.cause, failure.field, failure.line) == (False, cause, field, line)
    assert words in failure.detail


@pytest.mark.parametrize(
    "name", ["Tea", "泡茶", "tea_pot", "-tea", "tea-", "tea--pot", "t" * 65, "claude-tea"]
)
def test_a_bad_name_is_refused_even_in_a_folder_of_that_name(name):
    reading = read(skill_md(name), f"/nowhere/{name}/SKILL.md")

    assert (reading.loaded, [failure.field for failure in reading.failures]) == (False, ["name"])


def test_every_failure_is_reported():
    content = skill_md("other", "<b>", fields="version: 1\nmodel: opus\n").encode("utf-16")

    failures = read(content, "/nowhere/demo/skill.md").failures

    assert [(failure.cause, failure.field) for failure in failures] == [
        ("file-name", None),
        ("encoding", None),
        ("bad-field", "name"),
        ("bad-field", "description"),
        ("unknown-field", "version"),
        ("unknown-field", "model"),
    ]


@pytest.mark.parametrize(
    "field", ['compatibility: ""', "allowed-tools: [Read]", "metadata: x", "metadata: {a: [b]}"]
)
def test_what_only_the_specification_forbids_is_tolerated(field):
    reading = read(skill_md(fields=f"{field}\n"))

    assert (reading.loaded, [failure.tolerated for failure in reading.failures]) == (True, [True])


def test_a_character_split_by_the_size_limit_is_not_an_encoding_failure():
    data = skill_md(body="茶" * 100).encode()[:-1]

    assert read(data, limits=Limits(text_bytes=len(data))).loaded
    assert not read(data).loaded


@given(st.integers(0, 10_000), st.integers(0, 150), st.binary(max_size=6))
def test_any_damage_gives_a_verdict(seed, position, damage):
    data = skill_file(random.Random(seed), "demo")

    reading = read(data[:position] + damage + data[position:])

    assert (
        reading.loaded == bool(reading.description) == all(failure.tolerated for failure in reading.failures)
    )


@pytest.mark.real_host
def test_verdicts_match_the_packaging_validator_that_codex_bundles(codex_cli, tmp_path):
    build_scene(tmp_path, {}).observe(codex_cli)
    script = tmp_path / "home/.codex/skills/.system/skill-creator/scripts/quick_validate.py"
    validate = runpy.run_path(str(script))["validate_skill"]

    verdicts = {}
    for folder, data in skill_files(seed=1, count=600).items():
        path = write_tree(tmp_path, {f"{folder}/SKILL.md": data}) / folder / "SKILL.md"
        try:
            is_valid, _ = validate(path.parent)
        except UnicodeDecodeError:
            is_valid = False
        failures = [failure for failure in read(data, path).failures if not failure.tolerated]
        # This validator lets two things through that an upload does not.
        if not any("its folder" in failure.detail or "is empty" in failure.detail for failure in failures):
            verdicts[folder] = (not failures, is_valid)

    assert 100 < sum(is_valid for _, is_valid in verdicts.values()) < len(verdicts) - 100
    assert [folder for folder, (predicted, is_valid) in verdicts.items() if predicted != is_valid] == []
