"""What an agent did with a skill: the thing that checks and judges grade."""

from typing import TypeAlias

from msgspec import Struct


class _Act(Struct, frozen=True, kw_only=True, tag_field="act", tag=str.lower):
    row: int = 0  # the line of the transcript


class Said(_Act, frozen=True):
    """Text for the user. Thinking is not part of the output."""

    text: str


class Ran(_Act, frozen=True):
    command: str  # shell source, without the host's own `bash -lc` around it
    succeeded: bool | None = None
    refused: bool = False  # by the user or the host, so it never ran


class Read(_Act, frozen=True):
    """A file that a tool of the host's read. What a command reads is found by parsing the command."""

    path: str


class Wrote(_Act, frozen=True):
    """A file that a tool of the host's created, changed or deleted."""

    path: str
    added: str | None = ""  # the text that the agent put in; None where a stream leaves it out
    content: str | None = None  # the whole file afterwards, where that is known
    deleted: bool = False


class Called(_Act, frozen=True):
    """Any call of a tool, by the host's name for it. The Ran, Read or Wrote that it amounts to follows it."""

    tool: str
    arguments: str = ""  # JSON, cut when long


Act: TypeAlias = Said | Ran | Read | Wrote | Called


class Output(Struct, frozen=True, kw_only=True):
    acts: tuple[Act, ...]  # in order
    request: str = ""  # what the user asked for
    cwd: str | None = None
    skill_folder: str | None = None  # where the host loaded the skill from
    is_bare: bool = False  # only text was given, so nothing is known of commands and files
    partial: str | None = None  # why some of it is missing; what was not seen may then have happened
