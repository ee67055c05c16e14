"""What a skill can do, as far as reading it shows."""

from typing import Literal, TypeAlias

from msgspec import Struct

# "hook" and "inline" (a command that the host runs as it loads the skill) run with no one asked.
Origin: TypeAlias = Literal["script", "prose", "hook", "inline"]


class Capability(Struct, frozen=True):
    value: str
    file: str  # as shown to the user
    line: int
    origin: Origin


class Capabilities(Struct, frozen=True, kw_only=True):
    """Each value is listed once for each origin that has it, at its first place there."""

    hosts: tuple[Capability, ...] = ()  # parsed lower-case names, or ANY_HOST
    variables: tuple[Capability, ...] = ()
    sensitive_files: tuple[Capability, ...] = ()
    programs: tuple[Capability, ...] = ()
    written: tuple[Capability, ...] = ()
    deleted: tuple[Capability, ...] = ()
    imported: tuple[Capability, ...] = ()  # third-party packages only
    installed: tuple[Capability, ...] = ()
    not_analysed: tuple[Capability, ...] = ()  # the value says why


ANY_HOST = "(chosen at run time)"
