"""Whether each host lists a skill, and with what text."""

from pathlib import Path

from msgspec.structs import replace

from skillgauge.analysis.listed_text import redact_listed
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import (
    Entry,
    Environment,
    Fate,
    Inventory,
    ListedSkill,
    ListingOptions,
    Reading,
)
from skillgauge.hosts.registry import HOSTS, READERS
from skillgauge.model.audit import HostVerdict
from skillgauge.skills.source import Source

_NOT_FOUND = HostVerdict(listed=False, status="not-found", reason="it is not in a place that this host reads")
_SQUEEZED: dict[Fate, str] = {
    "shortened": "the listing budget shortens its description",
    "name-only": "a setting or the listing budget hides its description",
    "omitted": "the listing budget leaves it out",
}


def verdict_alone(reading: Reading | None, path: Path) -> HostVerdict:
    if reading is None:
        return _NOT_FOUND
    reason = reading.trouble
    if reading.listed and reading.uncapped_length > (cap := READERS[reading.host].facts.description_cap):
        reason = reason or f"its description is cut at {cap:,} characters"
    return HostVerdict(
        listed=reading.listed,
        description=reading.description and redact_listed(reading.description, path),
        name=redact(reading.name),
        status="listed" if reading.listed else "unlisted" if reading.loaded else "dropped",
        reason=reason and redact(reason),
    )


class InstalledVerdicts:
    """Verdicts with this machine's settings, clashes and budget taken into account."""

    def __init__(
        self, inventories: dict[str, Inventory], environment: Environment, model: str | None
    ) -> None:
        self._listed: dict[tuple[str, Path | None], ListedSkill] = {}
        for host, inventory in inventories.items():
            options = ListingOptions(model=HOSTS[host].facts.own_model(model), descriptions=True)
            for skill in HOSTS[host].listing(inventory, environment, options).skills:
                self._listed[host, skill.path] = skill

    def of(self, source: Source) -> dict[str, HostVerdict]:
        verdicts = dict.fromkeys(HOSTS, _NOT_FOUND)
        for entry in source.entries or ():
            if not verdicts[entry.reading.host].listed:
                verdicts[entry.reading.host] = self._verdict(entry)
        return verdicts

    def _verdict(self, entry: Entry) -> HostVerdict:
        alone = replace(
            verdict_alone(entry.reading, entry.placement.path), scope=entry.scope, loaded_by=entry.rule
        )
        unlisted = replace(alone, listed=False, description=None)
        if entry.state != "active":
            return replace(unlisted, status=entry.state, reason=entry.state_reason)
        if not alone.listed:
            return alone
        listed = self._listed.get((entry.reading.host, entry.placement.path))
        if listed is None or listed.fate == "omitted":
            return replace(unlisted, status="unlisted", reason=listed and _SQUEEZED[listed.fate])
        description = listed.description and redact_listed(listed.description, listed.path)
        return replace(alone, description=description, reason=_SQUEEZED.get(listed.fate, alone.reason))
