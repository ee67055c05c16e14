import json
import re
import shutil
from pathlib import Path

import pytest

from skillgauge import __version__
from skillgauge.workflows.install import SKILL
from tests.support import claude_cli as claude
from tests.support import codex_cli as codex
from tests.support.claude_api import MessagesApi
from tests.support.cli import audit, serious, skillgauge
from tests.support.codex_api import ResponsesApi
from tests.support.command_lines import problem_with
from tests.support.trees import Link, write_tree

ROOT = Path(__file__).parents[2]
PLUGIN = SKILL.parents[1]


def test_our_audit_has_no_warning_for_it():
    [skill] = audit(PLUGIN, "--profile", "portable", "--fail-on", "warning")["skills"]
    assert serious(skill) == {}
    assert all(host["listed"] for host in skill["hosts"].values())


def test_every_command_and_flag_that_it_names_exists():
    text = "\n".join(file.read_text(encoding="utf-8") for file in SKILL.rglob("*.md"))
    lines = re.findall(r"`(skillgauge [a-z][^`]*)`", text)
    assert len(lines) > 10
    assert [problem for line in lines if (problem := problem_with(line, is_whole=False))] == []


def test_the_manifests_carry_the_version():
    manifests = [json.loads(file.read_bytes()) for file in PLUGIN.glob(".*-plugin/plugin.json")]
    assert [manifest["version"] for manifest in manifests] == [__version__] * 2


def test_install_is_idempotent_and_uninstall_leaves_only_what_the_user_added(home):
    assert "installed in" in skillgauge("install").stderr
    assert skillgauge("install").stderr.count("up to date") == 2
    write_tree(home, {".agents/skills/skillgauge/notes.md": "mine"})
    skillgauge("uninstall")
    assert not (home / ".claude/skills/skillgauge").exists()
    assert [path.name for path in (home / ".agents/skills/skillgauge").iterdir()] == ["notes.md"]


def test_an_edited_copy_can_be_had_back(home):
    file = (
        write_tree(home, {".claude/skills/skillgauge/SKILL.md": "mine"})
        / ".claude/skills/skillgauge/SKILL.md"
    )
    backup = skillgauge("install", "--host", "claude").stderr.split()[-1]
    assert file.read_bytes() == (SKILL / "SKILL.md").read_bytes()
    skillgauge("restore", backup)
    assert file.read_bytes() == b"mine"


def test_install_goes_where_it_is_told(home, monkeypatch):
    monkeypatch.setenv("CLAUDE_CONFIG_DIR", str(home / "moved"))
    skillgauge("install", "--host", "claude-code")
    skillgauge("install", "--host", "codex", "--project")
    assert (home / "moved/skills/skillgauge/SKILL.md").exists()
    assert Path(".agents/skills/skillgauge/SKILL.md").exists()
    assert not (home / ".claude").exists() and not (home / ".agents").exists()


def test_a_link_of_another_installer_is_left_alone(home):
    write_tree(home, {"theirs/SKILL.md": "theirs", ".agents/skills/skillgauge": Link(home / "theirs")})
    result = skillgauge("install")
    assert (result.exit_code, (home / "theirs/SKILL.md").read_bytes()) == (2, b"theirs")
    assert not (home / ".claude").exists()


@pytest.mark.real_host
def test_both_real_hosts_list_the_installed_skill(home, claude_cli, codex_cli):
    skillgauge("install")
    [listed] = claude.observe(claude_cli, home=home, cwd=Path.cwd()).listed
    assert (listed["name"], "grade the skill I just used" in listed["description"]) == ("skillgauge", True)
    assert "skillgauge" in [seen.name for seen in codex.observe(codex_cli, home=home, cwd=Path.cwd())]


@pytest.fixture
def marketplace(tmp_path):
    shutil.copytree(ROOT / ".claude-plugin", tmp_path / ".claude-plugin")
    shutil.copytree(PLUGIN, tmp_path / PLUGIN.relative_to(ROOT))
    return tmp_path


@pytest.mark.real_host
def test_claude_code_installs_and_lists_the_plugin(home, marketplace, claude_cli):
    with MessagesApi([]) as api:
        for step in (["marketplace", "add", marketplace], ["install", "skillgauge@skillgauge"]):
            done = claude.run_claude(claude_cli, ["plugin", *step], home=home, cwd=Path.cwd(), api=api)
            assert done.returncode == 0, done.stderr
    listed = claude.observe(claude_cli, home=home, cwd=Path.cwd()).listed
    assert "skillgauge:skillgauge" in [entry["name"] for entry in listed]


@pytest.mark.real_host
def test_codex_installs_and_lists_the_plugin(home, marketplace, codex_cli):
    with ResponsesApi() as api:
        for step in (["marketplace", "add", marketplace], ["add", "skillgauge@skillgauge"]):
            done = codex.run_codex(codex_cli, ["plugin", *step], home=home, cwd=Path.cwd(), api=api)
            assert done.returncode == 0, done.stderr
    assert "skillgauge:skillgauge" in [
        seen.name for seen in codex.observe(codex_cli, home=home, cwd=Path.cwd())
    ]
