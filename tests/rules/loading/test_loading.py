"""Loading findings: the severity for each profile, the line, and look-alikes."""

import pytest

from tests.support.cli import audit, serious, severities
from tests.support.trees import DESCRIPTION, skill_md, write_tree

GUARD = "disable-model-invocation: true\n"
POLICY = {"agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n"}


def examine(text, *flags, files=None, folder="demo"):
    write_tree(folder, {"SKILL.md": text, **(files or {})})
    return audit(folder, "--only", "loading,description-over-cap", *flags)["skills"][0]


def lines(skill):
    return {f["rule"]: (f["severity"], f["line"]) for f in skill["findings"] if f["severity"] != "info"}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (skill_md(description="Tidies SQL. Use when:"), {"invalid-yaml": ("error", 3)}),
        (skill_md(description="**Tidies** SQL files"), {"invalid-yaml": ("error", 3)}),
        (skill_md(description='"Tidies SQL files'), {"invalid-yaml": ("error", 3)}),
        (skill_md(description="Tidies SQL. Use when: asked"), {"repaired-yaml": ("warning", 3)}),
        (skill_md(description="Tidies SQL\n  for ticket #12 and more"), {"description-cut": ("error", 4)}),
        (skill_md(description="Counts the # of rows"), {"description-cut": ("error", 3)}),
        (skill_md(description="!important Tidies SQL files"), {"description-cut": ("error", 3)}),
        (skill_md(description='"Splits on --- markers"'), {"invalid-yaml": ("error", 3)}),
        (skill_md(description="Splits on --- markers"), {"description-cut": ("error", 3)}),
        (skill_md(fields="when_to_use: For ticket #12 only\n"), {"description-cut": ("error", 4)}),
        (skill_md(description="#1 tool for SQL"), {"missing-description": ("error", 3)}),
        (skill_md(description="[sql]"), {"mistyped-field": ("error", 3)}),
        (skill_md(description="'Tidies bug #42'"), {}),
        (skill_md(description=">-\n  Tidies bug #42:\n  all of it"), {}),
        (skill_md(description="Tidies C# and F# files"), {}),
        (skill_md(fields="# a note\nlicense: MIT # see LICENSE\n"), {}),
        (skill_md(description="表" * 1024), {}),
        (skill_md(description="表" * 1025), {"description-over-cap": ("warning", 3)}),
        (skill_md(fields=f"description: {DESCRIPTION}\n"), {"duplicate-field": ("error", 4)}),
        (skill_md(fields="metadata: [a]\n"), {"mistyped-field": ("error", 4)}),
        (skill_md(fields="user-invocable: maybe\n"), {"mistyped-field": ("warning", 4)}),
        (skill_md(fields="disable-model-invocation: y\n"), {"guard-lost": ("error", 4)}),
        (skill_md(fields="disable-model-invocation: false\n"), {}),
        (skill_md(fields="allowed_tools: Read\n"), {"misspelt-field": ("warning", 4)}),
        (skill_md(fields="mode: strict\n"), {"unknown-field": ("warning", 4)}),
        (skill_md(name="d" * 65), {"invalid-name": ("error", 2)}),
        (f"---\ndescription: {DESCRIPTION}\n---\nBody.\n", {"invalid-name": ("warning", 1)}),
        (f"---\nname: demo\ndescription: {DESCRIPTION}\n\nBody.\n", {"no-frontmatter": ("error", 1)}),
        ("<!-- note -->\n" + skill_md(), {"no-frontmatter": ("error", 2)}),
        ("# Just a title\n", {"no-frontmatter": ("error", 1)}),
    ],
)
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_one_cause_gives_one_finding_on_its_line(text, expected, newline):
    assert lines(examine(text.replace("\n", newline))) == expected


@pytest.mark.parametrize(
    ("text", "rule", "by_profile"),
    [
        ("\ufeff" + skill_md(), "wrong-encoding", (None, "error", "error", "error")),
        (skill_md(fields="version: 1\n"), "unknown-field", (None, None, "error", "warning")),
        (skill_md(fields="tags: [a]\n"), "unknown-field", ("warning", "warning", "error", "warning")),
        (skill_md(fields="effort: low\n"), "unknown-field", (None, "warning", "error", None)),
        (skill_md(name="other"), "name-mismatch", (None, None, "error", "warning")),
        (skill_md(description="x " * 550), "description-over-cap", (None, "warning", "error", "warning")),
        (skill_md(description="Tidies <file>"), "upload-refused", (None, None, "error", "warning")),
        (skill_md(fields=GUARD), "guard-missing", (None, "error", None, None)),
    ],
)
def test_severity_follows_the_profile(text, rule, by_profile):
    profiles = (["--profile", "claude-code"], ["--profile", "codex"], ["--profile", "agent-skills"], [])
    assert tuple(serious(examine(text, *flags)).get(rule) for flags in profiles) == by_profile


def test_a_repair_elsewhere_can_cost_the_guard():
    skill = examine(
        skill_md(description="Deploys. Use when: asked", fields="disable-model-invocation: true # safe\n")
    )
    assert (lines(skill)["guard-lost"], skill["hosts"]["claude-code"]["listed"]) == (("error", 4), True)


def test_a_skill_guarded_on_both_hosts_is_explicit_only():
    skill = examine(skill_md(fields=GUARD), files=POLICY)
    assert (skill["explicit_only"], skill["score"]["max"], serious(skill)) == (True, 21, {})
    assert [host["status"] for host in skill["hosts"].values()] == ["unlisted", "unlisted"]


@pytest.mark.parametrize("folder", ["synced", "Synced", "anthropic-skills"])
def test_reserved_folders(folder):
    skill = examine(skill_md(folder.lower()), folder=folder)
    assert (serious(skill)["reserved-name"], skill["hosts"]["claude-code"]["listed"]) == ("error", False)


def test_a_built_in_name_is_noted_outside_a_plugin():
    assert "replaces-built-in" in severities(examine(skill_md("code-review"), folder="code-review"))
    write_tree("kit", {".claude-plugin/plugin.json": '{"name": "kit"}'})
    assert "replaces-built-in" not in severities(
        examine(skill_md("code-review"), folder="kit/skills/code-review")
    )


@pytest.mark.parametrize(("path", "noted"), [("commands/demo.md", True), ("skills/demo/SKILL.md", False)])
def test_a_command_file_cannot_use_the_fields_of_a_skill(path, noted):
    write_tree(".claude", {path: skill_md(fields='paths: "*.py"\n')})
    [skill] = audit(f".claude/{path}", "--only", "unknown-field")["skills"]
    message = "Claude Code ignores `name` and `paths` in a command file"
    assert [finding["message"] for finding in skill["findings"]] == [message] * noted
