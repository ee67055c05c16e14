"""What can be used on this machine."""

from typing import Literal

from msgspec import Struct


class Facility(Struct, frozen=True, kw_only=True):
    kind: Literal["host", "judge", "tool"]
    name: str  # as `--via` or `--judge` spells it
    usable: bool
    version: str | None = None
    detail: str


class DoctorResult(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    version: str
    python: str
    settings: str | None  # the file in force here
    facilities: tuple[Facility, ...]
