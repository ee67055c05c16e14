"""What a rule yields. The engine adds the rule's id and category, and makes a Finding of it."""

from msgspec import Struct

from skillgauge.model.edit import Edit
from skillgauge.model.finding import Severity
from skillgauge.skills.file import Location


class Hit(Struct, frozen=True):
    message: str  # what happens to the user, with no full stop
    at: Location
    fix: str | None = None  # what to do about it, starting in lower case
    label: str | None = None  # a few words beside the underline
    severity: Severity | None = None  # in place of the rule's own
    hosts: tuple[str, ...] = ()  # if none of these is in the skill's profile, the finding is only info
    other_skill: str | None = None  # the path of the skill that this one overlaps
    edits: tuple[Edit, ...] = ()  # a repair that is safe to make unasked
