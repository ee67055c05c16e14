"""Bounds on untrusted input. Whatever exceeds one is reported as not analysed."""

from typing import Annotated

from msgspec import Meta, Struct

Positive = Annotated[int, Meta(gt=0)]


class Limits(Struct, frozen=True, forbid_unknown_fields=True, rename="kebab"):
    text_bytes: Positive = 5_000_000
    skill_bytes: Positive = 100_000_000
    files: Positive = 20_000
    yaml_depth: Annotated[int, Meta(gt=0, le=200)] = 100
    archive_bytes: Positive = 200_000_000
    transcript_bytes: Positive = 1_000_000_000


DEFAULT_LIMITS = Limits()
