import datetime
import json
import os
import shlex
import sys
import time
from pathlib import Path

import pytest

from skillgauge.workflows.hook import ledger
from tests.support import claude_api
from tests.support.claude_cli import run_claude
from tests.support.cli import skillgauge
from tests.support.transcripts import bash, say, slash, transcript, user
from tests.support.trees import skill_md, write_tree

RULES = "- Never use emoji.\n- Be honest about every risk.\n"
USE = (*slash("demo", RULES), *say("A plain answer, with no risk in it."))
RECORD = (
    "skill: demo\ndate: 2026-01-02\ncompliance: 50\ntotal_requirements: 2\npassed: 1\npartial: 0\nfailed: 1\n"
)
REQUIREMENTS = "requirements:\n  - {id: R1, text: x, verdict: PASS}\n"


def stop(session="session-1", **event):
    """The reason for which the turn is held, or None."""
    event = {"session_id": session, "transcript_path": "session.jsonl", **event}
    result = skillgauge("hook", "stop", stdin=json.dumps(event))
    assert result.exit_code == 0
    if not result.stdout:
        return None
    answer = json.loads(result.stdout)
    assert answer["decision"] == "block"
    return answer["reason"]


def write_record(home, text):
    write_tree(home, {f".claude/skill-evals/demo/{datetime.date.today()}.yaml": text})


@pytest.fixture
def pending(monkeypatch):
    """An evaluation inside the conversation, whose judge has yet to answer."""
    transcript(USE)
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "session-1")
    assert skillgauge("comply", "--transcript", "session.jsonl", "--judge", "files:questions").exit_code == 3


def test_an_unfinished_evaluation_holds_only_its_own_conversation_and_only_once(pending):
    assert stop("session-2") is None
    assert stop("") is None
    assert "run the same command again" in stop()
    assert stop() is None


def test_finishing_it_lets_the_turn_end(pending):
    assert skillgauge("comply", "--transcript", "session.jsonl").exit_code == 0
    assert stop() is None


def test_a_turn_that_a_hook_already_holds_may_end(pending):
    assert stop(stop_hook_active=True) is None
    assert stop() is None


def test_the_debt_expires(pending, monkeypatch):
    later = time.time() + ledger.EXPIRY_SECONDS + 1
    monkeypatch.setattr(time, "time", lambda: later)
    assert stop() is None


@pytest.mark.parametrize(("name", "arguments"), [("skillgauge", "comply demo"), ("skill-eval", "")])
def test_an_evaluation_that_never_ran_is_held_once(name, arguments):
    transcript(USE, slash(name, "Evaluate.", arguments), bash("echo skillgauge comply"), say("100%, surely."))
    assert "skillgauge comply" in stop()
    assert stop() is None


@pytest.mark.parametrize(
    "turns",
    [
        [user("Is `skillgauge comply` any good?"), say("Yes")],
        [slash("skillgauge", "Evaluate.", "audit demo"), say("Fine")],
        [slash("skill-eval", "Evaluate.", "never-used"), say("It was not used.")],
        [slash("skill-eval", "Evaluate."), bash("cd . && skillgauge comply --no-write"), say("Done")],
        [slash("skill-eval", "Evaluate."), say("Hm"), user("Forget it"), say("Fine")],
    ],
)
def test_nothing_is_owed(turns):
    transcript(USE, *turns)
    assert stop() is None


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        (RECORD + REQUIREMENTS, None),
        (RECORD, "lacks `requirements`"),
        (RECORD + "requirements: []\n", "is empty"),
        (RECORD.replace("50", "77") + "user_invalidated: true\n" + REQUIREMENTS, "over 50"),
        ("skill: [", "cannot be read"),
        (RECORD + "use: {transcript: t, skill: demo, session: another}\n" + REQUIREMENTS, "no record"),
    ],
)
def test_only_a_valid_record_of_this_conversation_counts(home, text, fault):
    transcript(USE, slash("skill-eval", "Evaluate."), say("Written."))
    write_record(home, text)
    reason = stop()
    assert fault in reason if fault else reason is None


def test_a_record_from_just_before_does_not_pay_a_new_debt(home):
    write_record(home, RECORD + REQUIREMENTS)
    (file,) = home.glob(".claude/skill-evals/*/*")
    os.utime(file, (file.stat().st_mtime - 0.5,) * 2)
    transcript(USE, slash("skill-eval", "Evaluate."), say("Written."))
    assert "no record" in stop()


@pytest.mark.parametrize("event", ["", "{", "[]", '{"session_id": "s", "transcript_path": "missing"}'])
def test_its_own_errors_never_hold_a_turn(event):
    result = skillgauge("hook", "stop", "--unheard-of", stdin=event)
    assert (result.exit_code, result.stdout) == (0, "")


def test_with_nowhere_to_note_it_the_turn_is_not_held(monkeypatch):
    transcript(USE, slash("skill-eval", "Evaluate."), say("Done"))
    monkeypatch.setattr(ledger, "own_folder", lambda *_: Path("session.jsonl", "owed.json"))
    assert stop() is None


@pytest.mark.real_host
def test_under_claude_code(claude_cli, home):
    skills = {"demo": skill_md(body=RULES), "skillgauge": skill_md("skillgauge", body="Run the command.")}
    write_tree(".", {f".claude/skills/{name}/SKILL.md": text for name, text in skills.items()})
    assert skillgauge("hook", "install").exit_code == 0
    comply = shlex.join([Path(sys.executable).as_posix(), "-m", "skillgauge", "comply"])

    def turn(prompt, *script):
        """How often a turn of the conversation has been held so far."""
        with claude_api.MessagesApi(script) as api:
            arguments = ["-p", prompt, "--continue", "--permission-mode", "default", "--allowedTools", "Bash"]
            session = run_claude(claude_cli, arguments, home=home, cwd=Path.cwd(), api=api)
        assert session.returncode == 0, session.stderr
        (file,) = home.glob(".claude/projects/*/*.jsonl")
        return file.read_text(encoding="utf-8").count('"content":"Stop hook feedback:')

    def records():
        return len(list(home.glob(".claude/skill-evals/demo/*.yaml")))

    done = claude_api.say("Done.")
    assert turn("/demo", claude_api.say("A plain answer.")) == 0
    assert turn("/skillgauge comply demo", done, claude_api.call("Bash", command=comply), done) == 1
    assert records() == 1
    assert turn("Judge it", claude_api.call("Bash", command=f"{comply} --judge files:asked"), done, done) == 2
    assert turn("Something else", done) == 2
    assert records() == 1
