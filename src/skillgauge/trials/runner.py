"""Runs jobs in parallel, within a cap, with retries, and so that an unfinished batch can be resumed."""

import random
import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from skillgauge.hosts.launch import Launcher
from skillgauge.model.trigger import ErrorKind, RunError
from skillgauge.system.cache import Journal

Result = TypeVar("Result")
Progress = Callable[[int, int], None]

BACK_OFF_SECONDS = 1.0
# How often a run is tried. No other run can succeed after an error that has no entry here.
_ATTEMPTS: dict[ErrorKind, int] = {"rate-limit": 3, "other": 3, "timeout": 2, "rejected": 1}
_TICK_SECONDS = 0.1


@dataclass
class Job(Generic[Result]):
    """One thing to be run up to `runs` times, and what has come of that."""

    key: str
    attempt: Callable[[], Result | RunError]
    runs: int = 1
    # From the results so far, the fewest further runs that could settle the job.
    needed: Callable[[Sequence[Result]], int] | None = None
    results: list[Result] = field(default_factory=list)
    errors: list[RunError] = field(default_factory=list)  # of runs that used up their attempts
    last_error: RunError | None = None
    under_way: int = 0

    @property
    def most_left(self) -> int:
        is_settled = self.needed is not None and self.needed(self.results) <= 0
        only_hangs = not self.results and any(error.kind == "timeout" for error in self.errors)
        return 0 if is_settled or only_hangs else max(self.runs - len(self.results) - len(self.errors), 0)

    @property
    def startable(self) -> int:
        return min(self.most_left, self.needed(self.results) if self.needed else self.runs) - self.under_way


@dataclass
class _Run(Generic[Result]):
    job: Job[Result]
    failures: int = 0
    not_before: float = 0


class Runner:
    """The cap and the counts hold across all its batches. Setting `stop` must make every attempt end soon."""

    def __init__(self, workers: int, max_calls: int, stop: threading.Event) -> None:
        self._workers = workers
        self._max_calls = max_calls
        self._stop = stop
        self._paused_until = 0.0
        self.calls = 0
        self.retries = 0
        self.fatal: RunError | None = None
        self.is_capped = False

    def run(
        self,
        jobs: Sequence[Job[Result]],
        journal: Journal[Result] | None = None,
        progress: Progress | None = None,
    ) -> None:
        """Fills in the jobs. It returns early on a `fatal` error, or when the cap leaves work undone."""
        total = sum(job.most_left for job in jobs)
        running: dict[Future[Result | RunError], _Run[Result]] = {}
        waiting: list[_Run[Result]] = []
        with ThreadPoolExecutor(self._workers) as pool:
            try:
                while not self.fatal:
                    while len(running) < self._workers and (run := self._next(jobs, waiting)):
                        running[pool.submit(run.job.attempt)] = run
                    left = sum(max(job.most_left, job.under_way) for job in jobs)
                    if progress:
                        progress(total - left, total)
                    if not running and (not left or self.calls >= self._max_calls):
                        self.is_capped = left > 0
                        return
                    for future in _finished(running):
                        self._record(running.pop(future), future.result(), waiting, journal)
            finally:
                if running:
                    self._stop.set()

    def _next(self, jobs: Sequence[Job[Result]], waiting: list[_Run[Result]]) -> _Run[Result] | None:
        """First attempts come before retries, so that failing jobs cannot use up the cap of sound ones."""
        now = time.monotonic()
        if self.calls >= self._max_calls or now < self._paused_until:
            return None
        if job := next((job for job in jobs if job.startable > 0), None):
            job.under_way += 1
            self.calls += 1
            return _Run(job)
        for position, run in enumerate(waiting):
            if run.not_before <= now:
                self.calls += 1
                self.retries += 1
                return waiting.pop(position)
        return None

    def _record(
        self,
        run: _Run[Result],
        outcome: Result | RunError,
        waiting: list[_Run[Result]],
        journal: Journal[Result] | None,
    ) -> None:
        job = run.job
        if not isinstance(outcome, RunError):
            job.under_way -= 1
            job.results.append(outcome)
            if journal:
                journal.add(job.key, outcome)
            return
        job.last_error = outcome
        run.failures += 1
        if run.failures >= _ATTEMPTS.get(outcome.kind, 1):
            job.under_way -= 1
            job.errors.append(outcome)
            self.fatal = self.fatal if outcome.kind in _ATTEMPTS else outcome
            return
        run.not_before = time.monotonic() + BACK_OFF_SECONDS * 3 ** (run.failures - 1) * random.uniform(
            1, 1.5
        )
        waiting.append(run)
        if outcome.kind == "rate-limit":  # the limit is the account's, so every worker waits
            self._paused_until = max(self._paused_until, run.not_before)


def _finished(running: dict[Future[Result | RunError], _Run[Result]]) -> set[Future[Result | RunError]]:
    if not running:
        time.sleep(_TICK_SECONDS)
    return wait(running, _TICK_SECONDS, FIRST_COMPLETED).done


def resume(jobs: Sequence[Job[Result]], journal: Journal[Result]) -> int:
    """Give the jobs the results of an unfinished batch, and count them."""
    earlier = journal.load()
    for job in jobs:
        job.results += earlier.get(job.key, [])[: job.runs]
    return sum(len(job.results) for job in jobs)


def why_stopped(runner: Runner, launcher: Launcher) -> str | None:
    if runner.fatal and runner.fatal.kind == "auth":
        return (
            f"{launcher.facts.title} could not authenticate ({runner.fatal.detail}); {launcher.login_advice}"
        )
    if runner.fatal:
        return f"the account's allowance is used up ({runner.fatal.detail})"
    return f"the cap of {runner.calls:,} calls was reached (--max-calls)" if runner.is_capped else None


def default_cap(planned: int) -> int:
    """Room for retries, but not for every run to fail at length."""
    return 2 * planned + 10
