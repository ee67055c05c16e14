import json
from pathlib import Path

from tests.support.cli import audit, by_name, skillgauge
from tests.support.trees import skill_md, write_tree


def test_one_run_writes_several_formats():
    write_tree(".", {"demo/SKILL.md": "no frontmatter"})
    result = skillgauge(
        "audit", "demo", "--format", "github", "--also", "out/a.JSON", "--also", "out/a.sarif"
    )
    assert (result.exit_code, result.stdout.startswith("::error")) == (1, True)
    assert json.loads(Path("out/a.JSON").read_bytes())["verdict"] == "failed"
    assert json.loads(Path("out/a.sarif").read_bytes())["version"] == "2.1.0"


def test_a_file_of_no_known_format_is_refused_before_any_work():
    result = skillgauge("audit", "absent", "--also", "a.pdf")
    assert (result.exit_code, "a.pdf must end in" in result.stderr) == (2, True)


def test_containing_audits_the_skills_that_hold_the_files_and_no_other():
    write_tree(".", {f"{name}/SKILL.md": skill_md(name) for name in ("one", "two", "untouched")})
    write_tree(".", {"one/scripts/a.sh": "true\n", "README.md": "", ".git/HEAD": ""})
    report = audit("--containing", "one/scripts/a.sh", "one/SKILL.md", "two/gone/deleted.md", "README.md")
    assert list(by_name(report)) == ["one", "two"]
    outside = skillgauge("audit", "--containing", "README.md")
    assert (outside.exit_code, outside.stdout) == (0, "")
