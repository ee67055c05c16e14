import pytest

from tests.support.rules import hits

READER = {
    "description": "Summarises uncommitted changes.",
    "body": "Run `git status`, then:\n\n```sh\ngit diff --stat | head -5\npython scripts/rank.py\n```\n",
}


def found(rule, tools, **parts):
    return hits(rule, fields=f"allowed-tools: {tools}\n", **{**READER, **parts})


@pytest.mark.parametrize(
    "tools",
    [
        "Bash",
        "Read Bash",
        "[Read, Bash]",
        "\n  - Read\n  - Bash(*)",
        "Bash(bash *)",
        "Bash(sh:*)",
        "Bash(:*)",
        '"*"',
    ],
)
def test_unscoped_shell(tools):
    [hit] = found("broad-grant", tools)
    assert hit.severity is None
    assert all(
        f"`Bash({command} *)`" in hit.fix for command in ("git status", "git diff", "python scripts/rank.py")
    )


@pytest.mark.parametrize(
    "tools", ["Read, Grep", "Bash(git status *) Bash(git diff:*)", "Bash(bash scripts/a.sh *)", "", "3"]
)
def test_scoped_grants(tools):
    assert not found("broad-grant", tools)


def test_points_at_the_entry():
    [hit] = found("broad-grant", "\n  - Bash(ls *)\n  - Bash")
    assert hit.at.source_line == "  - Bash"


def test_whole_interpreter_is_info_unless_the_body_needs_it():
    assert [hit.severity for hit in found("broad-grant", "Bash(python:*)")] == ["info"]
    assert not found("broad-grant", "Bash(python:*)", body="Run `python -c 'print(1)'`.")


@pytest.mark.parametrize(
    ("body", "fires"),
    [
        ("Read the diff and list what it touches.", True),
        ("Read the diff and suggest how to fix each bug. Do not modify any files.", True),
        ("Read the diff and write a summary to `SUMMARY.md`.", False),
        ("阅读差异，并把摘要保存到文件。", False),
        ("Lies die Datei und schreibe eine Liste mit den Fehlern.", False),
    ],
)
def test_write_tools(body, fires):
    assert bool(found("broad-grant", "Read, Write, Edit", body=body)) == fires


@pytest.mark.parametrize(
    ("tools", "advice"),
    [
        ("read", "`Read`"),
        ("Raed", "`Read`"),
        ("web_fetch", "`WebFetch`"),
        ("Bassh(ls *)", "`Bash(ls *)`"),
        ("Bash:git", "`Bash(git)`"),
        ("Bash(git diff", "balanced"),
        ("Bash (git diff *)", "space"),
        ("mcp_github_search", "mcp__server__tool"),
    ],
)
def test_near_misses(tools, advice):
    [hit] = found("unknown-tool", tools)
    assert advice in hit.fix


@pytest.mark.parametrize(
    "tools", ["Head", "Teleport", "terraform gcloud", "mcp__a__*", "Bash(echo $(date), x)"]
)
def test_unknown_names_are_left_alone(tools):
    assert not found("unknown-tool", tools)


def test_a_misspelt_denial_is_flagged():
    [hit] = hits("unknown-tool", fields="disallowed-tools: AskUserQuestions\n")
    assert "removes nothing" in hit.message


def test_suggests_any_program_in_a_shell_fence():
    [hit] = found(
        "broad-grant",
        "Bash",
        body="```sh\ncd docs\nsudo ls\nplantuml -txt \\\n  flow one\n```\n\nThe `mode fast` key.",
    )
    assert hit.fix.endswith(": `Bash(plantuml *)`")


@pytest.mark.parametrize(
    ("body", "fires"), [("Run `git log` to confirm.", True), ("Run `rm old.log`.", False)]
)
def test_a_risky_program_that_the_skill_never_runs(body, fires):
    assert bool(hits("broad-grant", fields="allowed-tools: Bash(git *) Bash(rm *)\n", body=body)) == fires
