"""What a judge said, and what it took to ask. Results embed a `JudgeUse` as `judge`."""

from typing import Literal

from msgspec import Struct

JUDGES = "claude, codex, anthropic:MODEL, openai:MODEL or files:DIR"

# Whether the answerer saw nothing but the question. A call to a model always is independent.
Independence = Literal["independent", "not independent", "unstated"]


class Quotation(Struct, frozen=True):
    """Words that a judge quoted, and where they were found."""

    text: str
    file: str
    line: int


class Unread(Struct, frozen=True):
    """Text that the judge was not shown."""

    file: str
    reason: str  # completes "This file ..."


class Judgement(Struct, frozen=True, kw_only=True):
    """The settled verdict on one graded item."""

    id: str
    level: str | None  # None is unknown, and `reason` then says why
    reason: str
    evidence: tuple[Quotation, ...] = ()
    missing: str | None = None  # what the judge looked for and did not find
    spread: dict[str, int] = {}  # how many samples gave each level, before any dispute was settled

    @property
    def was_disputed(self) -> bool:
        return len(self.spread) > 1


class JudgeUse(Struct, frozen=True, kw_only=True):
    name: str  # as given to --judge
    model: str | None = None  # as the answers report it
    independence: Independence = "independent"
    samples: int = 1
    questions: int = 0  # each sample counts
    unanswered: int = 0  # questions left with no valid answer
    calls: int = 0  # made in this run, with retries
    cached: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    error: str | None = None  # why the last unanswered question has no answer
    unread: tuple[Unread, ...] = ()

    @property
    def is_complete(self) -> bool:
        return not self.unanswered
