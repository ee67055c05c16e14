"""A conversation as a stream of events, whichever host wrote it, and the uses of skills found in it."""

from typing import Literal, TypeAlias

from msgspec import Struct

from skillgauge.model.output import Act, Output

# "earlier": the transcript shows that the skill was in use, but starts after its invocation.
Way = Literal["tool", "slash", "mention", "fork", "read", "earlier"]


class Setting(Struct, frozen=True, kw_only=True):
    """The circumstances of a conversation. As an event, it holds only what has become known."""

    host: str | None = None
    version: str | None = None
    model: str | None = None
    session: str | None = None
    cwd: str | None = None
    is_stream: bool | None = None  # printed by a run, and so without the user's messages


class Prompt(Struct, frozen=True, kw_only=True):
    """A real message of the user's, which starts a turn."""

    text: str = ""  # empty where the transcript does not hold the words
    row: int = 0
    is_retyped: bool = False  # it takes the place of the last one, which the user cancelled


class Invoked(Struct, frozen=True, kw_only=True):
    name: str
    way: Way
    row: int = 0
    time: str | None = None
    folder: str | None = None
    text: str | None = None  # as loaded, where the transcript holds all of it
    arguments: str = ""

    @property
    def names(self) -> set[str]:
        """What a user may call the skill."""
        folder = (self.folder or "").replace("\\", "/").rstrip("/").rpartition("/")[2]
        return {self.name, self.name.rpartition(":")[2], folder} - {""}


class Returned(Struct, frozen=True):
    """The subagent in which a skill ran has ended. Its parent never saw the skill's text."""


class Gap(Struct, frozen=True):
    reason: str  # a clause: why something is missing here


class Compacted(Struct, frozen=True):
    """The host replaced the model's context by a summary. The earlier rows stay in the transcript."""


class Tokens(Struct, frozen=True):
    input: int = 0  # cached or not
    output: int = 0


Event: TypeAlias = Act | Setting | Prompt | Invoked | Returned | Gap | Compacted | Tokens


class Run(Struct, frozen=True, kw_only=True):
    """A whole transcript, taken as one output."""

    output: Output
    setting: Setting
    invoked: tuple[Invoked, ...] = ()
    tokens: Tokens | None = None


class Reply(Struct, frozen=True):
    """Something that the user said after a skill was invoked."""

    text: str
    row: int
    follows_other_work: bool  # so it may well be about that work


class Use(Struct, frozen=True, kw_only=True):
    """One use of one skill."""

    invoked: Invoked
    turn: int
    output: Output
    setting: Setting
    replies: tuple[Reply, ...] = ()
    was_compacted: bool = False
    is_incidental: bool = False  # its file was read, but perhaps only to look at it
