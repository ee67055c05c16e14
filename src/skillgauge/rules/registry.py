"""Finds the rules. Each is a module `<category>/<rule_id>.py` whose docstring is its manual page.

A rule module has a `SEVERITY` and one of:

- `check(skill)`, which yields Hits;
- `check_collection(collection)`, which yields (member or None, Hit) pairs.

A module whose name starts with an underscore holds what a category's rules share.
"""

import importlib
import os
from collections.abc import Callable, Iterable
from functools import cache
from typing import TYPE_CHECKING

from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import join
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

if TYPE_CHECKING:
    from skillgauge.rules.collection import Collection, Member


class Rule(Struct, frozen=True):
    id: str
    category: str
    severity: Severity
    manual: str
    check: Callable[[Skill], Iterable[Hit]] | None
    check_collection: "Callable[[Collection], Iterable[tuple[Member | None, Hit]]] | None"

    @property
    def summary(self) -> str:
        return self.manual.partition("\n")[0]


def load_rule(category: str, module_name: str) -> Rule:
    module = importlib.import_module(f"{__package__}.{category}.{module_name}")
    return Rule(
        module_name.replace("_", "-"),
        category,
        module.SEVERITY,
        (module.__doc__ or "").strip(),
        getattr(module, "check", None),
        getattr(module, "check_collection", None),
    )


def rule_modules() -> list[tuple[str, str]]:
    """The category and module name of every rule, without importing any."""
    root = os.path.dirname(__file__)
    return sorted(
        (category.name, file.removesuffix(".py"))
        for category in os.scandir(root)
        if category.is_dir() and not category.name.startswith("_")
        for file in os.listdir(category)
        if file.endswith(".py") and not file.startswith(("_", "."))
    )


@cache
def all_rules() -> dict[str, Rule]:
    rules = (load_rule(category, name) for category, name in rule_modules())
    return {rule.id: rule for rule in rules}


def select_rules(names: Iterable[str], also: Iterable[str] = ()) -> set[str]:
    """The ids of the rules that `names` stand for. Each is a rule or a category, or several with commas.

    `also` are the ids of rules from elsewhere, which no category stands for.
    """
    known = [(category, module.replace("_", "-")) for category, module in rule_modules()]
    known += ((rule, rule) for rule in also)
    selected = set()
    for name in (part.strip().lower().replace("_", "-") for text in names for part in text.split(",")):
        matches = {rule for category, rule in known if name in (category, rule)}
        if not matches:
            import difflib

            close = difflib.get_close_matches(name, {word for pair in known for word in pair}, n=3)
            advice = f"did you mean {join(close, word='or')}?" if close else "`skillgauge explain` lists them"
            raise SkillgaugeError(f"there is no rule or category named {name!r}; {advice}")
        selected |= matches
    return selected
