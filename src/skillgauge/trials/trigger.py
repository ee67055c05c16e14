"""Measures on a real host how often a skill fires: the listing, then a control, then every query."""

import json
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from msgspec import Struct

from skillgauge.hosts.launch import MOST_TURNS, Seen, marker
from skillgauge.model.case import Case, digest
from skillgauge.model.phrases import shorten
from skillgauge.model.trigger import FIRES_AT, Calls, Choice, QueryResult, RunError
from skillgauge.system.cache import Journal
from skillgauge.system.processes import Supervisor
from skillgauge.trials.field import Field
from skillgauge.trials.runner import Job, Progress, Runner, default_cap, resume, why_stopped
from skillgauge.trials.session import HostCli

_CONTROL = 'Use the "{name}" skill. Load it now and read its instructions before you reply. {task}'


class TrialOptions(Struct, frozen=True, kw_only=True):
    runs: int = 3
    workers: int = 4
    timeout: float = 60
    max_calls: int | None = None
    early_stop: bool = True
    baseline: bool = False
    fresh: bool = False


class Plan(Struct, frozen=True, kw_only=True):
    """What is about to be spent. A call is one session of the host."""

    host: str  # with its version
    queries: int
    runs: int
    baseline: bool
    calls: int  # at most, with the control and without retries
    cap: int
    resumed: int
    requests_per_call: int = MOST_TURNS


class Outcome(Struct, frozen=True, kw_only=True):
    results: tuple[QueryResult, ...]
    host_version: str
    listed: Seen | None = None
    model: str | None = None
    calls: Calls = Calls()
    stopped: str | None = None


class Trial:
    def __init__(
        self, cli: HostCli, supervisor: Supervisor, field: Field, cases: Sequence[Case], options: TrialOptions
    ) -> None:
        self._cli = cli
        self._supervisor = supervisor
        self._field = field
        self._cases = cases
        self._options = options
        self._title = cli.launcher.facts.title
        self._version = cli.version()

    def run(self, confirm: Callable[[Plan], None], progress: Progress | None) -> Outcome:
        """`confirm` is called before anything is spent, and raises to refuse."""
        reading = self._field.target.reading
        if not reading.loaded or not (reading.listed or reading.guarded):
            reason = reading.unlisted_because or reading.trouble
            return self._not_run(f"{self._title} does not list the skill: {reason}")
        staged = partial(self._cli.launcher.staged, self._field.everyone)
        request = self._cli.record(lambda folder, recorder: staged(folder, "hello", recorder))
        if isinstance(request, RunError):
            return self._not_run(f"the listing could not be checked: {request.detail}")
        if reading.guarded:
            return self._run_explicit(progress)
        listing = self._cli.launcher.listing_in(request)
        # A bundled skill of the same name would come first.
        listed = next((seen for seen in reversed(listing) if seen.name == self._field.name), None)
        if listed is None:
            return self._not_run(
                f"{self._title} {self._version} does not list the skill, so no model could choose it; "
                "`skillgauge listing --verify` shows what it does list"
            )
        return self._run_paid(listed, (listing, request.get("model")), confirm, progress)

    def _run_paid(
        self, listed: Seen, shown: object, confirm: Callable[[Plan], None], progress: Progress | None
    ) -> Outcome:
        options, cli = self._options, self._cli
        needed = partial(runs_to_settle, options.runs) if options.early_stop else None
        jobs = [Job(f"with {c.query}", self._asking(c.query), options.runs, needed) for c in self._cases]
        without = [
            Job(
                f"without {case.query}",
                partial(cli.ask, self._field.neighbours, "", case.query, options.timeout),
            )
            for case in (self._cases if options.baseline else ())
        ]
        texts = [(entry.reading.name, entry.reading.description) for entry in self._field.everyone]
        inputs = (cli.program, self._version, cli.launcher.configuration, shown, texts, digest(self._cases))
        journal = Journal(Choice, (inputs, options.runs))
        if options.fresh:
            journal.discard()
        resumed = resume([*jobs, *without], journal)
        planned = 1 + sum(job.most_left for job in (*jobs, *without))
        cap = default_cap(planned) if options.max_calls is None else options.max_calls
        confirm(
            Plan(
                host=f"{self._title} {self._version}",
                queries=len(jobs),
                runs=options.runs,
                baseline=options.baseline,
                calls=planned,
                cap=cap,
                resumed=resumed,
            )
        )
        runner = Runner(options.workers, cap, self._supervisor.stop)
        control, stopped = self._control(runner)
        if stopped is None:
            runner.run([*jobs, *without], journal, progress)
            stopped = why_stopped(runner, self._cli.launcher)
        if stopped is None and all(job.results for job in (*jobs, *without)):
            journal.discard()
        baselines: Sequence[Job[Choice] | None] = without or [None for _ in jobs]
        return Outcome(
            results=tuple(map(_result, self._cases, jobs, baselines)),
            host_version=self._version,
            listed=listed,
            model=control.results[0].model if control.results else None,
            calls=Calls(runner.calls, runner.retries, resumed),
            stopped=stopped,
        )

    def _asking(self, query: str) -> Callable[[], Choice | RunError]:
        if self._is_invocation(query):
            return partial(self._invoke, query)
        return partial(self._cli.ask, self._field.everyone, self._field.name, query, self._options.timeout)

    def _control(self, runner: Runner) -> tuple[Job[Choice], str | None]:
        """Asks for the skill by name. A model that wants a real task first gets one more chance, with one."""
        subject = f"It is described as: {shorten(self._field.target.reading.description or '', 600)}"
        tasks = [subject, *[f"The task: {case.query}" for case in self._cases if case.should_trigger][:1]]
        for task in tasks:
            # With `$name` the host would load the skill itself, and the model's choice would go untested.
            prompt = _CONTROL.format(name=self._field.name, task=re.sub(r"\$(?=\w)", "", task))
            job = Job("control", self._asking(prompt))
            runner.run([job])
            if not job.results:
                reason = job.last_error.detail if job.last_error else ""
                return job, why_stopped(runner, self._cli.launcher) or f"the control run failed: {reason}"
            if job.results[0].fired:
                return job, None
        return job, (
            "the control did not fire: the model was asked for the skill by name and did not load it, "
            "so a miss would say nothing about the description"
        )

    def _run_explicit(self, progress: Progress | None) -> Outcome:
        jobs = [Job(case.query, partial(self._invoke, self._as_typed(case))) for case in self._cases]
        Runner(self._options.workers, default_cap(len(jobs)), self._supervisor.stop).run(jobs, None, progress)
        return Outcome(results=tuple(map(_result, self._cases, jobs)), host_version=self._version)

    def _is_invocation(self, query: str) -> bool:
        return query.split(maxsplit=1)[:1] == [self._cli.launcher.invocation(self._field.name)]

    def _as_typed(self, case: Case) -> str:
        launcher = self._cli.launcher
        if self._is_invocation(case.query):
            return case.query
        if case.should_trigger:
            return f"{launcher.invocation(self._field.name)} {case.query}"
        return launcher.as_text(case.query)

    def _invoke(self, prompt: str) -> Choice | RunError:
        """No model takes part in an explicit invocation, so the recorder shows whether the body loads."""
        launcher, target = self._cli.launcher, self._field.target
        request = self._cli.record(
            lambda folder, recorder: launcher.staged([target], folder, prompt, recorder)
        )
        if isinstance(request, RunError):
            return request if target.reading.user_invocable else Choice(False)
        return Choice(marker(0) in json.dumps(request))

    def _not_run(self, reason: str) -> Outcome:
        results = (_result(case, Job(case.query, self._asking(case.query))) for case in self._cases)
        return Outcome(results=tuple(results), host_version=self._version, stopped=reason)


def runs_to_settle(runs: int, choices: Sequence[Choice]) -> int:
    fired = sum(choice.fired for choice in choices)
    return min((runs + 1) // 2 - fired, runs // 2 + 1 - (len(choices) - fired))


def _result(case: Case, job: Job[Choice], baseline: Job[Choice] | None = None) -> QueryResult:
    fired = sum(choice.fired for choice in job.results)
    rate = fired / len(job.results) if job.results else None
    takers = Counter(name for choice in job.results if not choice.fired for name in choice.others[:1])
    return QueryResult(
        query=case.query,
        should_trigger=case.should_trigger,
        trigger_rate=rate,
        errors=len(job.errors) + (job.under_way if job.last_error else 0),
        passed=None if rate is None else (rate >= FIRES_AT) == case.should_trigger,
        file=case.file,
        line=case.line,
        runs=len(job.results),
        triggers=fired,
        error=job.last_error.detail if job.last_error else None,
        other_skills=dict(Counter(name for choice in job.results for name in choice.others)),
        taken_by=takers.most_common(1)[0][0] if takers and fired < len(job.results) * FIRES_AT else None,
        without_skill=baseline.results[0].others if baseline and baseline.results else None,
    )
