"""The packages that a skill declares in a form that an installer can read."""

import json
import re
from collections.abc import Iterator

from skillgauge.analysis.code.dependencies import package_for
from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill

_LISTS = re.compile(r"(?:.*/)?(?:[\w.-]*requirements[\w.-]*|requirements/[\w.-]+)\.(?:txt|in)")
_TABLES = ("pyproject.toml", "setup.py", "setup.cfg", "Pipfile", "environment.yml", "environment.yaml")
_JSON_MANIFESTS = ("package.json", "deno.json")
_JSON_KEYS = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies", "imports")
_LISTED = re.compile(r"^[ \t-]{0,40}([A-Za-z][\w.-]*)", re.MULTILINE)
_QUOTED = re.compile(r"""["']([A-Za-z][\w.-]*+) ?["'\[<>=~!;@]""")
_INLINE_OPENING, _INLINE_CLOSING = "# /// script\n", "\n# ///"


def is_declared(skill: Skill, module: str, script: SkillFile) -> bool:
    """In a manifest, or in the inline metadata of the script that imports it."""
    inline = script.content.partition(_INLINE_OPENING)[2].partition(_INLINE_CLOSING)[0]
    declared = _declared(skill) | set(map(_normal, _QUOTED.findall(inline)))
    name = _normal(module)
    spellings = {name, _normal(package_for(module)), f"py{name}", f"python-{name}", f"{name}-py"}
    # `psycopg2-binary` gives `psycopg2`, and `google-cloud-storage` gives `google`.
    return any(
        package == spelling or package.startswith(f"{spelling}-")
        for package in declared
        for spelling in spellings
    )


@once
def _declared(skill: Skill) -> set[str]:
    return {_normal(name) for file in skill.files for name in _names_in(file)}


def _names_in(file: SkillFile) -> Iterator[str]:
    if file.name in _JSON_MANIFESTS:
        try:
            manifest = json.loads(file.content)
        except (ValueError, RecursionError):
            return
        tables = map(manifest.get, _JSON_KEYS) if isinstance(manifest, dict) else ()
        yield from (name for table in tables if isinstance(table, dict) for name in table)
    elif file.name in _TABLES or _LISTS.fullmatch(file.relative):
        text = "\n".join(line.partition("#")[0] for line in file.content.split("\n"))
        yield from (*_LISTED.findall(text), *_QUOTED.findall(text))


def _normal(name: str) -> str:
    return name.lower().replace("_", "-").replace(".", "-")
