"""Claude Code: where it finds skills, how it reads them and what it lists."""

from collections.abc import Sequence
from pathlib import Path

from skillgauge.hosts.claude_code import reading
from skillgauge.hosts.claude_code.facts import FACTS, MANIFEST
from skillgauge.hosts.contract import Entry as Entry
from skillgauge.hosts.contract import (
    Environment,
    Host,
    Inventory,
    Kind,
    Listing,
    ListingOptions,
    Placement,
    Reading,
)
from skillgauge.hosts.plugins import find_manifest
from skillgauge.model.limits import Limits


class ClaudeCode:
    facts = FACTS

    def place(self, path: Path, kind: Kind = "skill", *, standalone: bool = False) -> Placement:
        name = path.parent.name if kind == "skill" else path.stem
        manifest = None if standalone else find_manifest(path, (MANIFEST,))
        if manifest and path.parent.parent == manifest.root / "skills":
            plugin = str(manifest.values.get("name") or manifest.root.name)
            return Placement(path=path, name=name, kind=kind, plugin=plugin, plugin_root=manifest.root)
        return Placement(path=path, name=name, kind=kind)

    def read(self, data: bytes, placement: Placement, limits: Limits) -> Reading:
        return reading.read(data, placement, limits)

    def discover(self, environment: Environment) -> Inventory:
        raise NotImplementedError

    def install(self, placements: Sequence[Placement], environment: Environment) -> Inventory:
        raise NotImplementedError

    def listing(self, inventory: Inventory, environment: Environment, options: ListingOptions) -> Listing:
        raise NotImplementedError


HOST: Host = ClaudeCode()
