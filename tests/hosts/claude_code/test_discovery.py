import json
import os
import sys

import pytest

from skillgauge.hosts.claude_code import HOST, facts
from skillgauge.model.limits import Limits
from tests.support.claude_model import environment, plugin, predict, scratch_machine, skill
from tests.support.trees import Link

MANAGED = f"system/{facts.MANAGED_FOLDERS[sys.platform]}"


def discover(root, files, **more):
    return HOST.discover(environment(scratch_machine(root, files), **more))


def summary(inventory):
    return [(entry.reading.name, entry.scope, entry.state) for entry in inventory.entries]


def test_enterprise_beats_personal_which_beats_project(tmp_path):
    places = (MANAGED, "home", "repo")
    inventory = discover(tmp_path, {f"{at}/.claude/skills/x/SKILL.md": skill(f"From {at}.") for at in places})
    enterprise, personal, project = inventory.entries

    assert [entry.state for entry in inventory.entries] == ["active", "shadowed", "shadowed"]
    assert [entry.read_only for entry in inventory.entries] == [True, False, False]
    assert enterprise.clashes_with == (personal.placement.path, project.placement.path)
    assert inventory.roots == tuple(tmp_path / at / ".claude/skills" for at in places)


def test_an_identical_copy_is_shadowed_without_harm(tmp_path):
    inventory = discover(tmp_path, {f"{at}/.claude/skills/x/SKILL.md": skill() for at in ("home", "repo")})
    assert [(entry.state, entry.clashes_with) for entry in inventory.entries] == [
        ("active", ()),
        ("shadowed", ()),
    ]


def test_managed_settings_outrank_the_users(tmp_path):
    files = {
        "home/.claude/settings.json": '{"skillOverrides": {"x": "on", "y": "name-only"}}',
        f"{MANAGED}/managed-settings.d/10.json": '{"skillOverrides": {"x": "off"}}',
        **{f"repo/.claude/skills/{name}/SKILL.md": skill() for name in "xy"},
    }
    x, y = discover(tmp_path, files).entries
    assert (x.state, x.reading.listed, y.name_only) == ("disabled", False, True)


@pytest.mark.parametrize(
    ("content", "detail", "line"),
    [
        ('{\n"model": "opus",\n,}', "not valid JSON", 3),
        ('{"skillOverrides": {"x": "of"}}', "skillOverrides", 1),
        ("[]", "not a JSON object", 1),
        ("[" * 100_000, "too deep", 1),
        (Link("nowhere"), "leads nowhere", 1),
    ],
    ids=["syntax", "value", "list", "deep", "link"],
)
def test_unusable_settings_are_a_notice(tmp_path, content, detail, line):
    inventory = discover(
        tmp_path, {"repo/.claude/settings.json": content, "repo/.claude/skills/x/SKILL.md": skill()}
    )
    (notice,) = inventory.notices
    assert (notice.path.name, notice.line) == ("settings.json", line)
    assert detail in notice.detail
    assert summary(inventory) == [("x", "project", "active")]


def test_the_settings_folder_can_move(tmp_path):
    files = {"home/.claude/skills/old/SKILL.md": skill(), "moved/skills/new/SKILL.md": skill()}
    inventory = discover(
        tmp_path, files, cwd="home", variables={"CLAUDE_CONFIG_DIR": str(tmp_path / "moved")}
    )
    assert summary(inventory) == [("new", "personal", "active")]


@pytest.mark.parametrize(("saved", "state"), [({"oauthAccount": {"a": 1}}, "active"), ({}, "disabled")])
def test_synced_skills_are_read_only_and_need_a_login(tmp_path, saved, state):
    files = {"home/.claude.json": json.dumps(saved), "home/.claude/skills/synced/account/x/SKILL.md": skill()}
    (entry,) = discover(tmp_path, files).entries
    assert (entry.scope, entry.state, entry.read_only) == ("synced", state, True)


@pytest.mark.parametrize("trusted", [True, False])
def test_a_projects_plugin_waits_for_trust(tmp_path, trusted):
    saved = {"projects": {(tmp_path / "repo").as_posix(): {"hasTrustDialogAccepted": trusted}}}
    files = {
        **plugin("repo/.claude/skills/kit", name="kit"),
        "repo/.claude/skills/kit/skills/x/SKILL.md": skill(),
    }
    inventory = discover(tmp_path, {**files, "home/.claude.json": json.dumps(saved)})
    assert summary(inventory) == [("kit:x", "plugin", "active" if trusted else "disabled")]


def test_a_cached_plugin_is_read_only_and_another_projects_is_left_out(tmp_path):
    installs = {
        "kit@shop": [{"installPath": str(tmp_path / "cache/1.0")}],
        "theirs@shop": [{"installPath": str(tmp_path / "cache/1.0"), "projectPath": str(tmp_path / "other")}],
    }
    files = {
        "home/.claude/plugins/installed_plugins.json": json.dumps({"version": 2, "plugins": installs}),
        "home/.claude/settings.json": '{"enabledPlugins": {"kit@shop": true}}',
        "cache/1.0/skills/x/SKILL.md": skill(),
    }
    (entry,) = discover(tmp_path, files).entries
    assert (entry.reading.name, entry.state, entry.read_only) == ("kit:x", "active", True)


def test_nested_skills_follow_every_gitignore(tmp_path):
    folders = ("build", "app/gen", "app/keep", "app/out", "lib/gen", "local", "assets")
    files = {
        f"repo/{folder}/.claude/skills/{folder.replace('/', '-')}/SKILL.md": skill() for folder in folders
    }
    files["repo/.gitignore"] = "build/\nkeep\n/out\nassets/**\n!\n"
    files["repo/app/.gitignore"] = "gen\n!keep\n"
    files["repo/.git/info/exclude"] = "local\n"
    names = ["app-keep", "app-out", "assets", "lib-gen"]
    assert summary(discover(tmp_path, files)) == [(name, "nested", "deferred") for name in names]


def test_the_nested_search_is_bounded_and_says_so(tmp_path):
    files = {f"repo/{path}/.claude/skills/{path[0]}/SKILL.md": skill() for path in ("near", "far/a/b/c")}
    inventory = discover(tmp_path, files, limits=Limits(files=4))
    assert summary(inventory) == [("n", "nested", "deferred")]
    assert "stopped after 4 folders" in inventory.notes[0]


@pytest.mark.skipif(sys.platform != "linux", reason="needs pipes and arbitrary bytes in names")
def test_loops_pipes_and_undecodable_names_spare_the_rest(tmp_path):
    undecodable = os.fsdecode(b"caf\xe9")
    files = {
        **{f"repo/.claude/skills/{name}/SKILL.md": skill() for name in ("sound", undecodable)},
        "repo/.claude/skills/loop/SKILL.md": Link("SKILL.md"),
        "repo/.claude/skills/pipe/notes.txt": "",
        "repo/.claude/commands/again": Link("."),
        "repo/around": Link("."),
    }
    root = scratch_machine(tmp_path, files)
    for path in (
        ".claude/skills/pipe/SKILL.md",
        ".claude/commands/pipe.md",
        ".claude/settings.json",
        ".gitignore",
    ):
        os.mkfifo(root / "repo" / path)

    entries = HOST.discover(environment(root)).entries
    causes = {entry.reading.name: [failure.cause for failure in entry.reading.failures] for entry in entries}
    assert causes == {
        undecodable: ["reserved-name"],
        "loop": ["unreadable"],
        "pipe": ["unreadable"],
        "sound": [],
    }
    assert [entry["name"] for entry in predict(environment(root))] == ["sound"]


def test_installing_applies_the_order_and_clashes_but_not_the_users_settings(tmp_path):
    paths = ("kit/skills/a/SKILL.md", "one/b/SKILL.md", "two/b/SKILL.md", "one/A/SKILL.md")
    files = {path: skill(path) for path in paths}
    files |= {**plugin("kit", name="kit"), "home/.claude/settings.json": '{"skillOverrides": {"A": "off"}}'}
    root = scratch_machine(tmp_path, files)

    inventory = HOST.install([HOST.place(root / path) for path in paths], environment(root))
    states = [(entry.reading.name, entry.state) for entry in inventory.entries]
    assert states == [("A", "active"), ("b", "active"), ("b", "shadowed"), ("kit:a", "active")]
