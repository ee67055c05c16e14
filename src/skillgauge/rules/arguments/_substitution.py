"""What Claude Code replaces in a body, and what a skill says about its arguments."""

import re

from skillgauge.skills.skill import Skill

# One backslash escapes the dollar. `$1.50`, `$1,000`, `$1st` and `$10` are not placeholders.
INDEXED = re.compile(r"\$(?:(?<!\\\$)|(?<=\\\\\$))(\d)(?!\w|\.\d|,\d{3}(?!\d))", re.ASCII)
WHOLE = re.compile(r"\$(?<!\\\$)ARGUMENTS")

_HINTED = re.compile(r"\[[^\[\]]*\]|<[^<>]*>|[^\s\[\]<>\"']+")


def declared_names(skill: Skill) -> list[str]:
    value = skill.frontmatter.value("arguments")
    names = value.split() if isinstance(value, str) else value if isinstance(value, list) else []
    return [name for name in names[:50] if isinstance(name, str) and name]


def expected_count(skill: Skill) -> int:
    """How many arguments the frontmatter asks for."""
    hint = skill.frontmatter.text("argument-hint")[:300]
    return max(len(declared_names(skill)), len(_HINTED.findall(hint)))


def takes_arguments(skill: Skill) -> bool:
    return bool(expected_count(skill) or WHOLE.search(skill.body_text))


def all_hosts_substitute(skill: Skill) -> bool:
    return all(host.substitutes_arguments for host in skill.profile_hosts)
