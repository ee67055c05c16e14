"""The model of Codex."""

from skillgauge.hosts.codex.facts import FACTS
from skillgauge.hosts.codex.placing import place
from skillgauge.hosts.codex.reading import read


class Codex:
    facts = FACTS
    place = staticmethod(place)
    read = staticmethod(read)


HOST = Codex()
