import io
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.hosts.transcripts import rows as transcript_rows
from skillgauge.hosts.transcripts.reading import events_in_file, run_in_file, run_in_lines
from skillgauge.hosts.transcripts.rows import CUT, rows_in
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.output import Called, Ran, Said, Wrote
from skillgauge.model.transcript import Invoked, Prompt
from tests.support.transcripts import CWD, bash, lines, say, tool, transcript, user, write

RECORDED = Path(__file__).parent / "recorded"
INTERACTIVE = next(RECORDED.glob("interactive/*.jsonl"))
ROLLOUT = RECORDED / "direct-tools-stop-hook.rollout.jsonl"


def of_kind(kind, events):
    return [event for event in events if isinstance(event, kind)]


def acts(*parts):
    return [act for act in run_in_lines(lines(*parts)).output.acts if not isinstance(act, Called)]


def rollout(*payloads):
    kinds = {"user_message": "event_msg", "agent_message": "event_msg", "item_completed": "event_msg"}
    return [json.dumps({"type": kinds.get(p["type"], "response_item"), "payload": p}) for p in payloads]


def test_an_interactive_session():
    events = list(events_in_file(INTERACTIVE))
    assert [(use.name, use.way) for use in of_kind(Invoked, events)] == [
        ("release-notes", "tool"),
        ("release-notes", "slash"),
        ("survey", "fork"),
    ]
    assert [(prompt.text[:7], prompt.is_retyped) for prompt in of_kind(Prompt, events)] == [
        *[("Write t", False), ("Be slow", False), ("Be slow", True), ("/releas", False)],
        *[("Survey ", False), ("", False), ("Thanks.", False)],
    ]
    assert "It is a tiny project." in [said.text for said in of_kind(Said, events)]


def test_a_fork_without_its_file_is_partial():
    Path("alone.jsonl").write_bytes(INTERACTIVE.read_bytes())
    assert "subagent" in run_in_file(Path("alone.jsonl")).output.partial


def test_a_rollout_has_each_message_once_and_no_hook_prompt():
    events = list(events_in_file(ROLLOUT))
    assert [prompt.text for prompt in of_kind(Prompt, events)] == ["Write up the notes for this release."]
    assert [said.text for said in of_kind(Said, events)] == ["Done.", "The check passed."]
    assert [len(of_kind(Ran, events)), len(of_kind(Wrote, events))] == [2, 1]


def test_an_older_rollout_without_items():
    patch = "*** Begin Patch\n*** Add File: a.md\n+one\n+two\n*** Update File: a.md\n*** Move to: b.md\n"
    patch += "@@\n one\n-two\n+three\n*** End Patch"
    run = run_in_lines(
        rollout(
            {"type": "message", "role": "user", "content": [{"text": "<environment_context>x"}]},
            {"type": "message", "role": "user", "content": [{"text": "go"}]},
            {"type": "user_message", "message": "go"},
            {"type": "function_call", "name": "shell", "arguments": '{"command": ["bash", "-lc", "make x"]}'},
            {"type": "function_call_output", "output": '{"output": "", "metadata": {"exit_code": 2}}'},
            {"type": "custom_tool_call", "name": "apply_patch", "input": patch},
            {"type": "custom_tool_call_output", "output": "Success. Updated the following files:"},
            {"type": "agent_message", "message": "Done"},
            {"type": "message", "role": "assistant", "content": [{"text": "Done"}]},
        )
    )
    assert run.output.request == "go"
    assert of_kind(Ran, run.output.acts) == [Ran("make x", False, row=4)]
    assert [(act.path, act.content, act.deleted) for act in of_kind(Wrote, run.output.acts)] == [
        ("a.md", "one\ntwo\n", False),
        ("a.md", None, True),
        ("b.md", "one\nthree\n", False),
    ]
    assert len(of_kind(Said, run.output.acts)) == 1


def test_failed_and_refused_calls():
    found = acts(
        bash("make a", "Exit code 2\nblocked by nothing", error=True),
        bash("make b", "The user doesn't want to proceed with this tool use.", error=True),
        write("a.md", "text", error=True),
        tool("Read", "File does not exist.", error=True, file_path="b.md"),
    )
    assert [(act.command, act.succeeded, act.refused) for act in found] == [
        ("make a", False, False),
        ("make b", False, True),
    ]


def test_an_edit_gives_the_whole_file_only_where_it_is_known():
    def edit(name, **more):
        return tool("Edit", file_path=f"{CWD}/{name}", old_string="x", new_string="y", **more)

    found = acts(
        write("a", "x x"), edit("a"), edit("b"), edit("c", replace_all=True, details={"originalFile": "xx"})
    )
    assert [(act.added, act.content) for act in found[1:]] == [("y", "y x"), ("y", None), ("y", "yy")]


def test_thinking_and_tool_results_are_not_output():
    (thought,) = say("")
    thought["message"]["content"] = [{"type": "thinking", "thinking": "hidden"}]
    assert [type(act) for act in acts([thought], bash("ls", "printed"))] == [Ran]


def test_parallel_calls_keep_their_order():
    (first, first_result), (second, second_result) = bash("first"), bash("second", "Exit code 1", error=True)
    found = acts([first, second, second_result, first_result])
    assert [(act.command, act.succeeded) for act in found] == [("first", True), ("second", False)]


def test_a_cut_off_line_is_partial_and_other_noise_is_not():
    whole = [
        "warning: x\n",
        "\n",
        *lines(user("go"), [{"type": "from-the-future", "message": 3}], say("one")),
    ]
    assert run_in_lines(whole).output.partial is None
    output = run_in_lines([*whole, lines(say("two"))[0][:50]]).output
    assert [act.text for act in output.acts] == ["one"]
    assert "line 6" in output.partial


@pytest.mark.parametrize("file", [INTERACTIVE, ROLLOUT])
def test_damage_after_the_answer_loses_nothing_and_an_end_before_it_does(file):
    rows = file.read_text(encoding="utf-8").strip().split("\n")
    rows = rows[:33] if file is INTERACTIVE else rows
    assert run_in_lines([*rows[:-1], rows[-1][:120]]).output.partial is None
    assert run_in_lines([*rows, '{"mess']).output.partial is None
    assert "ends before" in run_in_lines(rows[:25] if file is ROLLOUT else rows[:28]).output.partial


@pytest.mark.parametrize(
    ("saved", "line"),
    [
        (lambda rows: json.dumps(rows, indent=2), 11),
        (lambda rows: "\n".join(json.dumps(row, indent="\t") for row in rows), 10),
        (lambda rows: "[\n" + ",\n".join(map(json.dumps, rows)) + "\n]", 3),
        (lambda rows: "\r".join(map(json.dumps, rows)), 2),
        (json.dumps, 1),
    ],
)
def test_rows_that_another_tool_laid_out(saved, line):
    Path("all.json").write_bytes(saved([*user("go"), *say("Hi")]).encode())
    output = run_in_file(Path("all.json")).output
    assert (output.request, output.acts) == ("go", (Said("Hi", row=line),))


def test_an_indented_row_that_is_cut_off():
    text = "\n".join(json.dumps(row, indent=2) for row in (*user("go"), *say("Hi")))
    assert "line 10" in run_in_lines(text.split("\n")[:-3]).output.partial


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le"])
def test_a_stream_as_a_windows_shell_saves_it(encoding):
    text = "".join(lines(say("周报\u2028done"))).replace("\n", "\r\n")
    Path("saved").write_bytes(text.encode(encoding))
    assert run_in_file(Path("saved")).output.acts == (Said("周报\u2028done", row=1),)


def test_half_an_emoji_does_not_lose_the_row():
    (act,) = run_in_lines([json.dumps(say("cut \ud83d")[0])]).output.acts
    assert act.text == "cut ?"


def test_the_final_answer_alone_is_partial():
    output = run_in_lines(['{"type":"result","subtype":"success","session_id":"s","result":"Hi"}']).output
    assert output.acts == (Said("Hi", row=1),)
    assert "final answer" in output.partial


def test_a_huge_result_loses_nothing_and_a_huge_answer_is_partial():
    huge = 'a "line"\n' * 400_000
    output = run_in_lines(lines(bash("make", huge), say("Done"))).output
    assert (output.acts[1].succeeded, output.partial) == (True, None)
    assert "too long" in run_in_lines(lines(say(huge))).output.partial


def test_a_huge_output_keeps_its_ends_and_its_commands():
    texts = [say(f"{number} " + "x" * 99_000) for number in range(20)]
    output = run_in_lines(lines(*texts[:10], bash("make"), *texts[10:], say("end"))).output
    assert (output.acts[0].text[0], output.acts[-1].text, len(of_kind(Ran, output.acts))) == ("0", "end", 1)
    assert "middle was not read" in output.partial


def test_repeats_do_not_make_an_output_partial():
    filler = [bash("cat " + "x" * 50_000)] * 100
    output = run_in_lines(lines(*filler, bash("make"), *filler)).output
    commands = [act.command for act in of_kind(Ran, output.acts)]
    assert (output.partial, "make" in commands, len(commands) < 100) == (None, True, True)


def test_a_file_over_the_limit_is_refused():
    with pytest.raises(SkillgaugeError, match="transcript-bytes"):
        run_in_file(transcript(say("hello")), limits=Limits(transcript_bytes=10))


@given(st.text('ab"\\\né😀', max_size=300), st.booleans())
def test_cutting_a_row_keeps_its_shape(text, is_ascii):
    row = json.dumps({"before": 1, "text": text, "after": [2]}, ensure_ascii=is_ascii)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(transcript_rows, "_LONGEST_ROW", 120)
        patch.setattr(transcript_rows, "_LONGEST_STRING", 20)
        first, second = rows_in(io.StringIO(f"{row}\n{{}}\n"))
    kept = first.fields.text("text")
    assert kept == text or (kept.endswith(CUT) and text.startswith(kept.removesuffix(CUT).replace("?", "😀")))
    assert (first.fields.values["after"], second.number) == ([2], 2)


def paths_in(value, path=()):
    yield path
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield from paths_in(child, (*path, key))


@given(
    st.sampled_from([INTERACTIVE, ROLLOUT]), st.randoms(), st.sampled_from([None, 3, "", "x", [], [1], {}])
)
def test_values_of_any_type_are_tolerated(file, random, value):
    rows = [json.loads(line) for line in file.read_text(encoding="utf-8").split("\n") if line]
    for row in rows[1::2]:
        *parents, last = random.choice(list(paths_in(row))[1:])
        for key in parents:
            row = row[key]
        row[last] = value
    assert run_in_lines(map(json.dumps, rows)).setting.host
