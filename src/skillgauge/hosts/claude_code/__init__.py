"""Claude Code: where it finds skills, how it reads them and what it lists."""

from collections.abc import Sequence
from pathlib import Path

from skillgauge.hosts.claude_code import discovery, listing, placing, reading
from skillgauge.hosts.claude_code.facts import FACTS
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
from skillgauge.model.limits import Limits


class ClaudeCode:
    facts = FACTS

    def place(self, path: Path, kind: Kind = "skill", *, standalone: bool = False) -> Placement:
        return placing.place(path, kind, standalone)

    def read(self, data: bytes, placement: Placement, limits: Limits) -> Reading:
        return reading.read(data, placement, limits)

    def discover(self, environment: Environment) -> Inventory:
        return discovery.discover(environment)

    def install(self, placements: Sequence[Placement], environment: Environment) -> Inventory:
        return discovery.install(placements, environment)

    def listing(self, inventory: Inventory, environment: Environment, options: ListingOptions) -> Listing:
        return listing.listing(inventory, environment, options)


HOST: Host = ClaudeCode()
