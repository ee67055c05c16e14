from pathlib import Path

import pytest

from skillgauge.model.change import Change
from skillgauge.model.errors import SkillgaugeError
from skillgauge.system.backups import Backup
from skillgauge.system.changes import write_changes
from tests.support.cli import skillgauge
from tests.support.trees import skill_md, write_tree

CUT = skill_md(description="Triage bug #42 and find duplicates. Use when a bug report arrives.")


def change(name, after):
    path = Path(name).absolute()
    before = path.read_bytes() if path.exists() else None
    return Change(path, before, after)


def test_a_repair_is_undone_by_path_and_by_installed_name():
    file = write_tree(".", {".claude/skills/demo/SKILL.md": CUT}) / ".claude/skills/demo/SKILL.md"
    for target in (file.parent, file, "demo"):
        skillgauge("audit", file.parent, "--fix")
        assert file.read_bytes() != CUT.encode()
        assert skillgauge("restore", target).exit_code == 0
        assert file.read_bytes() == CUT.encode()


def test_each_restore_goes_one_change_further_back():
    write_tree(".", {"demo/SKILL.md": "one"})
    write_changes([change("demo/SKILL.md", b"two")])
    write_changes([change("demo/SKILL.md", b"three"), change("demo/references/new.md", b"new")])
    skillgauge("restore", "demo")
    assert (Path("demo/SKILL.md").read_bytes(), Path("demo/references").exists()) == (b"two", False)
    skillgauge("restore", "demo")
    assert Path("demo/SKILL.md").read_bytes() == b"one"
    last = skillgauge("restore", "demo")
    assert (last.exit_code, "no change to demo is left" in last.stderr) == (2, True)


def test_later_edits_are_not_lost():
    write_tree(".", {"demo/SKILL.md": "one"})
    write_changes([change("demo/SKILL.md", b"two")])
    Path("demo/SKILL.md").write_bytes(b"edited afterwards")
    undo = skillgauge("restore", "demo").stderr.split()[-1]
    assert Path("demo/SKILL.md").read_bytes() == b"one"
    skillgauge("restore", undo)
    assert Path("demo/SKILL.md").read_bytes() == b"edited afterwards"


def test_one_skill_of_a_shared_backup_is_restored_alone():
    write_tree(".", {"a/SKILL.md": "a", "ab/SKILL.md": "ab"})
    write_changes([change("a/SKILL.md", b"new"), change("ab/SKILL.md", b"new")])
    skillgauge("restore", "a")
    assert [Path(name, "SKILL.md").read_bytes() for name in ("a", "ab")] == [b"a", b"new"]
    skillgauge("restore", "ab")
    assert Path("ab/SKILL.md").read_bytes() == b"ab"


def test_a_backup_of_plain_copies_is_listed_previewed_and_restored():
    write_tree(".", {"demo/SKILL.md": "new\n"})
    backup = Backup()
    backup.keep(Path("demo/SKILL.md").absolute(), b"old\n")
    assert skillgauge("restore").stdout.split() == [backup.name, "demo/SKILL.md"]
    assert "-new\n+old" in skillgauge("restore", backup.name, "--diff").stdout
    assert Path("demo/SKILL.md").read_bytes() == b"new\n"
    skillgauge("restore", backup.folder)
    assert Path("demo/SKILL.md").read_bytes() == b"old\n"


def test_nothing_is_written_when_a_file_changed_after_it_was_read():
    write_tree(".", {"a.md": "a", "b.md": "b"})
    changes = [change("a.md", b"new"), change("b.md", b"new")]
    Path("b.md").write_bytes(b"edited")
    with pytest.raises(SkillgaugeError, match=r"b\.md changed meanwhile"):
        write_changes(changes)
    assert Path("a.md").read_bytes() == b"a"
