"""What a host's model sees of a collection. Its JSON form is this structure, key for key."""

from typing import Literal

from msgspec import Struct

Fate = Literal["whole", "capped", "shortened", "name-only", "omitted"]


class ListingEntry(Struct, frozen=True, kw_only=True):
    name: str
    description: str | None
    alias: str | None
    line: str | None  # the whole entry, as the model gets it
    path: str | None
    fate: Fate
    cost: int
    full_cost: int  # with no budget


class Absent(Struct, frozen=True):
    name: str
    path: str
    reason: str


class Difference(Struct, frozen=True):
    name: str
    kind: Literal["missing", "extra", "description", "order"]
    detail: str  # a clause
    expected: str | None = None  # the description that skillgauge expects
    seen: str | None = None  # the one that the host sent


class Verification(Struct, frozen=True, kw_only=True):
    """How the installed CLI's real listing compares with skillgauge's model of it."""

    host_version: str
    modelled_version: str
    entries: int  # in the real listing, with the host's own
    differences: tuple[Difference, ...]


class ListingMode(Struct, frozen=True, kw_only=True):
    shows_descriptions: bool
    entries: tuple[ListingEntry, ...]  # the user's skills that the model sees, in order
    omitted: tuple[ListingEntry, ...]  # for lack of room
    bundled: tuple[ListingEntry, ...]  # the host's own, which share the budget
    used: int


class ListingResult(ListingMode, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    host: str
    host_title: str
    observed_on: str
    model: str
    budget: int
    unit: str
    budget_source: str
    not_listed: tuple[Absent, ...]
    other_mode: ListingMode | None  # for a host that can list with descriptions or without
    notes: tuple[str, ...]
    verification: Verification | None = None
