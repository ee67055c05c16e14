import importlib
import pkgutil
import re
from pathlib import Path

import pytest

import skillgauge
from skillgauge.system.patterns import lazy_pattern


def test_a_lazy_pattern_matches_as_a_compiled_one_does():
    pattern = lazy_pattern(r"a(b+)", re.IGNORECASE)
    assert pattern.search("xABB")[1] == "BB"
    assert pattern.sub(r"\1", "ab abb") == "b bb"
    assert pattern.match("xab") is None


def test_it_is_compiled_only_when_it_is_used():
    broken = lazy_pattern("(")
    assert broken.pattern == "("
    with pytest.raises(re.error):
        broken.search("")


def test_every_lazy_pattern_of_the_product_compiles():
    """Importing a module does not show that."""
    modules = [
        importlib.import_module(found.name)
        for found in pkgutil.walk_packages(skillgauge.__path__, "skillgauge.")
        if "lazy_pattern(" in Path(found.module_finder.find_spec(found.name).origin).read_text("utf-8")
    ]
    lazy = type(lazy_pattern(""))
    patterns = [value for module in modules for value in vars(module).values() if isinstance(value, lazy)]
    assert len(patterns) > 100
    assert all(pattern.groups >= 0 for pattern in patterns)
