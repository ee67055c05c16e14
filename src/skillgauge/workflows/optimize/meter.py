"""Measures descriptions by the means that the user chose, under one plan and one cap for a whole command."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import cached_property
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Environment
from skillgauge.hosts.launchers import LAUNCHERS
from skillgauge.hosts.registry import HOSTS, host_named
from skillgauge.judges.panel import Panel
from skillgauge.judges.questions.routing import REQUESTS_PER_QUESTION
from skillgauge.model.case import Case
from skillgauge.model.optimize import Evidence
from skillgauge.model.phrases import count
from skillgauge.model.trigger import QueryResult
from skillgauge.skills.digest import bytes_digest
from skillgauge.skills.locate import Located
from skillgauge.system.cache import Journal
from skillgauge.system.processes import Supervisor
from skillgauge.trials.budget import Budget
from skillgauge.trials.field import Field, field_of
from skillgauge.trials.runner import Progress, default_cap
from skillgauge.trials.session import HostCli
from skillgauge.trials.trigger import Trial, TrialOptions
from skillgauge.workflows.trigger.estimate import Estimates, estimate_cases
from skillgauge.workflows.trigger.judge import judge_cases
from skillgauge.workflows.trigger.run import listing_host

_WITHOUT_HOST: dict[str, Evidence] = {"estimate": "estimate", "judge": "model"}


class StoppedError(Exception):
    """A run or a question could not be finished. The message is a clause."""


class Steps(Struct, frozen=True):
    questions: int = 0  # that have the judge write something
    runs: tuple[int, ...] = ()  # the number of queries in each


class Work(Struct, frozen=True):
    """For one skill."""

    certain: Steps = Steps()
    if_rewriting: Steps = Steps()  # at most


class PlannedCalls(Struct, frozen=True):
    who: str
    certain: int
    if_rewriting: int  # further calls, at most


class LoopPlan(Struct, frozen=True):
    calls: tuple[PlannedCalls, ...]
    cap: int


class Run(Struct, frozen=True):
    """Every query is scored."""

    results: tuple[QueryResult, ...]
    model: str | None = None


class Meter(Struct, frozen=True, kw_only=True):
    environment: Environment
    via: str  # "estimate", "judge" or a host's program
    confirm: Callable[[LoopPlan], None]  # raises to refuse
    budget: Budget  # shared with the panel, which must not ask for a confirmation of its own
    panel: Panel | None = None
    options: TrialOptions = TrialOptions()
    model: str | None = None
    alone: bool = False
    progress: Callable[[], AbstractContextManager[Progress | None]] = nullcontext

    @property
    def evidence(self) -> Evidence:
        return _WITHOUT_HOST.get(self.via, "host")

    def bench(self, located: Located) -> "Bench":
        return Bench(self, located)

    def approve(self, work: Sequence[Work]) -> None:
        """Have all the paid calls of the command confirmed at once, and fix their cap."""

        def plan(who: str, calls: Callable[[Steps], int]) -> PlannedCalls:
            return PlannedCalls(
                who, sum(calls(w.certain) for w in work), sum(calls(w.if_rewriting) for w in work)
            )

        planned = []
        if self.evidence == "host" and any(each.certain.runs or each.if_rewriting.runs for each in work):
            with Supervisor() as supervisor:
                cli = self.host_cli(supervisor)
                planned.append(plan(f"{cli.launcher.facts.title} {cli.version()}", self._host_calls))
        if self.panel and self.panel.is_paid:
            planned.append(plan(f"The judge {self.panel.name}", self._judge_calls))
        if planned := [each for each in planned if each.certain or each.if_rewriting]:
            cap = self.budget.max_calls or default_cap(sum(p.certain + p.if_rewriting for p in planned))
            self.confirm(LoopPlan(tuple(planned), cap))
            self.budget.max_calls = cap

    def host_cli(self, supervisor: Supervisor) -> HostCli:
        launcher = LAUNCHERS[host_named(self.via).facts.id](self.environment, self.model)
        return HostCli(launcher, self.environment, supervisor)

    def _host_calls(self, steps: Steps) -> int:
        return sum(queries * self.options.runs + 1 for queries in steps.runs)  # each run has a control

    def _judge_calls(self, steps: Steps) -> int:
        batches = sum(ceil(queries / REQUESTS_PER_QUESTION) for queries in steps.runs)
        return steps.questions + (batches * self.options.runs if self.evidence == "model" else 0)


class Bench:
    """One skill among its neighbours."""

    def __init__(self, meter: Meter, located: Located) -> None:
        self.meter = meter
        self.skill = located.skill
        self._located = located
        host = host_named(meter.via) if meter.evidence == "host" else HOSTS[listing_host(self.skill)]
        self.host, self.title = host.facts.id, host.facts.title
        self._model = meter.model or host.facts.own_model(self.skill.context.model)
        self._journal: Journal[Run] | None = None

    @cached_property
    def field(self) -> Field:
        return field_of(self._located, self.host, self.meter.environment, alone=self.meter.alone)

    @cached_property
    def _listing(self) -> Estimates:
        return self.estimate(())

    @property
    def listed_text(self) -> str | None:
        """None where the host would list the name alone."""
        return self._listing.listed

    @property
    def notes(self) -> tuple[str, ...]:
        """About the listing. An estimate's last note is about the estimate."""
        notes = [*self.field.notes, *self._listing.notes[:-1]]
        if self.listed_text is None:
            alone = field_of(self._located, self.host, self.meter.environment, alone=True)
            if self.estimate((), alone).listed:
                notes.append("Your other skills leave no room for it. --alone measures it without them.")
        return tuple(map(redact, notes))

    def estimate(self, cases: Sequence[Case], field: Field | None = None) -> Estimates:
        return estimate_cases(self._located, field or self.field, cases, self.meter.environment, self._model)

    def measure(self, cases: Sequence[Case], field: Field | None = None) -> Run:
        """`field` lists another description. An error is never a miss: it raises StoppedError."""
        meter, field = self.meter, field or self.field
        if meter.evidence == "host":
            return self._on_host(cases, field)
        if meter.evidence == "model" and meter.panel:
            judged = judge_cases(
                meter.panel,
                self._located,
                field,
                cases,
                meter.environment,
                runs=meter.options.runs,
                model=self._model,
            )
            return _complete(judged.results, meter.panel.use.model)
        return _complete(self.estimate(cases, field).results)

    def forget(self) -> None:
        """Drop the host runs that were kept for resuming."""
        if self._journal:
            self._journal.discard()

    def _on_host(self, cases: Sequence[Case], field: Field) -> Run:
        meter = self.meter
        texts = [(entry.reading.name, entry.reading.description) for entry in field.everyone]
        key = bytes_digest(ascii((texts, cases, field.target.reading.guarded)).encode())
        with Supervisor() as supervisor, meter.progress() as progress:
            cli = meter.host_cli(supervisor)
            if self._journal is None:
                setting = (cli.program, cli.version(), cli.launcher.configuration, meter.options.runs)
                self._journal = Journal(Run, (self.skill.source.path, setting))
                if meter.options.fresh:
                    self._journal.discard()
            if finished := self._journal.load().get(key):
                return finished[0]
            if meter.budget.left == 0:
                raise StoppedError(
                    f"the cap of {count(meter.budget.spent, 'call')} was reached (--max-calls)"
                )
            options = replace(meter.options, max_calls=meter.budget.left)
            outcome = Trial(cli, supervisor, field, cases, options).run(lambda _plan: None, progress)
        meter.budget.spend(outcome.calls.made)
        if outcome.stopped:
            raise StoppedError(outcome.stopped)
        if field is not self.field and outcome.listed and outcome.listed.description is None:
            raise StoppedError(
                f"{self.title} lists the skill by name only, so its description is not what routes"
            )
        run = _complete(outcome.results, outcome.model)
        self._journal.add(key, run)
        return run


def _complete(results: Sequence[QueryResult], model: str | None = None) -> Run:
    if unscored := [result for result in results if result.passed is None]:
        raise StoppedError(
            f"every run of {count(len(unscored), 'query', 'queries')} failed: {unscored[0].error}"
        )
    safe = (replace(r, query=redact(r.query), matched=(), error=r.error and redact(r.error)) for r in results)
    return Run(tuple(safe), model)
