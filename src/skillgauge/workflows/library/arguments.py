"""From a caller's arguments to what the workflows take."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from skillgauge.model.errors import SkillgaugeError
from skillgauge.trials.budget import WORKERS, Budget

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel
    from skillgauge.trials.trigger import TrialOptions

PathLike = str | os.PathLike[str]


class Calls(TypedDict, total=False):
    """The keywords of every function that can call a judge or a host."""

    judge: str | None
    samples: int
    base_url: str | None
    max_calls: int | None
    workers: int
    timeout: float | None
    fresh: bool


class Allowance:
    """A program cannot be asked before money is spent, so its consent is the cap that it sets."""

    def __init__(self, calls: Calls) -> None:
        if unknown := calls.keys() - Calls.__annotations__.keys():
            raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
        at_least_one(
            samples=calls.get("samples"), workers=calls.get("workers"), max_calls=calls.get("max_calls")
        )
        self._calls = calls
        self.budget = Budget(calls.get("max_calls"))
        self.workers = calls.get("workers", WORKERS)
        self.timeout = calls.get("timeout")
        self.fresh = calls.get("fresh", False)

    def confirm(self, _plan: object) -> None:
        if self.budget.max_calls is None:
            raise SkillgaugeError("this would make paid calls; pass max_calls to allow up to that many")

    @contextmanager
    def panel(self) -> "Iterator[Panel | None]":
        judge = self._calls.get("judge")
        if judge is None:
            yield None
            return
        from skillgauge.judges.contract import JudgeOptions
        from skillgauge.judges.opening import open_panel

        options = JudgeOptions(
            samples=self._calls.get("samples", 1),
            workers=self.workers,
            timeout=self.timeout or JudgeOptions().timeout,
            fresh=self.fresh,
            base_url=self._calls.get("base_url"),
        )
        with open_panel(judge, self.confirm, options, self.budget) as panel:
            yield panel

    def trial_options(self, runs: int | None) -> "TrialOptions":
        from skillgauge.trials.trigger import TrialOptions

        usual = TrialOptions()
        return TrialOptions(
            runs=runs or usual.runs,
            workers=self.workers,
            timeout=self.timeout or usual.timeout,
            max_calls=self.budget.left,
            fresh=self.fresh,
        )


def at_least_one(**numbers: int | None) -> None:
    for name, number in numbers.items():
        if number is not None and number < 1:
            raise SkillgaugeError(f"{name} must be 1 or more, not {number}")


def names(given: Sequence[str]) -> tuple[str, ...]:
    return (given,) if isinstance(given, str) else tuple(given)


def texts(paths: Sequence[PathLike]) -> tuple[str, ...]:
    return tuple(os.fspath(path) for path in paths)


def text(path: PathLike | None) -> str | None:
    return None if path is None else os.fspath(path)


def file(path: PathLike | None) -> Path | None:
    return None if path is None else Path(path)
