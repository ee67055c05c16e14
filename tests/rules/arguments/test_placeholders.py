import itertools

import pytest

from skillgauge.rules.arguments._substitution import indexed_placeholders
from tests.support.claude_api import MessagesApi, sent_text
from tests.support.claude_cli import run_claude
from tests.support.rules import hits
from tests.support.trees import skill_md, write_tree

TWO = "argument-hint: <source> <target>\n"


@pytest.mark.real_host
def test_the_pattern_matches_what_claude_code_replaces(claude_cli, home, tmp_path):
    befores = ("", "a", "$", *("\\" * count for count in range(1, 6)))
    afters = (
        "",
        ".",
        ".5",
        ".x",
        ",",
        ",5",
        ",50",
        ",500",
        ",5000",
        ",500x",
        "k",
        "_",
        "-3",
        "元",
        "[0]",
        "%",
    )
    lines = [f"{a}${n}{b} ;" for a, n, b in itertools.product(befores, ("0", "1", "01", "10"), afters)]
    write_tree(
        tmp_path, {".claude/skills/demo/SKILL.md": skill_md(body="\n".join(["FIRST", *lines, "LAST"]))}
    )
    with MessagesApi([]) as api:
        run_claude(claude_cli, ["-p", "/demo" + " WORD" * 11], home=home, cwd=tmp_path, api=api)
    sent = sent_text(api.requests[0]).partition("FIRST\n")[2].partition("\nLAST")[0].split("\n")
    replaced = [line for line, result in zip(lines, sent, strict=True) if "WORD" in result]
    assert replaced == [line for line in lines if any(indexed_placeholders(line))]


@pytest.mark.parametrize(
    ("body", "fields", "severity"),
    [
        ("```bash\nps | awk -F'|' '\n{ total += $1 }'\n```", TWO, "error"),
        ("```bash\nps | awk '{print $1}'\n```", "", "warning"),
        ("```bash\nps | awk '{print $5}'\n```", "", "info"),
        ('```bash\ngreet() {\n  echo "$1"\n}\n```', "", "warning"),
        ("```sql\nSELECT * FROM a WHERE id = $1\n```", TWO, "warning"),
        ("```swift\nrows.map { $0.id }\n```", "", "info"),
        ("Each run costs $5.", TWO, "warning"),
        ("Refund $ARGUMENTS. Shipping is $4.", "", "warning"),
        ("每次 $5/月", "", "info"),
    ],
)
def test_overwritten(body, fields, severity):
    assert [hit.severity for hit in hits("overwritten-dollar", body=body, fields=fields)] == [severity]


@pytest.mark.parametrize(
    "body",
    [
        "Move $0 to $1.",
        "Write about $0 for $1.",
        '```bash\ncp "$0" "$1"\n```',
        '```bash\nlog() { date; }\ncp "$0" "$1"\n```',
        "It costs $1.50, $1,000 or $500.",
        "`awk '{print \\$1}'`",
    ],
)
def test_not_overwritten(body):
    assert not hits("overwritten-dollar", body=body, fields=TWO)


def test_the_escape_is_an_edit_only_where_every_host_removes_it():
    body = "Size $0 with `awk '{print $1, $2}'`."
    [hit] = hits("overwritten-dollar", body=body, fields=TWO, profile="claude-code")
    assert [edit.text for edit in hit.edits] == ["\\$1", "\\$2"]
    [hit] = hits("overwritten-dollar", body=body, fields=TWO, profile="portable")
    assert not hit.edits
    assert "$(1)" in hit.fix


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        *(
            (f"Convert {text} now.", "")
            for text in ("${ARGS}", "%ARGUMENTS%", "${ARGUMENTS}", "{{args}}", "${1}", "$ARGS")
        ),
        ("Convert `${input:file}`.", ""),
        ("```bash\nconvert ${1}\n```", TWO),
        ("```bash\nconvert ${ARGS}\n```", ""),
        ("Run `${CLAUDE_PLUGIN_ROOT}/a.sh`.", ""),
        ("Convert $source to ${target}.", "arguments: [source, target]\n"),
    ],
)
def test_dead(body, fields):
    [hit] = hits("dead-placeholder", body=body, fields=fields, profile="claude-code")
    assert hit.severity is None


@pytest.mark.parametrize(
    ("body", "fields"),
    [
        ("Convert $ARGUMENTS[0] in ${CLAUDE_SKILL_DIR}, with ${HOME}.", ""),
        ("Hooks resolve `${CLAUDE_PLUGIN_ROOT}` themselves.", ""),
        ("Convert $ARGUMENTS, not ${ARGS}.", ""),
        ('```bash\n#!/bin/sh\necho "${1}"\n```', TWO),
        ('```toml\nprompt = "{{args}}"\n```', ""),
        ("Convert $source to $1.", "arguments: source target\n"),
    ],
)
def test_alive(body, fields):
    assert not hits("dead-placeholder", body=body, fields=fields, profile="claude-code")


@pytest.mark.parametrize(("profile", "severity"), [("codex", None), ("portable", None), (None, "info")])
def test_a_host_that_fills_in_nothing(profile, severity):
    [hit] = hits("dead-placeholder", body="Convert $ARGUMENTS.", profile=profile)
    assert (hit.severity, hit.hosts) == (severity, ("codex",))


def test_counting_from_one_is_noted():
    [hit] = hits("dead-placeholder", body="Review $1.", fields="argument-hint: <file path>\n")
    assert hit.severity == "info"


@pytest.mark.parametrize(
    ("body", "fires"),
    [
        ("Fix $file.", True),
        ("Fix {{file}}.", True),
        ("Fix $USER_INPUT.", True),
        ("Fix $0 in $HOME.", False),
        ("Fix $ARGUMENTS, and title the report {{file}}.", False),
        ("```sh\nfor file in *; do wc $file; done\n```", False),
    ],
)
def test_a_hint_declares_no_name(body, fires):
    found = hits("dead-placeholder", fields='argument-hint: "[file]"\n', body=body, profile="claude-code")
    assert bool(found) == fires
