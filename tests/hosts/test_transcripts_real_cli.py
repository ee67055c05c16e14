"""The readers, on what the real CLIs write today."""

import json
from pathlib import Path

import pytest

from skillgauge.analysis.conversation.uses import uses_in
from skillgauge.hosts.transcripts.reading import events_in_file, run_in_lines
from skillgauge.hosts.transcripts.stores import project_transcripts
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.model.output import Ran, Said, Wrote
from skillgauge.skills.installed import current_environment
from tests.support import claude_api, codex_api
from tests.support.claude_cli import run_claude
from tests.support.codex_cli import run_codex
from tests.support.trees import BODY, skill_md, write_tree

pytestmark = pytest.mark.real_host


def digest(output):
    return [
        (act.command, act.succeeded, act.refused)
        if isinstance(act, Ran)
        else act.text
        if isinstance(act, Said)
        else (Path(act.path).name, act.content)
        for act in output.acts
        if isinstance(act, Ran | Said | Wrote)
    ]


def stored_uses():
    (transcript,) = project_transcripts(current_environment(DEFAULT_LIMITS))
    return list(uses_in(events_in_file(transcript)))


def claude(cli, home, prompt, script):
    flags = ["--output-format", "stream-json", "--verbose", "--permission-mode", "default"]
    with claude_api.MessagesApi(script) as api:
        arguments = ["-p", prompt, *flags, "--allowedTools", "Skill,Write,Edit"]
        session = run_claude(cli, arguments, home=home, cwd=Path.cwd(), api=api)
    return run_in_lines(session.stdout.split("\n"))


def test_claude_code(claude_cli, home):
    write_tree(".", {".claude/skills/demo/SKILL.md": skill_md()})
    call, notes = claude_api.call, str(Path("notes.md").absolute())
    script = [
        call("Skill", skill="demo"),
        call("Write", file_path=notes, content="one\n"),
        call("Edit", file_path=notes, old_string="one", new_string="two"),
        call("Bash", command="ls missing"),
        call("Bash", command="make publish"),
        call("Agent", description="look", prompt="look", run_in_background=False),
        call("Bash", command="ls -a"),
        claude_api.say("For the agent only."),
        claude_api.say("Done."),
    ]
    streamed = claude(claude_cli, home, "go", script)
    (use,) = stored_uses()
    assert (
        digest(use.output)
        == digest(streamed.output)
        == [
            ("notes.md", "one\n"),
            ("notes.md", "two\n"),
            ("ls missing", False, False),
            ("make publish", False, True),
            ("ls -a", True, False),
            "Done.",
        ]
    )
    assert use.invoked.text == streamed.invoked[0].text == BODY
    assert (use.output.request, use.output.partial, streamed.output.partial) == ("go", None, None)
    assert streamed.tokens.output > 0


def test_a_typed_fork(claude_cli, home):
    write_tree(".", {".claude/skills/demo/SKILL.md": skill_md(fields="context: fork\n")})
    script = [claude_api.call("Bash", command="ls"), claude_api.say("Forked.")]
    streamed = claude(claude_cli, home, "/demo now", script)
    (use,) = stored_uses()
    assert digest(use.output) == digest(streamed.output) == [("ls", True, False), "Forked."]
    assert (use.invoked.way, use.invoked.text, streamed.invoked[0].name) == ("fork", BODY, "demo")


def codex(cli, home, prompt, script, sandbox):
    write_tree(".", {".agents/skills/demo/SKILL.md": skill_md()})
    with codex_api.ResponsesApi(script) as api:
        arguments = ["exec", "--json", "--skip-git-repo-check", "-s", sandbox, prompt]
        session = run_codex(cli, arguments, home=home, cwd=Path.cwd(), api=api)
    return run_in_lines(session.stdout.split("\n"))


def patch(text):
    source = json.dumps(f"*** Begin Patch\n{text}\n*** End Patch")
    return {"type": "custom_tool_call", "name": "exec", "input": f"text(await tools.apply_patch({source}))"}


def test_codex(codex_cli, home):
    script = [
        patch("*** Add File: notes.md\n+one\n+end"),
        patch("*** Update File: notes.md\n@@\n-one\n+two"),
        codex_api.shell("ls 'miss ing'"),
        codex_api.say("Done."),
    ]
    streamed = codex(codex_cli, home, "$demo go", script, "danger-full-access")
    (use,) = stored_uses()
    ending = [("ls 'miss ing'", False, False), "Done."]
    assert digest(use.output) == [("notes.md", "one\nend\n"), ("notes.md", "two\nend\n"), *ending]
    assert digest(streamed.output) == [("notes.md", None)] * 2 + ending
    assert (use.invoked.way, use.invoked.text, use.output.request) == ("mention", skill_md(), "$demo go")


def test_a_command_that_codex_denied_still_counts(codex_cli, home):
    command = "cat .agents/skills/demo/SKILL.md; touch new"
    codex(codex_cli, home, "go", [codex_api.shell(command), codex_api.say("Done.")], "read-only")
    (use,) = stored_uses()
    assert (use.invoked.way, digest(use.output)) == ("read", [(command, False, False), "Done."])
