"""What the pages are made from, and what they say when there is little to show."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from markupsafe import Markup
from msgspec.structs import replace

from skillgauge.model.audit import AuditResult
from skillgauge.model.behaviour import BehaviourReport
from skillgauge.model.comply import ComplianceReport, ComplianceSummary
from skillgauge.model.finding import Finding
from skillgauge.model.listing import ListingResult
from skillgauge.reports.html import audit_html, behaviour_html, comply_html, trigger_html
from skillgauge.reports.html.budgets import budget_pictures
from skillgauge.reports.html.overlaps import overlapping_groups
from skillgauge.reports.html.text import marked, prose
from tests.reports.html import samples
from tests.reports.html.samples import REVIEWS, result_of
from tests.support.behaviour import said, save_runs, write_skill
from tests.support.cli import skillgauge
from tests.support.transcripts import say, transcript
from tests.support.trees import skill_md, write_tree


def audited(skills, *flags):
    write_tree(".", skills)
    return result_of(AuditResult, "audit", ".", *flags)


def test_the_budget_agrees_with_the_listing_command():
    crowd = {f"skills/s{n}/SKILL.md": skill_md(f"s{n}", f"Handles item {n}. " * 55) for n in range(30)}
    result = audited(crowd | {"other/skills/demo/SKILL.md": skill_md()})
    [claude, codex], [small, _] = budget_pictures(result)
    listing = result_of(ListingResult, "listing", "skills", "--host", "claude-code")
    by_name_only = tuple(entry.name for entry in listing.entries if entry.fate == "name-only")
    assert 0 < len(by_name_only) < 30
    assert {group.label: group.names for group in claude.groups}["by name only"] == by_name_only
    assert claude.lost == sum(entry.full_cost - entry.cost for entry in listing.entries)
    *kept, lost = claude.segments
    assert sum(segment.size for segment in kept) == lost.start == listing.used
    assert lost.start + lost.size == claude.scale > listing.budget
    assert (codex.listing.host, codex.lost, small.listing.folder) == ("codex", 0, "other/skills/demo")


def test_the_budget_of_what_is_installed_has_no_folder(home):
    write_tree(home / ".claude/skills", {"demo/SKILL.md": skill_md()})
    [[picture]] = budget_pictures(result_of(AuditResult, "audit"))
    assert (picture.listing.folder, picture.groups[0].names) == (None, ("demo",))


def test_overlaps_are_grouped_with_their_reasons():
    cases = json.dumps([{"query": "Draw me a map", "should_trigger": True}])
    skills = {f"skills/{name}/SKILL.md": skill_md(name, REVIEWS) for name in ("a", "b", "c")} | {
        "skills/d/SKILL.md": skill_md("d", "Bakes bread. Use when asked for a loaf."),
        "skills/e/SKILL.md": skill_md("d", "Tunes pianos. Use when a key sounds flat."),
        "skills/e/evals/triggers.json": cases,
        "skills/f/SKILL.md": skill_md("f", "Plants trees. Use when planning an orchard."),
        "skills/f/evals/triggers.json": cases,
        "skills/alone/SKILL.md": skill_md("alone"),
    }
    groups = {
        "".join(Path(skill.path).parent.name for skill in group.skills): group.reasons
        for group in overlapping_groups(audited(skills))
    }
    assert groups == {
        "abc": (("Similar descriptions", "estimated"),),
        "def": (("Same name", "measured"), ("Same prompts", "estimated")),
    }
    assert len(overlapping_groups(audited(skills, "--only", "name-clash"))) == 1


@pytest.mark.parametrize(
    ("columns", "expected"),
    [
        ((3, 6, 1), "a <mark>&lt;b&gt;</mark> c"),
        ((13, 16, 11), "…a <mark>&lt;b&gt;</mark> c"),
        ((1, 1, 1), "a &lt;b&gt; c"),
        ((7, 900, 1), "a &lt;b&gt; <mark>c</mark>"),
    ],
)
def test_the_mark_covers_the_findings_columns(columns, expected):
    where = dict(zip(("column", "end_column", "excerpt_column"), columns, strict=True))
    common = {"rule": "r", "category": "c", "severity": "info", "message": "m", "file": "f", "line": 1}
    assert marked(Finding(**common, **where, excerpt="a <b> c")) == expected


@given(st.text("`<>&\"'a \n"))
def test_prose_adds_only_code_spans(text):
    plain = str(prose(text)).replace("<code>", "`").replace("</code>", "`")
    assert not {"<", ">", '"'} & set(plain)
    assert Markup(plain).unescape() == text


def test_an_explicit_only_skill_is_not_shown_as_missing():
    html = audit_html(samples.audit())
    assert ">explicit-only<" in html
    assert ">not listed<" not in html


def test_an_undecodable_file_name_can_be_written():
    result = samples.audit()
    html = audit_html(replace(result, targets=("caf\udce9",)))
    assert "caf\ufffd".encode() in html.encode()


def test_empty_results_say_what_to_do():
    result = samples.audit()
    assert "No skill was found" in audit_html(replace(result, skills=(), listings=()))
    assert "No overlap is reported" in audit_html(result_of(AuditResult, "audit", samples.EXAMPLES / "sound"))

    report = samples.trigger()
    stopped = replace(report, results=report.results[-1:], stopped="the login has expired")
    assert "No query was scored" in trigger_html(stopped)
    assert "No verdict: the login has expired." in trigger_html(stopped)

    write_skill()
    save_runs([[said("ROWS-COUNTED")]])
    assert "No gain can be given" in behaviour_html(result_of(BehaviourReport, "test", "demo"))

    unused = ("comply", "demo", "--transcript", transcript(say("Hello")))
    assert "Run /demo first" in comply_html(result_of(ComplianceReport, *unused))
    assert "Run /demo first" in comply_html(result_of(ComplianceSummary, *unused, "--all"))


def test_the_template_engine_is_loaded_only_for_a_page():
    code = "import sys, skillgauge.reports.html; sys.exit('jinja2' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(
    ("prepare", "arguments"),
    [
        (samples.write_collection, ("audit", "skills")),
        (samples.write_collection, ("review", "skills")),
        (samples.estimate, ("trigger", "demo")),
        (samples.behaviour, ("test", "demo")),
        (samples.write_uses, ("comply", "demo")),
        (samples.write_uses, ("comply", "demo", "--all")),
    ],
)
def test_each_command_writes_a_page_and_keeps_its_exit_code(prepare, arguments):
    prepare()
    text, html = skillgauge(*arguments, "--also", "page.html"), skillgauge(*arguments, "--format", "html")
    assert html.exit_code == text.exit_code
    for page in (html.stdout, Path("page.html").read_text(encoding="utf-8")):
        assert page.startswith("<!doctype html>")
        assert f"· skillgauge {arguments[0]}" in page
