"""The flags and the confirmation of paid work, for host runs and judges alike."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, Any

import click

from skillgauge.cli import values
from skillgauge.cli.console import say
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count, join
from skillgauge.trials.budget import WORKERS, Budget
from skillgauge.workflows.calls import Terms

if TYPE_CHECKING:  # `audit` has these flags, and must start quickly
    from skillgauge.trials.behaviour import BehaviourPlan
    from skillgauge.trials.trigger import Plan

_ARMS = {
    None: "with the skill",
    "without_skill": "with the skill and without it",
    "old_skill": "with the skill and with its earlier revision",
}
_FLAGS = (
    click.option("--yes", "-y", is_flag=True, help="Do not ask before making paid calls."),
    click.option(
        "--max-calls",
        metavar="N",
        callback=values.number(),
        help="Stop after this many paid calls in all.  [default: twice each plan, plus 10]",
    ),
    click.option("--fresh", is_flag=True, help="Do not reuse cached answers or resume an unfinished run."),
    click.option(
        "--workers",
        metavar="N",
        type=str,
        callback=values.number(1, 64),
        default=WORKERS,
        show_default=True,
        help="Calls at once.",
    ),
    click.option(
        "--timeout",
        metavar="SECONDS",
        callback=values.seconds,
        help="End a call that is silent for this long.  [default: 60 for a trigger query, else 300]",
    ),
)


class Spending(Terms, frozen=True, kw_only=True):
    yes: bool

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

    def confirm_behaviour(self, plan: "BehaviourPlan") -> None:
        """The `confirm` of behaviour cases on a host."""
        may = f"read files and use {join(plan.granted, most=10)}" if plan.granted else "only read files"
        resumed = f"Resuming an unfinished test with {count(plan.resumed, 'run')}; --fresh starts over."
        lines = (
            f"{plan.host} will be called {count(plan.calls, 'time')} on your account: "
            f"{count(plan.cases, 'case')} × {count(plan.runs, 'run')}, {_ARMS[plan.baseline]}.",
            f"{describe_cap(plan.calls, plan.cap)} A call is up to {plan.requests_per_call} model requests.",
            f"The agent may {may}, in a fresh workspace. If you stop it, the same command resumes.",
            *([resumed] if plan.resumed else []),
            *plan.warnings,
        )
        self.confirm("\n".join(lines))


def describe_cap(calls: int, cap: int) -> str:
    opening = "Retries can raise that to" if cap > calls else "--max-calls stops the run after"
    return f"{opening} {count(cap, 'call')}."


def spending_flags(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --yes, --max-calls, --fresh, --workers and --timeout, and passes them as `spending: Spending`."""

    @wraps(command)
    def collect(
        *, yes: bool, max_calls: int | None, fresh: bool, workers: int, timeout: float | None, **rest: Any
    ) -> Any:
        spending = Spending(budget=Budget(max_calls), workers=workers, timeout=timeout, fresh=fresh, yes=yes)
        return command(spending=spending, **rest)

    for flag in reversed(_FLAGS):
        flag(collect)
    return collect
