import json
from pathlib import Path

import pytest

from tests.support.cli import skillgauge
from tests.support.transcripts import bash, say, slash, tool, transcript, user
from tests.support.trees import skill_md, write_tree

RULES = '- Never use emoji.\n- Run `make test`.\n\n## Don\'t\n\n- Use the word "synergy".\n'


@pytest.fixture(autouse=True)
def installed(home):
    return write_tree(home / ".claude/skills/demo", {"SKILL.md": skill_md(body=RULES)})


@pytest.fixture
def session():
    return Path(transcript(slash("demo", RULES), bash("make test"), say("What synergy!"))).read_text("utf-8")


def piped(data, *arguments):
    return skillgauge("comply", *arguments, "--transcript", "-", stdin=data)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_transcript_on_standard_input(session, encoding):
    report = json.loads(piped(session.encode(encoding), "--format", "json").stdout)
    assert (report["compliance"], report["use"]["transcript"]) == (67, "<stdin>")
    assert "transcript: <stdin>" in Path(report["record"]).read_text(encoding="utf-8")


def test_the_other_modes_and_plain_text_on_standard_input(session):
    assert "1 use in 1 transcript" in piped(session, "--list").stdout
    assert "67% on average" in piped(session, "--all").stdout
    assert "Compliance: 50%" in piped("Done 🎉", "demo").stdout
    assert "<stdin> is empty" in piped("", "demo").stderr


def test_standard_input_is_held_to_the_limit(session):
    write_tree(".", {"limits.toml": "[limits]\ntranscript-bytes = 100\n"})
    result = piped(session, "--config", "limits.toml")
    assert (result.exit_code, "<stdin> is over the limit" in result.stderr) == (2, True)


def test_a_transcript_that_is_cut_before_its_first_message_is_not_the_output(session):
    as_list = json.dumps([json.loads(line) for line in session.splitlines()])
    for cut in (session[:40], as_list[:-30]):
        write_tree(".", {"run.json": cut})
        result = skillgauge("comply", "demo", "--transcript", "run.json")
        assert (result.exit_code, "starts like a transcript" in result.stderr) == (2, True)
    write_tree(".", {"answer.json": '{"type": "bug", "title": "Cut o'})
    assert skillgauge("comply", "demo", "--transcript", "answer.json").exit_code == 0


def test_a_skill_whose_text_is_nowhere():
    file = transcript(user("Go."), tool("Skill", skill="gone"), say("Done."))
    result = skillgauge("comply", "--transcript", file)
    assert (result.exit_code, "does not hold the text of gone" in result.stderr) == (2, True)


@pytest.mark.parametrize("flags", [(), ("--all",), ("--format", "markdown")])
def test_a_rule_is_quoted_with_the_heading_that_forbids_it(session, flags):
    text = piped(session, *flags).stdout.replace("\\", "")
    assert """[Don't] Use the word "synergy".""" in text
    assert "] Never use emoji" not in text


def test_a_dead_link_among_the_records_does_not_silence_the_hook(home, session, monkeypatch):
    folder = home / ".claude/skill-evals/demo"
    folder.mkdir(parents=True)
    (folder / "2020-01-01.yaml").symlink_to("gone")
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "session-1")
    assert piped(session.replace("Never use emoji", "Be honest"), "--judge", "files:asked").exit_code == 3
    assert '"block"' in skillgauge("hook", "stop", stdin='{"session_id": "session-1"}').stdout
