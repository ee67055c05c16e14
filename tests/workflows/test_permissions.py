"""Files and folders that the user may not write or read."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.judges import JudgeServer
from tests.support.registry import add_skill, document
from tests.support.trees import write_tree
from tests.support.vetting import POOR, Judge, install, lock

SETPRIV = shutil.which("setpriv")
IS_ROOT = os.name != "nt" and os.geteuid() == 0

pytestmark = pytest.mark.skipif(os.name == "nt" or (IS_ROOT and not SETPRIV), reason="file modes do not bind")


def with_mode(path, mode, *arguments):
    """Runs the command while `path` has that mode, and without root's power to ignore it."""
    user = [SETPRIV, "--bounding-set=-dac_override,-dac_read_search"] if IS_ROOT else []
    before = path.stat().st_mode
    path.chmod(mode)
    try:
        command = [*user, sys.executable, "-m", "skillgauge", *map(str, arguments)]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)
    finally:
        path.chmod(before)


@pytest.mark.parametrize("is_home", [False, True])
def test_gate_writes_both_files_or_neither(home, is_home):
    folder = add_skill(document())
    locked = home if is_home else folder

    done = with_mode(locked, 0o555, "gate", folder)

    assert (done.returncode, f"{locked} is not a folder that can be written" in done.stderr) == (2, True)
    assert (Path("artifacts").exists(), (folder / "EVAL.md").exists()) == (False, False)


@pytest.mark.parametrize(
    ("locked", "command"),
    [
        (".claude/skills", ["vet"]),
        (".claude/skills/skill-rules.json", ["vet"]),
        (".claude/skills/demo/SKILL.md", ["optimize", "--apply"]),
    ],
)
def test_nothing_is_paid_for_that_could_not_be_written(home, locked, command):
    install(home, description=POOR)
    write_tree(home, {".claude/skills/skill-rules.json": "{}"})

    with JudgeServer(Judge()) as server:
        done = with_mode(home / locked, 0o555, *command, "demo", *server.flags, "--yes")

    assert (done.returncode, server.asked, f"{locked} is " in done.stderr) == (2, [], True)


@pytest.mark.parametrize("flag", ["--all-unvetted", "--status"])
def test_a_folder_that_cannot_be_read_is_no_pass(home, flag):
    lock(home)

    done = with_mode(install(home), 0o000, "vet", flag)

    assert (done.returncode, "cannot be listed" in " ".join(done.stdout.split())) == (3, True)
