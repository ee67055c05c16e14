import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.analysis.resources import resource_statuses, resources
from skillgauge.skills.skill import Skill
from skillgauge.skills.source import Source
from tests.support.rules import make_skill
from tests.support.trees import Link

PIECES = [
    "scripts/",
    "references/",
    "../",
    "a",
    ".md",
    ".py",
    "](",
    ")",
    "[",
    "`",
    "```\n",
    "\n",
    " ",
    "\\",
    "%00",
    "%2e",
]
PIECES += ["${CLAUDE_SKILL_DIR}/", "Run ", "见", "#", "<", ">", "]: ", "- ", "|", "\0", "İ", "\t"]


def test_statuses_are_sorted_and_leave_the_users_files_out():
    body = "Read `src/app.py`, [a](references/a.md), [b](references/B.md), [c](../c.md) and [d](d.md).\n"
    skill = make_skill({"references/a.md": "", "references/b.md": "", "../c.md": ""}, body=body)
    assert resource_statuses(skill) == [
        ("../c.md", "outside"),
        ("d.md", "missing"),
        ("references/a.md", "found"),
        ("references/b.md", "wrong-case"),
    ]


@pytest.mark.parametrize(
    ("text", "path"),
    [
        ("[a](references/a%20b.md?plain=1#top)", "references/a b.md"),
        ('[a](<references/a b.md> "title")', "references/a b.md"),
        ("[a][1]\n\n[1]: references/a.md", "references/a.md"),
        ("[a](./references/a.md:12)", "references/a.md"),
        ("[a](references/a_(old).md)", "references/a_(old).md"),
        ("See **references/a.md**.", "references/a.md"),
        ("See @references/a.md", "references/a.md"),
        ("See `references/my notes.md`.", "references/my notes.md"),
        ("请阅读references/指南.md获取规则", "references/指南.md"),
        ("See `templates/a.md`.", "assets/templates/a.md"),
        ("Run `.claude/skills/demo/scripts/a.py`.", "scripts/a.py"),
        ("Run `demo/scripts/a.py`.", "scripts/a.py"),
    ],
)
def test_spellings_of_a_shipped_file(text, path):
    assert resource_statuses(make_skill({path: "text"}, body=f"{text}\n")) == [(path, "found")]


def test_documents_that_link_to_each_other_are_read_once():
    files = {"docs/a.md": "[b](b.md)", "docs/b.md": "[a](a.md) [c](c.md)"}
    references = resources(make_skill(files, body="[a](docs/a.md)\n"))
    assert [each.path for each in references] == ["docs/a.md", "docs/b.md", "docs/a.md", "docs/c.md"]


def test_a_lone_file_has_no_known_resources():
    path = make_skill(body="Run `scripts/a.py`.\n").source.path
    assert resources(Skill(Source(path=path, shown="-", boundary=path.parent, lone=True))) == []


@pytest.mark.skipif(os.name == "nt", reason="needs pipes and symbolic links")
def test_pipes_and_link_loops_do_not_block():
    skill = make_skill({"references/loop.md": Link("loop.md")}, body="[a](references/loop.md) [b](b.md)\n")
    os.mkfifo(skill.root / "b.md")
    assert resource_statuses(skill) == [("b.md", "found"), ("references/loop.md", "missing")]


@given(st.lists(st.sampled_from(PIECES), max_size=30))
def test_any_text_gives_references_that_point_into_it(pieces):
    skill = make_skill({"references/a.md": "", "scripts/a.py": ""}, body="".join(pieces))
    for reference in resources(skill):
        assert reference.mention.written
        assert (reference.status == "missing") != os.path.exists(skill.root / reference.path)
