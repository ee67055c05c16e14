"""From a caller's arguments to what the workflows take."""

import os
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import TYPE_CHECKING, TypedDict

from skillgauge.model.errors import SkillgaugeError
from skillgauge.trials.budget import WORKERS, Budget
from skillgauge.workflows.calls import JudgeChoice, Terms

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel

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


class Allowance(Terms, frozen=True, kw_only=True):
    """A program cannot be asked before money is spent, so its consent is the cap that it sets."""

    choice: JudgeChoice

    def confirm(self, _plan: object) -> None:
        if self.budget.max_calls is None:
            raise SkillgaugeError("this would make paid calls; pass max_calls to allow up to that many")

    def panel(self) -> "AbstractContextManager[Panel | None]":
        return self.open_panel(self.choice, self.confirm)


def allow(calls: Calls) -> Allowance:
    if unknown := calls.keys() - Calls.__annotations__.keys():
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    at_least_one(samples=calls.get("samples"), workers=calls.get("workers"), max_calls=calls.get("max_calls"))
    return Allowance(
        budget=Budget(calls.get("max_calls")),
        workers=calls.get("workers", WORKERS),
        timeout=calls.get("timeout"),
        fresh=calls.get("fresh", False),
        choice=JudgeChoice(calls.get("judge"), calls.get("samples"), calls.get("base_url")),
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
