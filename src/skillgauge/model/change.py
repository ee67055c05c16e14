"""A file as it is, and as it would become."""

from pathlib import Path

from msgspec import Struct


class Change(Struct, frozen=True):
    path: Path
    before: bytes | None  # None when there is no such file
    after: bytes | None
