"""The folders that Codex searches for skills, in its own order."""

import os
import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from skillgauge.hosts.codex.config import Config, admin_folder
from skillgauge.hosts.codex.facts import MANIFESTS, MAX_DEPTH
from skillgauge.hosts.codex.placing import plugin_name, skill_folders
from skillgauge.hosts.contract import Environment, Notice
from skillgauge.hosts.plugins import manifest_in
from skillgauge.system.patterns import lazy_pattern

_MIGRATED_COMMANDS = ".codex-plugin/migrated-command-skills"
_PORTABLE_SCHEMA = "https://agent-plugins.org/schemas/"
_PLUGIN_KEY = lazy_pattern(r"(\w[\w.-]*+)@(\w[\w.-]*+)")
_VERSION = lazy_pattern(r"([0-9]+)\.([0-9]+)\.([0-9]+)(-[^+]+)?(?:\+.+)?")


class Root(Struct, frozen=True):
    path: Path
    scope: str
    rule: str
    plugin: str | None = None
    plugin_root: Path | None = None
    depths: range = range(MAX_DEPTH + 1)  # how many folders below it a SKILL.md may be


def system_root(config: Config) -> Root:
    return Root(config.codex_home / "skills" / ".system", "system", "bundled with Codex")


def project_root(folder: Path, name: str = ".agents") -> Root:
    return Root(folder / name / "skills", "project", f"{name}/skills, from the project root down")


def find_roots(environment: Environment, config: Config, notices: list[Notice]) -> list[Root]:
    """The order numbers the listing's root aliases, and picks the owner of a file that two roots reach."""
    nearest_first = (
        folder for folder in config.project_folders[::-1] if folder / ".codex" != config.codex_home
    )
    roots = [
        *(project_root(folder, ".codex") for folder in nearest_first),
        Root(config.codex_home / "skills", "personal", "skills in CODEX_HOME"),
        Root(environment.home / ".agents" / "skills", "personal", "~/.agents/skills"),
        system_root(config),
        Root(admin_folder(environment) / "skills", "admin", "/etc/codex/skills"),
        *sorted(_plugin_roots(config, notices), key=lambda root: root.path),
        *map(project_root, config.project_folders),
    ]
    by_path: dict[Path, Root] = {}
    for root in roots:
        by_path.setdefault(root.path, root)
    return list(by_path.values())


def _plugin_roots(config: Config, notices: list[Notice]) -> Iterator[Root]:
    for key, switch in config.settings.plugins.items():
        parts = _PLUGIN_KEY.fullmatch(key)
        if parts and switch.enabled and config.settings.features.plugins:
            folder = _active_version(config.codex_home / "plugins" / "cache" / parts[2] / parts[1])
            yield from _installed_roots(folder, f"the enabled plugin {key}", notices) if folder else ()


def _installed_roots(folder: Path, rule: str, notices: list[Notice]) -> list[Root]:
    manifest = manifest_in(folder, ("plugin.json",))
    is_portable = manifest and str(manifest.values.get("$schema")).startswith(_PORTABLE_SCHEMA)
    manifest = manifest if is_portable else manifest_in(folder, MANIFESTS)
    if manifest is None:
        return []
    name = plugin_name(manifest)
    if name is None:
        fault = "starts with a byte-order mark, or has a `name` that is not text"
        notices.append(manifest.problem or Notice(manifest.path, fault))
        return []
    if is_portable:
        return [Root(folder / "skills", "plugin", rule, name, folder, depths=range(1, 2))]
    paths = (*skill_folders(manifest), folder / _MIGRATED_COMMANDS)
    return [Root(path, "plugin", rule, name, folder) for path in paths]


def _active_version(plugin: Path) -> Path | None:
    try:
        versions = [name for name in os.listdir(plugin) if os.path.isdir(plugin / name)]
    except OSError:
        return None
    if "local" in versions:
        return plugin / "local"
    parsed = [found for found in map(_VERSION.fullmatch, versions) if found]
    if parsed and len(parsed) == len(versions):
        return plugin / max(parsed, key=_precedence)[0]
    return plugin / max(versions) if versions else None


def _precedence(version: re.Match[str]) -> tuple[int, int, int, bool, str]:
    major, minor, patch, prerelease = version.groups("")
    return int(major), int(minor), int(patch), not prerelease, prerelease
