"""Deciding a skill's profile."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from skillgauge.hosts.contract import HostFacts, Placement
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


def infer_profile(source: Source, frontmatter: Frontmatter, placements: Mapping[str, Placement]) -> Profile:
    signs = {
        host: list(_signs(model.facts, source, frontmatter, placements[host]))
        for host, model in HOSTS.items()
    }
    if hosts := [host for host, found in signs.items() if found]:
        return _profile(hosts, False, tuple(sign for host in hosts for sign in signs[host]))
    return _profile(list(READERS), False, ("nothing ties it to one host",))


def _profile(hosts: Sequence[str], declared: bool, evidence: tuple[str, ...]) -> Profile:
    ordered = tuple(host for host in READERS if host in hosts)
    return Profile(
        PORTABLE if len(ordered) == len(READERS) else "+".join(ordered), ordered, declared, evidence
    )


def _signs(facts: HostFacts, source: Source, frontmatter: Frontmatter, placement: Placement) -> Iterator[str]:
    folders = (
        folder
        for folder in facts.skill_folders
        for path in (source.path, *source.links)
        if _is_in(path, folder)
    )
    if folder := next(folders, None):
        yield f"it is in {folder}"
    elif any(entry.reading.host == facts.id for entry in source.entries or ()):
        yield f"{facts.title} finds it"
    if source.kind == "command":
        if facts.reads_commands:
            yield "it is a command file"
        return
    manifest = facts.plugin_manifest
    if manifest and placement.plugin_root and (placement.plugin_root / manifest).is_file():
        yield f"its plugin has {manifest}"
    own_file = facts.guard.file if facts.guard and facts.guard.file != "SKILL.md" else None
    if own_file and not source.lone and (source.path.parent / own_file).is_file():
        yield f"it has {own_file}"
    if own_fields := [key for key in frontmatter.fields if _only_known_to(key, facts)]:
        yield f"it sets {', '.join(own_fields)}"


def _is_in(path: Path, folder: str) -> bool:
    return f"/{folder}/" in path.as_posix()


def _only_known_to(key: str, facts: HostFacts) -> bool:
    return key in facts.fields and sum(key in reader.facts.fields for reader in READERS.values()) == 1
