"""The hosts that skillgauge models."""

from skillgauge.hosts import agent_skills, claude_code, codex
from skillgauge.hosts.contract import Host, Reader
from skillgauge.model.errors import SkillgaugeError

HOSTS: dict[str, Host] = {host.facts.id: host for host in (claude_code.HOST, codex.HOST)}
READERS: dict[str, Reader] = {**HOSTS, agent_skills.HOST.facts.id: agent_skills.HOST}


def host_named(name: str) -> Host:
    """By id, or by the name of its program."""
    for host in HOSTS.values():
        if name.lower() in (host.facts.id, host.facts.program):
            return host
    raise SkillgaugeError(f"unknown host {name!r}: choose {' or '.join(HOSTS)}")
