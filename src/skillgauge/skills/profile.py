"""Deciding a skill's profile."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from skillgauge.hosts.contract import HostFacts
from skillgauge.hosts.plugins import manifest_in
from skillgauge.hosts.registry import HOSTS, READERS
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.profile import Profile
from skillgauge.parse.frontmatter import Frontmatter
from skillgauge.skills.source import Source

PORTABLE = "portable"


def declare_profile(text: str) -> Profile:
    """Read `portable`, a host's id, or several ids joined by `+` or commas."""
    names = {name.strip().lower() for name in text.replace(",", "+").split("+")}
    if unknown := names - {PORTABLE, *READERS}:
        choices = ", ".join((PORTABLE, *READERS))
        raise SkillgaugeError(f"unknown profile {min(unknown)!r}: choose from {choices}, or join them with +")
    return _profile(list(READERS) if PORTABLE in names else list(names), True, ("declared",))


def infer_profile(source: Source, frontmatter: Frontmatter, plugin_root: Path | None) -> Profile:
    paths = (source.path, *source.links)
    folders = {
        host: next(filter(None, map(m.facts.skill_folder_of, paths)), None) for host, m in HOSTS.items()
    }
    # A plugin's repository can keep skills for its own developers, and those are not the plugin's.
    inside = plugin_root and Path("/", _below(source.path, plugin_root))
    if inside and any(m.facts.skill_folder_of(inside) for m in HOSTS.values()):
        plugin_root = None
    signs = {
        host: list(_signs(model.facts, source, frontmatter, folders[host], plugin_root))
        for host, model in HOSTS.items()
    }
    if hosts := [host for host, found in signs.items() if found]:
        return _profile(hosts, False, tuple(sign for host in hosts for sign in signs[host]))
    return _profile(list(READERS), False, ("nothing ties it to one host",))


def _profile(hosts: Sequence[str], declared: bool, evidence: tuple[str, ...]) -> Profile:
    ordered = tuple(host for host in READERS if host in hosts)
    name = PORTABLE if len(ordered) == len(READERS) else "+".join(ordered)
    return Profile(name, ordered, declared, evidence)


def _below(path: Path, folder: Path) -> str:
    return path.as_posix().removeprefix(folder.as_posix())


def _signs(
    facts: HostFacts, source: Source, frontmatter: Frontmatter, folder: str | None, plugin_root: Path | None
) -> Iterator[str]:
    if source.kind == "command":
        yield from ["it is a command file"] if facts.reads_commands else []
        return
    if folder:
        yield f"it is in {folder}"
    elif any(entry.reading.host == facts.id for entry in source.entries or ()):
        yield f"{facts.title} finds it"
    manifest = facts.plugin_manifest
    if manifest and plugin_root and manifest_in(str(plugin_root), (manifest,)):
        yield f"its plugin has {manifest}"
    own_file = facts.guard.file if facts.guard and facts.guard.file != "SKILL.md" else None
    if own_file and not source.lone and os.path.isfile(f"{source.path.parent}/{own_file}"):
        yield f"it has {own_file}"
    if own_fields := [key for key in frontmatter.fields if _only_known_to(key, facts)]:
        yield f"it sets {', '.join(own_fields)}"


def _only_known_to(key: str, facts: HostFacts) -> bool:
    return key in facts.fields and sum(key in reader.facts.fields for reader in READERS.values()) == 1
