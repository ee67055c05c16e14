"""Which skills a `vet` command is about."""

import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.hosts.claude_code.facts import FACTS as CLAUDE_CODE
from skillgauge.hosts.contract import Environment
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.phrases import join
from skillgauge.model.vet import Origin
from skillgauge.skills.given import given_scope
from skillgauge.skills.installed import installed_scope
from skillgauge.skills.locate import locate
from skillgauge.skills.scope import Oddity, Scope
from skillgauge.skills.skill import Context
from skillgauge.skills.source import Source
from skillgauge.skills.walk import SKILL_FILE
from skillgauge.system.git import clone
from skillgauge.workflows.vet.origin import personal_folder, without_login

HOOK_HOST = CLAUDE_CODE.id  # whose prompt hooks read the registry

_GIT_URL = re.compile(r"[a-z+]+://|[\w.-]+@[\w.-]+:")
_GITHUB_FOLDER = re.compile(r"(https://github\.com/[^/]+/[^/]+)/(?:tree|blob)/([^/]+)/?(.*?)/?(?:SKILL\.md)?")


class Targets(Struct, frozen=True):
    scope: Scope
    installed: Scope
    siblings: list[Source] = []
    package: Origin | None = None  # of a URL or archive, whose skills are not installed


def is_git_url(argument: str) -> bool:
    return bool(_GIT_URL.match(argument)) and not os.path.lexists(argument)


@contextmanager
def open_targets(argument: str, environment: Environment, context: Context) -> Iterator[Targets]:
    """Whatever was cloned or unpacked is removed on leaving the block."""
    if is_git_url(argument):
        with _cloned(argument, context.limits) as (scope, origin):
            yield Targets(_with_skills(scope, argument), installed_scope(environment), package=origin)
    elif os.path.isfile(argument) and Path(argument).suffix.lower() in (".zip", ".skill"):
        with given_scope([argument], context.limits) as scope:
            origin = Origin(basis="given", repo=argument)
            yield Targets(_with_skills(scope, argument), installed_scope(environment), package=origin)
    elif not os.path.lexists(Path(argument, SKILL_FILE)) and (
        named := _by_registered_name(argument, environment)
    ):
        yield named
    else:
        located = locate(_folder_named(argument, environment) or argument, environment, context)
        source = located.skill.source
        if source.kind != "skill" or source.path.name.lower() != SKILL_FILE.lower():
            raise SkillgaugeError(
                f"{source.shown} is not a skill's folder, a git URL or a .zip or .skill archive"
            )
        # However it is spelt, an installed skill is known by where the hosts find it.
        same = by_real_folder(located.installed).get(os.path.realpath(source.path.parent), source)
        yield Targets(Scope([same], []), located.installed, located.siblings)


def vettable(installed: Scope) -> list[Source]:
    """The skills in the user's and the project's own folders. Others belong to a plugin or a host.

    A skill inside another was installed with it, and is scanned as a part of it.
    """
    own = [
        source
        for source in installed.sources
        if source.kind == "skill"
        and source.entries
        and not any(entry.placement.plugin or entry.read_only for entry in source.entries)
    ]
    places = [[path.parent for path in (source.path, *source.links)] for source in own]
    known = {folder for folders in places for folder in folders}
    return [
        source
        for source, folders in zip(own, places, strict=True)
        if any(known.isdisjoint(folder.parents) for folder in folders)
    ]


def unlisted_folders(installed: Scope) -> list[Oddity]:
    """Those that may hold a skill. One inside a skill is for that skill's scan to report."""
    skills = _skill_folders(installed)
    unreadable = (oddity for oddity in installed.oddities if oddity.kind == "unreadable")
    return [oddity for oddity in unreadable if skills.isdisjoint(_above(Path(oddity.shown)))]


def passed_over(installed: Scope) -> Iterator[str]:
    """Sentences on what looks installed, and is no skill to any host."""
    for oddity in installed.oddities:
        if oddity.kind == "dangling-link":
            yield f"{oddity.shown} is a link that leads nowhere."
    skills = _skill_folders(installed)
    if lost := [s.shown for s in installed.sources if not s.entries and skills.isdisjoint(_above(s.path))]:
        yield f"Not vetted, since no host loads it: {join(lost)}. `skillgauge audit` says why."


def _skill_folders(installed: Scope) -> set[Path]:
    loaded = (source for source in installed.sources if source.entries and source.has_folder)
    return {Path(os.path.realpath(source.path.parent)) for source in loaded}


def _above(path: Path) -> Sequence[Path]:
    return Path(os.path.realpath(path)).parents


def by_real_folder(installed: Scope) -> dict[str, Source]:
    return {os.path.realpath(source.path.parent): source for source in installed.sources if source.has_folder}


def _by_registered_name(name: str, environment: Environment) -> Targets | None:
    """The registry is Claude Code's, so its skill is meant even if Codex has a copy by that name."""
    installed = installed_scope(environment)
    for source in installed.sources:
        listed = (entry.reading for entry in source.entries or () if entry.state != "shadowed")
        if source.kind == "skill" and any((r.host, r.name) == (HOOK_HOST, name) for r in listed):
            return Targets(Scope([source], []), installed)
    return None


def _folder_named(name: str, environment: Environment) -> str | None:
    """One that no host takes for a skill, so that the error can say what it lacks."""
    folder = personal_folder(environment) / name
    is_bare = folder.name == name and not os.path.lexists(name)
    return str(folder) if is_bare and folder.is_dir() and not (folder / SKILL_FILE).exists() else None


def _with_skills(scope: Scope, argument: str) -> Scope:
    if skills := [source for source in scope.sources if source.kind == "skill"]:
        return replace(scope, sources=skills)
    unreadable = next((oddity.detail for oddity in scope.oddities if oddity.kind == "unreadable"), None)
    raise SkillgaugeError(f"{without_login(argument)} {unreadable or f'holds no {SKILL_FILE}'}")


@contextmanager
def _cloned(argument: str, limits: Limits) -> Iterator[tuple[Scope, Origin]]:
    url, _, ref = argument.partition("#")
    folder = ""
    if link := _GITHUB_FOLDER.fullmatch(url):
        url, ref, folder = link.groups()
    name = re.sub(r"[^\w-]", "-", re.split("[/:]", url.rstrip("/").removesuffix(".git"))[-1]) or "repository"
    with tempfile.TemporaryDirectory(prefix="skillgauge-") as scratch:
        top = Path(os.path.realpath(scratch), name)
        commit = clone(url, top, ref or None, limits)
        if not (top / folder).is_dir() or not (top / folder).resolve().is_relative_to(top):
            raise SkillgaugeError(f"{without_login(url)} has no folder {folder}")
        with given_scope([str(top / folder)], limits) as scope:
            origin = Origin(basis="given", repo=without_login(url), url=without_login(url), commit=commit)
            yield _as_fetched(scope, top), origin


def _as_fetched(scope: Scope, top: Path) -> Scope:
    """With paths that start at the repository's name, not in the scratch folder."""

    def shown(path: str) -> str:
        return path.removeprefix(f"{top.parent.as_posix()}/")

    sources = [
        replace(each, shown=shown(each.shown), boundary=top, temporary=True, unnamed=each.path.parent == top)
        for each in scope.sources
    ]
    oddities = [replace(oddity, shown=shown(oddity.shown)) for oddity in scope.oddities]
    return Scope(sources, oddities, None, [replace(each, shown=shown(each.shown)) for each in scope.extras])
