"""A skill's files are dropped once it has been examined."""

import gc

import pytest

import skillgauge
from skillgauge.skills.skill import Skill
from tests.support.trees import write_tree


@pytest.mark.parametrize("description", ["Sound YAML.", "Repaired: by one host", "[never closed\n  - : : ["])
def test_no_skill_waits_for_the_cycle_collector(description):
    write_tree(".", {"demo/SKILL.md": f"---\nname: demo\ndescription: {description}\n---\nDo it.\n"})
    gc.collect()
    gc.disable()
    try:
        before = sum(type(each) is Skill for each in gc.get_objects())
        skillgauge.audit("demo")
        assert sum(type(each) is Skill for each in gc.get_objects()) == before
    finally:
        gc.enable()
