"""Which of a skill's files the agent could never come to from SKILL.md."""

import re
from collections.abc import Callable

from skillgauge.analysis.resources.mentions import SCRIPT_SUFFIXES
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

_MOST_SEARCHED_CHARACTERS = 300_000_000
_LEADS_ON = (
    *SCRIPT_SUFFIXES,
    ".md",
    ".mdx",
    ".tsx",
    ".jsx",
    ".html",
    ".json",
    ".yaml",
    ".yml",
    ".toml",
    ".txt",
    ".tex",
)
# Files for people, hosts, test runners and package managers, which the agent has no need to be told of.
_EXEMPT = lazy_pattern(
    r"(?:^|/)(?:[._]|(?:evals?|tests?|fixtures|node_modules|agents|dist)/|test[-_]|(?:conftest|setup)\.py"
    r"|(?:licen[cs]e|trademark|legal|notice|copying|readme|change(?:log|s)|contributing|authors|third.party|security\.md|agents\.md"
    r"|claude\.md|evals?[._-]|package|tsconfig|requirements|pyproject|makefile|dockerfile|version|metadata\.|skill[._-]"
    r"|icon|logo)[^/]*$)|[._-](?:test|spec|lock|licen[cs]e|legal|ofl)\b[^/]*$",
    re.IGNORECASE,
)
_AFTER_FOLDER = lazy_pattern(r"""/(?![\w-]*+[./]\w|[\w.-]++/)|["'`]|\s+(?:folder|director)""")


def unreached(skill: Skill) -> list[SkillFile]:
    """Files that nothing reachable names: not by name, by folder, by a glob or in an import.

    Empty when the skill is too large to tell.
    """
    waiting = skill.files[1:]
    wanted = {file for file in waiting if not _EXEMPT.search(file.relative)}
    reached, searched = [skill.main], 0
    for source in reached:
        if not wanted:
            break
        searched += len(source.content) * len(waiting)
        if searched > _MOST_SEARCHED_CHARACTERS:
            return []
        names = _namer(source)
        named = {file for file in waiting if names(file)}
        reached += [file for file in waiting if file in named and file.suffix in _LEADS_ON]
        waiting = [file for file in waiting if file not in named]
        wanted -= named
    return [file for file in waiting if file in wanted]


def _namer(source: SkillFile) -> Callable[[SkillFile], bool]:
    text = source.content.lower().replace("%20", " ")
    folders: dict[str, bool] = {}

    def names_folder(folder: str) -> bool:
        if folder not in folders:
            folders[folder] = _names_folder(text, folder)
        return folders[folder]

    def names(file: SkillFile) -> bool:
        *parents, name = file.relative.lower().split("/")
        stem = name.rpartition(".")[0]
        # A stem is how a module is imported, and how one of a family of files is chosen.
        is_named_by_stem = stem and (not source.is_markdown or not stem.isalpha())
        if (stem if is_named_by_stem else name) in text or any(map(names_folder, parents)):
            return True
        return bool(parents) and file.suffix == ".py" and f"{parents[-1]}.{stem}" in text

    return names


def _names_folder(text: str, folder: str) -> bool:
    """The folder is named as a whole or through a pattern, not only on the way to one file."""
    index = text.find(folder)
    while index >= 0:
        if _AFTER_FOLDER.match(text, index + len(folder), index + 200):
            return True
        index = text.find(folder, index + len(folder))
    return False
