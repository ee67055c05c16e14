import pytest

from skillgauge.hosts.claude_code import HOST
from skillgauge.model.limits import DEFAULT_LIMITS
from tests.support.claude_model import plugin, skill
from tests.support.trees import write_tree


def reading_of(root, relative, manifest, **options):
    write_tree(
        root,
        {**plugin("kit", **{"name": "tools", **manifest}), f"kit/{relative}": skill(fields="name: own\n")},
    )
    path = root / "kit" / relative
    kind = "skill" if path.name == "SKILL.md" else "command"
    return HOST.read(path.read_bytes(), HOST.place(path, kind, **options), DEFAULT_LIMITS)


@pytest.mark.parametrize(
    ("relative", "manifest", "name"),
    [
        ("skills/x/SKILL.md", {}, "tools:x"),
        ("skills/v1.2/SKILL.md", {}, "tools:v1-2"),
        ("SKILL.md", {}, "tools:own"),
        ("x/SKILL.md", {"skills": "./"}, "tools:x"),
        ("skills/group/x/SKILL.md", {"skills": ["./skills/group"]}, "tools:x"),
        ("skills/group/x/SKILL.md", {"skills": ["./skills/group/x"]}, "tools:own"),
        ("commands/git/sync.md", {}, "tools:git:sync"),
        ("docs/x/SKILL.md", {}, "x"),
        (".claude/skills/x/SKILL.md", {}, "x"),
        (".agents/skills/x/SKILL.md", {"skills": "./"}, "x"),
        (".claude/commands/git/sync.md", {}, "git:sync"),
    ],
)
def test_a_file_is_named_by_where_it_sits(tmp_path, relative, manifest, name):
    reading = reading_of(tmp_path, relative, manifest)
    assert (reading.name, reading.listed) == (name, True)


@pytest.mark.parametrize(
    ("relative", "manifest", "detail"),
    [
        ("skills/group/x/SKILL.md", {}, "deeper"),
        ("skills/x/SKILL.md", {"skills": ["skills"]}, "starting with `./`"),
        ("skills/x/SKILL.md", {"version": 1}, "`version`"),
    ],
)
def test_a_skill_that_its_plugin_leaves_out_says_why(tmp_path, relative, manifest, detail):
    reading = reading_of(tmp_path, relative, manifest)
    cause = "invalid-manifest" if manifest else "not-in-plugin"
    assert (reading.loaded, reading.failures[0].cause) == (False, cause)
    assert detail in reading.failures[0].detail
    assert reading_of(tmp_path, relative, manifest, standalone=True).listed


def test_an_edited_manifest_is_read_again(tmp_path):
    assert reading_of(tmp_path, "skills/x/SKILL.md", {}).name == "tools:x"
    assert reading_of(tmp_path, "skills/x/SKILL.md", {"name": "renamed"}).name == "renamed:x"
