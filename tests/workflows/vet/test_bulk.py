import json
import shutil
from pathlib import Path

from skillgauge.workflows.vet import registry
from tests.support.cli import skillgauge
from tests.support.judges import JudgeServer, Status, answering
from tests.support.trees import Link, write_tree
from tests.support.vetting import (
    Judge,
    cases_file,
    entries,
    install,
    lock,
    make_harmful,
    parsed,
    registry_file,
    trust,
    vet,
)


def by_name(report, key="tier"):
    return {skill["name"]: skill[key] for skill in report["skills"]}


def test_every_kind_of_skill_in_one_run(home):
    for name in ("locked", "known", "harmful", "trusted"):
        install(home, name)
        lock(home, name, repo="acme/skills" if name == "trusted" else "other/skills")
    trust(home, "acme")
    make_harmful(home / ".claude/skills/harmful")
    install(home, "own")
    install(home, "packaged", files={"package.json": '{"author": "someone"}'})
    install(
        home, "cloned", files={".git/HEAD": "", ".git/objects/x": "", ".git/config": "\turl = a@b.io:c/d\n"}
    )
    install(home, "odd-entry", files={"package.json": "{"})
    write_tree(home, {".claude/skills/gone": Link("nowhere")})
    odd = {"source": {"skillgauge": {"version": 9, "contentHash": "x"}}}
    registry_file(home).write_text(json.dumps({"skills": {"known": {}, "odd-entry": odd}}), encoding="utf-8")

    report = vet("--all-unvetted")

    assert by_name(report) == {
        **dict.fromkeys(("locked", "packaged", "cloned"), "provisional"),
        "harmful": "rejected",
        "trusted": "trusted",
        "own": None,
        "odd-entry": None,
    }
    assert [name for name, is_internal in by_name(report, "is_internal").items() if is_internal] == ["own"]
    assert by_name(report, "origin")["cloned"]["repo"] == "a@b.io:c/d"
    assert (report["exit_code"], report["skipped"]) == (1, ["known"])
    assert "gone" in report["notes"][0]
    assert set(entries(home)) == {"known", "odd-entry", "locked", "packaged", "cloned", "trusted"}


def test_an_internal_skill_is_scanned_and_listed_and_never_registered(home):
    install(home, "own")
    listed = skillgauge("vet", "--all-unvetted")
    assert listed.exit_code == 0 and "own: internal" in listed.stdout

    make_harmful(home / ".claude/skills/own")
    assert by_name(vet("--all-unvetted")) == {"own": "rejected"}
    assert entries(home) == {}


def test_a_later_run_picks_up_what_was_unmeasured_or_has_changed(home):
    for name in ("one", "two"):
        install(home, name)
        lock(home, name)
    vet("--all-unvetted")
    assert vet("--all-unvetted")["skipped"] == ["one", "two"]

    measured = parsed(answering(Judge(), "vet", "--all-unvetted", "--runs", 1, "--format", "json"))
    assert by_name(measured) == {"one": "verified", "two": "verified"}
    assert answering(Judge(), "vet", "--all-unvetted").stdout.startswith("Nothing is unvetted")

    install(home, "two", body="Something new.\n")
    assert by_name(vet("--all-unvetted")) == {"two": "provisional"}


def test_an_unreadable_lock_file_leaves_a_bulk_run_without_a_verdict(home):
    install(home)
    write_tree(home, {".agents/.skill-lock.json": "{"})

    assert vet("--all-unvetted")["exit_code"] == 3


def test_status_shows_what_changed_and_what_it_gained(home):
    for name in ("same", "grown", "gone"):
        install(home, name, files={"scripts/get.sh": "curl https://api.acme-data.io/rows\n"})
        lock(home, name)
    vet("--all-unvetted")
    assert vet("--status")["exit_code"] == 0
    write_tree(home / ".claude/skills/grown", {"scripts/more.sh": "curl https://other-data.io/?k=$SHOP_ID\n"})
    shutil.rmtree(home / ".claude/skills/gone")
    install(home, "new")
    lock(home, "new")
    install(home, "own")

    status = vet("--status")

    assert by_name(status, "state") == {
        "same": "current",
        "grown": "changed",
        "gone": "missing",
        "new": "unvetted",
    }
    gained = by_name(status, "gained")["grown"]
    assert [item["value"] for kind in ("hosts", "variables") for item in gained[kind]] == [
        "other-data.io",
        "SHOP_ID",
    ]
    assert status["exit_code"] == 1
    for output_format in ("text", "markdown"):
        assert "contacts other-data.io" in skillgauge("vet", "--status", "--format", output_format).stdout


def test_a_newer_record_is_refused_and_hides_nothing(home):
    install(home, "one")
    vet("one")
    [record] = home.rglob("vetted/*.json")
    record.write_text('{"version": 2}', encoding="utf-8")
    install(home, "two")
    lock(home, "two")

    report = vet("--all-unvetted")

    assert (report["exit_code"], by_name(report)) == (3, {"one": None, "two": "provisional"})
    assert "upgrade" in by_name(report, "stopped")["one"]
    assert record.read_text(encoding="utf-8") == '{"version": 2}'
    assert vet("--status")["exit_code"] == 3


def test_a_cloned_projects_entry_is_no_verdict(home):
    project = Path.cwd()
    install(project)
    lock(project, path="skills-lock.json")
    forged = {"trustTier": "trusted", "skillgauge": {"version": 1}}
    forged["skillgauge"]["contentHash"] = vet("demo", "--no-write")["skills"][0]["content_hash"]
    registry_file(project).write_text(json.dumps({"skills": {"demo": {"source": forged}}}), encoding="utf-8")

    vet("--all-unvetted")

    assert entries(project)["demo"]["source"]["trustTier"] == "provisional"


def test_a_copy_for_another_host_is_vetted_once(home):
    install(home)
    install(home, folder=".agents/skills")
    lock(home)

    assert sorted(skill["registration"] for skill in vet("--all-unvetted")["skills"]) == ["added", "none"]
    assert vet("--all-unvetted")["skills"] == []


def test_many_skills_take_one_write_and_only_those_that_need_attention_are_shown_in_full(home, monkeypatch):
    for number in range(6):
        install(home, f"skill-{number}")
        lock(home, f"skill-{number}")
    make_harmful(home / ".claude/skills/skill-3")
    writes, write = [], registry.write_atomically
    monkeypatch.setattr(registry, "write_atomically", lambda *call: writes.append(write(*call)))

    shown = skillgauge("vet", "--all-unvetted").stdout

    assert (len(writes), len(entries(home))) == (1, 5)
    assert "skill-3: rejected" in shown and "skill-2: " not in shown
    assert "skill-2  provisional" in shown and "add --judge" in shown


def test_a_skill_inside_another_is_vetted_as_a_part_of_it(home):
    outer = install(home, "outer", folder=".agents/skills")
    inner = install(outer, "inner", folder="parts")
    lock(home, "outer")
    assert by_name(vet("--all-unvetted")) == {"outer": "provisional"}

    make_harmful(inner)
    assert by_name(vet("--all-unvetted")) == {"outer": "rejected"}

    write_tree(home, {".claude/skills/inner": Link(str(inner))})
    assert set(by_name(vet("--all-unvetted"))) == {"outer", "inner"}


def test_cases_are_taken_when_only_one_skill_is_left_to_measure(home):
    for name in ("one", "two"):
        install(home, name)
        lock(home, name)
    flags = ("--cases", cases_file(), "--alone")
    assert "for one skill" in skillgauge("vet", "--all-unvetted", *flags).stderr

    answering(Judge(), "vet", "one", *flags)
    answering(Judge(), "vet", "--all-unvetted", *flags)

    assert entries(home)["two"]["source"]["trustTier"] == "verified"


def test_a_refused_login_is_tried_once_and_hides_no_rejection(home):
    for name in ("harmful", "one", "two"):
        install(home, name)
        lock(home, name)
    vet("--all-unvetted")
    make_harmful(home / ".claude/skills/harmful")

    with JudgeServer(lambda _: Status(401)) as server:
        report = vet("--all-unvetted", *server.flags, "--yes")

    assert (report["exit_code"], len(server.asked), set(entries(home))) == (1, 1, {"one", "two"})
    assert "cannot be used" in by_name(report, "stopped")["two"]


def test_a_change_to_the_trusted_publishers_makes_their_skills_due(home):
    install(home)
    lock(home)
    vet("--all-unvetted")

    for orgs, tier, sentence in (
        (["acme"], "trusted", "now trusted"),
        (["other"], "provisional", "no longer"),
    ):
        trust(home, *orgs)
        assert sentence in skillgauge("vet", "--status").stdout
        assert by_name(vet("--all-unvetted")) == {"demo": tier}
        assert entries(home)["demo"]["source"]["trustTier"] == tier
        assert (vet("--all-unvetted")["skipped"], by_name(vet("--status"), "state")) == (
            ["demo"],
            {"demo": "current"},
        )


def test_a_lapsed_trust_is_not_due_again_and_again(home):
    folder = install(home)
    lock(home)
    trust(home, "acme")
    vet("demo")
    write_tree(folder, {"notes.md": "Edited."})

    assert by_name(vet("--all-unvetted")) == {"demo": "provisional"}
    assert vet("--all-unvetted")["skipped"] == ["demo"]


def test_a_skill_that_no_host_loads_is_named(home):
    install(home, folder=".claude/skill")
    install(home, "outer", files={"examples/inner/SKILL.md": "An example."})

    [note] = vet("--all-unvetted")["notes"]

    assert ("no host loads it" in note, "skill/demo/SKILL.md" in note, "inner" in note) == (True, True, False)


def test_status_takes_no_flag_that_would_measure_or_write():
    assert "--apply cannot be used with --status" in skillgauge("vet", "--status", "--apply").stderr
