"""Skills seen together, for the rules that compare them."""

from pathlib import Path

from msgspec import Struct

from skillgauge.hosts.contract import Inventory, Listing, Placement, Reading
from skillgauge.model.profile import Profile
from skillgauge.skills.file import Location
from skillgauge.skills.scope import Oddity
from skillgauge.skills.source import Source


class Member(Struct, frozen=True, eq=False, kw_only=True):
    """What is kept of a skill once its own rules have run."""

    source: Source
    name: str
    profile: Profile
    description: str  # as the author wrote it, with any `when_to_use`
    explicit_only: bool
    name_at: Location
    description_at: Location
    meanings: frozenset[str] = frozenset()  # of what the description claims
    home: Path | None = None  # skills that share one are installed together
    placements: dict[str, Placement] = {}  # by the id of each host that reads its kind of file
    readings: dict[str, Reading] = {}  # likewise, without their fields
    prompts: tuple[str, ...] = ()  # that its own cases say should fire it


class Installation(Struct, frozen=True):
    """Skills that one host loads together."""

    inventory: Inventory
    listing: Listing
    members: dict[Path, Member]  # by the path that the host found
    shown: str  # the folder that they have in common
    is_real: bool  # they are installed on this machine, not just given by path


class Collection(Struct, frozen=True):
    members: list[Member]
    installations: list[Installation]
    oddities: list[Oddity]
