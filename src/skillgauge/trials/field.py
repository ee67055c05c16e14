"""A skill among those that it competes with on one host."""

import os

from msgspec import Struct

from skillgauge.hosts.contract import Entry, Environment
from skillgauge.hosts.registry import HOSTS
from skillgauge.skills.locate import Located
from skillgauge.skills.skill import Skill


class Field(Struct, frozen=True):
    target: Entry
    everyone: tuple[Entry, ...]  # in the host's order, with any that are not installed last
    notes: tuple[str, ...]

    @property
    def name(self) -> str:
        return self.target.reading.name

    @property
    def neighbours(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.everyone if entry is not self.target)


def field_of(located: Located, host_id: str, environment: Environment, *, alone: bool = False) -> Field:
    """The neighbours are the listed skills that are installed, and those in the folders beside this one."""
    host, skill = HOSTS[host_id], located.skill
    installed = (located.installed.inventories or {})[host_id].entries
    real = os.path.realpath(skill.source.path)
    own = [entry for entry in installed if os.path.realpath(entry.placement.path) == real]
    target = next((entry for entry in own if entry.state == "active" and entry.reading.listed), None)
    notes = []
    if target is None:
        target = host.install([skill.placements[host_id]], environment).entries[0]
        if (
            own
            and target.reading.listed
            and (reason := own[0].state_reason or own[0].reading.unlisted_because)
        ):
            notes.append(
                f"It is tested as if listed, though {host.facts.title} does not list it here: {reason}."
            )
    if alone:
        return Field(target, (target,), tuple(notes))

    siblings = [host.place(source.path) for source in located.siblings]
    named: dict[str, Entry] = {}
    for entry in (*installed, *host.install(siblings, environment).entries):
        if entry.state != "active" or not entry.reading.listed:
            continue
        if entry is target or not _is_copy(entry, target, skill):
            named.setdefault(entry.reading.name, entry)
        elif os.path.realpath(entry.placement.path) != real:
            notes.append(
                f"The copy at {entry.placement.path} is left out, so it cannot take this one's requests."
            )
    named.setdefault(target.reading.name, target)
    return Field(target, tuple(named.values()), tuple(dict.fromkeys(notes)))


def _is_copy(entry: Entry, target: Entry, skill: Skill) -> bool:
    theirs, ours = entry.reading, target.reading
    same_leaf = theirs.name.rpartition(":")[2] == ours.name.rpartition(":")[2]
    return theirs.name in (ours.name, skill.name) or (same_leaf and theirs.description == ours.description)
