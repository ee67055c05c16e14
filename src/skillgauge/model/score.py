"""A score in which every point can be traced."""

from typing import Literal

from msgspec import Struct

Basis = Literal["measured", "estimated", "judged", "unknown"]
Grade = Literal["good", "needs-work", "fix", "undecided"]


class Point(Struct, frozen=True):
    name: str
    earned: bool | None  # None when it could not be checked: neither won nor lost
    basis: Basis
    reason: str
    rule: str | None = None  # this, `file` and `line` name the finding that cost the point
    file: str | None = None
    line: int | None = None
    command: str | None = None  # what would earn it


class Criterion(Struct, frozen=True):
    name: str
    points: int
    max: int
    checks: tuple[Point, ...]


class Score(Struct, frozen=True, kw_only=True):
    points: int
    max: int
    undecided: int  # points that could not be checked
    grade: Grade
    criteria: tuple[Criterion, ...]

    def reaches(self, share: float) -> bool | None:
        """Whether the score is at least `share` of its maximum; None if that rests on undecided points."""
        needed = share * self.max - 1e-9
        return True if self.points >= needed else None if self.points + self.undecided >= needed else False
