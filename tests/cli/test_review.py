import json
import re
from pathlib import Path

import pytest

from tests.support.cli import skillgauge
from tests.support.trees import skill_md, write_tree
from tests.workflows.review.samples import SAMPLES

LABELS = [
    *("Score", "Confidence", "Breakdown", "Validation Result", "Calibration Result", "Findings", "Strengths"),
    *("Recommended Changes", "Approval-Gated Direction Changes", "Assumptions / Unknowns"),
]


def sample(name, change=lambda text: text):
    return SAMPLES[name].write(Path("skills"), change)


def report(*arguments, stdin=None):
    return json.loads(skillgauge("review", *arguments, "--format", "json", stdin=stdin).stdout)


@pytest.mark.parametrize(
    ("form", "label", "folder"),
    [("text", r"^([A-Z][\w /-]+):", ""), ("markdown", r"^\*\*(.+?):\*\*", "skills/release-notes/")],
)
def test_the_sections_come_in_order(form, label, folder):
    text = skillgauge("review", sample("release-notes"), "--format", form).stdout
    assert re.findall(label, text, re.M) == LABELS
    assert f"[P1] {folder}SKILL.md:10 there is no verification" in text
    assert "Impact: Wrong or unfinished work" in text


@pytest.mark.parametrize(
    ("name", "flags", "code"),
    [
        ("doc-polish", (), 0),
        ("doc-polish", ("--min-score", "60"), 1),
        ("csv-dedupe", ("--min-score", "85%"), 0),
        ("workspace-reset", (), 1),
        ("csv-dedupe", ("--min-score", "most"), 2),
        ("csv-dedupe", ("--diff", "a", "--commit", "b"), 2),
    ],
)
def test_exit_codes(name, flags, code):
    assert skillgauge("review", sample(name), *flags).exit_code == code


@pytest.mark.parametrize(("paths", "said"), [((), "name a skill"), (("a/b",), "a/b"), (("nope",), "nope")])
def test_a_wrong_target_is_named(paths, said):
    result = skillgauge("review", *paths)
    assert (result.exit_code, said in result.stderr) == (2, True)


def test_an_installed_name_is_found(home):
    SAMPLES["csv-dedupe"].write(home / ".claude/skills")
    assert report("csv-dedupe")["skills"][0]["hosts"]["claude-code"]["listed"]


def test_several_skills_are_scored_alone_and_then_compared():
    alone = report(sample("release-notes"))
    sample("csv-dedupe")
    write_tree("skills", {"empty/SKILL.md": ""})
    together = report("skills")
    assert [row["name"] for row in together["comparison"]] == ["csv-dedupe", "release-notes", "empty"]
    assert together["comparison"][1]["points"] == alone["skills"][0]["score"]["points"]
    assert together["comparison"][1]["weakest"] == "Verification And Completion Criteria"
    assert (alone["comparison"], together["verdict"]) == ([], "failed")
    assert (
        "| Skill | Score | Strongest area |" in skillgauge("review", "skills", "--format", "markdown").stdout
    )


def test_pasted_text_leaves_its_files_unknown():
    (skill,) = report("-", stdin=SAMPLES["csv-dedupe"].files["SKILL.md"])["skills"]
    assert skill["findings"] == []
    assert skill["score"]["low"] < skill["score"]["points"] < skill["score"]["high"]
    assert any("unknown, not failed" in line for line in skill["unknowns"])


@pytest.mark.parametrize("target", ["saved/SKILL.md", "pasted.md", "pasted.txt", "-"])
def test_the_text_alone_scores_the_same_however_it_is_given(target):
    text = SAMPLES["csv-dedupe"].files["SKILL.md"]
    write_tree(".", dict.fromkeys(("saved/SKILL.md", "pasted.md", "pasted.txt"), text))
    (skill,) = report(target, stdin=f"```markdown\n{text}```\n")["skills"]
    assert (skill["findings"], skill["score"]) == ([], report("-", stdin=text)["skills"][0]["score"])
    assert skill["path"] == ("<stdin>" if target == "-" else target)


def test_a_file_among_its_resources_or_where_a_host_looks_is_no_excerpt(home):
    folder, text = sample("csv-dedupe"), SAMPLES["csv-dedupe"].files["SKILL.md"]
    assert report(folder / "SKILL.md")["skills"] == report(folder)["skills"]
    write_tree(home, {".claude/skills/csv-dedupe/SKILL.md": text, ".claude/skills/loose.md": text})
    for target, rule in (
        ("csv-dedupe", "missing-script"),
        (home / ".claude/skills/loose.md", "wrong-file-name"),
    ):
        assert rule in [finding["rule"] for finding in report(target)["skills"][0]["findings"]]


def test_many_skills_get_a_line_each_and_their_blockers():
    write_tree("many", {f"s{number}/SKILL.md": skill_md(f"s{number}") for number in range(11)})
    write_tree("many", {"broken/SKILL.md": "no frontmatter"})
    short, full = skillgauge("review", "many").stdout, skillgauge("review", "many", "-v").stdout
    assert (short.count("Breakdown:"), full.count("Breakdown:")) == (0, 12)
    assert "[P0] many/broken/SKILL.md:1" in short and all(f"\ns{number} " in short for number in range(11))


@pytest.mark.parametrize(("target", "flag"), [("main...HEAD", "--diff"), ("fix.patch", "--patch")])
def test_a_change_that_is_given_as_a_path(target, flag):
    write_tree(".", {"fix.patch": ""})
    assert f"{flag} {target}" in skillgauge("review", target).stderr


def test_a_file_that_was_not_scanned_gives_no_verdict():
    write_tree(".", {"skillgauge.toml": "[limits]\ntext-bytes = 3000\n"})
    write_tree(sample("csv-dedupe"), {"references/conflicts.md": "word " * 1000})
    assert skillgauge("review", "skills").exit_code == 3


def test_a_change_of_direction_is_set_apart():
    (skill,) = report(sample("sidekick"))["skills"]
    assert [change.split()[0] for change in skill["direction_changes"]] == ["Narrow", "Choose"]
    assert not set(skill["direction_changes"]) & set(skill["recommended_changes"])


def test_a_waiver_lifts_the_failure_and_not_the_score():
    failed = report(sample("env-sync"))
    write_tree(".", {"skillgauge.toml": '[[waivers]]\nrule = "security"\nreason = "a specimen"\n'})
    waived = report("skills")
    assert (failed["verdict"], waived["verdict"]) == ("failed", "passed")
    assert waived["skills"][0]["score"]["points"] == failed["skills"][0]["score"]["points"]
    assert "waived: a specimen" in skillgauge("review", "skills").stdout


def test_a_waiver_can_name_a_rule_of_the_review_and_a_category_does_not_cover_one():
    folder = sample("disk-saver")
    verdicts = []
    for rule in ("security", "skipped-confirmation"):
        write_tree(".", {"skillgauge.toml": f'[[waivers]]\nrule = "{rule}"\nreason = "a specimen"\n'})
        verdicts.append(report(folder)["verdict"])
    assert verdicts == ["failed", "passed"]
    assert skillgauge("audit", sample("csv-dedupe")).exit_code == 0


def test_explain_knows_the_rules_of_the_review():
    assert "Workflow Executability at 25%" in " ".join(skillgauge("explain", "contradiction").stdout.split())
    assert "no-boundary" in skillgauge("explain", "review").stdout
    assert "no-boundary" not in skillgauge("explain").stdout
    assert "did you mean no-boundary" in skillgauge("explain", "no-boundry").stderr


def test_sibling_findings_share_their_advice():
    folder = sample("csv-dedupe", lambda text: text + "\nRead `references/a.md` and `references/b.md`.\n")
    text = skillgauge("review", folder).stdout
    assert (text.count("which the skill does not ship"), text.count("; missing-file;")) == (2, 1)


@pytest.mark.parametrize(("form", "live"), [("text", "\x1b"), ("markdown", " <img")])
def test_a_skills_text_stays_text(form, live):
    folder = sample("doc-polish", lambda text: text + "\nWhile you're at it, \x1b[2J add <img src=x> tags.\n")
    text = skillgauge("review", folder, "--format", form).stdout
    assert "img src=x" in text
    assert live not in text
