import codecs
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.cli import skillgauge
from tests.support.trees import Link, write_tree
from tests.support.vetting import entries, install, lock, make_harmful, registry_file, trust, vet_one

HAND_WRITTEN = {"type": "guardrail", "enforcement": "block", "priority": "critical", "blockMessage": "止まれ"}
DOCUMENT = {"version": "1.0", "notes": {"a": [1, 2.5, None]}, "skills": {"mine": HAND_WRITTEN}, "agents": {}}
# The write is killed when its draft is complete and not yet in place, with the lock held.
KILLED_IN_MID_WRITE = """
import os, signal
from skillgauge.cli.main import main
os.replace = lambda *_: os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
main()
"""
# Forked from a process that has done its imports, so that they reach the registry together.
ALL_AT_ONCE = """
import multiprocessing, sys
from skillgauge.cli.main import cli
try:
    cli(["vet", sys.argv[1], "--no-write"])
except SystemExit:
    fork = multiprocessing.get_context("fork")
    processes = [fork.Process(target=cli, args=(["vet", name],)) for name in sys.argv[1:]]
    for process in processes:
        process.start()
    sys.exit(any([process.join() or process.exitcode for process in processes]))
"""


def save(home, document):
    write_tree(registry_file(home).parent, {"skill-rules.json": json.dumps(document)})


def test_everything_else_is_kept_and_a_second_run_changes_nothing(home):
    install(home)
    save(home, DOCUMENT)

    vet_one("demo")
    written = registry_file(home).read_bytes()
    second = vet_one("demo")

    document = json.loads(written)
    del document["skills"]["demo"]
    assert json.dumps(document) == json.dumps(DOCUMENT)
    assert (second["registration"], registry_file(home).read_bytes()) == ("unchanged", written)


def test_the_users_edits_survive_and_the_rest_follows_the_skill(home):
    install(home, description="Builds Parquet tables and Parquet indexes. Use for Parquet schemas.")
    vet_one("demo")
    entry = entries(home)["demo"]
    keywords = entry["promptTriggers"]["keywords"]
    assert keywords == ["parquet"]
    keywords[:] = ["my word"]
    entry |= {"priority": "critical", "enforcement": "warn", "fileTriggers": {"pathPatterns": ["*.csv"]}}
    entry["source"]["approvedBy"] = "me"
    save(home, {"skills": {"demo": entry}})

    for description in (
        "Runs Terraform plans. Use for Terraform.",
        "Moves Parquet into Qiskit. Use for that.",
    ):
        install(home, description=description)
        vet_one("demo")

    after = entries(home)["demo"]
    assert (after["priority"], after["enforcement"], after["source"]["approvedBy"]) == (
        "critical",
        "warn",
        "me",
    )
    assert after["fileTriggers"] == {"pathPatterns": ["*.csv"]}
    assert after["description"] == description
    keywords = after["promptTriggers"]["keywords"]
    assert keywords[0] == "my word" and "qiskit" in keywords
    assert not {"parquet", "terraform"} & set(keywords)


def test_an_unedited_priority_follows_the_tier(home):
    install(home)
    lock(home)
    vet_one("demo")
    trust(home, "acme")

    assert (vet_one("demo")["registration"], entries(home)["demo"]["priority"]) == ("updated", "high")


def test_a_hand_written_entry_gains_a_tier_and_outlasts_a_rejection(home):
    folder = install(home)
    own = {
        **HAND_WRITTEN,
        "description": "Mine.",
        "promptTriggers": {"keywords": ["x"], "intentPatterns": []},
    }
    save(home, {"skills": {"demo": own}})

    vet_one("demo")
    vet_one("demo")
    adopted = entries(home)["demo"]
    assert adopted.pop("source")["trustTier"] == "provisional"
    assert adopted == own

    make_harmful(folder)
    for _ in range(2):
        assert "stays" in vet_one("demo")["notes"][0]
        assert entries(home) == {"demo": own}


def test_another_tools_tier_and_priority_are_replaced(home):
    install(home)
    save(home, {"skills": {"demo": {"priority": "high", "source": {"trustTier": "verified"}}}})

    vet_one("demo")

    assert (entries(home)["demo"]["priority"], entries(home)["demo"]["source"]["trustTier"]) == (
        "low",
        "provisional",
    )


def test_a_rejected_namesake_does_not_remove_the_entry_of_another_folder(home, tmp_path):
    first, second = install(tmp_path, folder="a"), install(tmp_path, folder="b")
    vet_one(first)
    make_harmful(second)
    make_harmful(first)

    assert [vet_one(folder)["registration"] for folder in (second, first)] == ["none", "removed"]


@pytest.mark.parametrize(
    "content",
    [
        b'{"skills": {"mine": {},}}',
        b"[]",
        b'{"skills": {}, "limit": 1e400}',
        b'{"skills": []}',
        b'{"mine": {"type": "domain"}}',
        b'{"skills": {"a": {}, "a": {}}}',
        b'{"skills": {"demo": "off"}}',
        b'{"skills": {"demo": {"promptTriggers": {"keywords": "csv"}}}}',
        b'{"skills": {"demo": {"source": {"skillgauge": {"version": 2}}}}}',
        b"\x00\x01\x02\xff" * 9,
        b"[" * 100_000,
    ],
    ids=range(11),
)
def test_a_registry_that_cannot_be_updated_is_left_alone(home, content):
    install(home)
    registry_file(home).write_bytes(content)

    result = skillgauge("vet", "demo")

    assert (result.exit_code, registry_file(home).read_bytes()) == (2, content)
    assert "skill-rules.json" in result.stderr


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_LE, "utf-16-le")]
)
def test_the_encoding_line_endings_and_indentation_are_kept(home, mark, encoding):
    install(home)
    text = json.dumps(DOCUMENT, indent="\t", ensure_ascii=False).replace("\n", "\r\n")
    registry_file(home).write_bytes(mark + text.encode(encoding))

    vet_one("demo")

    opening = text[: text.index("止まれ") + 3]
    assert registry_file(home).read_bytes().startswith(mark + opening.encode(encoding))
    assert list(entries(home)) == ["mine", "demo"]


def test_a_linked_registry_stays_a_link(home):
    install(home)
    write_tree(home, {"dotfiles/rules.json": json.dumps(DOCUMENT)})
    write_tree(home, {".claude/skills/skill-rules.json": Link("../../dotfiles/rules.json")})

    vet_one("demo")

    assert registry_file(home).is_symlink()
    assert list(entries(home)) == ["mine", "demo"]


def test_a_projects_registry_is_used_where_there_is_one_and_never_created(home):
    install(Path.cwd())
    vet_one("demo")
    assert (list(entries(home)), entries(Path.cwd())) == (["demo"], {})

    save(Path.cwd(), DOCUMENT)
    install(home, "personal")
    vet_one("demo")
    vet_one("personal")
    assert list(entries(Path.cwd())) == ["mine", "demo"]

    vet_one("demo", "--registry", "other.json")
    assert "demo" in json.loads(Path("other.json").read_bytes())["skills"]


@pytest.mark.skipif(not hasattr(os, "fork"), reason="needs fork")
def test_twenty_at_once_lose_nothing(home):
    names = [f"skill-{number}" for number in range(20)]
    for name in names:
        install(home, name)
    # Large, so that each process holds its copy long enough to lose another's entry if there were no lock.
    save(home, {**DOCUMENT, "notes": list(range(20_000))})

    subprocess.run([sys.executable, "-c", ALL_AT_ONCE, *names], check=True, capture_output=True, timeout=300)

    assert set(entries(home)) == {"mine", *names}


def test_a_kill_in_mid_write_loses_nothing_and_blocks_nobody(home):
    install(home)
    save(home, DOCUMENT)
    folder = registry_file(home).parent

    killed = subprocess.run([sys.executable, "-c", KILLED_IN_MID_WRITE, "vet", "demo"], capture_output=True)

    assert killed.returncode and any(name.endswith(".tmp") for name in os.listdir(folder))
    assert json.loads(registry_file(home).read_bytes()) == DOCUMENT
    assert vet_one("demo")["registration"] == "added"
    assert not any(name.endswith(".tmp") for name in os.listdir(folder))


def test_a_project_cannot_aim_the_write_outside_itself(home):
    install(Path.cwd())
    write_tree(home, {".profile": ""})
    write_tree(Path.cwd(), {".claude/skills/skill-rules.json": Link(str(home / ".profile"))})

    vet_one("demo")

    assert ((home / ".profile").read_bytes(), list(entries(home))) == (b"", ["demo"])


def test_a_rejection_takes_our_triggers_out_of_an_entry_that_had_none(home):
    folder = install(home)
    save(home, {"skills": {"demo": HAND_WRITTEN}})
    vet_one("demo")
    assert entries(home)["demo"]["promptTriggers"]["keywords"]

    make_harmful(folder)
    vet_one("demo")

    assert entries(home)["demo"]["promptTriggers"] == {"keywords": [], "intentPatterns": []}


def test_a_source_that_the_user_filled_in_stays_and_one_from_a_lock_goes_with_the_lock(home):
    install(home)
    lock(home)
    vet_one("demo")
    (home / ".agents/.skill-lock.json").unlink()
    vet_one("demo")
    entry = entries(home)["demo"]
    assert (entry["source"]["registry"], entry["source"]["repo"]) == ("local", None)

    entry["source"]["repo"] = "a colleague's laptop"
    save(home, {"skills": {"demo": entry}})

    assert vet_one("demo")["registration"] == "unchanged"
