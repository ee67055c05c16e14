"""`--fix` and `--diff`."""

import os
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.cli import audit, serious, skillgauge
from tests.support.trees import skill_md, write_tree

FILE = Path("demo/SKILL.md")
TEXT = "Triage bug #42 and find its duplicates"
CUT, QUOTED = skill_md(description=TEXT), skill_md(description=f'"{TEXT}"')


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (CUT.encode(), QUOTED),
        (CUT.replace("\n", "\r\n").encode(), QUOTED.replace("\n", "\r\n")),
        (CUT.replace("\n", "\r\n", 2).encode(), QUOTED.replace("\n", "\r\n", 2)),
        (("\n\n" + CUT).encode("utf-16"), QUOTED),
        (CUT.encode("utf-8-sig"), QUOTED),
        (CUT.replace("description", "Description").encode(), QUOTED),
        (
            skill_md(description="Tidies SQL. Use when: asked").encode(),
            skill_md(description='"Tidies SQL. Use when: asked"'),
        ),
    ],
)
def test_repairs_converge_and_keep_every_other_byte(before, after):
    write_tree(".", {FILE: before})
    report = audit("demo", "--fix")
    assert (FILE.read_bytes(), serious(report["skills"][0])) == (after.encode(), {})
    assert skillgauge("audit", "demo", "--diff").exit_code == 0


def test_the_original_is_backed_up_outside_the_skill(home):
    write_tree(".", {FILE: CUT})
    result = skillgauge("audit", "demo", "--fix")
    [copy] = home.rglob("SKILL.md")
    assert copy.read_bytes() == CUT.encode()
    assert copy.is_relative_to(result.stderr.rpartition("The originals are in ")[2].strip())
    assert "To undo this: skillgauge restore " in result.stderr
    assert os.listdir("demo") == ["SKILL.md"]


@pytest.mark.parametrize("flags", [["--diff"], ["--fix", "--diff"]])
def test_diff_shows_and_changes_nothing(flags):
    write_tree(".", {FILE: CUT})
    result = skillgauge("audit", "demo", *flags)
    assert f'-description: {TEXT}\n+description: "{TEXT}"\n' in result.stdout
    assert (result.exit_code, FILE.read_bytes()) == (1, CUT.encode())


@pytest.mark.skipif(os.name == "nt", reason="needs an execute bit")
def test_a_script_keeps_its_mode():
    write_tree("demo", {"SKILL.md": skill_md(body="Run `./run.sh`.\n"), "run.sh": "#!/bin/sh\r\necho hi\r\n"})
    script = Path("demo/run.sh")
    script.chmod(0o751)
    audit("demo", "--fix")
    assert (script.read_bytes(), script.stat().st_mode & 0o777) == (b"#!/bin/sh\necho hi\n", 0o751)


@pytest.mark.parametrize(
    "content",
    [
        skill_md(body="Caf\xe9\n").encode("cp1252"),
        skill_md(fields="allowed_tools: Bash\n").encode(),
        skill_md(fields="enable-model-invocation: true\n").encode(),
        skill_md(fields="licence: MIT\nLicense: MIT\n").encode(),
        skill_md(description='"Tidy" SQL: use when "asked"').encode(),
        skill_md(description="Tidies SQL # or the like").encode(),
        skill_md(description="Tidies SQL. Use when: asked\nhttps://docs.invalid/sql").encode(),
        skill_md(description="Splits on --- markers in a log").encode(),
        skill_md(description="Tidies SQL\nUse when: asked to: tidy").encode(),
    ],
)
def test_a_guess_is_not_a_safe_repair(content):
    write_tree(".", {FILE: content})
    assert serious(audit("demo", "--fix")["skills"][0])
    assert FILE.read_bytes() == content


@pytest.mark.parametrize("by_path", [False, True])
def test_synced_skills_are_never_edited(home, by_path):
    synced = write_tree(home / ".claude/skills/synced/demo", {"SKILL.md": CUT})
    [skill] = audit(*([synced] if by_path else []), "--fix")["skills"]
    assert (skill["editable"], (synced / "SKILL.md").read_bytes()) == (False, CUT.encode())


def test_only_selected_rules_repair():
    write_tree(".", {FILE: CUT})
    audit("demo", "--fix", "--ignore", "description-cut")
    assert FILE.read_bytes() == CUT.encode()


WORDS = [
    "tidy",
    "when:",
    "#42",
    '"SQL"',
    "it's",
    "C:\\dir",
    "[beta]",
    "{x}",
    "**all**",
    "@team",
    "表格",
    "🙂",
    "`q`",
]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(WORDS), min_size=1, max_size=6))
def test_after_a_repair_both_hosts_list_what_the_author_wrote(words):
    text = " ".join([*words, "files"])
    write_tree(".", {FILE: skill_md(description=text)})
    [skill] = audit("demo", "--fix")["skills"]
    assert [host["description"] for host in skill["hosts"].values()] == [text, text]
