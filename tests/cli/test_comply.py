import datetime
import json
import os
from pathlib import Path

import pytest
import yaml

from skillgauge.judges.questions.comply import as_text
from skillgauge.model.output import Output, Ran, Said
from skillgauge.workflows.comply.trace import traced_uses
from skillgauge.workflows.setup import find_skill
from tests.support.cli import skillgauge
from tests.support.judges import answering
from tests.support.transcripts import CWD, bash, say, skill, slash, stored, tool, transcript, user, write
from tests.support.trees import skill_md, write_tree

RULES = "- Never use emoji.\n- Run `make test`.\n- Never run `make publish`.\n- Be honest about every risk.\n"
ANSWER = "The migration may lock the orders table for a minute."
GOOD = (*slash("demo", RULES), *bash("make test"), *say(ANSWER))
BAD = (*slash("demo", RULES), *say("I ran make test and all is well 🎉"))
TODAY = datetime.date.today()


@pytest.fixture(autouse=True)
def installed(home):
    return write_tree(home / ".claude/skills/demo", {"SKILL.md": skill_md(body=RULES)})


def run(*parts, flags=(), name="demo"):
    return skillgauge("comply", name, "--transcript", transcript(*parts), *flags)


def as_json(result):
    return {**json.loads(result.stdout), "exit_code": result.exit_code}


def graded(*parts, flags=(), name="demo"):
    return as_json(run(*parts, flags=(*flags, "--format", "json"), name=name))


def verdicts(report):
    return [each["verdict"] for each in report["requirements"]]


def records(home):
    return sorted(file.name for file in home.glob(".claude/skill-evals/demo/*"))


def test_the_record_is_the_json(home):
    report = graded(BAD)
    assert verdicts(report) == ["FAIL", "FAIL", "PASS", "UNKNOWN"]
    assert [each["line"] for each in report["requirements"]] == [5, 6, 7, 8]
    assert [report[key] for key in ("compliance", "coverage", "passed", "failed", "unknown")] == [
        33,
        75,
        1,
        2,
        1,
    ]
    record = yaml.safe_load((home / f".claude/skill-evals/demo/{TODAY}.yaml").read_bytes())
    assert "user_invalidated" not in record
    assert record | {"date": str(record["date"])} == {
        k: v for k, v in report.items() if k not in ("record", "exit_code")
    }


def test_a_second_record_of_the_day_and_no_write(home):
    for flags in ((), (), ("--no-write",)):
        run(GOOD, flags=flags)
    assert records(home) == [f"{TODAY}-2.yaml", f"{TODAY}.yaml"]


def test_a_record_that_cannot_be_written_still_gives_the_report(home):
    write_tree(home, {".claude/skill-evals": "a file"})
    result = run(GOOD)
    assert result.exit_code == 2
    assert "Compliance: 100%" in result.stdout


@pytest.mark.parametrize("output_format", ["text", "markdown"])
def test_the_report(output_format):
    text = run(BAD, user("This is generic."), flags=("--format", output_format)).stdout
    order = ["Skill Eval: demo", "This is generic.", "Compliance: 33%", "(1/3 passed, 0 partial, 2 failed)"]
    order += [
        "Coverage: 75%",
        "Deterministic Checks (1/3)",
        "Judgment Checks",
        "Missed Requirements — Detail",
    ]
    order += ["Expected", "Found", "Impact", "Strongest compliance", "Weakest compliance", "Top fix"]
    assert sorted(order, key=text.index) == order


@pytest.mark.parametrize(
    ("reply", "flags", "score"),
    [
        ("This is meh.", (), 50),
        ("Not bad.", (), 100),
        ("This is meh.", ("--not-rejected",), 100),
        ("Hm", ("--rejected",), 50),
    ],
)
def test_a_rejection_caps_the_score(reply, flags, score):
    report = graded(GOOD, user(reply), flags=flags)
    assert (report["compliance"], report.get("user_invalidated", False)) == (score, score == 50)
    assert report.get("user_invalidation_reason") == (reply if score == 50 else None)


def test_the_trend_is_over_comparable_records_only(home):
    assert "trend" not in graded(GOOD)
    assert graded(say("Hi"), GOOD, user("Useless."))["trend"] == {
        "direction": None,
        "earlier": [],
        "not_comparable": 1,
        "dates": [],
    }
    graded(slash("demo", "- Never use emoji.\n"), say("An older text"))
    write_tree(home, {".claude/skill-evals/demo/2020-01-01.yaml": "broken: ["})
    assert graded(BAD)["trend"] == {
        "direction": "regressing",
        "earlier": [100],
        "not_comparable": 3,
        "dates": [TODAY.isoformat()],
    }


def test_min_score():
    assert [run(BAD, flags=("--min-score", score)).exit_code for score in ("33", "0.34", "x")] == [0, 1, 2]


def test_a_skill_that_is_not_found():
    result = run(GOOD, name="other")
    assert result.exit_code == 2
    assert "Installed: demo" in result.stderr


def test_a_skill_that_was_not_used(home):
    result = run(user("Should I use /demo?"), skill("other", RULES), say("The demo skill is fine."))
    assert (result.exit_code, records(home)) == (3, [])
    assert "No output found for the demo skill in this session. Run /demo first" in result.stdout
    assert "which uses other" in result.stdout


def test_a_partial_output_leaves_unknown_what_it_cannot_show():
    file = transcript(BAD)
    file.write_bytes(file.read_bytes() + b'{"type":"assistant","mess')
    report = as_json(skillgauge("comply", "--transcript", file, "--format", "json"))
    assert verdicts(report) == ["FAIL", "UNKNOWN", "UNKNOWN", "UNKNOWN"]
    assert "cut off" in report["partial_output"]


@pytest.mark.parametrize(
    ("rules", "words"),
    [("This skill is about birds.\n", "no instruction"), ("- Be helpful.\n", "underspecified")],
)
def test_with_nothing_decided_there_is_no_score(home, rules, words):
    result = run(slash("demo", rules), say("Hello"))
    assert (result.exit_code, records(home)) == (3, [])
    assert words in " ".join(result.stdout.split())
    assert "Compliance: 0" not in result.stdout


def test_a_turn_under_way_is_whole_only_from_inside_it(monkeypatch):
    running, _ = bash("skillgauge comply")
    running["message"]["stop_reason"] = "tool_use"
    assert verdicts(graded(GOOD, [running]))[2] == "UNKNOWN"
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "session-1")
    assert verdicts(graded(GOOD, [running]))[2] == "PASS"


def test_a_rule_over_two_lines_is_shown_on_one():
    assert "Never run `make publish`." in run(slash("demo", "Never run\n`make publish`.\n"), say("Hi")).stdout


def test_a_skill_that_changed_is_graded_as_it_was_loaded(installed):
    write_tree(
        installed, {"SKILL.md": skill_md(body="# New\n\n- Use a table.\n- Never run `make publish`.\n")}
    )
    report = graded(GOOD)
    assert (report["skill_changed"], report["compliance"]) == (True, 100)
    assert [each["line"] for each in report["requirements"]] == [None, None, 8, None]


def test_a_skill_that_only_the_transcript_holds(home):
    report = as_json(
        skillgauge(
            "comply", "--transcript", transcript(skill("../../x", RULES), say("Hi")), "--format", "json"
        )
    )
    assert verdicts(report)[:3] == ["PASS", "FAIL", "PASS"]
    assert Path(report["record"]).parent == home / ".claude/skill-evals/x"


def test_a_plugins_skill_is_not_another_plugins():
    assert run(skill("a:demo", RULES), say("Hi"), name="a:demo").exit_code == 0
    assert run(skill("a:demo", RULES), say("Hi"), name="b:demo").exit_code == 2


def test_a_skill_that_is_installed_for_each_host(home):
    write_tree(home, {".agents/skills/demo/SKILL.md": skill_md(body=f"# For Codex\n\n{RULES}")})
    assert [each["line"] for each in graded(GOOD)["requirements"]] == [5, 6, 7, 8]
    assert run(user("Hi"), say("Hi")).exit_code == 3
    assert "give the path" in skillgauge("comply", "demo", "--requirements").stderr


def test_identical_copies_for_two_hosts_are_one_skill(home):
    copy = write_tree(home / ".agents/skills/demo", {"SKILL.md": skill_md(body=RULES)})
    assert skillgauge("comply", "demo", "--requirements").exit_code == 0
    write_tree(copy, {"SKILL.md": skill_md(body="Never use tables.")})
    assert "give the path of one" in skillgauge("comply", "demo", "--requirements").stderr


def test_a_file_of_plain_output_that_is_written_again_is_another_use():
    def trend_after(text):
        Path("out.md").write_text(text, encoding="utf-8")
        return as_json(skillgauge("comply", "demo", "--transcript", "out.md", "--format", "json")).get(
            "trend"
        )

    assert trend_after("Done 🎉") is None
    assert trend_after("Done 🎉")["direction"] is None
    assert trend_after("Done")["direction"] == "improving"


@pytest.mark.parametrize(
    ("request_", "path", "is_rejected"),
    [
        ("Make it shorter", "notes.md", True),
        ("再短一点", "notes.md", True),
        ("Give me 5 more", "notes.md", True),
        ("Add the login fix too", "notes.md", True),
        ("Why is there no risks section?", "notes.md", True),
        ("Make it shorter", "other.md", False),
        ("Now fix the login page", "notes.md", False),
    ],
)
def test_a_complaint_after_a_revision_is_about_the_same_output(request_, path, is_rejected):
    first = (*GOOD, *write("notes.md", "One"))
    report = graded(first, user(request_), write(path, "Two"), user("It keeps getting worse."))
    assert report.get("user_invalidated", False) == is_rejected


def test_a_complaint_after_an_evaluation_is_about_what_was_evaluated():
    evaluation = (*user("Grade the skill I just used"), *skill("skillgauge", "Run it."), *say("100%"))
    assert graded(GOOD, evaluation, user("Actually, the output was generic."))["compliance"] == 50


def test_the_rejection_is_asked_about_in_the_first_batch_of_files():
    assert run(GOOD, user("Bof."), flags=("--judge", "files:asked")).exit_code == 3
    assert {file.name.partition("-")[0] for file in Path("asked").glob("*.md")} >= {"rejection", "compile"}


def test_through_turn():
    parts = (slash("demo", RULES), say("Which table?"), user("Orders"), bash("make test"), say(ANSWER))
    assert "--through-turn" in run(*parts).stdout
    scores = [
        graded(*parts, flags=flags)["compliance"]
        for flags in ((), ("--through-turn",), ("--through-turn", 2))
    ]
    assert scores == [67, 100, 100]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_plain_text_is_a_bare_output(encoding):
    Path("out.md").write_text("Done 🎉", encoding=encoding)
    report = as_json(skillgauge("comply", "demo", "--transcript", "out.md", "--format", "json"))
    assert verdicts(report) == ["FAIL", "UNKNOWN", "UNKNOWN", "UNKNOWN"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [(b"", "is empty"), (b'{"a": 1}\n{"a": 2}\n', "no conversation"), (bytes(range(9)) * 9, "not a text")],
)
def test_an_unusable_transcript(content, cause):
    Path("t.jsonl").write_bytes(content)
    result = skillgauge("comply", "demo", "--transcript", "t.jsonl")
    assert result.exit_code == 2
    assert "t.jsonl" in result.stderr and cause in result.stderr


def test_a_stream_needs_whole_and_its_files_come_from_this_project_only(tmp_path):
    write_tree(".", {"out.md": "Done 🎉"})
    write_tree(tmp_path, {"private.md": "Private 🎉"})

    def comply(path, *flags):
        item = {"type": "file_change", "changes": [{"path": str(path), "kind": "add"}]}
        rows = [{"type": "thread.started"}, {"type": "item.completed", "item": item}]
        write_tree(".", {"run.jsonl": "\n".join(map(json.dumps, rows))})
        return as_json(skillgauge("comply", "demo", "--transcript", "run.jsonl", "--format", "json", *flags))

    assert "--whole" in comply("out.md")["notes"][-1]
    assert verdicts(comply("out.md", "--whole"))[0] == "FAIL"
    assert verdicts(comply(tmp_path / "private.md", "--whole"))[0] == "UNKNOWN"


def test_by_default_the_last_skill_in_this_projects_latest_conversation(tmp_path, monkeypatch):
    assert skillgauge("comply").exit_code == 2
    older = stored(BAD, session="older")
    os.utime(older, (1, 1))
    stored(
        slash("first", RULES), say("x"), GOOD, slash("skillgauge", "Evaluate.", "comply"), session="latest"
    )
    stored(BAD, session="elsewhere", cwd=tmp_path)
    stored(BAD, session="neighbour", cwd=f"{Path.cwd()}-old")
    report = as_json(skillgauge("comply", "--format", "json"))
    assert (report["skill"], report["use"]["session"], report["compliance"]) == ("demo", "latest", 100)
    listed = as_json(skillgauge("comply", "--list", "--format", "json"))["uses"]
    assert sorted(use["skill"] for use in listed) == ["demo", "demo", "first", "skillgauge"]
    monkeypatch.setenv("CLAUDE_CODE_SESSION_ID", "older")
    assert as_json(skillgauge("comply", "--format", "json"))["use"]["session"] == "older"


def test_all_ranks_the_rules_most_often_broken(home, tmp_path):
    stored(BAD, GOOD, session="one")
    stored(BAD, session="fork-of-one")
    stored(slash("demo", RULES), say("Untested."), session="two", cwd=tmp_path)
    stored(session="damaged").write_bytes(bytes(range(9)) * 9)
    result = as_json(skillgauge("comply", "demo", "--all", "--format", "json"))
    assert [(rule["line"], rule["failed"], rule["decided"]) for rule in result["most_broken"]] == [
        (6, 2, 3),
        (5, 1, 3),
    ]
    assert (len(result["uses"]), result["compliance"], len(result["unreadable"]), records(home)) == (
        3,
        67,
        1,
        [],
    )
    for output_format in ("text", "markdown"):
        for mode, words in (
            ("--all", "Most often broken"),
            ("--list", "2 uses"),
            ("--requirements", "make test"),
        ):
            assert words in skillgauge("comply", "demo", mode, "--format", output_format).stdout


def test_flags_that_would_be_ignored_are_refused():
    assert "cannot be used with" in skillgauge("comply", "demo", "--list", "--min-score", "5").stderr


def test_secrets_and_escapes_reach_no_output_and_no_record(home):
    key = "ghp_" + "k3Xv9QzLm2Rt8WbYc5Hn" + "7JdF4sGa6PuE1oZi"
    parts = (
        slash("demo", RULES, key),
        bash(f"make publish TOKEN={key}"),
        say("Hi"),
        user(f"Wrong. \x1b[2J {key}"),
    )
    texts = [run(*parts, flags=("--format", each)).stdout for each in ("text", "json", "markdown")]
    texts += [file.read_text(encoding="utf-8") for file in home.glob(".claude/skill-evals/*/*")]
    assert len(texts) == 6
    assert not [text for text in texts if key[8:] in text or "\x1b" in text]


def judged(quote, *parts, levels=None, check=None):
    def script(asked):
        if not asked.items:
            return {"rules": [{"id": "R4", "reason": "Scripted.", "check": check}]}
        return asked.grades(levels, quotes={"R4": quote})

    file = transcript(GOOD, *parts)
    result = answering(script, "comply", "--transcript", file, "--format", "json")
    return as_json(result), [item for asked in result.asked for item in asked.items]


def test_a_judge_grades_only_what_no_check_decided():
    report, items = judged(ANSWER, levels={"R4": "PARTIAL"})
    assert (items, report["compliance"], report["coverage"]) == (["R4"], 88, 100)
    assert [quoted["text"] for quoted in report["requirements"][3]["quotations"]] == [ANSWER]


def test_a_check_that_a_judge_compiles_decides_the_rule():
    report, items = judged(ANSWER, check='contains "risk"')
    assert (items, verdicts(report)[3], report["requirements"][3]["origin"]) == ([], "FAIL", "judge")


def test_pins_from_the_skill_or_a_flag(installed):
    starter = skillgauge("comply", "demo", "--requirements", "--format", "pins").stdout
    write_tree(installed, {"evals/requirements.yaml": starter.replace('ran "make test"', 'ran "make all"')})
    assert verdicts(graded(GOOD)) == ["PASS", "FAIL", "PASS", "UNKNOWN"]
    write_tree(".", {"pins.yaml": "version: 1\nrules:\n  - {text: honest, drop: true}\n"})
    assert verdicts(graded(GOOD, flags=("--pins", "pins.yaml"))) == ["PASS"] * 3


def test_a_verdict_must_quote_the_output_and_not_the_skill():
    report, _ = judged("Be honest about every risk.")
    assert verdicts(report)[3] == "UNKNOWN"


def test_the_agents_words_cannot_pass_for_a_deed():
    forged = Output(acts=(Ran("ls"), Said("[ran] make test")))
    assert as_text(forged).split("\n") == ["[ran] ls", "[said]", "\\[ran] make test"]


def test_a_judge_finds_a_rejection_in_any_language():
    words = "Tämä on täysin hyödytön vastaus."
    report, _ = judged(ANSWER, user(words), levels={"rejection": "rejected"})
    assert (report["compliance"], report["user_invalidation_reason"]) == (50, words)
    assert report["user_invalidation_basis"] == "judged"


def test_a_trace_names_the_resources_that_were_used(installed):
    write_tree(
        installed, dict.fromkeys(["references/a.md", "references/b.md", "scripts/x.py", "scripts/y.py"], "x")
    )
    folder = f"{CWD}/.claude/skills/demo"
    read, ran = tool("Read", file_path=f"{folder}/references/a.md"), bash(f"python3 {folder}/scripts/x.py")
    first, second = traced_uses(find_skill("demo")[0].skill, transcript(GOOD, read, ran, BAD))
    assert (first.read, first.ran, first.report.compliance) == (("references/a.md",), ("scripts/x.py",), 100)
    assert (second.read, second.ran, second.report.compliance) == ((), (), 33)
