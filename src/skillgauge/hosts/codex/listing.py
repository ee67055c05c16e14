"""The list of skills that Codex puts before its model."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from skillgauge.hosts.codex import facts
from skillgauge.hosts.codex.budget import Layout, Line, budget_for, lay_out
from skillgauge.hosts.codex.config import Config, load_config
from skillgauge.hosts.codex.discovery import system_skills
from skillgauge.hosts.codex.roots import Root, find_roots, project_root, system_root
from skillgauge.hosts.contract import (
    Entry,
    Environment,
    Fate,
    Inventory,
    ListedSkill,
    Listing,
    ListingOptions,
)
from skillgauge.system.lookups import remembered, remembered_for_object


class _Candidate(Struct, frozen=True):
    name: str
    description: str  # for a system skill, filler of the same length
    root: Root
    path: str  # below the root, where Codex would find it
    entry: Entry | None = None  # None for a system skill


def listing(inventory: Inventory, environment: Environment, options: ListingOptions) -> Listing:
    config = load_config(environment)
    settings = config.settings
    model = options.model or settings.model or facts.DEFAULT_MODEL
    budget, source = budget_for(model, options.budget, settings)
    described = (
        not settings.features.omit_skill_descriptions
        if options.descriptions is None
        else options.descriptions
    )
    bundled = settings.skills.bundled.enabled if options.bundled is None else options.bundled

    roots = _roots(environment)
    candidates = [*(_system_candidates(config) if bundled else ()), *_candidates(inventory, roots, config)]
    available = budget if settings.skills.include_instructions else 0
    layout = min(_layouts(candidates, roots, described, available), key=Layout.loss)
    skills = tuple(map(_listed, candidates, layout.lines, layout.kept))
    return Listing(
        host=facts.FACTS.id,
        model=model,
        skills=skills,
        budget=budget,
        used=layout.cost,
        unit="tokens",
        budget_source=source,
        shows_descriptions=described,
        notes=tuple(_notes(skills, config, described, layout.table_cost)),
    )


@remembered_for_object
def _roots(environment: Environment) -> list[Root]:
    return find_roots(environment, load_config(environment), [])


@remembered_for_object
def _system_candidates(config: Config) -> tuple[_Candidate, ...]:
    return tuple(
        _Candidate(name, "x" * length, system_root(config), str(path))
        for name, path in system_skills(config).items()
        if (length := facts.LISTED_SYSTEM_SKILLS.get(name))
    )


@remembered_for_object
def _stand_in(config: Config) -> Root:
    """Where a skill that is given by path is supposed to be."""
    return project_root(config.project_folders[-1])


@remembered
def _resolved(folder: Path) -> str:
    return os.path.realpath(folder)


def _candidates(inventory: Inventory, roots: list[Root], config: Config) -> Iterator[_Candidate]:
    searched = {root.path: root for root in roots if root.path in inventory.roots}
    stand_in = _stand_in(config)
    for entry in inventory.entries:
        if entry.state != "active" or entry.reading.description is None:
            continue
        path = entry.placement.path
        root = (
            next((searched[folder] for folder in path.parents if folder in searched), None)
            if searched
            else None
        )
        supposed = os.path.join(stand_in.path, os.path.basename(os.path.dirname(path)), facts.SKILL_FILE)
        found_at = str(path) if root else supposed
        yield _Candidate(entry.reading.name, entry.reading.description, root or stand_in, found_at, entry)


def _layouts(candidates: list[_Candidate], roots: list[Root], described: bool, budget: int) -> list[Layout]:
    """Codex tries absolute paths, then aliases for the roots, and keeps whichever loses less."""
    plugin_sizes = Counter(candidate.root.plugin_root for candidate in candidates)

    def base(root: Root) -> Path:
        # Plugins of one skill each share the alias of their marketplace.
        is_alone = root.plugin_root is not None and plugin_sizes[root.plugin_root] == 1
        return root.plugin_root.parents[1] if root.plugin_root and is_alone else root.path

    used = {candidate.root.path for candidate in candidates}
    bases = {root.path: base(root) for root in roots if root.path in used}
    real_paths = {path: _resolved(path) for path in bases.values()}
    numbers = {real: number for number, real in enumerate(dict.fromkeys(real_paths.values()))}
    absolute, aliased = [], []
    for candidate in candidates:
        folder = bases[candidate.root.path]
        real, rest = real_paths[folder], candidate.path.removeprefix(os.path.join(folder, ""))
        description = candidate.description if described else ""
        absolute.append(Line(candidate.name, description, f"{real}/{rest}".replace("\\", "/")))
        aliased.append(Line(candidate.name, description, f"r{numbers[real]}/{rest}".replace("\\", "/")))
    return [lay_out(absolute, [], budget), lay_out(aliased, list(numbers), budget)]


def _listed(candidate: _Candidate, line: Line, kept: int | None) -> ListedSkill:
    entry = candidate.entry
    return ListedSkill(
        name=line.name,
        description=line.description[:kept] if entry and kept else None,
        line=line.text(kept) if entry and kept is not None else None,
        path=entry.placement.path if entry else None,
        fate=_fate(entry, line, kept),
        cost=0 if kept is None else line.cost(kept),
        full_cost=line.cost(len(line.description)),
    )


def _fate(entry: Entry | None, line: Line, kept: int | None) -> Fate:
    if kept is None:
        return "omitted"
    if kept == 0:
        return "name-only"
    if kept < len(line.description):
        return "shortened"
    return "capped" if entry and entry.reading.uncapped_length > facts.DESCRIPTION_CAP else "whole"


def _notes(skills: tuple[ListedSkill, ...], config: Config, described: bool, table: int) -> Iterator[str]:
    if not config.settings.skills.include_instructions:
        yield "`skills.include_instructions = false` removes the whole listing. `$name` still works."
        return
    if config.settings.features.omit_skill_descriptions:
        default = f"By default Codex {facts.FACTS.observed_on} lists only names and paths"
        effect = "and so does your configuration" if described else "so a description cannot steer its choice"
        yield (
            f"{default}, {effect}. To show descriptions, set `omit_skill_descriptions = false` "
            f"under `[features]` in {config.user_file}, or run `codex --disable omit_skill_descriptions`."
        )
    if table:
        yield f"The table of skill folders above the listing takes {table:,} of the tokens used."
    fates = {skill.fate for skill in skills}
    if "omitted" in fates:
        yield "The names alone are over the budget, so Codex leaves out the last skills, personal ones first."
    elif described and fates & {"shortened", "name-only"}:
        yield "Codex shortens the descriptions to fit, in mid-word and without a warning."
