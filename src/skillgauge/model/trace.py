"""What a transcript shows of a skill under review. A `line` is in SKILL.md, a `row` in the transcript."""

from typing import Literal

from msgspec import Struct

from skillgauge.model.comply import Graded, UseSeen

FileUse = Literal["ran", "read", "unknown", "unused"]


class FailedCommand(Struct, frozen=True, kw_only=True):
    command: str
    row: int
    line: int | None = None  # where the skill gives the command
    script: str | None = None  # the skill's own file that it ran
    recovered: bool = False  # it succeeded later in the same use


class ObservedUse(Struct, frozen=True, kw_only=True):
    use: UseSeen
    requirements: tuple[Graded, ...]
    failed_commands: tuple[FailedCommand, ...]
    rejection: str | None = None  # the user's words


class ObservedFile(Struct, frozen=True, kw_only=True):
    file: str  # from the skill's folder
    use: FileUse
    line: int | None  # where SKILL.md first points at it


class Trace(Struct, frozen=True, kw_only=True):
    transcript: str
    used: bool
    uses: tuple[ObservedUse, ...] = ()  # the oldest first
    files: tuple[ObservedFile, ...] = ()
    notes: tuple[str, ...] = ()
