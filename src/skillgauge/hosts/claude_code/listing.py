"""The first listing that the model gets, and who loses a description when it is over budget."""

import math
import time
from collections.abc import Mapping
from functools import cache

from msgspec.structs import replace

from skillgauge.hosts.claude_code import facts, models
from skillgauge.hosts.claude_code.settings import Configuration, Usage, load_configuration
from skillgauge.hosts.claude_code.strings import units
from skillgauge.hosts.contract import Entry, Environment, Inventory, ListedSkill, Listing, ListingOptions
from skillgauge.system.width import display_width

_BUDGET_VARIABLE = "SLASH_COMMAND_TOOL_CHAR_BUDGET"
_HALF_LIFE_SECONDS = 7 * 24 * 3600
_LEAST_RECENCY = 0.1


def listing(inventory: Inventory, environment: Environment, options: ListingOptions) -> Listing:
    configuration = load_configuration(environment)
    variables = configuration.variables
    chosen = options.model or variables.get("ANTHROPIC_MODEL") or configuration.settings.model or "default"
    model = models.full_name(chosen, variables)
    budget, budget_source = _budget(model, configuration, options)

    skills = [
        _listed(entry) for entry in inventory.entries if entry.state == "active" and entry.reading.listed
    ]
    bundled = _bundled(configuration, options, taken={skill.name for skill in skills})
    overrides = configuration.settings.skill_overrides
    skills += [_listed_bundled(skill, overrides.get(skill.name) == "name-only") for skill in bundled]
    pinned = {skill.name for skill in bundled if skill.pinned}
    skills = _fit(skills, budget, pinned, configuration.state.skill_usage)

    notes = []
    if models.find_model(model) is None:
        notes.append(f"The model {model} is not known, so it is given the budget of a current Claude model.")
    if share := sum(skill.cost + 1 for skill in skills if skill.name in pinned):
        notes.append(
            f"Bundled skills take {share:,} characters first. `disableBundledSkills` frees most of that."
        )
    return Listing(
        host=facts.FACTS.id,
        model=model,
        skills=tuple(skills),
        budget=budget,
        used=_total(skills),
        unit="characters",
        budget_source=budget_source,
        notes=tuple(notes),
    )


def _budget(model: str, configuration: Configuration, options: ListingOptions) -> tuple[int, str]:
    if options.budget is not None:
        return options.budget, "the budget that was asked for"
    if stated := models.positive_integer(configuration.variables.get(_BUDGET_VARIABLE, "")):
        return stated, f"set by {_BUDGET_VARIABLE}"
    window = models.context_window(model, configuration.variables)
    per_token = (models.find_model(model) or facts.CURRENT_MODEL).characters_per_token
    fraction = configuration.settings.skill_listing_budget_fraction
    source = f"{fraction * 100:g}% of a {window:,}-token window, at {per_token} characters a token"
    return max(int(window * per_token * fraction), 1), source


def _bundled(
    configuration: Configuration, options: ListingOptions, taken: set[str]
) -> list[facts.BundledSkill]:
    settings = configuration.settings

    def is_listed(skill: facts.BundledSkill) -> bool:
        if skill.name in taken or settings.skill_overrides.get(skill.name) in ("off", "user-invocable-only"):
            return False
        if options.bundled is not None:
            return options.bundled
        return (
            bool(settings.enabled_plugins.get(skill.plugin, True))
            if skill.plugin
            else configuration.bundles_skills
        )

    return list(filter(is_listed, facts.BUNDLED_SKILLS))


def _head(name: str, alias: str | None) -> str:
    return f"- {name} ({alias})" if alias else f"- {name}"


def _listed(entry: Entry) -> ListedSkill:
    reading = entry.reading
    description = None if entry.name_only else reading.description
    line = _head(reading.name, reading.alias) + ("" if description is None else f": {description}")
    cost = display_width(line)
    return ListedSkill(
        name=reading.name,
        alias=reading.alias,
        description=description,
        line=line,
        path=entry.placement.path,
        fate="name-only"
        if description is None
        else "capped"
        if units(description) < reading.uncapped_length
        else "whole",
        cost=cost,
        full_cost=cost,
    )


@cache
def _listed_bundled(skill: facts.BundledSkill, name_only: bool) -> ListedSkill:
    whole = ListedSkill(
        name=skill.name,
        description=None,
        line=None,
        path=None,
        fate="whole",
        cost=skill.cost,
        full_cost=skill.cost,
    )
    bare = _name_only(whole)
    return replace(bare, full_cost=bare.cost) if name_only else whole


def _name_only(skill: ListedSkill) -> ListedSkill:
    head = _head(skill.name, skill.alias)
    return replace(
        skill, description=None, line=skill.line and head, fate="name-only", cost=display_width(head)
    )


def _total(skills: list[ListedSkill]) -> int:
    return max(sum(skill.cost + 1 for skill in skills) - 1, 0)


def _fit(
    skills: list[ListedSkill], budget: int, pinned: set[str], usage: Mapping[str, Usage]
) -> list[ListedSkill]:
    """Starts from names only, then gives back each description that still fits, most used first."""
    if _total(skills) <= budget:
        return skills
    fitted = [skill if skill.name in pinned else _name_only(skill) for skill in skills]
    room = budget - _total(fitted)
    now = time.time()
    for index in sorted(range(len(skills)), key=lambda index: -_rank(usage.get(skills[index].name), now)):
        extra = skills[index].cost - fitted[index].cost
        if extra <= room:
            room -= extra
            fitted[index] = skills[index]
    return fitted


def _rank(usage: Usage | None, now: float) -> float:
    if usage is None:
        return 0
    half_lives = max(now - usage.last_used_at / 1000, 0) / _HALF_LIFE_SECONDS
    return usage.usage_count * max(math.pow(0.5, half_lives), _LEAST_RECENCY)
