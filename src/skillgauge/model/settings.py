"""What a project can set in `skillgauge.toml` or under `[tool.skillgauge]`."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from skillgauge.model.limits import DEFAULT_LIMITS, Limits

FailOn = Literal["error", "warning", "info", "never"]


class Waiver(Struct, frozen=True, forbid_unknown_fields=True):
    rule: str
    reason: Annotated[str, Meta(pattern=r"\S")]
    path: str | None = None  # a .gitignore-style pattern, relative to the settings file
    skill: str | None = None


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    version: Literal[1] = 1
    profile: str | None = None
    model: str | None = None
    only: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    fail_on: FailOn = "error"
    min_score: float | str | None = None
    baseline: str | None = None
    waivers: tuple[Waiver, ...] = ()
    limits: Limits = DEFAULT_LIMITS
