"""What the rules about code share: turning acts into findings, one for each cause."""

from collections.abc import Callable, Iterable, Iterator

from msgspec import Struct

from skillgauge.analysis.code.scan import Act
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit

_MOST_HITS = 10
_ACTORS = {
    "script": "this script",
    "prose": "this command",
    "hook": "this hook, which runs with no one asked,",
    "inline": "this command, written to run as the skill loads,",
}


class Harm(Struct, frozen=True):
    deed: str  # completes "This script ..."
    severity: Severity | None = None


def report(acts: Iterable[Act], judge: Callable[[Act], Harm | None], fix: str) -> Iterator[Hit]:
    """A deed is reported once in a skill, and a line once; errors come first, so the cap never hides one."""
    judged = [(act, harm) for act in acts if (harm := judge(act))]
    seen: set[object] = set()
    hits = 0
    for act, harm in sorted(judged, key=lambda pair: pair[1].severity == "warning"):
        place = (act.unit, act.effect.start)
        if harm.deed in seen or place in seen or not act.is_meant:
            continue
        seen |= {harm.deed, place}
        yield Hit(f"{_ACTORS[act.unit.origin]} {harm.deed}", act.at, fix=fix, severity=harm.severity)
        if (hits := hits + 1) == _MOST_HITS:
            return
