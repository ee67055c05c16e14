"""Which skills a host would load together."""

from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path

from skillgauge.hosts.contract import Environment, Inventory, Listing, ListingOptions
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.audit import BudgetShare, ListingBudget
from skillgauge.rules.collection import Installation, Member


def real_installations(
    members: list[Member], inventories: dict[str, Inventory], environment: Environment, model: str | None
) -> Iterator[Installation]:
    by_path = {path: member for member in members for path in (member.source.path, *member.source.links)}
    for host, inventory in inventories.items():
        listing = _listing(host, inventory, environment, model)
        found = {
            path: by_path[path] for entry in inventory.entries if (path := entry.placement.path) in by_path
        }
        yield Installation(inventory, listing, found, ".", True)


def supposed_installations(
    members: list[Member], environment: Environment, model: str | None
) -> Iterator[Installation]:
    groups: dict[Path | None, list[Member]] = {}
    for member in members:
        groups.setdefault(member.home, []).append(member)
    for group in groups.values():
        shown = _common_folder(group)
        for host, host_model in HOSTS.items():
            found = {member.source.path: member for member in group if host in member.placements}
            placements = [member.placements[host] for member in found.values()]
            readings = {path: member.readings[host] for path, member in found.items()}
            inventory = host_model.install(placements, environment, readings)
            listing = _listing(host, inventory, environment, model)
            yield Installation(inventory, listing, found, shown, False)


def budget_of(installation: Installation) -> ListingBudget:
    listing, members = installation.listing, installation.members
    return ListingBudget(
        host=listing.host,
        folder=None if installation.is_real else installation.shown,
        model=listing.model,
        budget=listing.budget,
        used=listing.used,
        unit=listing.unit,
        shows_descriptions=listing.shows_descriptions,
        skills=tuple(
            BudgetShare(member.source.shown, skill.fate, skill.cost, skill.full_cost)
            for skill in listing.skills
            if skill.path and (member := members.get(skill.path))
        ),
    )


def _listing(host: str, inventory: Inventory, environment: Environment, model: str | None) -> Listing:
    return HOSTS[host].listing(
        inventory, environment, ListingOptions(model=HOSTS[host].facts.own_model(model))
    )


def _common_folder(group: list[Member]) -> str:
    levels = zip(*(member.source.shown.split("/")[:-1] for member in group), strict=False)
    return "/".join(names[0] for names in takewhile(lambda names: len(set(names)) == 1, levels)) or "."
