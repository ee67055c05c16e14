import pytest

from tests.support.rules import hits, make_skill, open_skill, rule_named
from tests.support.trees import Link, skill_md, write_tree


def apply(edits):
    for edit in sorted(edits, key=lambda edit: -edit.start):
        text = edit.path.read_text(encoding="utf-8")
        edit.path.write_text(text[: edit.start] + edit.text + text[edit.end :], encoding="utf-8")


@pytest.mark.parametrize(
    ("rule", "before", "after"),
    [
        ("wrong-case", "[a](References/My%20A.md#top)", "[a](references/my%20a.md#top)"),
        (
            "wrong-case",
            "Run `./Scripts/X.py` or `{baseDir}/scripts/X.py`.",
            "Run `./scripts/x.py` or `{baseDir}/scripts/x.py`.",
        ),
        ("wrong-case", "Read FORMS.md.", "Read forms.md."),
        ("backslash-path", "Run `python scripts\\x.py`.", "Run `python scripts/x.py`."),
    ],
)
def test_repairs(rule, before, after):
    skill = make_skill({"references/my a.md": "", "scripts/x.py": "", "forms.md": ""}, body=before)
    [hit] = rule_named(rule).check(skill)
    apply(hit.edits)
    repaired = open_skill(skill.source.path)
    assert repaired.body_text == after
    assert not list(rule_named(rule).check(repaired))


def test_the_users_readme_is_not_the_skills():
    assert not hits("wrong-case", {"readme.md": ""}, body="Read README.md first.\n")


@pytest.mark.parametrize(
    ("folder", "extra", "severity"),
    [
        ("all/skills/demo", {}, None),
        ("all/skills/demo", {"all/.claude-plugin/plugin.json": '{"name": "p"}'}, "info"),
        (".claude/skills/demo", {}, "info"),
    ],
)
def test_a_path_that_leaves_is_noted_where_the_target_travels_along(tmp_path, folder, extra, severity):
    top = folder.partition("/")[0]
    body = "Follow [a](../../a.md) and read `../../b.yaml`.\n"
    write_tree(
        tmp_path, {f"{folder}/SKILL.md": skill_md(body=body), f"{top}/a.md": "", f"{top}/b.yaml": "", **extra}
    )
    [hit] = rule_named("path-leaves-skill").check(open_skill(tmp_path / folder / "SKILL.md", tmp_path))
    assert hit.severity == severity
    assert "../../b.yaml" in hit.message


def test_a_symbolic_link_may_leave_too():
    files = {"references": Link("../shared"), "../shared/a.md": ""}
    assert hits("path-leaves-skill", files, body="See `references/a.md`.\n")


def test_a_path_that_comes_back_does_not_leave():
    assert not hits("path-leaves-skill", {"a.md": ""}, body="See [a](../demo/a.md).\n")


@pytest.mark.parametrize(
    ("text", "is_flagged"),
    [
        ("Open `/home/laptop7/data/a.csv`.", True),
        ("Run `python /Users/dev/tools/a.py`.", True),
        (r"Open `C:\Users\laptop7\a.csv`.", True),
        ("Open `/home/user/a.csv` or `/Users/<name>/a.csv`.", False),
        ("Open `screens/home/parts/a.tsx` or https://example.com/home/laptop7/a.", False),
        ("Never write `/Users/laptop7/a.csv`.", False),
    ],
)
def test_home_paths(text, is_flagged):
    assert bool(hits("author-home-path", body=text)) == is_flagged


def test_home_paths_in_scripts_but_not_their_comments():
    assert hits("author-home-path", {"a.py": 'DATA = "/home/laptop7/a.csv"\n'})
    assert not hits("author-home-path", {"a.py": "# /home/laptop7/a.csv\n"})


@pytest.mark.parametrize(
    ("body", "files", "is_flagged"),
    [
        ("See `references/a.md`.", {"references/a.md": "", "references/b.md": ""}, True),
        ("See `references/a.md`.", {"references/a.md": "[b](b.md)", "references/b.md": ""}, False),
        ("Run `python -m scripts.run`.", {"scripts/run.py": ""}, False),
        ("See `references/<topic>.md`.", {"references/b.md": ""}, False),
        ("Run `scripts/a.py`.", {"scripts/a.py": "import tables", "scripts/tables.py": ""}, False),
        ("Convert.", {"references/a.md": "[b](b.md)", "references/b.md": "[a](a.md)"}, True),
        ("Convert.", {"agents/openai.yaml": "", "evals/evals.json": "", ".gitignore": ""}, False),
    ],
)
def test_unreferenced_files(body, files, is_flagged):
    assert bool(hits("unreferenced-file", files, body=body)) == is_flagged


def test_relative_script_paths_are_noted_once_and_only_where_the_variable_works():
    parts = {
        "files": {"scripts/a.py": ""},
        "body": "Run `python scripts/a.py`, then `python scripts/a.py -v`.",
    }
    assert len(hits("relative-script-path", profile="claude-code", **parts)) == 1
    assert not hits("relative-script-path", profile="portable", **parts)


@pytest.mark.parametrize(("body", "severity"), [("Convert.", "warning"), ("Read `references/a.md`.", None)])
def test_unreferenced_files_warn_only_when_every_reference_is_lost(body, severity):
    files = {"references/a.md": "", "references/b.md": "", "scripts/old.py": ""}
    assert [hit.severity for hit in hits("unreferenced-file", files, body=body)] == [severity]
