"""The flags and the confirmation of paid work, for host runs and judges alike."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click
from msgspec import Struct

from skillgauge.cli.console import say
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count
from skillgauge.trials.budget import WORKERS, Budget

if TYPE_CHECKING:  # `audit` has these flags, and must start quickly
    from skillgauge.trials.trigger import Plan, TrialOptions

_FLAGS = (
    click.option("--yes", "-y", is_flag=True, help="Do not ask before making paid calls."),
    click.option(
        "--max-calls",
        metavar="N",
        type=click.IntRange(1),
        help="Stop after this many paid calls in all. By default, twice each plan plus 10.",
    ),
    click.option("--fresh", is_flag=True, help="Do not reuse cached answers or resume an unfinished run."),
    click.option(
        "--workers",
        metavar="N",
        type=click.IntRange(1, 64),
        default=WORKERS,
        show_default=True,
        help="Calls at once.",
    ),
    click.option(
        "--timeout",
        metavar="SECONDS",
        type=click.FloatRange(0, min_open=True),
        help="End a call that is silent for this long.  [default: 60 for a trigger run, 300 for a judge]",
    ),
)


class Spending(Struct, frozen=True):
    yes: bool
    fresh: bool
    workers: int
    timeout: float | None  # None leaves each kind of work its own default
    budget: Budget  # --max-calls, and what is left of it

    def confirm(self, plan: str) -> None:
        """Show what is about to be spent, and raise unless the user agrees."""
        say(plan)
        if self.yes:
            return
        nothing = "no further call was made" if self.budget.spent else "no call was made"
        if not (sys.stdin and sys.stdin.isatty()):
            raise SkillgaugeError(f"{nothing}, since there is no terminal to ask on; add --yes to go ahead")
        if not click.confirm("Go ahead?", err=True):
            raise SkillgaugeError(nothing)

    def confirm_trial(self, plan: "Plan") -> None:
        """The `confirm` of a trigger run on a host."""
        baseline = ", each query once without the skill" if plan.baseline else ""
        resumed = f"\nResuming an unfinished run with {count(plan.resumed, 'result')}; --fresh starts over."
        self.confirm(
            f"{plan.host} will be called up to {count(plan.calls, 'time')} on your account: "
            f"{count(plan.queries, 'query', 'queries')} × {count(plan.runs, 'run')}{baseline}, "
            f"and a control.\n{describe_cap(plan.calls, plan.cap)} "
            f"A call is up to {plan.requests_per_call} model requests.\n"
            f"If you stop it, the same command resumes.{resumed if plan.resumed else ''}"
        )

    def trial_options(self, **others: Any) -> "TrialOptions":
        """For a trigger run on a host. `others` are further fields, such as `runs`."""
        from skillgauge.trials.trigger import TrialOptions

        return TrialOptions(
            workers=self.workers,
            timeout=self.timeout or TrialOptions().timeout,
            max_calls=self.budget.left,
            fresh=self.fresh,
            **others,
        )


def describe_cap(calls: int, cap: int) -> str:
    opening = "Retries can raise that to" if cap > calls else "--max-calls stops the run after"
    return f"{opening} {count(cap, 'call')}."


def spending_flags(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --yes, --max-calls, --fresh, --workers and --timeout, and passes them as `spending: Spending`."""

    @wraps(command)
    def collect(
        *, yes: bool, max_calls: int | None, fresh: bool, workers: int, timeout: float | None, **rest: Any
    ) -> Any:
        return command(spending=Spending(yes, fresh, workers, timeout, Budget(max_calls)), **rest)

    for flag in reversed(_FLAGS):
        flag(collect)
    return collect
