"""The outcome of rewriting a description. Its JSON form is this structure, key for key."""

from typing import Literal

from msgspec import Struct

from skillgauge.model.judge import JudgeUse
from skillgauge.model.trigger import QueryResult, Summary

Evidence = Literal["estimate", "model", "host"]
Outcome = Literal["improved", "nothing-to-fix", "no-gain", "unconfirmed", "names-only", "incomplete"]


class Round(Struct, frozen=True, kw_only=True):
    """One description, on the queries that choose among them. Round 0 is the original."""

    number: int
    description: str
    refused: str | None = None  # why it cannot be used, as a clause
    training: Summary | None = None  # this and `validation` are None if it was refused before a run
    validation: Summary | None = None


class HeldOut(Struct, frozen=True, kw_only=True):
    """The original and the chosen description, on queries that played no part in writing or choosing it."""

    before: Summary
    after: Summary
    gained: int  # queries that went from wrong to right
    lost: int
    p_value: float  # of so large a gain by chance alone: a one-sided sign test
    results: tuple[QueryResult, ...]  # with the chosen description


class OptimizeReport(Struct, frozen=True, kw_only=True):
    schema_version: Literal[1] = 1
    skill: str
    path: str
    evidence: Evidence
    host: str
    outcome: Outcome
    reason: str  # a clause
    before: str
    after: str | None = None  # this and `diff` only when the outcome is "improved" or "unconfirmed"
    diff: str | None = None
    rounds: tuple[Round, ...] = ()
    chosen_round: int | None = None
    held_out: HeldOut | None = None
    generated_queries: int = 0
    backup: str | None = None  # the name that `restore` takes; set once the description is applied
    applied: bool = False
    calls: int = 0  # paid ones, to the host and the judge
    judge: JudgeUse | None = None
    notes: tuple[str, ...] = ()

    @property
    def is_finished(self) -> bool:
        """Until then its runs are kept, so that resuming or adding --apply costs nothing twice."""
        return self.applied or self.outcome not in ("improved", "incomplete")

    @property
    def rewrites(self) -> int:
        return sum(attempt.number > 0 for attempt in self.rounds)
