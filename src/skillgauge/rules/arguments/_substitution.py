"""What Claude Code replaces in a body, and what a skill says about its arguments."""

import re
from collections.abc import Iterator

from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

# `$1.50`, `$1,000`, `$1st` and `$10` are not placeholders.
_INDEXED = lazy_pattern(r"\$(\d)(?!\w|\.\d|,\d{3}(?!\d))", re.ASCII)
WHOLE = lazy_pattern(r"\$(?<!\\\$)ARGUMENTS")

_HINTED = lazy_pattern(r"\[[^\[\]]*\]|<[^<>]*>|[^\s\[\]<>\"']+")


def indexed_placeholders(text: str, start: int = 0) -> Iterator[re.Match[str]]:
    """Each `$N` that is not escaped by an odd number of backslashes."""
    for match in _INDEXED.finditer(text, start):
        before = text[max(match.start() - 20, 0) : match.start()]
        if (len(before) - len(before.rstrip("\\"))) % 2 == 0:
            yield match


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
