"""The flags that `vet` and `optimize` share, and the one confirmation that covers a whole loop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from skillgauge.cli import options
from skillgauge.cli.console import progress
from skillgauge.cli.judging import Judging, judging_flags
from skillgauge.cli.spending import Spending, describe_cap, spending_flags
from skillgauge.hosts.contract import Environment
from skillgauge.model.phrases import count
from skillgauge.trials.trigger import TrialOptions
from skillgauge.workflows.optimize.meter import LoopPlan, Meter, PlannedCalls

_FLAGS = (
    options.via,
    options.runs(f"Runs for each query.  [default: {TrialOptions().runs}; 1 for a files: judge]"),
    options.model,
    options.alone,
)


class _Agreed(Spending, frozen=True):
    """For the panel, whose calls are part of the loop's plan."""

    def confirm(self, plan: str) -> None:
        pass


class Measuring(Struct, frozen=True):
    via: str
    runs: int | None
    model: str | None
    alone: bool
    judging: Judging
    spending: Spending

    @contextmanager
    def meter(self, environment: Environment) -> Iterator[Meter]:
        if self.via == "judge":
            self.judging.require("--via judge")
        spending = self.spending
        with self.judging.panel(_Agreed(**asdict(spending))) as panel:
            yield spending.meter(
                environment,
                self.via,
                self.judging.runs(self.via, self.runs),
                panel,
                lambda plan: spending.confirm(_describe(plan)),
                model=self.model,
                alone=self.alone,
                progress=partial(progress, "Running"),
            )


def measuring_flags(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --via, --runs, --model, --alone and the flags of judges and paid work, as `measuring`."""

    @wraps(command)
    def collect(
        *,
        via: str | None,
        runs: int | None,
        model: str | None,
        alone: bool,
        judging: Judging,
        spending: Spending,
        **rest: Any,
    ) -> Any:
        return command(measuring=Measuring(judging.means(via), runs, model, alone, judging, spending), **rest)

    decorated = judging_flags(spending_flags(collect))
    for flag in reversed(_FLAGS):
        flag(decorated)
    return decorated


def _describe(plan: LoopPlan) -> str:
    most = sum(calls.certain + calls.if_rewriting for calls in plan.calls)
    closing = f"{describe_cap(most, plan.cap)} If you stop it, the same command resumes."
    return "\n".join((*map(_describe_calls, plan.calls), closing))


def _describe_calls(calls: PlannedCalls) -> str:
    first = f"up to {count(calls.certain, 'time')}"
    if not calls.certain:
        return (
            f"{calls.who} will be called up to {count(calls.if_rewriting, 'time')}, if every round is needed."
        )
    rewriting = f", and up to {calls.if_rewriting:,} more if a description needs rewriting"
    return f"{calls.who} will be called {first}{rewriting if calls.if_rewriting else ''}."
