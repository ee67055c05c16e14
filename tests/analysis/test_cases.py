"""A skill's own trigger cases, when their file is a link."""

from pathlib import Path

import pytest

from skillgauge.analysis.cases import own_cases
from tests.support.rules import open_skill
from tests.support.trees import Link, skill_md, write_tree

CASES = '[{"query": "make a chart", "should_trigger": true}]'


@pytest.mark.parametrize(("target", "is_read"), [("../kept.json", True), ("../../private.json", False)])
def test_a_linked_skill_may_link_to_its_own_cases_only(target, is_read):
    files = {"SKILL.md": skill_md(), "kept.json": CASES, "evals/triggers.json": Link(target)}
    write_tree("source", {"private.json": CASES, **{f"demo/{name}": it for name, it in files.items()}})
    write_tree("project", {"demo": Link("../source/demo")})

    found = own_cases(open_skill(Path("project/demo/SKILL.md").absolute(), Path("project").absolute()))

    assert (len(found.cases), len(found.problems)) == (is_read, not is_read)
