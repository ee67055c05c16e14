"""What `audit PATH` takes, and the near misses it reports."""

import json
import zipfile
from pathlib import Path

import pytest

import skillgauge as library
from tests.support.cli import audit, by_name, serious, severities, skillgauge
from tests.support.trees import DESCRIPTION, Link, skill_md, write_tree

SQL = "Formats SQL files with sqlfluff. Use when asked to tidy a query."
MANIFEST = json.dumps({"name": "kit"})
PLUGIN = {".claude-plugin/plugin.json": MANIFEST}


def listing(*skills):
    return {".claude-plugin/plugin.json": json.dumps({"name": "kit", "skills": skills})}


def test_a_sound_skill_passes_by_folder_or_by_file():
    write_tree(".", {"demo/SKILL.md": skill_md()})
    for target in ("demo", "demo/", "demo/SKILL.md", "."):
        report = audit(target)
        [skill] = report["skills"]
        assert (report["exit_code"], report["schema_version"], serious(skill)) == (0, 1, {})
        assert (skill["path"], skill["profile"]) == ("demo/SKILL.md", "portable")
        assert (skill["score"]["points"], skill["score"]["max"]) == (21, 25)
        for host in ("claude-code", "codex"):
            assert (skill["hosts"][host]["listed"], skill["hosts"][host]["description"]) == (
                True,
                DESCRIPTION,
            )


def test_the_library_gives_what_the_command_gives():
    write_tree(".", {"demo/SKILL.md": skill_md(description="Triage bug #42 and its duplicates")})
    [skill] = library.audit(Path("demo"), only="loading").skills
    assert [f.message for f in skill.findings] == [
        f["message"] for f in audit("demo", "--only", "loading")["skills"][0]["findings"]
    ]
    assert skill.hosts["codex"].description == "Triage bug"
    with pytest.raises(library.SkillgaugeError, match="absent: no such file"):
        library.audit("absent")


def test_a_repository_is_searched_through_dot_folders_but_not_dependencies():
    places = ["skills/a", ".claude/skills/b", ".agents/skills/c", "deep/er/.hidden/d", "node_modules/x/e"]
    write_tree(".", {f"{place}/SKILL.md": skill_md(place[-1]) for place in places})
    profiles = {name: skill["profile"] for name, skill in by_name(audit(".")).items()}
    assert profiles == {"a": "portable", "b": "claude-code", "c": "codex", "d": "portable"}


def test_one_file_behind_many_links_is_one_skill_for_both_hosts():
    files = {
        ".agents/skills/demo/SKILL.md": skill_md(),
        ".claude/skills/demo": Link("../../.agents/skills/demo"),
    }
    write_tree(".", files)
    [skill] = audit(".")["skills"]
    assert (skill["path"], skill["profile"]) == (".agents/skills/demo/SKILL.md", "claude-code+codex")
    assert "other-host-folder" not in severities(skill)


def test_a_plugin_skill_is_read_as_the_plugins_unless_standalone():
    write_tree(
        "kit", {".claude-plugin/plugin.json": MANIFEST, "skills/demo/SKILL.md": skill_md(description="")}
    )
    inside = audit("kit")["skills"][0]["hosts"]["claude-code"]
    alone = audit("kit", "--standalone")["skills"][0]["hosts"]["claude-code"]
    assert (inside["name"], inside["listed"]) == ("kit:demo", False)
    assert (alone["name"], alone["listed"], alone["description"]) == ("demo", True, "Convert")


@pytest.mark.parametrize(
    ("files", "expected"),
    [
        ({".claude/skills/data/demo/SKILL.md": skill_md()}, {"wrong-depth": "error"}),
        ({".agents/skills/data/demo/SKILL.md": skill_md()}, {}),
        ({".agents/skills/.old/demo/SKILL.md": skill_md()}, {"wrong-depth": "error"}),
        ({"skills/data/demo/SKILL.md": skill_md()}, {}),
        (
            {".claude-plugin/plugin.json": MANIFEST, "skills/data/demo/SKILL.md": skill_md()},
            {"wrong-depth": "error"},
        ),
        ({".claude/skill/demo/SKILL.md": skill_md()}, {"misnamed-folder": "error"}),
        ({**PLUGIN, "skills/demo/SKILL.md": skill_md(), ".codex/skills/demo": Link("../../skills/demo")}, {}),
        (
            {**listing("./skills/data/sql"), "skills/data/demo/SKILL.md": skill_md()},
            {"wrong-depth": "warning"},
        ),
        ({**listing("./skills/data/sql"), "skills/retired/demo/SKILL.md": skill_md()}, {}),
        ({"skills/demo/Skill.MD": skill_md()}, {"wrong-file-name": "error"}),
        ({"skills/demo/SKILL.md": skill_md(), "docs/skills.md": "# About skills\n"}, {}),
    ],
)
def test_layout_near_misses(files, expected):
    write_tree(".", files)
    [skill] = audit(".")["skills"]
    assert serious(skill) == expected


def test_a_plugin_that_does_not_load_a_skill():
    write_tree(
        "demo",
        {
            ".claude-plugin/plugin.json": MANIFEST,
            "SKILL.md": skill_md(),
            "skills/a/SKILL.md": skill_md("a", SQL),
        },
    )
    assert [skill["hosts"]["claude-code"]["listed"] for skill in audit("demo")["skills"]] == [False, True]
    manifest = json.dumps({"name": "kit", "skills": "./extra/"})
    write_tree(
        "kit",
        {
            ".codex-plugin/plugin.json": manifest,
            **{f"{top}/{top[0]}/SKILL.md": skill_md(top[0]) for top in ("extra", "skills")},
        },
    )
    assert [skill["hosts"]["codex"]["listed"] for skill in audit("kit")["skills"]] == [True, False]


def test_near_misses_with_no_skill_are_findings_not_silence():
    write_tree(".claude/skills", {"demo.md": skill_md(), "gone": Link("nowhere"), "loop": Link("loop")})
    report = audit(".")
    assert report["exit_code"] == 1
    assert [(f["rule"], f["file"]) for f in report["findings"]] == [
        ("loose-skill-file", ".claude/skills/demo.md"),
        ("dangling-link", ".claude/skills/gone"),
        ("dangling-link", ".claude/skills/loop"),
    ]


def test_names_clash_within_a_skills_folder_but_copies_elsewhere_do_not():
    write_tree(".", {"skills/demo/SKILL.md": skill_md(), "docs/ja/skills/demo/SKILL.md": skill_md()})
    assert not any("name-clash" in severities(skill) for skill in audit(".")["skills"])
    write_tree(".", {"skills/second/SKILL.md": skill_md(description=SQL)})
    clashing = [skill["path"] for skill in audit(".")["skills"] if "name-clash" in severities(skill)]
    assert clashing == ["skills/demo/SKILL.md", "skills/second/SKILL.md"]


def test_a_nested_skills_files_are_reported_once():
    write_tree("outer", {"SKILL.md": skill_md("outer"), "inner/SKILL.md": skill_md("inner", SQL)})
    write_tree("outer", {"inner/run.py": "def broken(:\n"})
    skills = by_name(audit("outer"))
    assert "script-syntax-error" in severities(skills["inner"])
    assert "script-syntax-error" not in severities(skills["outer"])
    assert "script-syntax-error" in severities(audit("outer/SKILL.md")["skills"][0])


def test_commands_are_audited_on_request_and_never_skipped_silently():
    write_tree(".claude", {"skills/demo/SKILL.md": skill_md(), "commands/git/tag.md": "Run `git tag $0`.\n"})
    assert "skipped-commands" in severities(audit("."))
    command = by_name(audit(".", "--commands"))["tag"]
    assert (command["kind"], command["score"]["max"], serious(command)) == ("command", 21, {})
    assert (command["hosts"]["claude-code"]["name"], command["hosts"]["codex"]["listed"]) == (
        "git:tag",
        False,
    )


def test_standard_input_leaves_its_files_unknown_not_missing():
    report = audit("-", stdin=skill_md(body="Run `python3 scripts/convert.py` on the file.\n"))
    [skill] = report["skills"]
    assert (skill["path"], skill["hosts"]["codex"]["listed"], serious(skill)) == ("<stdin>", True, {})
    assert skill["score"]["undecided"] == 2


@pytest.mark.parametrize(("name", "folder"), [("demo.skill", "demo/"), ("demo.ZIP", "")])
def test_an_archive_is_audited_with_its_files(name, folder):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"{folder}SKILL.md", skill_md(body="Read [a](a.md), then [b](b.md).\n"))
        archive.writestr(f"{folder}a.md", "Rows are counted after the header.\n")
    [skill] = audit(name)["skills"]
    [broken] = (finding for finding in skill["findings"] if finding["severity"] != "info")
    assert (broken["rule"], broken["file"], broken["line"]) == ("broken-link", f"{name}/{folder}SKILL.md", 5)
    assert not skill["editable"]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["absent"], "absent: no such file or folder"),
        (["empty"], "no SKILL.md in empty"),
        (["notes.txt"], "notes.txt: expected a SKILL.md"),
        (["demo", "--profile", "cursor"], "unknown profile 'cursor'"),
        (["demo", "--only", "securty"], "did you mean security"),
        (["demo", "--min-score", "high"], "the minimum score is high"),
        (["demo", "--add-dir", "empty"], "leave out the path"),
        (["demo", "-o", "notes.txt/report"], "notes.txt"),
    ],
)
def test_a_wrong_call_exits_2_and_says_why(arguments, message):
    write_tree(".", {"demo/SKILL.md": skill_md(), "notes.txt": "x", "empty/.keep": ""})
    result = skillgauge("audit", *arguments)
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_an_installed_name_stands_for_its_skill_unless_a_folder_has_that_name(home):
    write_tree(home / ".claude/skills", {f"{name}/SKILL.md": skill_md(name) for name in ("demo", "other")})
    [installed] = audit("demo")["skills"]
    assert Path(installed["path"]) == home / ".claude/skills/demo/SKILL.md"
    assert "- demo: " in (listed := skillgauge("listing", "demo").stdout) and "- other" not in listed
    assert "did you mean demo?" in skillgauge("audit", "dmeo").stderr
    write_tree(".", {"demo/SKILL.md": skill_md()})
    assert audit("demo")["skills"][0]["path"] == "demo/SKILL.md"


def test_what_concerns_only_another_tool_or_repository_is_just_noted():
    write_tree(".gemini/skills/demo", {"SKILL.md": skill_md(fields="vibe: calm\n")})
    assert severities(audit(".gemini")["skills"][0])["unknown-field"] == "info"
    write_tree(".", {f"{name}/skills/{name}/SKILL.md": skill_md(name) for name in ("one", "two")})
    assert severities(by_name(audit("."))["one"])["similar-description"] == "warning"
    write_tree(".", {"one/.git": "", "two/.git": ""})
    assert severities(audit("one", "two")["skills"][0])["similar-description"] == "info"
