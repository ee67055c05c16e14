"""Plugins that were installed from a marketplace."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct, convert

from skillgauge.hosts.claude_code.plugin import Plugin, plugin_at
from skillgauge.hosts.claude_code.settings import Configuration, read_checked
from skillgauge.hosts.contract import Notice


class _Install(Struct, frozen=True, rename="camel"):
    install_path: str
    project_path: str | None = None


class _Installs(Struct, frozen=True):
    plugins: dict[str, list[_Install] | _Install] = {}  # the first format had one install for each plugin


class _Marketplace(Struct, frozen=True, rename="camel"):
    install_location: str
    source: dict[str, object] = {}


class _Catalogue(Struct, frozen=True):
    plugins: list[dict[str, Any]] = []


class InstalledPlugin(Struct, frozen=True):
    id: str  # name@marketplace
    plugin: Plugin
    cached: bool


def installed_plugins(
    configuration: Configuration, cwd: Path, notices: list[Notice]
) -> Iterator[InstalledPlugin]:
    """Those installed for the user or for this project, enabled or not."""
    folder = configuration.personal / "plugins"
    installs = convert(read_checked(folder / "installed_plugins.json", _Installs, notices), _Installs).plugins
    shape = dict[str, _Marketplace]
    marketplaces = convert(read_checked(folder / "known_marketplaces.json", shape, notices), shape)
    catalogues = {name: _catalogue(marketplace, notices) for name, marketplace in marketplaces.items()}
    enabled = configuration.settings.enabled_plugins
    for plugin_id in dict.fromkeys([*enabled, *installs]):
        records = installs.get(plugin_id, [])
        install = _applicable(records if isinstance(records, list) else [records], cwd, plugin_id in enabled)
        if install is None:
            continue
        name, _, market = plugin_id.partition("@")
        listing = catalogues.get(market, {}).get(name, {"name": name})
        source = listing.get("source")
        # A marketplace in a local folder is read in place, and its cached copy is not used.
        in_place = isinstance(source, str) and marketplaces[market].source.get("source") == "directory"
        root = (
            Path(marketplaces[market].install_location, str(source))
            if in_place
            else Path(install.install_path)
        )
        yield InstalledPlugin(plugin_id, plugin_at(root, listing), cached=not in_place)


def _applicable(installs: list[_Install], cwd: Path, named_in_settings: bool) -> _Install | None:
    here = [
        install for install in installs if install.project_path and cwd.is_relative_to(install.project_path)
    ]
    everywhere = [install for install in installs if not install.project_path]
    return next(iter(here or everywhere or (installs if named_in_settings else ())), None)


def _catalogue(marketplace: _Marketplace, notices: list[Notice]) -> Mapping[str, Mapping[str, Any]]:
    path = Path(marketplace.install_location, ".claude-plugin/marketplace.json")
    catalogue = convert(read_checked(path, _Catalogue, notices), _Catalogue)
    return {str(entry.get("name")): entry for entry in catalogue.plugins}
