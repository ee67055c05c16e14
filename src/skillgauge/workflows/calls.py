"""The terms on which a run may call judges and hosts. The command line and the library both set them here."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from skillgauge.hosts.contract import Environment
from skillgauge.hosts.registry import host_named
from skillgauge.trials.budget import Budget

if TYPE_CHECKING:  # `audit` can call a judge, and must start quickly when it does not
    from skillgauge.judges.contract import Confirm, ShowProgress
    from skillgauge.judges.panel import Panel
    from skillgauge.trials.behaviour import BehaviourOptions
    from skillgauge.trials.trigger import TrialOptions
    from skillgauge.workflows.optimize.meter import LoopPlan, Meter


class JudgeChoice(Struct, frozen=True):
    judge: str | None
    samples: int | None
    base_url: str | None

    def means(self, via: str | None) -> str:
        """What decides whether a query fires, given `via` or not."""
        return via or ("judge" if self.judge else "estimate")

    def runs(self, via: str, runs: int | None) -> int | None:
        """For each query. When the judge decides, its samples are the runs."""
        return runs or (self.samples if via == "judge" else None)


class Terms(Struct, frozen=True, kw_only=True):
    """A method's `others` are further fields of what it returns."""

    budget: Budget  # the cap, and what is left of it
    workers: int
    timeout: float | None  # None leaves each kind of work its own default
    fresh: bool

    @contextmanager
    def open_panel(
        self, choice: JudgeChoice, confirm: "Confirm", progress: "ShowProgress | None" = None
    ) -> "Iterator[Panel | None]":
        if choice.judge is None:
            yield None
            return
        from skillgauge.judges.contract import JudgeOptions
        from skillgauge.judges.opening import open_panel

        options = JudgeOptions(
            samples=choice.samples or 1,
            workers=self.workers,
            timeout=self.timeout or JudgeOptions().timeout,
            fresh=self.fresh,
            base_url=choice.base_url,
        )
        with open_panel(choice.judge, confirm, options, self.budget, progress) as panel:
            yield panel

    def trial_options(self, runs: int | None, **others: Any) -> "TrialOptions":
        from skillgauge.trials.trigger import TrialOptions

        usual = TrialOptions()
        return TrialOptions(
            runs=runs or usual.runs,
            workers=self.workers,
            timeout=self.timeout or usual.timeout,
            max_calls=self.budget.left,
            fresh=self.fresh,
            **others,
        )

    def behaviour_options(
        self, via: str, runs: int | None, tools: Sequence[str], **others: Any
    ) -> "BehaviourOptions":
        from skillgauge.hosts.launch_work import parse_grants
        from skillgauge.trials.behaviour import BehaviourOptions

        usual = BehaviourOptions(host=host_named(via).facts.id)
        return BehaviourOptions(
            host=usual.host,
            runs=runs or usual.runs,
            workers=self.workers,
            timeout=self.timeout or usual.timeout,
            fresh=self.fresh,
            granted=parse_grants(tools),
            **others,
        )

    def meter(
        self,
        environment: Environment,
        via: str,
        runs: int | None,
        panel: "Panel | None",
        confirm: "Callable[[LoopPlan], None]",
        **others: Any,
    ) -> "Meter":
        from skillgauge.workflows.optimize.meter import Meter

        if panel and via == "judge" and not panel.is_paid:
            runs = runs or 1  # whoever answers files would only copy one answer into the others
        return Meter(
            environment=environment,
            via=via,
            confirm=confirm,
            budget=self.budget,
            panel=panel,
            options=self.trial_options(runs),
            **others,
        )
