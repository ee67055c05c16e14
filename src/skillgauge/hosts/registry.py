"""The hosts that skillgauge models."""

from skillgauge.hosts import agent_skills, claude_code, codex
from skillgauge.hosts.contract import Host, Reader

HOSTS: dict[str, Host] = {host.facts.id: host for host in (claude_code.HOST, codex.HOST)}
READERS: dict[str, Reader] = {**HOSTS, agent_skills.HOST.facts.id: agent_skills.HOST}
