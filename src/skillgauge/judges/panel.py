"""What a workflow holds in order to ask questions."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from skillgauge.judges.contract import Judge, Outcome, Sample
from skillgauge.judges.errors import AnswersPendingError
from skillgauge.judges.question import Answer, Question, Reply
from skillgauge.model.judge import Independence, JudgeUse, Unread

Item = TypeVar("Item")
Result = TypeVar("Result")

_WEAKEST_FIRST: tuple[Independence, ...] = ("not independent", "unstated", "independent")


class Panel:
    """A workflow takes `panel: Panel | None`, and puts `panel.use` in its result as `judge`.

    Let `NoVerdictError` pass. With `files:` the workflow is run again from the start after each stage, so
    it must ask the same questions again, and write nothing before its last question is answered.
    """

    def __init__(self, name: str, judge: Judge, samples: int = 1) -> None:
        self.name = name
        self.samples = samples
        self.is_paid = judge.is_paid
        self._judge = judge
        self._outcomes: dict[str, Outcome] = {}
        self._unread: dict[Unread, None] = {}

    def ask(self, questions: Sequence[Question[Answer]]) -> list[Reply[Answer]]:
        """One reply for each question, in order. Ask a whole stage at once: one plan, run in parallel."""
        wanted = [
            [Sample(question, number + 1) for number in range(question.samples or self.samples)]
            for question in questions
        ]
        new = {s.key: s for samples in wanted for s in samples if s.key not in self._outcomes}
        if new:
            self._outcomes.update(zip(new, self._judge.answer(list(new.values())), strict=True))
        self._unread |= dict.fromkeys(unread for question in questions for unread in question.material.unread)
        return [self._reply(samples) for samples in wanted]

    def expect(self, questions: int) -> None:
        """Before work in several stages: have up to this many questions confirmed once, not by stage."""
        self._judge.expect(questions * self.samples)

    def for_each(self, work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
        """`map` for work that calls `ask`: with `files:`, all items write their questions in one run."""
        results, pending = [], None
        for item in items:
            try:
                results.append(work(item))
            except AnswersPendingError as error:
                pending = error  # the latest one lists the earlier questions too
        if pending:
            raise pending
        return results

    def _reply(self, samples: Sequence[Sample]) -> Reply[Answer]:
        attempts = [self._outcomes[sample.key].checked for sample in samples]
        fitting = [(each.answer, each.problem) for each in attempts if each.answer is not None]
        return Reply(
            tuple(answer for answer, problem in fitting if not problem),
            next((each.problem for each in attempts if each.problem), None),
            tuple(answer for answer, problem in fitting if problem),
        )

    @property
    def use(self) -> JudgeUse:
        """Everything that was asked so far."""
        outcomes = self._outcomes.values()
        problems = [outcome.checked.problem for outcome in outcomes if outcome.checked.problem]
        return JudgeUse(
            name=self.name,
            model=", ".join(sorted({outcome.model for outcome in outcomes if outcome.model})) or None,
            independence=min(
                (outcome.independence for outcome in outcomes), key=_WEAKEST_FIRST.index, default="unstated"
            ),
            samples=self.samples,
            questions=len(outcomes),
            unanswered=len(problems),
            calls=sum(outcome.calls for outcome in outcomes),
            cached=sum(outcome.is_cached for outcome in outcomes),
            input_tokens=sum(outcome.input_tokens for outcome in outcomes),
            output_tokens=sum(outcome.output_tokens for outcome in outcomes),
            error=problems[-1] if problems else None,
            unread=tuple(self._unread),
        )
