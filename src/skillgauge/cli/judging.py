"""The flags that choose a judge, and opening its panel.

@click.command()
@judging_flags      # passes `judging`
@spending_flags     # passes `spending`, which host runs share
def command(judging: Judging, spending: Spending) -> None:
    with judging.panel(spending) as panel:      # None without --judge
        result = workflow(..., panel)
    emit(...)
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial, wraps
from typing import TYPE_CHECKING, Any

import click

from skillgauge.cli import values
from skillgauge.cli.console import ExitCode, progress, say
from skillgauge.cli.spending import Spending, describe_cap
from skillgauge.judges.errors import NoVerdictError
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.judge import JUDGES
from skillgauge.model.phrases import count
from skillgauge.reports.judge import describe_cost
from skillgauge.workflows.calls import JudgeChoice

if TYPE_CHECKING:
    from skillgauge.judges.contract import JudgePlan
    from skillgauge.judges.panel import Panel

_FLAGS = (
    click.option("--judge", metavar="JUDGE", help=f"Who judges: {JUDGES}."),
    click.option(
        "--samples",
        metavar="N",
        callback=values.number(1, 25),
        help="Ask the judge N times, and show the spread.  [default: 1]",
    ),
    click.option("--base-url", metavar="URL", help="The server of an anthropic: or openai: judge."),
)


class Judging(JudgeChoice, frozen=True):
    def require(self, what: str) -> None:
        """For work that cannot be done without a judge, such as "--via judge"."""
        if self.judge is None:
            raise SkillgaugeError(f"{what} needs --judge: {JUDGES}")

    @contextmanager
    def panel(self, spending: Spending) -> "Iterator[Panel | None]":
        """It confirms paid calls and reports their cost. It exits 3 on pending answers or a refused login."""
        if self.samples or self.base_url:
            self.require("--samples" if self.samples else "--base-url")
        with spending.open_panel(self, partial(_confirm, spending), partial(progress, "Judging")) as panel:
            try:
                yield panel
            except NoVerdictError as error:
                say(f"no verdict: {error}")
                sys.exit(ExitCode.NO_VERDICT)
        if panel is None:
            return
        use = panel.use
        if use.calls or use.cached:
            say(f"Judge: {describe_cost(use)}.")
        if use.unanswered:
            say(f"The judge left {use.unanswered} of {count(use.questions, 'question')} open: {use.error}")


def _confirm(spending: Spending, plan: "JudgePlan") -> None:
    times = count(plan.calls, "time")
    size = (
        f"{times}, with about {plan.input_tokens:,} input tokens" if plan.input_tokens else f"up to {times}"
    )
    cached = f" {count(plan.cached, 'answer is', 'answers are')} cached." if plan.cached else ""
    spending.confirm(
        f"The judge {plan.judge} will be called {size}.{cached}\n"
        f"{describe_cap(plan.calls, plan.cap)} If you stop it, the same command resumes."
    )


def judging_flags(command: Callable[..., Any]) -> Callable[..., Any]:
    """Adds --judge, --samples and --base-url, and passes them as `judging: Judging`."""

    @wraps(command)
    def collect(*, judge: str | None, samples: int | None, base_url: str | None, **rest: Any) -> Any:
        return command(judging=Judging(judge, samples, base_url), **rest)

    for flag in reversed(_FLAGS):
        flag(collect)
    return collect
