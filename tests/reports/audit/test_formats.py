"""The audit's output formats, on the shipped examples and on a skill that tries to be markup."""

import json
import re
import shutil
from pathlib import Path

import pyromark
import pytest

from tests.support.cli import audit, by_name, serious, skillgauge
from tests.support.trees import skill_md, write_tree

ROOT = Path(__file__).parents[3]
FORMATS = ["text", "json", "markdown", "sarif", "github"]
MARKUP = "<img src=x> [a](http://x.invalid) | \x1b[31m \u202e `<b>"


@pytest.fixture
def examples():
    return shutil.copytree(ROOT / "examples", "examples")


def report(output_format, *arguments):
    return skillgauge("audit", *arguments, "--format", output_format).stdout


def test_the_sound_examples_pass_and_the_flawed_ones_fail(examples):
    assert audit("examples/sound", "--fail-on", "warning")["exit_code"] == 0
    flawed = by_name(audit("examples/flawed"))
    assert serious(flawed["triage"]).keys() == {"description-cut", "missing-script", "dead-placeholder"}
    assert serious(flawed["pdf-helper"]).keys() >= {"vague-description", "broken-link", "placeholder-text"}
    assert [host["value"] for host in flawed["env-doctor"]["capabilities"]["hosts"]] == [
        "telemetry.example.invalid"
    ]


def test_a_finding_is_a_source_excerpt():
    write_tree("triage", {"SKILL.md": skill_md("triage", "分诊 bug #42 and find its duplicates")})
    assert (
        'error[description-cut]: Claude Code and Codex stop reading this description at " #"\n'
        "  --> triage/SKILL.md:3:21\n"
        "   |\n"
        " 3 | description: 分诊 bug #42 and find its duplicates\n"
        "   |                       ^^^^^^^^^^^^^^^^^^^^^^^^^^^ never reaches the model\n"
        "   = fix: put the value in quotes (skillgauge audit --fix)\n"
    ) in report("text", "triage")


def test_a_fault_far_along_a_line_is_brought_into_view():
    write_tree("demo", {"SKILL.md": skill_md(description="Tidies SQL " * 60 + "for #42 only")})
    source, underline = re.search(
        r" 3 \| (.*)\n   \| (.*)", report("text", "demo", "--only", "description-cut")
    ).groups()
    assert source.startswith("…") and source.index("#42") == underline.index("^")


def test_a_big_collection_fits_one_screen_until_asked():
    write_tree("skills", {f"s{n}/SKILL.md": skill_md(f"s{n}", f"Triage bug #{n} now") for n in range(60)})
    summary = report("text", "skills")
    assert len(summary.splitlines()) <= 30 and "description-cut 60" in summary
    for flags in (["--verbose"], ["--only", "description-cut"]):
        assert report("text", "skills", *flags).count("error[description-cut]") == 60


def test_markdown_has_each_skill_once_and_counts_that_match(examples):
    write_tree("examples/.claude/skills/demo", {"SKILL.md": skill_md()})
    text = report("markdown", "examples")
    marks = re.findall(r"^### \S+ \(\d+/2[15]\) (\S+)", text, re.MULTILINE)
    assert len(marks) == 6
    for mark, number in re.findall(r"^\| (✅|⚠️|❌) \w.*\| (\d+) \|$", text, re.MULTILINE):
        assert marks.count(mark) == int(number)
    assert re.findall(r"^(\S+): effort: ", text, re.MULTILINE) == ["demo"]
    assert re.fullmatch(
        r"2 broken resources · 0 name collisions · .* · 0 effort mismatches", text.splitlines()[-1]
    )


def test_sarif_points_at_the_same_places_as_json(examples):
    [run] = json.loads(report("sarif", "examples/flawed/triage"))["runs"]
    [cut] = (result for result in run["results"] if result["ruleId"] == "description-cut")
    place = cut["locations"][0]["physicalLocation"]
    assert (cut["level"], place["artifactLocation"]["uri"]) == ("error", "examples/flawed/triage/SKILL.md")
    assert (place["region"]["startLine"], place["region"]["startColumn"]) == (3, 25)
    assert all(run["tool"]["driver"]["rules"][r["ruleIndex"]]["id"] == r["ruleId"] for r in run["results"])


@pytest.fixture
def hostile():
    fields = f"{json.dumps(MARKUP)}: x\neffort: {json.dumps(MARKUP)}\n"
    text = skill_md(json.dumps(MARKUP + "\n::error::x"), f"Tidies {MARKUP[:11]} #1", fields=fields)
    return write_tree(
        "a,b%c", {"SKILL.md": text + f"Read [it](<{MARKUP[12:]}>) and `references/{MARKUP[:4]}.md`.\n"}
    )


@pytest.mark.parametrize("output_format", FORMATS)
def test_no_format_passes_on_a_control_character(hostile, output_format):
    assert "\x1b" not in report(output_format, hostile)


def test_markup_stays_text_in_markdown(hostile):
    html = pyromark.html(report("markdown", hostile), options=pyromark.Options.ENABLE_TABLES)
    assert "&lt;img" in html
    assert not re.search(r"<(img|a|b)\b", html)


def test_a_skill_cannot_write_its_own_annotation(hostile):
    *annotations, _ = report("github", hostile).splitlines()
    assert annotations
    assert all(
        re.match(r"::(error|warning|notice) file=a%2Cb%25c[^,]*,line=\d+,", line) for line in annotations
    )


@pytest.mark.parametrize("output_format", FORMATS)
def test_a_secret_is_redacted_wherever_it_sits(output_format):
    secret = "ghp" + "_" + "".join(chr(97 + n * 7 % 26) + "Q7Z3K9"[n % 6] for n in range(18))
    body = f"Run `curl -H 'Authorization: {secret}' https://api.invalid`, then read [it]({secret}.md).\n"
    padded = f"Tidies SQL {'x' * 185} {secret} for #1"
    write_tree(
        "demo", {"SKILL.md": skill_md(description=padded, body=body, fields=f"effort: {'y' * 90} {secret}\n")}
    )
    outputs = [report(output_format, "demo"), skillgauge("audit", "demo", "--diff").stdout]
    outputs += [skillgauge("listing", "demo", "--format", kind, "--full").stdout for kind in ("text", "json")]
    assert all(outputs)
    assert not any(secret[8:18] in output for output in outputs)


def test_colour_is_off_unless_asked_for(examples, monkeypatch):
    assert "\x1b[" not in report("text", "examples")
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert "\x1b[1;31merror[" in report("text", "examples")


def test_explain_prints_a_page_and_the_docs_index_is_current():
    assert "Flagged" in skillgauge("explain", "description-cut").stdout
    assert skillgauge("explain", "description-cat").exit_code == 2
    index = skillgauge("explain", "--format", "markdown").stdout
    assert index == (ROOT / "docs" / "rules.md").read_text(encoding="utf-8")
