"""Lays out each host's listing budget as a bar: what the model gets, then what it loses."""

from itertools import accumulate
from typing import Literal

from msgspec import Struct

from skillgauge.model.audit import AuditResult, BudgetShare, ListingBudget
from skillgauge.model.listing import Fate
from skillgauge.model.phrases import count

Part = Literal["own", "whole", "cut", "bare", "lost"]

_FATES: dict[Fate, tuple[Part, str]] = {
    "whole": ("whole", "whole"),
    "capped": ("cut", "cut at the cap for one skill"),
    "shortened": ("cut", "shortened"),
    "name-only": ("bare", "by name only"),
    "omitted": ("lost", "left out"),
}
_MOST_SEGMENTS = 60  # beyond this, a skill's own segment is too thin to see


class Segment(Struct, frozen=True):
    part: Part
    start: int
    size: int
    title: str


class Group(Struct, frozen=True):
    part: Part
    label: str
    names: tuple[str, ...]


class Picture(Struct, frozen=True, kw_only=True):
    listing: ListingBudget
    own: int  # taken by the host's bundled skills, by excluded ones and by separators
    lost: int
    scale: int
    segments: tuple[Segment, ...]
    groups: tuple[Group, ...]


def budget_pictures(result: AuditResult) -> list[list[Picture]]:
    """For each set of skills that are installed together, one picture per host. The fullest set is first."""
    names = {skill.path: skill.name for skill in result.skills}
    sets: list[list[Picture]] = []
    for listing in result.listings:
        last = sets[-1] if sets else []
        if not last or any(_is_of_another_set(listing, picture.listing) for picture in last):
            sets.append([])
        sets[-1].append(_picture(listing, names))
    return sorted(sets, key=lambda pictures: -max(map(_pressure, pictures)))


def _is_of_another_set(one: ListingBudget, other: ListingBudget) -> bool:
    return one.folder != other.folder or one.host == other.host


def _pressure(picture: Picture) -> float:
    return (picture.listing.used + picture.lost) / max(picture.listing.budget, 1)


def _picture(listing: ListingBudget, names: dict[str, str]) -> Picture:
    by_fate = {fate: [share for share in listing.skills if share.fate == fate] for fate in _FATES}
    own = max(listing.used - sum(share.cost for share in listing.skills), 0)
    lost = sum(max(share.full_cost - share.cost, 0) for share in listing.skills)
    pieces: list[tuple[Part, int, str]] = [("own", own, "Bundled skills and other entries")]
    for fate, shares in by_fate.items():
        pieces += _pieces(fate, shares, names if len(listing.skills) <= _MOST_SEGMENTS else None)
    pieces.append(("lost", lost, "Never reaches the model"))
    starts = accumulate((size for _, size, _ in pieces), initial=0)
    return Picture(
        listing=listing,
        own=own,
        lost=lost,
        scale=max(listing.budget, listing.used + lost),
        segments=tuple(
            Segment(part, start, size, title)
            for (part, size, title), start in zip(pieces, starts, strict=False)
            if size
        ),
        groups=tuple(
            Group(*_FATES[fate], tuple(names[share.path] for share in shares))
            for fate, shares in by_fate.items()
            if shares
        ),
    )


def _pieces(
    fate: Fate, shares: list[BudgetShare], names: dict[str, str] | None
) -> list[tuple[Part, int, str]]:
    part, label = _FATES[fate]
    if names is None:
        return [(part, sum(share.cost for share in shares), f"{count(len(shares), 'skill')}, {label}")]
    return [(part, share.cost, f"{names[share.path]}, {label}") for share in shares]
