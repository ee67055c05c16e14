"""Claude Code: where it finds skills, how it reads them and what it lists."""

from skillgauge.hosts.claude_code import discovery, listing, models, placing, reading
from skillgauge.hosts.claude_code.facts import FACTS
from skillgauge.hosts.contract import Host


class ClaudeCode:
    facts = FACTS
    place = staticmethod(placing.place)
    read = staticmethod(reading.read)
    discover = staticmethod(discovery.discover)
    install = staticmethod(discovery.install)
    listing = staticmethod(listing.listing)
    efforts = staticmethod(models.efforts)


HOST: Host = ClaudeCode()
