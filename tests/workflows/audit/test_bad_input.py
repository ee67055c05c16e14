"""Each bad skill is a finding on that skill, and the sound one beside it is still reported."""

import json
import os
import stat
import zipfile
from pathlib import Path

import pytest

from skillgauge.rules import engine
from skillgauge.rules.registry import Rule, all_rules
from tests.support.cli import audit, by_name, serious, severities, skillgauge, skillgauge_process
from tests.support.trees import Link, skill_md, write_tree

posix_only = pytest.mark.skipif(os.name == "nt", reason="needs POSIX files")
ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))
BAD = {
    "empty": (lambda: b"", "unreadable-skill"),
    "blank": (lambda: b"\xef\xbb\xbf \r\n", "unreadable-skill"),
    "binary": (lambda: bytes(range(256)) * 40, "unreadable-skill"),
    "huge": (lambda: skill_md("bad", body="line of text\n" * 5_000_000), "unreadable-skill"),
    "over-the-hosts-limit": (lambda: skill_md("bad", body="word " * 210_000), "too-large"),
    "loop": (lambda: Link("SKILL.md"), "unreadable-skill"),
    "utf-16": (lambda: skill_md("bad").encode("utf-16"), "wrong-encoding"),
    "utf-16-unmarked": (lambda: skill_md("bad").encode("utf-16-le"), "wrong-encoding"),
    "windows-1252": (lambda: skill_md("bad", body="Caf\xe9 menus.\n").encode("cp1252"), "wrong-encoding"),
    "deep": (lambda: skill_md("bad", fields=f"metadata: {'[' * 50_000}{']' * 50_000}\n"), "too-large"),
    "aliases": (lambda: skill_md("bad", fields=ALIASES), "too-large"),
    "self-alias": (lambda: skill_md("bad", fields="metadata: &m [*m]\n"), "too-large"),
}


@pytest.fixture(autouse=True)
def sound_skill():
    write_tree(
        "skills", {"good/SKILL.md": skill_md("good", "Formats SQL files. Use when asked to tidy a query.")}
    )


@pytest.mark.parametrize("kind", BAD)
def test_a_bad_skill_file(kind):
    content, rule = BAD[kind]
    write_tree("skills", {"bad/SKILL.md": content()})
    report = audit("skills")
    skills = by_name(report)
    assert (report["exit_code"], serious(skills["bad"])[rule], serious(skills["good"])) == (1, "error", {})
    assert not any("bug in skillgauge" in (finding["fix"] or "") for finding in skills["bad"]["findings"])


@posix_only
def test_named_pipes_do_not_block_and_never_count_as_clean():
    os.mkfifo("skills/good/data.txt")
    assert audit("skills")["exit_code"] == 3
    os.mkdir("skills/bad")
    os.mkfifo("skills/bad/SKILL.md")
    assert serious(by_name(audit("skills"))["bad"])["unreadable-skill"] == "error"


@posix_only
@pytest.mark.parametrize("output_format", ["text", "json", "markdown", "sarif", "github"])
def test_undecodable_names_reach_every_format(output_format):
    try:
        write_tree(
            "skills", {os.fsdecode(b"caf\xe9/SKILL.md"): "", os.fsdecode(b"good/\xff.py"): "def f(:\n"}
        )
    except OSError:
        pytest.skip("this file system refuses such names")
    done = skillgauge_process("audit", "skills", "--format", output_format)
    assert (done.returncode, done.stderr) == (1, b"")
    assert "script-syntax-error" in done.stdout.decode("utf-8")
    if output_format in ("json", "sarif"):
        assert json.loads(done.stdout)


def test_a_skill_past_its_total_size_is_not_clean():
    files = {f"good/{n}.txt": "word " * 400 for n in range(5)}
    write_tree("skills", {**files, "../skillgauge.toml": "[limits]\nskill-bytes = 5000\n"})
    report = audit("skills")
    unread = [f["file"] for f in report["skills"][0]["findings"] if f["rule"] == "not-analysed"]
    assert (report["exit_code"], unread) == (3, ["skills/good/3.txt", "skills/good/4.txt"])
    assert [item["file"] for item in report["skills"][0]["capabilities"]["not_analysed"]] == unread


def test_a_script_that_would_exhaust_its_parser_is_not_clean():
    write_tree("skills/good", {"run.sh": "a | " * 10_000 + "(\n"})
    report = audit("skills", "--only", "security")
    assert (report["exit_code"], serious(report["skills"][0])) == (3, {"not-analysed": "warning"})


def test_link_loops_end():
    write_tree("skills", {"up": Link(".."), "self": Link("."), "good/again": Link("."), "skills": Link(".")})
    assert list(by_name(audit("."))) == ["good"]


def zip_of(entries):
    with zipfile.ZipFile("pack.skill", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in {"demo/SKILL.md": skill_md(), **entries}.items():
            member = zipfile.ZipInfo(name)
            if isinstance(content, Link):
                member.external_attr = (stat.S_IFLNK | 0o777) << 16
            archive.writestr(member, getattr(content, "target", content), zipfile.ZIP_DEFLATED)
    return "pack.skill"


@pytest.mark.parametrize(
    "entries",
    [
        {"../../out": "x"},
        {"demo\\..\\..\\out": "x"},
        {"/tmp/out": "x"},
        {"C:/out": "x"},
        {"demo/l": Link("../../out")},
    ],
)
def test_an_archive_that_escapes(entries, tmp_path, monkeypatch):
    scratch = tmp_path / "a" / "b"
    scratch.mkdir(parents=True)
    monkeypatch.setattr("tempfile.tempdir", str(scratch))
    [skill] = audit(zip_of(entries))["skills"]
    assert serious(skill) == {"archive-traversal": "error"}
    assert [path for path in tmp_path.rglob("*") if not path.is_dir()] == []


def test_a_link_that_stays_inside_an_archive_is_fine():
    assert audit(zip_of({"demo/docs/l": Link("../SKILL.md")}))["exit_code"] == 0


def test_an_archive_that_explodes_or_is_corrupt():
    write_tree(
        ".", {"skillgauge.toml": "[limits]\narchive-bytes = 100_000\n", "junk.zip": b"PK\x03\x04 junk"}
    )
    report = audit(zip_of({"demo/zeros": "0" * 200_000}), "junk.zip", "skills")
    found = {
        finding["file"]: finding["message"]
        for finding in report["findings"]
        if finding["rule"] == "unreadable-input"
    }
    assert "over the limit of 100,000" in found["pack.skill"] and "not a sound zip" in found["junk.zip"]
    assert (report["exit_code"], list(by_name(report))) == (1, ["good"])


def test_a_rule_that_crashes_is_no_pass(monkeypatch):
    faulty = Rule("faulty", "loading", "error", "Divides by zero.", lambda skill: [1 / 0], None)
    monkeypatch.setattr(engine, "all_rules", lambda: {"faulty": faulty, **all_rules()})
    report = audit("skills")
    assert (report["exit_code"], severities(report["skills"][0])["not-analysed"]) == (3, "warning")


def test_a_skill_that_cannot_be_examined_is_still_reported(monkeypatch):
    monkeypatch.setattr("skillgauge.workflows.audit.examine.capabilities", lambda skill: 1 / 0)
    report = audit("skills")
    assert (report["exit_code"], report["skills"][0]["hosts"]["codex"]["status"]) == (3, "unknown")


def test_a_link_out_of_the_skill_is_never_quoted(tmp_path):
    Path(tmp_path, "private").write_text("the private first line\n", encoding="utf-8")
    write_tree("skills", {"bad/SKILL.md": Link(str(tmp_path / "private"))})
    result = skillgauge("audit", "skills", "--format", "json")
    assert result.exit_code == 1
    assert "private first line" not in result.stdout


def test_several_processes_give_the_same_report():
    write_tree("skills", {f"s{n}/SKILL.md": skill_md(f"s{n}", f"Triage bug #{n} now") for n in range(90)})
    one, two = (skillgauge_process("audit", "skills", "--format", "json", "-j", jobs) for jobs in (1, 2))
    assert one.stdout == two.stdout
    assert len(json.loads(two.stdout)["skills"]) == 91
