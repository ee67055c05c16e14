"""`audit` and `listing` with no path: what the hosts find on this machine."""

import json
from pathlib import Path

import pytest

import skillgauge as library
from tests.support.cli import audit, by_name, serious, severities, skillgauge
from tests.support.trees import DESCRIPTION, Link, skill_md, write_tree


@pytest.fixture(autouse=True)
def repository():
    Path(".git").mkdir()


def listing(*arguments):
    result = skillgauge("listing", *arguments, "--format", "json")
    assert result.exit_code == 0, result.stderr
    return json.loads(result.stdout)


def many(folder, number, length=400):
    return {
        f"{folder}/s{n:03}/SKILL.md": skill_md(f"s{n:03}", f"Topic {n} " + "x" * length)
        for n in range(number)
    }


def test_every_location_is_found_and_names_its_rule(home, tmp_path):
    write_tree(
        home,
        {".claude/skills/mine/SKILL.md": skill_md("mine"), ".agents/skills/ours/SKILL.md": skill_md("ours")},
    )
    write_tree(tmp_path, {".claude/skills/added/SKILL.md": skill_md("added")})
    write_tree(
        ".",
        {"web/.claude/skills/nested/SKILL.md": skill_md("nested"), ".claude/commands/tag.md": "Tag it.\n"},
    )
    skills = by_name(audit("--add-dir", tmp_path))
    statuses = {
        name: tuple(host["status"] for host in skill["hosts"].values()) for name, skill in skills.items()
    }
    assert statuses == {
        "mine": ("listed", "not-found"),
        "added": ("listed", "not-found"),
        "tag": ("listed", "not-found"),
        "nested": ("deferred", "not-found"),
        "ours": ("not-found", "listed"),
    }
    assert all(any(host["loaded_by"] for host in skill["hosts"].values()) for skill in skills.values())
    assert skills["ours"]["hosts"]["codex"]["description"] == DESCRIPTION


def test_nothing_installed_is_no_failure():
    result = skillgauge("audit")
    assert result.exit_code == 0
    assert "No host finds a skill" in result.stdout


def test_a_disabled_skill_is_disabled_not_broken(home):
    write_tree(
        ".",
        {
            ".agents/skills/demo/SKILL.md": skill_md(),
            ".claude/skills/demo": Link("../../.agents/skills/demo"),
        },
    )
    settings = {
        ".claude/settings.json": '{"skillOverrides": {"demo": "off"}}',
        ".codex/config.toml": '[[skills.config]]\nname = "demo"\nenabled = false\n',
    }
    write_tree(home, settings)
    [skill] = audit()["skills"]
    assert [host["status"] for host in skill["hosts"].values()] == ["disabled", "disabled"]
    assert (serious(skill), skill["score"]["points"]) == ({}, 21)
    write_tree(".", {".agents/skills/demo/SKILL.md": skill_md(body="Run `python3 scripts/gone.py`.\n")})
    assert severities(audit()["skills"][0])["missing-script"] == "info"


def test_the_skill_that_loses_a_clash_is_told_who_won(home):
    for root in (home, "."):
        write_tree(root, {".claude/skills/demo/SKILL.md": skill_md()})
    assert [serious(skill).get("name-clash") for skill in audit()["skills"]] == [None, "warning"]
    write_tree(home, {".claude/skills/demo/SKILL.md": skill_md(body="Run `csv2parquet`.\n")})
    [project] = (skill for skill in audit()["skills"] if skill["path"].startswith(".claude"))
    [clash] = (finding for finding in project["findings"] if finding["rule"] == "name-clash")
    assert (project["hosts"]["claude-code"]["status"], clash["severity"]) == ("shadowed", "error")
    assert home.as_posix() in clash["message"]


def test_a_folder_that_only_the_other_host_reads(home):
    write_tree(home, {".agents/skills/demo/SKILL.md": skill_md()})
    assert severities(audit()["skills"][0])["other-host-folder"] == "info"
    assert severities(audit("--profile", "claude-code")["skills"][0])["other-host-folder"] == "error"
    write_tree(home, {".claude/skills/demo": Link("../../.agents/skills/demo")})
    assert "other-host-folder" not in severities(audit("--profile", "claude-code")["skills"][0])


def test_near_misses_in_host_folders(home):
    files = {
        "data/deep/SKILL.md": skill_md("deep"),
        "lower/skill.md": skill_md("lower"),
        "loose.md": skill_md("loose"),
        "gone": Link("nowhere"),
        "bare/scripts/run.sh": "ls\n",
        "../skill/single/SKILL.md": skill_md("single"),
        ".trash/old/SKILL.md": skill_md("old"),
    }
    write_tree(home / ".claude/skills", files)
    report = audit("--only", "layout")
    assert {name: serious(skill) for name, skill in by_name(report).items()} == {
        "deep": {"wrong-depth": "error"},
        "single": {"misnamed-folder": "error"},
        "lower": {"wrong-file-name": "error"},
    }
    assert not any(host["listed"] for skill in report["skills"] for host in skill["hosts"].values())
    assert serious(report) == {
        "loose-skill-file": "error",
        "dangling-link": "error",
        "no-skill-file": "warning",
    }


def test_broken_host_settings_are_named_and_hide_nothing(home):
    write_tree(home, {".claude/settings.json": "{\n,", ".claude/skills/demo/SKILL.md": skill_md()})
    report = audit()
    [finding] = (finding for finding in report["findings"] if finding["rule"] == "broken-host-settings")
    assert finding["file"].endswith("settings.json")
    assert (finding["line"], len(report["skills"])) == (2, 1)


def test_a_tool_is_looked_up_in_the_users_settings(home):
    sidecar = "dependencies:\n  tools:\n    - {type: mcp, value: tracker}\n"
    write_tree(".agents/skills/demo", {"SKILL.md": skill_md(), "agents/openai.yaml": sidecar})
    assert serious(audit()["skills"][0]) == {"unconfigured-tool": "warning"}
    write_tree(home, {".codex/config.toml": '[mcp_servers.tracker]\ncommand = "tracker"\n'})
    assert serious(audit()["skills"][0]) == {}


def test_overflow_is_a_warning_when_real_and_shows_in_the_verdicts():
    write_tree(".", many(".claude/skills", 12))
    assert "listing-overflow" not in severities(audit())
    report = audit("--model", "claude-haiku-4-5")
    assert severities(report)["listing-overflow"] == "warning"
    shown = [skill["hosts"]["claude-code"]["description"] is not None for skill in report["skills"]]
    assert shown[0] and not shown[-1]
    assert severities(audit(".", "--model", "claude-haiku-4-5"))["listing-overflow"] == "info"


def test_listing_shows_cost_and_who_loses_a_description():
    write_tree(".", many(".claude/skills", 3, 100))
    result = listing("--host", "claude-code", "--budget", 200, "--no-bundled")
    assert [entry["fate"] for entry in result["entries"]] == ["whole", "name-only", "name-only"]
    assert (
        result["used"]
        == len("\n".join(entry["line"] for entry in result["entries"]))
        <= result["budget"]
        == 200
    )
    assert "2 name only" in skillgauge("listing", "--budget", 200, "--no-bundled").stdout


def test_listing_for_codex_gives_both_modes_and_names_the_default():
    write_tree(".agents/skills", {"demo/SKILL.md": skill_md(), "bad/SKILL.md": "no frontmatter\n"})
    result = listing("--host", "codex")
    assert [(entry["name"], entry["description"]) for entry in result["entries"]] == [("demo", None)]
    assert result["other_mode"]["entries"][0]["description"] == DESCRIPTION
    assert [absent["path"] for absent in result["not_listed"]] == [".agents/skills/bad/SKILL.md"]
    text = skillgauge("listing", "--host", "codex").stdout
    assert "Names only (what the model gets)" in text and "With descriptions" in text and "default" in text


def test_listing_by_path_leaves_out_what_is_installed(home):
    write_tree(home, {".claude/skills/mine/SKILL.md": skill_md("mine")})
    write_tree(".", {"drafts/demo/SKILL.md": skill_md()})
    assert [entry.name for entry in library.listing("drafts", host="claude").entries] == ["demo"]
    assert skillgauge("listing", "--host", "cursor").exit_code == 2
