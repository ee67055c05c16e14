import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.trees import skill_md, write_tree

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="the benchmark needs wait4")

TOOL = Path(__file__).parents[2] / "tools" / "benchmark.py"
# Stands in for agnix, and says how many files it was given.
PEER = f"""#!{sys.executable}
import json, pathlib, sys
files = [path for path in pathlib.Path(sys.argv[-1]).rglob("*") if path.is_file()]
print(json.dumps({{"version": "0", "files_checked": len(files)}}))
"""


@pytest.fixture(autouse=True)
def repository():
    write_tree(
        "repo",
        {
            "README.md": "Not part of any skill.",
            "skills/mail/SKILL.md": skill_md("mail", "Sorts unread mail into folders by sender and date."),
            "skills/mail/scripts/sort.py": "print('sorted')\n",
            "skills/maps/SKILL.md": skill_md("maps", "Draws hiking maps from recorded tracks and heights."),
        },
    )


def benchmark(*arguments):
    return subprocess.run([sys.executable, TOOL, *arguments], capture_output=True, encoding="utf-8")


def test_both_tools_get_the_skills_and_nothing_else():
    Path("peer").write_text(PEER, "utf-8")
    Path("peer").chmod(0o755)
    output = benchmark("compare", "repo", "--agnix", "./peer", "--runs", "1").stdout
    assert "2 skills: 3 files" in output
    assert "audited 2 skills" in output
    assert "checked 3 files" in output


def test_a_tool_that_gives_no_report_is_not_timed():
    Path("peer").write_text(f"#!{sys.executable}\nraise SystemExit('too many files')\n", "utf-8")
    Path("peer").chmod(0o755)
    done = benchmark("compare", "repo", "--agnix", "./peer", "--runs", "1")
    assert done.returncode and "too many files" in done.stderr
    assert "ratio" not in done.stdout


def test_a_grown_collection_has_similar_and_distinct_skills():
    skills, *_, similar = benchmark("scale", "repo", "--sizes", "30").stdout.splitlines()[-1].split()
    assert int(skills) == 30
    assert 0 < int(similar) < 30
