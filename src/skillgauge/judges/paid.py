"""A judge that calls a model: planned, confirmed, capped, cached and retried."""

import threading
from collections.abc import Sequence
from contextlib import nullcontext
from functools import partial
from typing import Any

from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.judges.cache import AnswerCache
from skillgauge.judges.contract import (
    Confirm,
    JudgeOptions,
    JudgePlan,
    Model,
    Outcome,
    Request,
    Sample,
    ShowProgress,
)
from skillgauge.judges.errors import CAP_REACHED, JudgeUnavailableError
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Checked
from skillgauge.model.trigger import RunError
from skillgauge.trials.budget import Budget
from skillgauge.trials.runner import Job, Runner, default_cap

_TRIES = 3  # at a valid answer; the runner also repeats a call that fails
_BYTES_PER_TOKEN = 3.5
_ADVICE = {
    "quota": "run the same command when there is allowance again; the answers so far are cached",
    "setup": "check the model's name and the server's URL",
}


class _Work:
    """One sample, across its attempts."""

    def __init__(self, sample: Sample) -> None:
        self.sample = sample
        self.outcome = Outcome(checked=Checked(None, "it was not asked"))
        self.correction: str | None = None  # what was wrong with the last answer

    @property
    def request(self) -> Request:
        question = self.sample.question
        prompt = question.text
        if self.correction:
            prompt = render_prompt(__file__, "retry.md", question=prompt, problem=self.correction)
        return Request(question.topic, render_prompt(__file__, "system.md"), prompt, question.schema)

    def fail(self, problem: str) -> None:
        """An earlier answer that is sound in part is kept."""
        self.outcome = replace(self.outcome, checked=Checked(self.outcome.checked.answer, problem))


class PaidJudge:
    is_paid = True

    def __init__(
        self,
        name: str,
        model: Model,
        options: JudgeOptions,
        budget: Budget,
        confirm: Confirm,
        stop: threading.Event,
        progress: ShowProgress | None = None,
    ) -> None:
        self._name = name
        self._model = model
        self._options = options
        self._budget = budget
        self._confirm = confirm
        self._stop = stop
        self._progress = progress
        self._cache = AnswerCache((name, model.identity))
        self._expected = 0
        self._approved = 0
        self._refusal: JudgeUnavailableError | None = None

    def expect(self, calls: int) -> None:
        self._expected = calls

    def answer(self, samples: Sequence[Sample]) -> list[Outcome]:
        works = list(map(_Work, samples))
        unanswered = [work for work in works if not self._from_cache(work)]
        if unanswered and self._refusal:
            raise self._refusal
        if unanswered:
            self._call(unanswered, self._approve(unanswered, len(works) - len(unanswered)))
        self._expected = max(self._expected - len(works), 0)
        return [work.outcome for work in works]

    def _from_cache(self, work: _Work) -> bool:
        saved = None if self._options.fresh else self._cache.get(work.sample.key)
        if saved and not (checked := work.sample.question.read(saved.text)).problem:
            work.outcome = Outcome(checked=checked, model=saved.model, is_cached=True)
        return work.outcome.is_cached

    def _approve(self, works: Sequence[_Work], cached: int) -> int:
        """Have the calls confirmed unless an earlier plan covers them, and return their cap."""
        left = self._budget.left
        if len(works) > self._approved and left != 0:
            calls = max(len(works), self._expected - cached)
            size = sum(len(work.sample.question.text.encode("utf-8", "replace")) for work in works)
            plan = JudgePlan(
                judge=self._name,
                calls=calls,
                cap=default_cap(calls) if left is None else left,
                cached=cached,
                input_tokens=round(size / _BYTES_PER_TOKEN) if calls == len(works) else None,
            )
            self._confirm(plan)
            self._approved = calls
        cap = default_cap(self._approved) if left is None else left
        self._approved -= len(works)
        return cap

    def _call(self, works: Sequence[_Work], cap: int) -> None:
        runner = Runner(self._options.workers, cap, self._stop)
        try:
            for _ in range(_TRIES):
                works = self._round(runner, works)
        finally:
            self._budget.spend(runner.calls)

    def _round(self, runner: Runner, works: Sequence[_Work]) -> list[_Work]:
        """Ask each once, and return those whose answer was invalid."""
        jobs = [Job[Checked[Any]](work.sample.key, partial(self._try, work)) for work in works]
        if jobs:
            with self._progress() if self._progress else nullcontext() as progress:
                runner.run(jobs, progress=progress)
        if error := runner.fatal:
            advice = _ADVICE.get(error.kind, self._model.login_advice)
            self._refusal = JudgeUnavailableError(
                f"the judge {self._name} cannot be used: {redact(error.detail)}\nNext: {advice}."
            )
            raise self._refusal
        for work, job in zip(works, jobs, strict=True):
            if job.last_error and not job.results:
                work.fail(redact(f"the call failed: {job.last_error.detail}"))
            elif not job.results and not work.correction:
                work.fail(CAP_REACHED)
        return [work for work, job in zip(works, jobs, strict=True) if job.results and work.correction]

    def _try(self, work: _Work) -> Checked[Any] | RunError:
        before = work.outcome = replace(work.outcome, calls=work.outcome.calls + 1)
        completion = self._model.complete(work.request)
        if isinstance(completion, RunError):
            return completion
        question = work.sample.question
        checked = Checked(None, completion.flaw) if completion.flaw else question.read(completion.text)
        work.correction = checked.problem
        work.outcome = replace(
            before,
            checked=before.checked if checked.answer is None else checked,
            model=completion.model or before.model,
            input_tokens=before.input_tokens + completion.input_tokens,
            output_tokens=before.output_tokens + completion.output_tokens,
        )
        if checked.problem:
            work.fail(f"the answer was invalid: {checked.problem}")
        else:
            self._cache.put(work.sample.key, completion)
        return checked
