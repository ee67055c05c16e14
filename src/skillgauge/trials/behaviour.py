"""Runs behaviour cases on a real host: a free check of what each arm lists, then every task in every arm."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial

from msgspec import Struct, msgpack

from skillgauge.analysis.secrets import redact
from skillgauge.hosts.launch_work import MOST_STEPS, Package, PackedFile, Task, Worker
from skillgauge.model.behaviour import Arm, BehaviourCase
from skillgauge.model.saved_runs import Attempt, Series
from skillgauge.model.trigger import Calls, RunError
from skillgauge.system.cache import Journal
from skillgauge.system.processes import Supervisor
from skillgauge.trials.behaviour_attempt import attempt, masked
from skillgauge.trials.budget import Budget
from skillgauge.trials.runner import Job, Progress, Runner, default_cap, resume, why_stopped
from skillgauge.trials.session import HostCli


class BehaviourOptions(Struct, frozen=True, kw_only=True):
    host: str  # its id
    model: str | None = None
    runs: int = 3
    workers: int = 4
    timeout: float = 300
    fresh: bool = False
    baseline: bool = True  # also run without the skill, or with the revision `against`
    against: str | None = None
    granted: tuple[str, ...] = ()
    allow_unsafe: bool = False


class BehaviourPlan(Struct, frozen=True, kw_only=True):
    """What is about to be spent. A call is one session of the host."""

    host: str  # with its version
    cases: int
    runs: int
    baseline: Arm | None
    calls: int  # without retries
    cap: int
    resumed: int
    granted: tuple[str, ...]
    warnings: tuple[str, ...] = ()
    requests_per_call: int = MOST_STEPS


class Assignment(Struct, frozen=True):
    """What an agent is given for a case. Cases that differ only in their checks share one."""

    prompt: str
    inputs: tuple[PackedFile, ...]
    is_invoked: bool  # its prompt calls the skill by name
    is_negative: bool

    @property
    def key(self) -> str:
        files = [(file.relative, file.data) for file in self.inputs]
        return hashlib.sha256(
            msgpack.encode((self.prompt, files, self.is_invoked, self.is_negative))
        ).hexdigest()


class Outcome(Struct, frozen=True):
    series: tuple[Series, ...] = ()
    calls: Calls = Calls()
    stopped: str | None = None


def assignment_for(case: BehaviourCase, inputs: tuple[PackedFile, ...], names: Sequence[str]) -> Assignment:
    """A leading `/name` or `$name` is taken off, to be put back in each host's spelling, where it applies."""
    call = re.match(rf"\s*[/$](?:[\w-]+:)?(?:{'|'.join(map(re.escape, names))})(?:\s+|$)", case.prompt)
    prompt = case.prompt[call.end() :] if call else case.prompt
    tops = dict.fromkeys(file.relative for file in inputs if file.relative not in prompt)
    if tops:
        prompt += "\n\nInput files: " + ", ".join(list(tops)[:20]) + ", …" * (len(tops) > 20)
    return Assignment(prompt, inputs, bool(call), case.kind == "negative")


class BehaviourTrial:
    def __init__(
        self,
        cli: HostCli,
        worker: Worker,
        supervisor: Supervisor,
        arms: Mapping[Arm, Package | None],
        hidden: tuple[str, ...],
        options: BehaviourOptions,
    ) -> None:
        """`arms` starts with the skill under test. The agent must not read the paths in `hidden`."""
        self._cli = cli
        self._worker = worker
        self._supervisor = supervisor
        self._arms = arms
        self._hidden = hidden
        self._options = options
        self._journal: Journal[Attempt] | None = None
        package = arms["with_skill"]
        assert package
        self._package = package
        self.baseline: Arm | None = next((arm for arm in arms if arm != "with_skill"), None)
        self.version = cli.version()

    def run(
        self,
        assignments: Sequence[Assignment],
        budget: Budget,
        confirm: Callable[[BehaviourPlan], None],
        progress: Progress | None,
    ) -> Outcome:
        """`confirm` is called before anything is spent, and raises to refuse."""
        options, title = self._options, self._worker.facts.title
        if fault := next(filter(None, map(self._listing_fault, self._arms)), None):
            return Outcome(stopped=fault)
        # The arms take turns, so that a cap or a slow hour falls on both.
        jobs = {
            (key, arm): Job(f"{arm} {key}", partial(self._attempt, assignment, arm), options.runs)
            for key, assignment in {assignment.key: assignment for assignment in assignments}.items()
            for arm in self._arms
            if arm == "with_skill" or not assignment.is_negative
        }
        packed = [
            package
            and [(f.relative, hashlib.sha256(f.data).hexdigest(), f.is_executable) for f in package.files]
            for package in self._arms.values()
        ]
        inputs = (self._cli.program, self.version, self._worker.configuration, packed, options.granted)
        self._journal = journal = Journal(
            Attempt, (inputs, [p and p.reading.name for p in self._arms.values()])
        )
        if options.fresh:
            journal.discard()
        resumed = resume(list(jobs.values()), journal)
        planned = sum(job.most_left for job in jobs.values())
        cap = default_cap(planned) if budget.left is None else budget.left
        if planned:
            confirm(
                BehaviourPlan(
                    host=f"{title} {self.version}",
                    cases=len(assignments),
                    runs=options.runs,
                    baseline=self.baseline,
                    calls=planned,
                    cap=cap,
                    resumed=resumed,
                    granted=options.granted,
                )
            )
        runner = Runner(options.workers, cap, self._supervisor.stop)
        runner.run(list(jobs.values()), journal, progress)
        budget.spend(runner.calls)
        series = tuple(_series(key, arm, job) for (key, arm), job in jobs.items())
        return Outcome(
            series, Calls(runner.calls, runner.retries, resumed), why_stopped(runner, self._worker)
        )

    def finish(self) -> None:
        """Until this is called, the same command resumes."""
        if self._journal:
            self._journal.discard()

    def _listing_fault(self, arm: Arm) -> str | None:
        """A difference between arms says nothing unless the host shows each what it is meant to."""
        package, facts = self._arms[arm], self._worker.facts
        which = "the skill's earlier revision" if arm == "old_skill" else "the skill"
        if package and not (package.reading.loaded and (package.reading.listed or package.reading.guarded)):
            return f"{facts.title} does not list {which}: {package.reading.trouble}"
        task = Task(prompt="hello", package=package, granted=self._options.granted, hidden=self._hidden)
        request = self._cli.record(partial(self._worker.working, task))
        if isinstance(request, RunError):
            return f"a trial start failed: {request.detail}"
        name = self._worker.name_of(package or self._package)
        is_listed = any(seen.name == name for seen in self._worker.listing_in(request))
        if package and not is_listed and not package.reading.guarded:
            return (
                f"{facts.title} {self.version} does not list {which}, so no model could choose it; "
                "check that its sandbox starts here and can read the temporary folder"
            )
        if package is None and is_listed and name not in facts.built_in_names:
            return f"{facts.title} lists another copy of {name} that cannot be left out; add --no-baseline"
        return None

    def _attempt(self, assignment: Assignment, arm: Arm) -> Attempt | RunError:
        package, worker = self._arms[arm], self._worker
        prompt = worker.as_text(assignment.prompt) or f"Do what a skill called {self._package.folder} would."
        is_invoked = False
        if package and (assignment.is_invoked or (package.reading.guarded and not assignment.is_negative)):
            prompt, is_invoked = (
                f"{worker.invocation(worker.name_of(package))} {assignment.prompt}".strip(),
                True,
            )
        task = Task(
            prompt=prompt,
            package=package,
            inputs=assignment.inputs,
            granted=self._options.granted,
            hidden=self._hidden,
        )
        with self._supervisor.folder() as folder:
            outcome = attempt(
                self._cli, worker, task, folder, self._package, is_invoked, self._options.timeout
            )
        return outcome if isinstance(outcome, RunError) else masked(outcome)


def _series(key: str, arm: Arm, job: Job[Attempt]) -> Series:
    errors = len(job.errors) + (job.under_way if job.last_error else 0)
    error = redact(job.last_error.detail) if job.last_error and errors else None
    return Series(task=key, arm=arm, attempts=tuple(job.results), errors=errors, error=error)
