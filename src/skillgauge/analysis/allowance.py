"""A bound on the work spent on one file, so that a crafted file cannot stall an audit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Literal, TypeVar

from skillgauge.skills.file import SkillFile
from skillgauge.skills.memo import once

Candidate = TypeVar("Candidate")
Search = Literal["harmful orders", "hidden text", "secrets"]

_CANDIDATES = 5_000


class Allowance:
    """How many more candidates may be examined. A file that overdraws it is reported as not analysed."""

    def __init__(self) -> None:
        self._left = _CANDIDATES

    @property
    def is_overdrawn(self) -> bool:
        return self._left < 0

    def spend(self, cost: int = 1) -> bool:
        """Whether the work may still be done."""
        self._left -= cost
        return self._left >= 0

    def ration(self, candidates: Iterable[Candidate]) -> Iterator[Candidate]:
        for candidate in candidates:
            if not self.spend():
                return
            yield candidate


def allowance_of(file: SkillFile, search: Search) -> Allowance:
    """Each search has its own, so what one finds does not depend on which ran first."""
    return _allowances(file)[search]


def unfinished_searches(file: SkillFile) -> list[Search]:
    """Among those that have been run."""
    return sorted(search for search, allowance in _allowances(file).items() if allowance.is_overdrawn)


@once
def _allowances(_file: SkillFile) -> dict[Search, Allowance]:
    return defaultdict(Allowance)
