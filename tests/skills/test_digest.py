import os
import shutil
from pathlib import Path

import pytest

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.skills.digest import bytes_digest, content_hash
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from tests.support.cli import skillgauge
from tests.support.registry import BODY, CASES, add_skill, document, tool
from tests.support.trees import Link, write_tree

PAGE = Path("skills/notes/EVAL.md")


def hashed(folder="skills/notes", context=None, **options):
    source = Source(path=Path(folder, "SKILL.md").absolute(), shown=f"{folder}/SKILL.md", boundary=Path.cwd())
    return content_hash(Skill(source, context), **options)


@pytest.mark.parametrize(
    "change",
    [
        lambda skill: write_tree(skill, {".hidden": ""}),
        lambda skill: write_tree(skill, {"big.bin": b"\0" * 100_000 + b"\1" + b"\0" * 100_000}),
        lambda skill: write_tree(
            skill, {"scripts/count.py": tool()["scripts/count.py"].replace("\n", "\r\n")}
        ),
        lambda skill: write_tree("shared", {"a.md": "other"}),
        lambda skill: (skill / "big.bin").rename(skill / "large.bin"),
        pytest.param(
            lambda skill: (skill / "scripts/count.py").chmod(0o755),
            marks=pytest.mark.skipif(os.name == "nt", reason="Windows has no execute bit"),
        ),
    ],
)
def test_any_change_changes_it(change):
    write_tree("shared", {"a.md": "shared"})
    skill = add_skill({**tool(), "big.bin": b"\0" * 200_001, "common": Link("../../shared")})
    before = hashed()
    change(skill)

    assert hashed() != before


def test_the_place_and_the_line_ends_of_prose_do_not():
    add_skill(document())
    add_skill({"SKILL.md": document()["SKILL.md"].replace("\n", "\r\n")}, "elsewhere")

    assert hashed() == hashed("elsewhere")


def test_a_file_of_ours_is_left_out_while_unchanged_and_unnamed():
    own = {"eval_set.json": bytes_digest(b"[]")}
    add_skill(document())
    before = hashed()
    add_skill({"eval_set.json": "[]"})
    assert hashed(own_files=own) == before != hashed()

    add_skill({"eval_set.json": "[1]"})
    assert hashed(own_files=own) != before

    add_skill({**document(body=BODY + "Read eval_set.json\n"), "eval_set.json": "[]"})
    assert hashed(own_files=own) == hashed()


@pytest.mark.parametrize("page", [{}, {"EVAL.md": f"## Manual Assessment\n\nSomeone else's 4/4\n\n{CASES}"}])
def test_it_survives_a_review_and_its_sync_but_not_an_edit_of_the_report(page):
    add_skill({**document(), **page})
    before = hashed()
    for flags in ((), ("--sync-front-matter",), ("--require", "judge"), ("--sync-front-matter",)):
        skillgauge("gate", "skills/notes", *flags)
        assert hashed() == before

    text = PAGE.read_text(encoding="utf-8")
    for old in ("None.", "reviewer: AI-Evaluator", "**Skill type:**", "| --- | --- | --- |"):
        PAGE.write_text(text.replace(old, f"{old} hidden"), encoding="utf-8")
        assert hashed() != before


def test_a_report_that_was_not_written_here_is_content():
    add_skill(document())
    before = hashed()
    skillgauge("gate", "skills/notes")
    shutil.copytree("skills/notes", "copy")

    assert hashed("copy") != before


def test_a_skill_that_cannot_be_listed_in_full_has_no_hash():
    add_skill({**tool(), "a": "", "b": ""})

    with pytest.raises(SkillgaugeError, match="cannot be hashed"):
        hashed(context=Context(limits=Limits(files=2)))
