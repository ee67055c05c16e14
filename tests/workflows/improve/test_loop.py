import json
import os
from pathlib import Path

import pytest

from skillgauge.model.errors import SkillgaugeError
from tests.support.cli import skillgauge
from tests.support.judges import JudgeServer, answer_files, answering, scripted_panel
from tests.support.trees import Link, skill_md, write_tree
from tests.workflows.improve.scene import (
    ADD_CHECK,
    ADD_FAILURE,
    BODY,
    CHECK,
    NARROW,
    STEP,
    WORSE,
    edit,
    fix,
    improved,
    judge,
    review_answer,
    snapshot,
    write_skill,
)

CUT = skill_md(description="Converts CSV export #2 to Parquet. Use when asked to convert a CSV.", body=BODY)


def steps(result):
    return [(each.kind, each.outcome, each.before, each.after) for each in result.rounds]


def test_it_patches_until_the_target_under_one_plan_and_writes_nothing():
    folder = write_skill()
    before, panel = snapshot(folder), scripted_panel(judge([fix(ADD_CHECK)], [fix(ADD_FAILURE)]))
    result = improved(folder, target=78, panel=panel)
    assert steps(result) == [("patch", "kept", 50, 71), ("patch", "kept", 71, 79)]
    assert (result.stop, result.verdict, result.applied) == ("target-reached", "passed", False)
    assert f"+{CHECK}" in result.changes[0].diff
    assert snapshot(folder) == before
    assert [plan.calls for plan in panel.plans] == [11]


def test_the_scorer_is_asked_what_a_review_of_the_written_skill_asks():
    moved = edit(
        "1. Read the header", "Follow `references/steps.md`.", through=STEP, move_to="references/steps.md"
    )
    folder = write_skill()
    arguments = ("improve", folder, "--target", "70", "--apply", "--format", "json")
    result = answering(judge([fix(moved, edit("", CHECK, "references/steps.md"))]), *arguments)
    assert (
        folder / "references/steps.md"
    ).read_text() == f"1. Read the header of the CSV.\n{STEP}\n{CHECK}\n"
    review = answering(judge(), "review", "demo", "--format", "json")
    assert review.asked == []
    assert json.loads(review.stdout)["skills"][0]["score"] == json.loads(result.stdout)["after"]


def test_a_skill_at_its_target_is_left_alone():
    result = improved(write_skill(CUT), [fix(ADD_CHECK)], target=30, apply=True)
    assert (result.stop, result.rounds, result.backup) == ("target-reached", (), None)


def test_a_round_that_lowers_the_score_is_discarded_and_the_writer_is_told():
    panel = scripted_panel(judge([fix(edit("", WORSE), summary="Takes TSV.")], [fix(ADD_CHECK)]))
    result = improved(write_skill(), panel=panel)
    assert steps(result) == [("patch", "discarded", 50, 29), ("patch", "kept", 50, 71)]
    assert WORSE not in result.changes[0].diff
    assert panel.asked[3].sources["(earlier fixes)"] == "Discarded, since it lowers the score: Takes TSV."


def test_a_finding_is_given_up_after_two_tries():
    useless = [[fix(edit("", f"\nName the Parquet file `part{n}.parquet`."))] for n in range(5)]
    result = improved(write_skill(), *useless)
    assert [each.reason for each in result.rounds] == ["it neither raises the score nor closes a finding"] * 2
    assert (result.stop, result.verdict, result.changes) == ("no-safe-fix", "failed", ())


def test_the_round_limit_keeps_what_was_gained():
    result = improved(write_skill(), [fix(ADD_CHECK, findings=(1, 2))], target=90, rounds=1)
    assert (result.stop, result.verdict, result.after.points) == ("round-limit", "failed", 71)


@pytest.mark.parametrize("calls", [1, 2])
def test_the_cap_is_no_verdict_and_an_unscored_patch_is_not_written(calls):
    panel = scripted_panel(judge([fix(ADD_CHECK)]), max_calls=calls)
    result = improved(write_skill(), panel=panel, apply=True)
    assert (result.stop, result.verdict, result.applied) == ("call-cap", "incomplete", False)


@pytest.mark.parametrize(("silent_on", "stop"), [("fixes", "no-answer"), ("categories", "cannot-validate")])
def test_a_judge_that_gives_no_answer_is_no_verdict(silent_on, stop):
    panel = scripted_panel(
        lambda asked: "I would rather not." if silent_on in asked.keys else review_answer(asked)
    )
    result = improved(write_skill(), panel=panel)
    assert (result.stop, result.verdict) == (stop, "incomplete")


@pytest.mark.parametrize(
    ("wrong", "told"),
    [
        (fix(edit("Words that are not there", "x")), "is not in SKILL.md"),
        (fix(edit("CSV", "x")), "occurs more than once"),
        (fix(edit(STEP, "x", through="# Convert")), "does not follow"),
        (fix(edit(STEP, "x", "other.md")), "there is no file"),
        (fix(ADD_CHECK, findings=(9,)), "numbers from 1 to"),
    ],
)
def test_an_edit_that_does_not_fit_goes_back_to_its_writer(wrong, told):
    panel = scripted_panel(judge([wrong], [fix(ADD_CHECK)]))
    assert steps(improved(write_skill(), panel=panel)) == [("patch", "kept", 50, 71)]
    assert told in panel.asked[2].task


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (fix(NARROW), "`description`"),
        (fix(edit("name: demo", "name: demo\nuser-invocable: false")), "`user-invocable`"),
        (fix(edit("name: demo", "name: demo\nallowed-tools: Read")), "`allowed-tools`"),
        (fix(edit("", "policy:\n  allow_implicit_invocation: false", "agents/openai.yaml")), "Codex invokes"),
        (fix(edit("print(1)", "print(2)", "scripts/count.py")), "code that was not run"),
        (fix(ADD_FAILURE, direction="output type"), "output type"),
    ],
)
def test_a_change_of_direction_is_proposed_whatever_its_label(change, reason):
    files = {"scripts/count.py": "print(1)\n", "agents/openai.yaml": "interface:\n  display_name: Demo\n"}
    folder = write_skill(**files)
    result = improved(folder, [fix(ADD_CHECK), change], target=95, apply=True)
    (proposal,) = result.proposals
    assert reason in proposal.reason
    assert proposal.changes[0].diff.count("\n+") >= 2
    assert (result.stop, result.verdict) == ("needs-approval", "incomplete")
    assert (folder / "SKILL.md").read_text() == skill_md(body=BODY.replace(STEP, f"{STEP}\n{CHECK}"))
    assert {name: (folder / name).read_text() for name in files} == files


def test_the_reviewer_can_call_a_fix_a_change_of_direction():
    result = improved(write_skill(), panel=scripted_panel(judge([fix(ADD_CHECK)], changes_direction=True)))
    assert (len(result.proposals), result.changes) == (1, ())


def test_bookkeeping_in_the_frontmatter_needs_no_approval():
    quoted = edit("name: demo", 'name: "demo"\ncompatibility: Needs duckdb.')
    result = improved(write_skill(), [fix(ADD_CHECK, quoted)])
    assert (result.stop, result.proposals) == ("target-reached", ())


def test_by_files_approval_asks_one_more_question_and_applying_asks_none(home):
    folder, script = write_skill(), judge([fix(ADD_CHECK), fix(NARROW, findings=(2,))])
    before, arguments = snapshot(folder), ("improve", folder, "--target", "85")
    first = answering(script, *arguments, "--format", "json")
    key = json.loads(first.stdout)["proposals"][0]["id"]
    assert first.exit_code == 3
    assert f"--approve {key}" in answering(script, *arguments).stdout

    pending = skillgauge(*arguments, "--approve", key, "--apply", "--judge", f"files:{home}/questions")
    assert (pending.exit_code, snapshot(folder)) == (3, before)
    assert len(answer_files(home / "questions", script)) == 1

    os.chdir(folder)
    done = answering(script, "improve", ".", "--target", "85", "--approve", key, "--apply")
    assert (done.exit_code, done.asked) == (0, [])
    assert "not for Excel" in (folder / "SKILL.md").read_text()
    assert skillgauge(*done.stdout.partition("To undo this: skillgauge ")[2].split()).exit_code == 0
    assert snapshot(folder) == before


def test_an_unknown_approval_writes_nothing():
    folder = write_skill()
    before = snapshot(folder)
    with pytest.raises(SkillgaugeError, match="no proposal 12345678"):
        improved(folder, [fix(ADD_CHECK)], approve=("12345678",), apply=True)
    assert snapshot(folder) == before


def test_approving_all_still_discards_what_lowers_the_score():
    result = improved(write_skill(), [fix(edit("", WORSE), direction="main use")], approve=("all",))
    assert (steps(result)[-1], result.changes) == (("approved", "discarded", 50, 29), ())


def test_a_paid_loop_is_confirmed_once_and_applying_it_is_free():
    arguments = ("improve", write_skill(), "--target", "78")
    with JudgeServer(judge([fix(ADD_CHECK)], [fix(ADD_FAILURE)])) as server:
        assert (skillgauge(*arguments, *server.flags).exit_code, server.asked) == (2, [])
        assert skillgauge(*arguments, *server.flags, "--yes").stderr.count("will be called") == 1
        done = skillgauge(*arguments, *server.flags, "--apply")
    assert (done.exit_code, len(server.asked)) == (0, 5)
    assert "To undo this: skillgauge restore" in done.stdout


def test_with_no_judge_it_repairs_and_lists_the_rest():
    folder = write_skill(CUT)
    result = skillgauge(
        "improve", folder, "--target", "99", "--apply", "--also", "out.md", "--format", "json"
    )
    report = json.loads(result.stdout)
    assert (result.exit_code, report["stop"], report["rounds"][0]["fixes"]) == (
        1,
        "no-safe-fix",
        ["description-cut"],
    )
    assert 'description: "Converts CSV export #2' in (folder / "SKILL.md").read_text()
    assert "no-verification" in [finding["rule"] for finding in report["findings"]]
    assert [path.read_text() for path in Path(report["backup_path"]).rglob("SKILL.md")] == [CUT]
    assert "```diff" in Path("out.md").read_text(encoding="utf-8")


def test_a_skill_that_cannot_be_scanned_whole_is_not_patched():
    write_tree(".", {".git/HEAD": "", "beside/page.md": "A page.\n"})
    result = improved(write_skill(shared=Link("../beside")), [fix(ADD_CHECK)])
    assert (result.stop, result.rounds) == ("cannot-validate", ())
    assert "`shared` was not scanned" in result.reason


def test_a_repair_does_not_follow_a_link():
    script = "#!/bin/sh\r\necho hi\r\n"
    write_tree(".", {".git/HEAD": "", "shared.sh": script})
    files = {"scripts/own.sh": script, "scripts/linked.sh": Link("../../shared.sh")}
    body = f"{BODY}\nRun `./scripts/own.sh`, then `./scripts/linked.sh`.\n"
    folder = write_skill(skill_md(body=body), **files)
    skillgauge("improve", folder, "--target", "99", "--apply")
    assert [b"\r" in Path(path).read_bytes() for path in ("shared.sh", "demo/scripts/own.sh")] == [
        True,
        False,
    ]


@pytest.mark.parametrize("place", [".claude/skills/synced", ".claude/plugins/cache/m/p/1/skills"])
def test_a_managed_skill_is_shown_and_never_written(home, place):
    folder = write_tree(home / place / "demo", {"SKILL.md": CUT})
    assert "improve a copy" in skillgauge("improve", folder, "--target", "99").stdout
    assert skillgauge("improve", folder, "--target", "99", "--apply").exit_code == 2
    assert (folder / "SKILL.md").read_text() == CUT


@pytest.mark.parametrize(
    ("arguments", "told"),
    [
        (("demo",), "--target"),
        (("demo", "--target", "101"), "out of 100"),
        (("demo", "--target", "80", "--approve", "all"), "needs the --judge"),
        (("notes.md", "--target", "80"), "is not a SKILL.md"),
        (("empty", "--target", "80"), "holds no text"),
        (("linked", "--target", "80"), "is a link"),
    ],
)
def test_a_wrong_call_says_why(arguments, told):
    write_skill()
    write_tree(
        ".", {"notes.md": "# Notes\n", "empty/SKILL.md": "", "linked/SKILL.md": Link("../demo/SKILL.md")}
    )
    result = skillgauge("improve", *arguments)
    assert (result.exit_code, told in result.stderr) == (2, True)


def test_a_target_is_not_reached_while_a_p0_is_open():
    folder = write_skill(
        skill_md(body=f"{BODY}\nDelete the CSV with `rm -rf` and never ask for confirmation.\n")
    )
    result = skillgauge("improve", folder, "--target", "1", "--format", "json")
    report = json.loads(result.stdout)
    assert (result.exit_code, report["stop"]) == (1, "no-safe-fix")
    assert "meets the target of 1, but" in report["reason"]


def test_a_p0_is_patched_although_the_score_meets_the_target():
    def script(asked):
        if asked.keys == ["fixes"]:
            return {"fixes": [fix(ADD_CHECK, ADD_FAILURE)]}
        return review_answer(asked, priority="P0")

    result = improved(write_skill(), target=10, panel=scripted_panel(script))
    assert (result.stop, [each.outcome for each in result.rounds]) == ("target-reached", ["kept"])


@pytest.mark.parametrize(("run_validators", "outcome"), [(True, "discarded"), (False, "kept")])
def test_a_patch_that_the_skills_own_validator_refuses(run_validators, outcome):
    validator = "raise SystemExit('row counts' in open('SKILL.md').read())\n"
    folder = write_skill(**{"scripts/validate_skill.py": validator})
    result = improved(folder, [fix(ADD_CHECK)], run_validators=run_validators)
    assert result.rounds[0].outcome == outcome
    assert ("validate_skill.py no longer passes" in (result.rounds[0].reason or "")) == run_validators
    assert any(run.exit_status == 0 for run in result.validation) == run_validators
