"""The skills that the hosts find on this machine, from the working directory."""

import os
from collections.abc import Sequence
from pathlib import Path

from skillgauge.hosts.contract import Entry, Environment, Inventory
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.skills.scope import Oddity, Scope
from skillgauge.skills.source import Source
from skillgauge.skills.walk import MISNAMED_FOLDERS, Walk
from skillgauge.system.paths import absolute, repository_root, show


def current_environment(
    limits: Limits, add_dirs: Sequence[Path | str] = (), plugin_dirs: Sequence[Path | str] = ()
) -> Environment:
    for folder in (*add_dirs, *plugin_dirs):
        if not os.path.isdir(folder):
            raise SkillgaugeError(f"{folder}: no such folder")
    return Environment(
        cwd=Path.cwd(),
        home=Path.home(),
        variables=dict(os.environ),
        add_dirs=tuple(map(absolute, add_dirs)),
        plugin_dirs=tuple(map(absolute, plugin_dirs)),
        limits=limits,
    )


def blank_environment(limits: Limits) -> Environment:
    """A machine with no settings, for skills given by path: their verdicts are the same for everyone."""
    nowhere = absolute(os.devnull) / "blank"
    return Environment(cwd=nowhere, home=nowhere, system_root=nowhere, limits=limits)


def installed_scope(environment: Environment) -> Scope:
    inventories = {host: model.discover(environment) for host, model in HOSTS.items()}
    found: dict[str, list[Entry]] = {}
    for inventory in inventories.values():
        for entry in inventory.entries:
            found.setdefault(os.path.realpath(entry.placement.path), []).append(entry)
    sources = {real: _source(entries) for real, entries in found.items()}
    oddities = [
        Oddity("host-settings", show(notice.path), notice.detail, notice.line)
        for inventory in inventories.values()
        for notice in inventory.notices
    ]
    for root in (*_skill_folders(inventories), *_misnamed_folders(environment)):
        walk = Walk(root)
        oddities += (Oddity(kind, show(path), detail) for kind, path, detail in walk.oddities)
        for path in walk.skill_files:
            missed = Source(path=path, shown=show(path), boundary=_boundary(path), entries=())
            sources.setdefault(os.path.realpath(path), missed)
    return Scope(list(sources.values()), list(dict.fromkeys(oddities)), inventories)


def _skill_folders(inventories: dict[str, Inventory]) -> list[Path]:
    return list(dict.fromkeys(root for inventory in inventories.values() for root in inventory.roots))


def _misnamed_folders(environment: Environment) -> list[Path]:
    places = (environment.home, environment.cwd, repository_root(environment.cwd) or environment.cwd)
    candidates = (place / folder for place in dict.fromkeys(places) for folder in MISNAMED_FOLDERS)
    return list(filter(os.path.isdir, candidates))


def _source(entries: list[Entry]) -> Source:
    paths = sorted(dict.fromkeys(entry.placement.path for entry in entries), key=_passes_a_link)
    placement = next(entry.placement for entry in entries if entry.placement.path == paths[0])
    return Source(
        path=paths[0],
        shown=show(paths[0]),
        boundary=placement.plugin_root or _boundary(paths[0]),
        kind=placement.kind,
        links=tuple(paths[1:]),
        entries=tuple(entries),
    )


def _passes_a_link(path: Path) -> tuple[bool, bool]:
    return os.path.islink(path), os.path.islink(path.parent)


def _boundary(path: Path) -> Path:
    return repository_root(path.parent) or path.parent.parent
