"""The model of Codex."""

from skillgauge.hosts.codex import discovery, listing, placing, reading
from skillgauge.hosts.codex.facts import FACTS
from skillgauge.hosts.contract import Host


class Codex:
    facts = FACTS
    place = staticmethod(placing.place)
    read = staticmethod(reading.read)
    discover = staticmethod(discovery.discover)
    install = staticmethod(discovery.install)
    listing = staticmethod(listing.listing)

    def efforts(self, model: str) -> None:
        """A skill cannot set its effort."""


HOST: Host = Codex()
