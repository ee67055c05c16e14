"""From the files that were found to the skills of a session: settings, renames and clashes."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.hosts.claude_code import facts
from skillgauge.hosts.claude_code.reading import AWAITS_PATHS, Context, read, refused
from skillgauge.hosts.claude_code.settings import Settings
from skillgauge.hosts.contract import Entry, Failure, Placement, Reading, State
from skillgauge.model.limits import Limits
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.lookups import real_path, remembered

_MOST_RIVALS = 20
_PROJECT_SCOPES = frozenset({"project", "nested", "added"})


class Source(Struct, frozen=True):
    scope: str
    rule: str
    read_only: bool = False
    disabled_because: str | None = None
    qualifier: str | None = None  # on a clash its skills become `qualifier:name` and both load


class Candidate(Struct, frozen=True):
    placement: Placement
    source: Source
    reading: Reading | None = None  # if it has been read already


def settle(
    candidates: Sequence[Candidate], settings: Settings, limits: Limits, bundled: bool
) -> tuple[Entry, ...]:
    """Within each kind, `candidates` come in order of precedence. The entries come in listing order."""
    session = _Session(settings, limits)
    entries = [session.load(candidate) for candidate in candidates]
    entries = session.qualify(entries, [candidate.source for candidate in candidates])
    entries.sort(key=_listing_group)
    entries = _drop_taken_aliases(session.resolve_clashes(entries), bundled)
    return tuple(map(session.override, entries))


def _listing_group(entry: Entry) -> int:
    is_command = entry.placement.kind == "command"
    if entry.placement.plugin:
        return 2 if is_command else 3
    return 4 if entry.reading.name != entry.placement.name else int(is_command)


class _Session:
    def __init__(self, settings: Settings, limits: Limits) -> None:
        self._settings = settings
        self._limits = limits
        self._first_paths: dict[tuple[Path | None, str], Path] = {}

    def load(self, candidate: Candidate) -> Entry:
        placement, source = candidate.placement, candidate.source
        reading = candidate.reading or self._read(placement, source.scope)
        entry = Entry(
            placement=placement,
            reading=reading,
            scope=source.scope,
            rule=source.rule,
            read_only=source.read_only,
        )
        if source.disabled_because:
            return _set_aside(entry, "disabled", source.disabled_because)
        if not reading.loaded:
            return entry
        identity = (placement.plugin_root, real_path(placement.path))
        if first := self._first_paths.get(identity):
            return _set_aside(entry, "shadowed", f"the same file already loads as {first}")
        self._first_paths[identity] = placement.path
        if source.scope == "nested":
            return _set_aside(
                entry, "deferred", f"it loads once the agent reads a file in {source.qualifier}/"
            )
        return (
            _set_aside(entry, "deferred", AWAITS_PATHS) if reading.unlisted_because == AWAITS_PATHS else entry
        )

    def _read(self, placement: Placement, scope: str, note: str = "") -> Reading:
        try:
            data = read_bytes(placement.path, facts.MOST_OTHER_BYTES + 1, truncate=True)
        except UnreadableError as error:
            return refused(placement, Failure("unreadable", f"the file {error}"))
        context = Context(self._settings.skill_listing_max_desc_chars, scope in _PROJECT_SCOPES, note)
        return read(data, placement, self._limits, context)

    def qualify(self, entries: list[Entry], sources: list[Source]) -> list[Entry]:
        """Puts its folder before the name of each added or nested skill whose name is not its own."""
        present = [entry.reading.loaded and entry.state in ("active", "deferred") for entry in entries]
        claims = Counter(entry.reading.name for entry, counts in zip(entries, present, strict=True) if counts)
        return [
            self._qualified(entry, source.qualifier)
            if counts and source.qualifier and claims[entry.reading.name] > 1
            else entry
            for entry, source, counts in zip(entries, sources, present, strict=True)
        ]

    def _qualified(self, entry: Entry, folder: str) -> Entry:
        name = entry.reading.name
        note = (
            f' (scoped to {folder}/ — use this instead of the unscoped "{name}" skill'
            f" when the files being changed are under {folder}/)"
        )
        reading = self._read(entry.placement, entry.scope, note) if entry.reading.listed else entry.reading
        return replace(entry, reading=replace(reading, name=f"{folder}:{name}", alias=None))

    def resolve_clashes(self, entries: list[Entry]) -> list[Entry]:
        rivals: dict[str, list[Entry]] = {}
        for entry in filter(_is_live, entries):
            rivals.setdefault(entry.reading.name, []).append(entry)
        return [
            self._against(entry, rivals[entry.reading.name]) if _is_live(entry) else entry
            for entry in entries
        ]

    def _against(self, entry: Entry, rivals: list[Entry]) -> Entry:
        if len(rivals) == 1:
            return entry
        own = _digest(entry.placement.path)
        paths = (rival.placement.path for rival in rivals[:_MOST_RIVALS])
        clashing = replace(entry, clashes_with=tuple(path for path in paths if _digest(path) != own))
        # The user gets the first of the name. The model gets the first that is not hidden from it.
        shown = next((rival for rival in rivals if rival.reading.listed), None)
        if entry is rivals[0] or entry is shown:
            return clashing
        return _set_aside(
            clashing, "shadowed", f"{rivals[0].placement.path} has the same name and comes first"
        )

    def override(self, entry: Entry) -> Entry:
        choice = None if entry.placement.plugin else self._settings.skill_overrides.get(entry.reading.name)
        if choice in (None, "on") or not entry.reading.loaded or entry.state == "shadowed":
            return entry
        if choice == "name-only":
            return replace(entry, name_only=True)
        reason = f"`skillOverrides` sets it to `{choice}`"
        return _set_aside(entry, "disabled" if choice == "off" else entry.state, reason)


@remembered
def _digest(path: Path) -> int | None:
    try:
        return hash(read_bytes(path, facts.MOST_OTHER_BYTES, truncate=True))
    except UnreadableError:
        return None


def _is_live(entry: Entry) -> bool:
    return entry.reading.loaded and entry.state == "active"


def _set_aside(entry: Entry, state: State, reason: str) -> Entry:
    reading = entry.reading
    if reading.listed:
        reading = replace(reading, listed=False, description=None, unlisted_because=reason)
    return replace(entry, reading=reading, state=state, state_reason=None if state == "active" else reason)


def _drop_taken_aliases(entries: list[Entry], bundled: bool) -> list[Entry]:
    taken = {entry.reading.name for entry in entries if _is_live(entry)}
    if bundled:
        taken |= {skill.name for skill in facts.BUNDLED_SKILLS} | facts.UNLISTED_BUNDLED_SKILLS
    settled = []
    for entry in entries:
        alias = entry.reading.alias if _is_live(entry) else None
        settled.append(
            replace(entry, reading=replace(entry.reading, alias=None)) if alias in taken else entry
        )
        if alias:
            taken.add(alias)
    return settled
