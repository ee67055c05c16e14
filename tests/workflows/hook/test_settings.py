import json

import pytest

from skillgauge.system.backups import all_backups
from tests.support.cli import skillgauge
from tests.support.trees import write_tree

THEIRS = {"hooks": [{"type": "command", "command": "make lint && skillgauge hook stop"}]}
SETTINGS = {"model": "opus", "env": {"名": "值"}, "hooks": {"Stop": [THEIRS], "PreToolUse": []}}


def stop_hooks(file):
    return json.loads(file.read_bytes())["hooks"]["Stop"]


@pytest.mark.parametrize(("indent", "ending", "encoding"), [(2, "\n", "utf-8"), ("\t", "\r\n", "utf-8-sig")])
def test_install_then_uninstall_loses_nothing(home, indent, ending, encoding):
    text = json.dumps(SETTINGS, indent=indent, ensure_ascii=False) + "\n"
    before = text.replace("\n", ending).encode(encoding)
    file = write_tree(home, {".claude/settings.json": before}) / ".claude/settings.json"
    assert skillgauge("hook", "install").exit_code == 0
    theirs, ours = stop_hooks(file)
    assert theirs == THEIRS
    assert ours["hooks"][0]["command"].endswith("-m skillgauge hook stop")
    (backup,) = all_backups()
    assert backup.copies()[file].read_bytes() == before

    assert "already" in skillgauge("hook", "install").stderr
    assert (len(stop_hooks(file)), len(all_backups())) == (2, 1)

    assert skillgauge("hook", "uninstall").exit_code == 0
    assert file.read_bytes() == before


def test_a_hook_from_another_python_is_replaced(home):
    old = {"hooks": [{"type": "command", "command": "'/old env/python' -P -m skillgauge hook stop"}]}
    write_tree(home, {".claude/settings.json": json.dumps({"hooks": {"Stop": [old]}})})
    skillgauge("hook", "install")
    (group,) = stop_hooks(home / ".claude/settings.json")
    assert "old env" not in group["hooks"][0]["command"]


@pytest.mark.parametrize(
    "text",
    [
        '{"model": "opus",}',
        "[]",
        '{"hooks": []}',
        '{"hooks": {"Stop": {}}}',
        '{"a": 1, "a": 2}',
        '{"a": 1e400}',
    ],
)
@pytest.mark.parametrize("action", ["install", "uninstall"])
def test_settings_that_cannot_be_read_are_left_alone(home, text, action):
    write_tree(home, {".claude/settings.json": text})
    result = skillgauge("hook", action)
    assert result.exit_code == 2
    assert "settings.json" in result.stderr
    assert (home / ".claude/settings.json").read_text(encoding="utf-8") == text


def test_codex_and_a_project(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert "trusted" in skillgauge("hook", "install", "--host", "codex").stderr
    assert len(stop_hooks(home / ".codex/hooks.json")) == 1
    skillgauge("hook", "install", "--project")
    assert stop_hooks(tmp_path / ".claude/settings.json")[0]["hooks"][0]["command"] == "skillgauge hook stop"
    skillgauge("hook", "uninstall")
    assert json.loads((home / ".codex/hooks.json").read_bytes()) == {}
    assert not (home / ".claude").exists()


def test_one_hosts_broken_settings_do_not_keep_the_hook_in_the_other(home):
    skillgauge("hook", "install", "--host", "codex")
    write_tree(home, {".claude/settings.json": "{ // a comment\n}"})
    assert skillgauge("hook", "uninstall").exit_code == 2
    assert json.loads((home / ".codex/hooks.json").read_bytes()) == {}
