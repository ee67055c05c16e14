"""Every skill file that Codex finds, in the order of its listing."""

import os
from collections import defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from msgspec.structs import replace

from skillgauge.hosts.codex import facts
from skillgauge.hosts.codex.config import Config, load_config
from skillgauge.hosts.codex.placing import place
from skillgauge.hosts.codex.reading import read_file
from skillgauge.hosts.codex.roots import Root, find_roots, system_root
from skillgauge.hosts.contract import Entry, Environment, Inventory, Notice, Placement, Reading
from skillgauge.system.lookups import real_path, remembered_for_object

_SCOPE_RANKS = {"admin": 0, "project": 1, "personal": 2, "plugin": 2}
_MOST_CLASHES = 50


def discover(environment: Environment) -> Inventory:
    config = load_config(environment)
    notices = list(config.notices)
    roots = find_roots(environment, config, notices)
    roots = [root for root in roots if root.scope != "system" and os.path.isdir(root.path)]
    entries: dict[str, Entry] = {}
    for root in roots:
        for path in _skill_files(root, notices):
            if (identity := _identity(path)) not in entries:
                entries[identity] = _entry(path, root, config, environment)
    return Inventory(
        entries=_arranged(list(entries.values()), config),
        roots=tuple(root.path for root in roots),
        notices=tuple(notices),
    )


def install(
    placements: Sequence[Placement], environment: Environment, known: Mapping[Path, Reading] | None = None
) -> Inventory:
    entries = []
    first_paths: dict[str, Path] = {}
    for placement in placements:
        reading = (known or {}).get(placement.path) or read_file(placement, environment.limits)
        scope = "plugin" if placement.plugin else "project"
        entry = Entry(placement=placement, reading=reading, scope=scope, rule="given by path")
        first = first_paths.setdefault(_identity(placement.path), placement.path)
        if first != placement.path:
            entry = replace(entry, state="shadowed", state_reason=f"it is the same file as {first}")
        entries.append(entry)
    config = load_config(environment)
    return Inventory(entries=_arranged(entries, config), roots=(), notices=config.notices)


def _identity(path: Path) -> str:
    """The real path, but a linked file stays apart from its target, since Codex ignores the link."""
    return os.path.join(real_path(os.path.dirname(path)), path.name)


def _skill_files(root: Root, notices: list[Notice]) -> Iterator[Path]:
    """Breadth first and in name order, which decides what is lost when the search is cut short."""
    queue = deque([(str(root.path), 0)])
    visited = {os.path.realpath(root.path)}
    entries_left, is_complete = facts.MAX_ENTRIES, True
    while queue and entries_left >= 0:
        folder, depth = queue.popleft()
        children = _children(folder, notices)
        for child in children[:entries_left]:
            if not os.path.isdir(child):
                if child.name == facts.SKILL_FILE and depth in root.depths:
                    yield Path(child.path)
            elif depth < root.depths[-1] and not child.name.startswith("."):
                real = os.path.realpath(child)
                if real in visited:
                    continue
                if len(visited) < facts.MAX_FOLDERS:
                    visited.add(real)
                    queue.append((child.path, depth + 1))
                else:
                    is_complete = False
        entries_left -= len(children)
    if not is_complete or entries_left < 0:
        limits = f"{facts.MAX_FOLDERS:,} folders or {facts.MAX_ENTRIES:,} entries"
        notices.append(
            Notice(root.path, f"holds over {limits}, so Codex stops searching and can miss skills")
        )


def _children(folder: str, notices: list[Notice]) -> list[os.DirEntry[str]]:
    try:
        with os.scandir(folder) as children:
            return sorted(children, key=lambda child: child.name)
    except OSError as error:
        notices.append(Notice(Path(folder), f"cannot be searched: {error.strerror or error}"))
        return []


def _entry(path: Path, root: Root, config: Config, environment: Environment) -> Entry:
    placement = replace(place(path), excluded_because=None)
    if root.plugin:
        placement = replace(placement, plugin=root.plugin, plugin_root=root.plugin_root)
    reading = read_file(placement, environment.limits)
    read_only = root.scope in ("plugin", "admin")
    entry = Entry(placement=placement, reading=reading, scope=root.scope, rule=root.rule, read_only=read_only)
    if not reading.loaded or config.is_enabled(reading.name, path):
        return entry
    reason = f"`[[skills.config]]` in {config.user_file} switches it off"
    reading = replace(reading, listed=False, description=None, user_invocable=False, unlisted_because=reason)
    return replace(entry, reading=reading, state="disabled", state_reason=reason)


def _arranged(entries: list[Entry], config: Config) -> tuple[Entry, ...]:
    """Sorted, and marked where a shared name stops `$name` from reaching any of its owners."""
    entries.sort(
        key=lambda entry: (_SCOPE_RANKS[entry.scope], entry.reading.name, _identity(entry.placement.path))
    )
    owners: defaultdict[str, list[Path]] = defaultdict(list)
    if config.settings.skills.bundled.enabled:
        for name, path in system_skills(config).items():
            owners[name].append(path)
    for entry in filter(_is_mentionable, entries):
        owners[entry.reading.name].append(entry.placement.path)

    def marked(entry: Entry) -> Entry:
        rivals = owners[entry.reading.name][:_MOST_CLASHES] if _is_mentionable(entry) else []
        return replace(entry, clashes_with=tuple(path for path in rivals if path != entry.placement.path))

    return tuple(map(marked, entries))


def _is_mentionable(entry: Entry) -> bool:
    return entry.state == "active" and entry.reading.user_invocable


@remembered_for_object
def system_skills(config: Config) -> Mapping[str, Path]:
    """Those that no `[[skills.config]]` table switches off, with the file that each is unpacked to."""
    names = (*facts.LISTED_SYSTEM_SKILLS, *facts.EXPLICIT_SYSTEM_SKILLS)
    paths = {name: system_root(config).path / name / facts.SKILL_FILE for name in names}
    return {name: path for name, path in paths.items() if config.is_enabled(name, path)}
