"""What a skill asks of the agent, and an author's corrections to our reading of it."""

from typing import Literal

from msgspec import Struct

from skillgauge.model.check import Check

Kind = Literal["imperative", "format", "step", "condition", "prohibition"]


class Requirement(Struct, frozen=True, kw_only=True):
    """A judgment rule may still have a check, for a part of it. A PASS or FAIL from a check is final."""

    id: str
    text: str  # as the skill has it, with secrets masked
    line: int | None  # None for a rule that only the pin file states
    type: Literal["deterministic", "judgment"]
    method: str  # the check in its one-line syntax, or why there is none
    check: Check | None = None
    kind: Kind = "imperative"
    context: str = ""  # the heading and lead-in above it, without which "Emoji" or "Push" means nothing
    underspecified: bool = False
    origin: Literal["extracted", "pinned", "judge"] = "extracted"  # of the check


class Pin(Struct, frozen=True, kw_only=True):
    """With no check, it leaves its rule to judgment."""

    text: str  # words of the rule, by which it is found again after the skill is edited
    check: Check | None = None
    drop: bool = False
    add: bool = False  # it stands even if the skill does not have these words


class Pinned(Struct, frozen=True):
    requirements: tuple[Requirement, ...]
    notes: tuple[str, ...] = ()  # pins that no longer fit the skill
