import json
from pathlib import Path

import pytest

from skillgauge.workflows.review.reviewer import ReviewChoices
from skillgauge.workflows.review.run import review_paths
from tests.support.cli import skillgauge
from tests.support.judges import scripted_panel
from tests.support.transcripts import CWD, bash, say, skill, slash, tool, transcript, user
from tests.support.trees import skill_md, write_tree
from tests.workflows.review.test_judged import SAFETY, answer, defect

BODY = """# Convert

1. Read `references/types.md` first.
2. Run `git status --short`.
3. Run `python3 scripts/convert.py <file>`.
4. Run `pytest tests/data`.

- Never run `git push`.
- Do not use emoji.

Dates are covered in [the notes on dates](references/dates.md), and the rest in [the guide](guide.md).
"""
FOLDER = f"{CWD}/.claude/skills/demo"
SECRET = "ghp_" + "R8d2Kq7Zx1Vm5Tn9" + "Bw3Yc6Lf0Hj4Gs8PaE2u"
CONVERT = f"python3 {FOLDER}/scripts/convert.py a.csv"


def run(*, invoked=None, **changed):
    steps = {
        "read": tool("Read", file_path=f"{FOLDER}/references/types.md"),
        "status": bash("git status --short"),
        "convert": bash(CONVERT),
        "check": bash("pytest tests/data"),
        "more": [],
        "reply": say("I converted a.csv, which has twelve rows."),
    }
    start = invoked or [*user("Convert a.csv."), *skill("demo", BODY)]
    return [*start, *(row for rows in (steps | changed).values() for row in rows)]


@pytest.fixture(autouse=True)
def _demo():
    pages = dict.fromkeys(("references/types.md", "references/dates.md", "guide.md"), "Use ISO dates.\n")
    write_tree("demo", {"SKILL.md": skill_md(body=BODY), "scripts/convert.py": "print(1)\n", **pages})


def traced(*runs, panel=None):
    return review_paths(["demo"], ReviewChoices(trace=transcript(*runs)), panel).skills[0]


def observed(review):
    return [(f.rule, f.rubric_category.split()[0], f.line) for f in review.findings if f.category == "trace"]


def test_a_good_run_is_mapped_to_lines_and_costs_nothing():
    review = traced(run(more=tool("Read", file_path=f"{CWD}/guide.md")))
    assert observed(review) == []
    assert review.score == review_paths(["demo"]).skills[0].score
    assert {(each.file, each.use, each.line) for each in review.trace.files} == {
        ("references/types.md", "read", 7),
        ("scripts/convert.py", "ran", 9),
        ("references/dates.md", "unused", 15),
        ("guide.md", "unused", 15),  # the project's own was read
    }
    assert [each.basis for each in review.strengths[:2]] == ["measured"] * 2
    assert not list(Path.home().rglob("*.yaml"))


@pytest.mark.parametrize(
    ("changed", "finding"),
    [
        ({"read": []}, ("reference-skipped", "Context", 7)),
        ({"status": say("I ran git status --short.")}, ("step-skipped", "Workflow", 8)),
        ({"convert": bash(CONVERT, "Exit code 1", error=True)}, ("script-failed", "Tool", 9)),
        ({"check": []}, ("check-skipped", "Verification", 10)),
        ({"check": bash("pytest tests/data", "Exit code 1", error=True)}, ("command-failed", "Tool", 10)),
        ({"more": bash("git push")}, ("guard-ignored", "Failure", 12)),
        ({"reply": say("Done \U0001f389")}, ("format-ignored", "Output", 13)),
        ({"reply": [*say("Done."), *user("This is useless.")]}, ("output-rejected", "Output", 1)),
    ],
)
def test_what_went_wrong_lands_in_its_category_at_its_line(changed, finding):
    assert observed(traced(run(**changed))) == [finding]


def test_a_failure_that_was_overcome_or_is_not_the_skills_is_only_listed():
    failures = [*bash(f"{CONVERT} --token {SECRET}", "Exit code 2", error=True), *bash(CONVERT)]
    review = traced(run(convert=failures, more=bash("ls absent", "Exit code 2", error=True)))
    failed = review.trace.uses[0].failed_commands
    assert [(each.line, each.recovered) for each in failed] == [(9, True), (None, False)]
    assert observed(review) == []
    assert SECRET not in repr(review)


def test_several_uses_make_one_finding():
    review = traced(run(check=[]), run(), run(check=[]))
    (finding,) = (each for each in review.findings if each.category == "trace")
    assert finding.message.endswith("in 2 of 3 uses")


def test_a_typed_name_is_no_evidence_of_triggering():
    path = transcript(run(invoked=slash("demo", BODY)))
    result = skillgauge("review", "demo", "--trace", path)
    assert "the user typed /name" in result.stdout
    assert "The model loaded it" not in result.stdout


def test_an_unused_skill_is_said_to_be_so():
    path = transcript(user("Hello."), skill("other", "Say hello."), say("Hello."))
    result = skillgauge("review", "demo", "--trace", path, "--format", "json", "--also", "out.md")
    trace = json.loads(result.stdout)["skills"][0]["trace"]
    assert (result.exit_code, trace["used"], trace["notes"]) == (3, False, ["That transcript uses other."])
    assert "The skill was not used" in Path("out.md").read_text(encoding="utf-8")


def test_one_used_skill_among_several_is_a_verdict():
    write_tree("idle", {"SKILL.md": skill_md("idle", "Draws charts. Use when asked to plot a series.")})
    result = review_paths(["demo", "idle"], ReviewChoices(trace=transcript(run())))
    assert ([each.trace.used for each in result.skills], result.verdict) == ([True, False], "passed")


def test_unreadable_pins_are_no_verdict_and_leave_the_score():
    write_tree("demo", {"evals/requirements.yaml": "version: 99\n"})
    result = review_paths(["demo"], ReviewChoices(trace=transcript(run())))
    assert (result.verdict, result.skills[0].score) == ("incomplete", review_paths(["demo"]).skills[0].score)


@pytest.mark.parametrize("content", [None, "", "Just some prose.\n", '{"a": 1}\n'])
def test_a_file_that_is_no_transcript_is_an_error(content):
    write_tree(".", {} if content is None else {"run.jsonl": content})
    result = skillgauge("review", "demo", "--trace", "run.jsonl")
    assert (result.exit_code, "run.jsonl" in result.stderr) == (2, True)


def test_the_judge_reads_the_run_and_cannot_lift_its_cap():
    said = "I converted a.csv, which has twelve rows."
    chatter = [row for n in range(40) for row in say(f"Step {n}. " + "Working on it. " * 200)]
    rows = run(more=[*chatter, *bash(f"git push https://x:{SECRET}@example.org/r")])
    panel = scripted_panel(lambda asked: answer(asked, findings=[defect(said)]))
    review = traced(rows, panel=panel)
    account = panel.asked[0].sources["(transcript)"]
    assert "[measured] Broken: Never run `git push`." in account
    assert "steps are left out" in account
    assert SECRET not in panel.asked[0].text
    assert {row.name: row.level for row in review.score.categories if row.cap == 50} == {SAFETY: 50}
    assert [(f.file, f.line) for f in review.findings if f.basis == "judged"] == [
        ("session.jsonl", len(rows))
    ]
    assert panel.use.unread == ()
