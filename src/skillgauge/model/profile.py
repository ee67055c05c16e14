"""Which hosts a skill is meant for."""

from msgspec import Struct


class Profile(Struct, frozen=True):
    name: str  # "portable", one host's id, or several joined by "+"
    hosts: tuple[str, ...]
    declared: bool  # by flag or settings, not inferred
    evidence: tuple[str, ...]
