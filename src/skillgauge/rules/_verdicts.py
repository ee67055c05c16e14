"""Turns what hosts make of a skill into the parts of a message."""

from collections.abc import Iterable

from skillgauge.hosts.contract import Cause, Failure
from skillgauge.hosts.registry import READERS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import join
from skillgauge.skills.skill import Skill


def failures(skill: Skill, cause: Cause, field: str | None = None) -> dict[str, Failure]:
    """Each host's first failure of one kind."""
    return {
        host: failure
        for host, reading in skill.readings.items()
        for failure in reversed(reading.failures)
        if failure.cause == cause and not failure.tolerated and field in (None, failure.field)
    }


def is_upload(host: str) -> bool:
    return READERS[host].facts.is_upload


def titles(hosts: Iterable[str]) -> str:
    return join("an upload" if is_upload(host) else READERS[host].facts.title for host in hosts)


def do(hosts: Iterable[str], verb: str) -> str:
    """ "Codex drops", or "Claude Code and Codex drop"."""
    names = list(hosts)
    return f"{titles(names)} {verb}{'s' if len(names) == 1 else ''}"


def outcome(skill: Skill, hosts: Iterable[str]) -> str:
    """What becomes of the skill on the hosts that have a failure."""
    groups: dict[tuple[str, str], list[str]] = {}
    for host in hosts:
        reading = skill.readings[host]
        if is_upload(host):
            fate = ("refuse", "it")
        elif reading.listed:
            fate = ("list", "it without its description")
        else:
            fate = ("hide", "it from the model") if reading.loaded else ("drop", "it")
        groups.setdefault(fate, []).append(host)
    return join(f"{do(group, verb)} {rest}" for (verb, rest), group in groups.items())


def upload_severity(skill: Skill, otherwise: Severity) -> Severity:
    """For a fault that only an upload refuses."""
    if not any(map(is_upload, skill.profile.hosts)):
        return otherwise
    return "error" if skill.profile.declared else "warning"
