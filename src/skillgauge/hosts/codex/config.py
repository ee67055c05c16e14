"""The settings in Codex's config.toml files that bear on skills."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from skillgauge.hosts.contract import Environment, Notice
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.lookups import remembered_for_object
from skillgauge.system.patterns import lazy_pattern

_CONFIG_FILE = "config.toml"
_ERROR_LINE = lazy_pattern(r"at line (\d+)")


class Switch(Struct, frozen=True):
    enabled: bool = True


class SkillSwitch(Struct, frozen=True):
    """One `[[skills.config]]` table. Codex ignores it unless it has exactly one of `name` and `path`."""

    enabled: bool
    name: str | None = None
    path: str | None = None


class Skills(Struct, frozen=True):
    bundled: Switch = Switch()
    config: tuple[SkillSwitch, ...] = ()
    include_instructions: bool = True
    max_context_tokens: Annotated[int, Meta(gt=0)] | None = None


class Features(Struct, frozen=True):
    omit_skill_descriptions: bool = True
    plugins: bool = True


class Project(Struct, frozen=True):
    trust_level: str | None = None


class Settings(Struct, frozen=True):
    """Named as in config.toml, with Codex's defaults."""

    features: Features = Features()
    mcp_servers: dict[str, Switch] = {}
    model: str | None = None
    model_context_window: int | None = None
    plugins: dict[str, Switch] = {}
    project_root_markers: tuple[str, ...] = (".git",)
    projects: dict[str, Project] = {}
    skills: Skills = Skills()


class Config(Struct, frozen=True, kw_only=True):
    settings: Settings  # admin, user and trusted project files, merged
    codex_home: Path
    project_folders: tuple[Path, ...]  # from the project root down to the working directory
    name_switches: dict[str, tuple[int, bool]]  # the last switch for each name, with its position
    path_switches: dict[str, tuple[int, bool]]  # likewise, by real path
    notices: tuple[Notice, ...]

    @property
    def user_file(self) -> Path:
        return self.codex_home / _CONFIG_FILE

    def is_enabled(self, name: str, path: Path) -> bool:
        default = (-1, True)
        by_path = self.path_switches.get(os.path.realpath(path), default) if self.path_switches else default
        return max(self.name_switches.get(name, default), by_path)[1]


def admin_folder(environment: Environment) -> Path:
    return environment.system_root / "etc" / "codex"


@remembered_for_object
def load_config(environment: Environment) -> Config:
    """Never raises: a file that cannot be used is left out, with a notice."""
    codex_home = environment.cwd / (environment.variables.get("CODEX_HOME") or environment.home / ".codex")
    notices: list[Notice] = []
    layers = [_layer(folder, environment, notices) for folder in (admin_folder(environment), codex_home)]
    # Only these files can move the project root, grant trust or switch single skills off.
    own = _settings(layers)
    folders = _project_folders(environment.cwd, own.project_root_markers)
    repository = _project_folders(environment.cwd, (".git",))[0]
    for folder in folders:
        if folder / ".codex" != codex_home and _is_trusted(own, (folder, folders[0], repository)):
            layers.append(_layer(folder / ".codex", environment, notices))
    names, paths = {}, {}
    for position, switch in enumerate(own.skills.config):
        if switch.name is not None and switch.path is None:
            names[switch.name.strip()] = (position, switch.enabled)
        elif switch.path is not None and switch.name is None and "\0" not in switch.path:
            paths[_real_path(switch.path, codex_home, environment.home)] = (position, switch.enabled)
    return Config(
        settings=_settings(layers),
        codex_home=codex_home,
        project_folders=folders,
        name_switches=names,
        path_switches=paths,
        notices=tuple(notices),
    )


def mcp_server_names(environment: Environment) -> frozenset[str]:
    """The enabled MCP servers in the admin's, the user's and a trusted project's config."""
    servers = load_config(environment).settings.mcp_servers
    return frozenset(name for name, server in servers.items() if server.enabled)


def _layer(folder: Path, environment: Environment, notices: list[Notice]) -> dict[str, Any]:
    path = folder / _CONFIG_FILE
    if not os.path.lexists(path):
        return {}
    import tomllib

    try:
        values = tomllib.loads(read_bytes(path, environment.limits.text_bytes).decode("utf-8-sig"))
        msgspec.convert(values, Settings)
        return values
    except UnreadableError as error:
        notices.append(Notice(path, str(error)))
    except UnicodeDecodeError:
        notices.append(Notice(path, "is not UTF-8, so Codex does not start"))
    except msgspec.ValidationError as error:
        notices.append(Notice(path, f"holds a setting that stops Codex from starting: {error}"))
    except tomllib.TOMLDecodeError as error:
        line = _ERROR_LINE.search(str(error))
        notices.append(Notice(path, f"is not valid TOML 1.0: {error}", int(line[1]) if line else 1))
    except (RecursionError, ValueError):
        notices.append(Notice(path, "holds a value too deep or too long to read"))
    return {}


def _settings(layers: Iterable[dict[str, Any]]) -> Settings:
    merged: dict[str, Any] = {}
    for layer in layers:
        merged = _merge(merged, layer, depth=3)
    return msgspec.convert(merged, Settings)


def _merge(below: Any, above: Any, depth: int) -> Any:
    """Tables merge key by key, as deep as `Settings` goes."""
    if not (depth and isinstance(below, dict) and isinstance(above, dict)):
        return above
    return below | {key: _merge(below.get(key), value, depth - 1) for key, value in above.items()}


def _project_folders(cwd: Path, markers: tuple[str, ...]) -> tuple[Path, ...]:
    upwards = (cwd, *cwd.parents)
    for height, folder in enumerate(upwards):
        if any(os.path.exists(folder / marker) for marker in markers):
            return upwards[height::-1]
    return (cwd,)


def _is_trusted(settings: Settings, folders: Iterable[Path]) -> bool:
    """The first of `folders` that has a trust level decides."""
    for folder in folders:
        for key in (os.path.realpath(folder), str(folder)):
            if level := settings.projects.get(key, Project()).trust_level:
                return level == "trusted"
    return False


def _real_path(given: str, codex_home: Path, home: Path) -> str:
    return os.path.realpath(
        home / given[2:] if given.startswith(("~/", f"~{os.sep}")) else codex_home / given
    )
