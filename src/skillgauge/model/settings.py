"""What a project can set in `skillgauge.toml` or under `[tool.skillgauge]`."""

import re
from typing import Annotated, Literal

from msgspec import Meta, Struct

from skillgauge.model.limits import DEFAULT_LIMITS, Limits

FailOn = Literal["error", "warning", "info", "never"]

_HOST = re.compile(r"(?:\*\.)?[\w.-]+|[0-9a-fA-F:]+")


class Waiver(Struct, frozen=True, forbid_unknown_fields=True):
    rule: str
    reason: Annotated[str, Meta(pattern=r"\S")]
    path: str | None = None  # a .gitignore-style pattern, relative to the settings file
    skill: str | None = None


Points = Annotated[int, Meta(ge=0, le=100)]
Required = Literal["judge", "behaviour"]


class GateSettings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, rename="kebab"):
    approve_at: Points = 80
    reject_below: Points = 60
    allowed_hosts: tuple[str, ...] = (
        "github.com",
        "api.github.com",
        "raw.githubusercontent.com",
        "docs.github.com",
    )
    require: tuple[Required, ...] = ()
    approvals: str = "skillgauge-approvals.json"

    def __post_init__(self) -> None:
        if self.reject_below > self.approve_at:
            raise ValueError("`reject-below` is over `approve-at`")
        for host in self.allowed_hosts:
            if not _HOST.fullmatch(host):
                raise ValueError(f"`{host}` is not a host; write api.example.com or *.example.com")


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
    gate: GateSettings = GateSettings()
