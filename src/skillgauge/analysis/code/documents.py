"""Whether a skill's documents and manifests mention a name."""

import re

from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

_DOCUMENT_SUFFIXES = frozenset(
    (".txt", ".rst", ".toml", ".cfg", ".yaml", ".yml", ".example", ".sample", ".template", ".in")
)
_MANIFESTS = frozenset(
    ("package.json", "deno.json", "setup.py", "Pipfile", "Dockerfile", "Makefile", "README", ".env")
)


@once
def documents_of(skill: Skill) -> list[str]:
    """In lower case. A review that names what is missing does not supply it."""
    return [
        file.content.lower()
        for file in skill.files
        if file is skill.main
        or (file.is_markdown and file.relative != "EVAL.md")
        or file.suffix in _DOCUMENT_SUFFIXES
        or file.name in _MANIFESTS
    ]


def mentions(texts: list[str], name: str) -> bool:
    """As a whole word, where `-` and `_` are the same."""
    spellings = {name.lower(), name.lower().replace("_", "-"), name.lower().replace("-", "_")}
    return any(
        spelling in text
        and re.search(rf"{re.escape(spelling)}(?<![a-z0-9].{{{len(spelling)}}})(?![a-z])", text)
        for text in texts
        for spelling in spellings
    )
