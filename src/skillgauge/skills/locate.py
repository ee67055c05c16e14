"""Turns a SKILL argument, a path or an installed name, into that skill."""

import os

from msgspec import Struct

from skillgauge.hosts.contract import Environment
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import join
from skillgauge.skills.installed import installed_scope
from skillgauge.skills.scope import Scope
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from skillgauge.skills.walk import SKILL_FILE, Walk
from skillgauge.system.paths import absolute, repository_root, show


class _NotFoundError(SkillgaugeError):
    """No installed skill has the name."""


class Located(Struct, frozen=True):
    skill: Skill
    installed: Scope  # everything that the hosts find from the working directory; it may hold the skill
    siblings: list[Source]  # the skills in the folders beside it, when it was given by path


def locate(argument: str, environment: Environment, context: Context) -> Located:
    installed = installed_scope(environment)
    source = _by_path(argument)
    if source:
        return Located(Skill(source, context), installed, _siblings(source))
    try:
        return Located(Skill(named(argument, installed, context), context), installed, [])
    except _NotFoundError:
        if argument and os.path.isdir(absolute(argument)):
            raise _no_skill_in(argument) from None
        raise


def _no_skill_in(folder: str) -> SkillgaugeError:
    path = absolute(folder)
    inside = [show(file.parent) for file in Walk(path).skill_files if file.parent != path]
    advice = f"; name one of the skills in it: {join(inside, word='or')}" if inside else ""
    return SkillgaugeError(f"{folder} has no {SKILL_FILE}{advice}")


def _by_path(argument: str) -> Source | None:
    path = absolute(argument)
    if os.path.isdir(path):
        if os.path.lexists(path / SKILL_FILE):
            path /= SKILL_FILE
        elif os.sep in argument or "/" in argument or argument.startswith("."):
            raise _no_skill_in(argument)
        else:
            return None
    elif not os.path.lexists(path):
        return None
    return Source(path=path, shown=show(path), boundary=repository_root(path.parent) or path.parent)


def _siblings(source: Source) -> list[Source]:
    paths = sorted(source.path.parent.parent.glob(f"*/{SKILL_FILE}"))
    return [
        Source(path=path, shown=show(path), boundary=source.boundary) for path in paths if path != source.path
    ]


def named(name: str, installed: Scope, context: Context) -> Source:
    spelt: dict[str, list[Source]] = {}
    for source in installed.sources:
        entries = [entry for entry in source.entries or () if entry.state != "shadowed"]
        spellings = {
            text for e in entries for text in (e.reading.name, e.reading.alias, e.placement.name) if text
        }
        for spelling in spellings:
            spelt.setdefault(spelling, []).append(source)
    matches = spelt.get(name) or spelt.get(name.lstrip("/$"), [])
    if len(matches) > 1 and not _are_copies(matches, context):
        raise SkillgaugeError(f"{name} names {join(match.shown for match in matches)}; give the path of one")
    if matches:
        return matches[0]
    import difflib

    close = difflib.get_close_matches(name, spelt, n=3)
    advice = (
        f"did you mean {join(close, word='or')}?" if close else "`skillgauge listing` shows what is installed"
    )
    raise _NotFoundError(f"{name}: no such file or folder, nor an installed skill; {advice}")


def _are_copies(sources: list[Source], context: Context) -> bool:
    """Identical copies, as one for each host, are one skill."""
    from skillgauge.skills.digest import content_hash  # late: it brings the readers of review pages

    return len({content_hash(Skill(source, context)) for source in sources}) == 1
