"""The trust tier of a skill.

| Tier        | Needs                                                     | Priority |
|-------------|-----------------------------------------------------------|----------|
| rejected    | no frontmatter, no description, or an audit error         |          |
| trusted     | a trusted publisher                                       | high     |
| verified    | 90% on a host or model, with the description as it came   | high     |
| vetted      | 70% on a host or model                                    | medium   |
| provisional | anything else                                             | low      |
"""

from fractions import Fraction

from msgspec import Struct

from skillgauge.model.trigger import Summary
from skillgauge.model.vet import Measurement, Tier

VERIFIED_AT = Fraction(90, 100)
VETTED_AT = Fraction(70, 100)
PRIORITIES: dict[Tier, str] = {
    "trusted": "high",
    "verified": "high",
    "vetted": "medium",
    "provisional": "low",
}


class Standing(Struct, frozen=True, kw_only=True):
    """All that a tier rests on."""

    faults: tuple[str, ...] = ()  # clauses
    unscanned: tuple[str, ...] = ()  # clauses
    trusted_publisher: str | None = None
    measurement: Measurement | None = None  # complete, and on queries that the skill did not ship


def tier_of(standing: Standing) -> tuple[Tier | None, str]:
    """With the reason, as a clause. No tier is given to what could not be scanned."""
    if standing.faults:
        return "rejected", "; ".join(standing.faults)
    if standing.unscanned:
        return None, standing.unscanned[0]
    if standing.trusted_publisher:
        return "trusted", f"{standing.trusted_publisher} is a trusted publisher, and the scan found no error"
    if standing.measurement is None:
        return "provisional", "it loads and the scan found no error, but how it fires is unmeasured"
    summary = standing.measurement.summary
    score = f"{summary.passed} of {summary.total} queries went the right way"
    if not summary.recall:
        return "provisional", "it fired on none of the requests that it is for"
    if falls_short(summary):
        return "provisional", f"{score}, which is under {float(VETTED_AT):.0%}"
    if standing.measurement.optimization_rounds:
        return "vetted", f"{score} with the rewritten description"
    return "verified" if _accuracy(summary) >= VERIFIED_AT else "vetted", score


def falls_short(summary: Summary) -> bool:
    """Whether the description needs rewriting. Staying silent scores well if few queries are positive."""
    return _accuracy(summary) < VETTED_AT or not summary.recall


def _accuracy(summary: Summary) -> Fraction:
    return Fraction(summary.passed, summary.passed + summary.failed)
