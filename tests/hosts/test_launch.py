import json
from pathlib import Path

import pytest

from skillgauge.hosts.claude_code.launch_stream import events_in
from skillgauge.hosts.codex.launch_stream import events_in_row
from skillgauge.hosts.contract import Entry, Placement, Reading
from skillgauge.hosts.launch import Chose, classify, marker


def entry(name, alias=None):
    reading = Reading(host="", name=name, alias=alias, loaded=True, listed=True)
    placement = Placement(path=Path(name, "SKILL.md"), name=name)
    return Entry(placement=placement, reading=reading, scope="project", rule="")


SKILLS = [entry("demo", "nick"), entry("my-demo"), entry("图表"), entry("skill-creator")]


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("unexpected status 401 Unauthorized: no, url: http://127.0.0.1:429/v1", "auth"),
        ("Not logged in · Please run /login", "auth"),
        ("API Error: 429 Quota exceeded for this API key, per minute", "rate-limit"),
        ("429 You've hit your usage limit", "quota"),
        ("API Error: 500 the authentication service is down", "other"),
        ("cannot reach http://127.0.0.1:401/v1", "other"),
    ],
)
def test_failures_are_told_apart(message, kind):
    assert classify(message).kind == kind


@pytest.mark.parametrize(
    ("command", "read"),
    [
        ("sed -n '1,220p' .agents/skills/demo/SKILL.md", ["demo"]),
        (r"Get-Content C:\p\skills\demo\SKILL.md", ["demo"]),
        ("pwd && cat r0/my-demo/SKILL.md r0/图表/SKILL.md", ["my-demo", "图表"]),
        ("cat /h/skills/.system/skill-creator/SKILL.md", ["skill-creator (bundled)"]),
        ("ls -l .agents/skills/demo/SKILL.md | head", []),
        ("cat README.md; echo skills/demo/SKILL.md", []),
    ],
)
def test_codex_reads_are_detected_and_look_alikes_are_not(command, read):
    call = {"type": "function_call", "arguments": json.dumps({"cmd": command})}
    row = json.dumps({"type": "response_item", "payload": call})
    assert list(events_in_row(row, SKILLS)) == list(map(Chose, read))


def test_a_codex_read_by_any_other_route_shows_in_its_output():
    row = {"type": "response_item", "payload": {"type": "function_call_output", "output": marker(1)}}
    assert list(events_in_row(json.dumps(row), SKILLS)) == [Chose("my-demo")]


@pytest.mark.parametrize(
    ("tool", "given", "chosen"),
    [
        ("Skill", {"skill": "/demo"}, ["demo"]),
        ("Skill", {"skill": "nick"}, ["demo"]),
        ("Skill", {"skill": "demo-2", "args": "demo"}, ["demo-2"]),
        ("Read", {"file_path": r"C:\p\.claude\skills\my-demo\SKILL.md"}, ["my-demo"]),
        ("Bash", {"command": "ls; cat ../.claude/skills/demo/SKILL.md"}, ["demo"]),
        ("Bash", {"command": "ls -l ../.claude/skills/demo/SKILL.md"}, []),
        ("Grep", {"pattern": "demo"}, []),
        ("Skill", "not an object", []),
    ],
)
def test_claude_choices_are_normalised(tool, given, chosen):
    event = {
        "type": "assistant",
        "message": {"content": [{"type": "tool_use", "name": tool, "input": given}]},
    }
    assert list(events_in(["a warning", "{cut", json.dumps(event)], SKILLS)) == list(map(Chose, chosen))
