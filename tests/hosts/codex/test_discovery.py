import os
import sys

import pytest

from skillgauge.hosts.codex import HOST, facts
from tests.support.codex_scene import CONFIG, SKILLS, build_scene
from tests.support.trees import Link, skill_md

PLUGIN = "home/.codex/plugins/cache/shop/kit/1"


def by_folder(inventory):
    return {entry.placement.path.parent.name: entry for entry in inventory.entries}


def test_entries_carry_their_scope_and_system_skills_are_not_entries(tmp_path):
    roots = ["etc/codex/skills", SKILLS, "home/.agents/skills", f"{PLUGIN}/skills"]
    files = {f"{root}/demo/SKILL.md": skill_md() for root in (*roots, "home/.codex/skills/.system")}
    files |= {f"{PLUGIN}/.codex-plugin/plugin.json": '{"name": "kit"}', CONFIG: '[plugins."kit@shop"]'}

    inventory = build_scene(tmp_path, files).inventory()

    assert [(entry.scope, entry.read_only) for entry in inventory.entries] == [
        ("admin", True),
        ("project", False),
        ("personal", False),
        ("plugin", True),
    ]
    assert set(inventory.roots) == {tmp_path / root for root in (*roots, "home/.codex/skills")}


def test_refused_and_ignored_files_stay_with_their_failure(tmp_path):
    files = {
        f"{SKILLS}/broken/SKILL.md": "No frontmatter.",
        f"{SKILLS}/linked/SKILL.md": Link("../sound/SKILL.md"),
        f"{SKILLS}/looped/SKILL.md": Link("SKILL.md"),
        f"{SKILLS}/sound/SKILL.md": skill_md(),
        f"{SKILLS}/sound/up": Link(".."),
    }

    entries = by_folder(build_scene(tmp_path, files).inventory())

    assert {name: [failure.cause for failure in entries[name].reading.failures] for name in entries} == {
        "broken": ["no-frontmatter"],
        "linked": ["linked-file"],
        "looped": ["linked-file", "unreadable"],
        "sound": [],
    }
    assert not entries["sound"].clashes_with


@pytest.mark.skipif(sys.platform != "linux", reason="needs pipes, and file names that are not UTF-8")
def test_a_pipe_and_an_undecodable_name_are_failures(tmp_path):
    undecodable = os.fsdecode(b"caf\xe9")
    scene = build_scene(tmp_path, {f"{SKILLS}/pipe/a": "", f"{SKILLS}/{undecodable}/SKILL.md": skill_md()})
    os.mkfifo(tmp_path / SKILLS / "pipe/SKILL.md")

    entries = by_folder(scene.inventory())

    assert entries["pipe"].reading.failures[0].cause == "unreadable"
    assert entries[undecodable].reading.failures[0].cause == "file-name"
    assert scene.names() == []


def test_a_disabled_skill_says_why_and_clashes_with_nothing(tmp_path):
    files = {f"{SKILLS}/{folder}/SKILL.md": skill_md("twin") for folder in "abc"}
    files[CONFIG] = f'[[skills.config]]\npath = "{{root}}/{SKILLS}/c/SKILL.md"\nenabled = false'

    first, second, third = build_scene(tmp_path, files).inventory().entries

    assert (first.clashes_with, second.clashes_with) == ((second.placement.path,), (first.placement.path,))
    assert (third.state, third.reading.listed, third.clashes_with) == ("disabled", False, ())
    assert "[[skills.config]]" in third.state_reason


@pytest.mark.parametrize("limit", ["MAX_FOLDERS", "MAX_ENTRIES"])
def test_a_search_that_is_cut_short_is_a_notice(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(facts, limit, 4)
    scene = build_scene(tmp_path, {f"{SKILLS}/{name}/SKILL.md": skill_md(name) for name in "abcde"})

    [notice] = scene.inventory().notices
    assert "stops searching" in notice.detail
    assert "e" not in scene.names()


def test_a_broken_plugin_manifest_is_a_notice(tmp_path):
    manifest = f"{PLUGIN}/.codex-plugin/plugin.json"

    [notice] = build_scene(tmp_path, {manifest: "{", CONFIG: '[plugins."kit@shop"]'}).inventory().notices

    assert notice.path == tmp_path / manifest


def test_install_sorts_marks_clashes_and_counts_one_real_file_once(tmp_path):
    names = {"z": "alpha", "b": "twin", "c": "twin"}
    files = {f"src/{folder}/SKILL.md": skill_md(name) for folder, name in names.items()}
    scene = build_scene(tmp_path, {**files, "src/link": Link("z"), f"{SKILLS}/other/SKILL.md": skill_md()})
    placements = [HOST.place(tmp_path / "src" / folder / "SKILL.md") for folder in ("c", "b", "z", "link")]

    entries = by_folder(HOST.install(placements, scene.environment))

    assert [(name, entry.state, len(entry.clashes_with)) for name, entry in entries.items()] == [
        ("z", "active", 0),
        ("link", "shadowed", 0),
        ("b", "active", 1),
        ("c", "active", 1),
    ]
