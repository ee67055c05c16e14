"""The start of every run: settings, then the skills in scope."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from msgspec import Struct

from skillgauge.hosts.contract import Environment
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import DEFAULT_LIMITS, Limits
from skillgauge.parse.settings import Configuration, load_settings
from skillgauge.skills.given import STANDARD_INPUT, given_scope
from skillgauge.skills.installed import blank_environment, current_environment, installed_scope
from skillgauge.skills.locate import Located, locate, named
from skillgauge.skills.profile import declare_profile
from skillgauge.skills.scope import Scope
from skillgauge.skills.skill import Context
from skillgauge.system.lookups import remembering
from skillgauge.system.paths import absolute


class Where(Struct, frozen=True, kw_only=True):
    """Which skills a command is about. With no `paths`, those that the hosts find from here."""

    paths: tuple[str, ...] = ()
    standalone: bool = False
    commands: bool = False
    excerpts: bool = False  # a file that stands alone is only the text of a skill
    add_dirs: tuple[str, ...] = ()
    plugin_dirs: tuple[str, ...] = ()


def configuration_for(paths: Sequence[str], config: Path | str | None) -> Configuration:
    """A skill under review never supplies its own settings, even when it is the working directory."""
    targets = [absolute(path) for path in paths] or [Path.cwd()]

    def is_inside_a_skill(file: Path) -> bool:
        roots = [folder for folder in file.parents if os.path.lexists(folder / "SKILL.md")]
        return any(t.is_relative_to(root) or root.is_relative_to(t) for root in roots for t in targets)

    return load_settings(config, is_inside_a_skill)


def find_skill(argument: str, config: Path | str | None = None) -> tuple[Located, Environment]:
    """The skill at a path or with an installed name, under the project's settings."""
    settings = configuration_for([argument], config).settings
    environment = current_environment(settings.limits)
    profile = declare_profile(settings.profile) if settings.profile else None
    context = Context(limits=settings.limits, profile=profile, model=settings.model)
    return locate(argument, environment, context), environment


def paths_of(targets: Iterable[str]) -> tuple[str, ...]:
    """`targets`, with each installed name replaced by that skill's path. A file of that name comes first."""
    return tuple(_installed_path(target) if _is_name(target) else target for target in targets)


def _is_name(target: str) -> bool:
    return target != STANDARD_INPUT and not os.path.lexists(target) and Path(target).name == target


def _installed_path(name: str) -> str:
    source = named(name, installed_scope(current_environment(DEFAULT_LIMITS)), Context())
    return str(source.path.parent if source.has_folder else source.path)


@contextmanager
def open_scope(where: Where, limits: Limits) -> Iterator[tuple[Scope, Environment]]:
    with remembering():
        yield from _open_scope(where, limits)


def _open_scope(where: Where, limits: Limits) -> Iterator[tuple[Scope, Environment]]:
    if not where.paths:
        if where.standalone:
            raise SkillgaugeError("--standalone needs a path")
        environment = current_environment(limits, where.add_dirs, where.plugin_dirs)
        yield installed_scope(environment), environment
        return
    if where.add_dirs or where.plugin_dirs:
        raise SkillgaugeError("--add-dir and --plugin-dir add to what is installed; leave out the path")
    with given_scope(
        where.paths, limits, standalone=where.standalone, commands=where.commands, excerpts=where.excerpts
    ) as scope:
        if not scope.sources and not scope.oddities:
            raise SkillgaugeError(f"no SKILL.md in {', '.join(where.paths)}")
        yield scope, blank_environment(limits)
