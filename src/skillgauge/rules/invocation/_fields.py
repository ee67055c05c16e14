"""Frontmatter that only some hosts act on."""

from skillgauge.hosts.registry import HOSTS
from skillgauge.skills.skill import Skill


def hosts_reading(key: str) -> tuple[str, ...]:
    return tuple(host for host, model in HOSTS.items() if key in model.facts.fields)


def keyword(skill: Skill, key: str) -> str:
    value = skill.frontmatter.value(key)
    return value.strip().lower() if isinstance(value, str) else ""


def is_fork(skill: Skill) -> bool:
    return keyword(skill, "context") == "fork"
