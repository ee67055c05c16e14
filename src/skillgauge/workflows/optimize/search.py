"""The rounds of rewriting. The writer sees the training queries; validation queries check its gains."""

from collections.abc import Sequence

from msgspec import Struct

from skillgauge.analysis.secrets import redact
from skillgauge.analysis.statistics import summarise
from skillgauge.judges.panel import Panel
from skillgauge.judges.question import Answer, Question
from skillgauge.judges.questions.rewrite import rewrite_question, scope_question
from skillgauge.model.case import Case
from skillgauge.model.optimize import Round
from skillgauge.model.phrases import code
from skillgauge.model.trigger import QueryResult
from skillgauge.workflows.optimize.candidates import Candidate, Screen
from skillgauge.workflows.optimize.meter import Bench, StoppedError
from skillgauge.workflows.optimize.queries import training_positions
from skillgauge.workflows.trigger.generate import neighbour_texts


class Scored(Struct, frozen=True):
    number: int
    candidate: Candidate
    training: tuple[QueryResult, ...]
    validation: tuple[QueryResult, ...]

    def beats(self, other: "Scored") -> bool:
        """More queries go right, and no fewer of those that the writer cannot see."""
        gains = [
            _passed(ours) - _passed(theirs)
            for ours, theirs in ((self.training, other.training), (self.validation, other.validation))
        ]
        return sum(gains) > 0 and gains[1] >= 0

    def as_round(self, refused: str | None = None) -> Round:
        return Round(
            number=self.number,
            description=redact(self.candidate.skill.description),
            refused=refused,
            training=summarise(self.training),
            validation=summarise(self.validation),
        )


class Search:
    """Every method that asks or measures raises StoppedError when that cannot be finished."""

    def __init__(self, bench: Bench, panel: Panel, working: Sequence[Case], guards: Sequence[Case]) -> None:
        """`guards` are the neighbours' prompts."""
        self._bench = bench
        self._panel = panel
        self._cases = (*working, *guards)
        self._baseline = bench.measure(self._cases).results
        self._working = len(working)
        self._training = training_positions(self._baseline[: self._working])
        self.best = self._scored(0, Candidate(bench.skill, bench.field), self._baseline)
        self._screen = Screen(bench.skill, bench.field, [result.query for result in self.best.training])
        self.rounds = [self.best.as_round()]

    def run(self, most_rounds: int) -> None:
        while len(self.rounds) <= most_rounds and not all(result.passed for result in self.best.training):
            self.rounds.append(self._try(len(self.rounds), self._propose()))

    def _propose(self) -> str:
        skill = self._bench.skill
        neighbours = neighbour_texts(skill, self._bench.field)
        best = self.best.candidate.skill.description
        question = rewrite_question(skill, neighbours, best, self.best.training, self.rounds[1:])
        return " ".join(self._answer(question).description.split())

    def _try(self, number: int, description: str) -> Round:
        shown = redact(description)
        is_repeat = any(shown == earlier.description for earlier in self.rounds)
        candidate = "it was tried before" if is_repeat else self._screen.admit(description)
        if isinstance(candidate, str):
            return Round(number=number, description=shown, refused=redact(candidate))
        if change := self._change_of_scope(description):
            return Round(number=number, description=shown, refused=redact(change))
        results = self._bench.measure(self._cases, candidate.field).results
        scored = self._scored(number, candidate, results)
        taken = taken_from_neighbour(self._baseline, results, self._working)
        if not taken and scored.beats(self.best):
            self.best = scored
        return scored.as_round(taken)

    def _change_of_scope(self, description: str) -> str | None:
        changes = self._answer(scope_question(self._bench.skill, description))
        if changes.added:
            return f"it claims more than the skill does: {code(changes.added[0].quote)}"
        return f"it drops {code(changes.dropped[0].quote)}" if changes.dropped else None

    def _answer(self, question: Question[Answer]) -> Answer:
        [reply] = self._panel.ask([question])
        if reply.answer is None:
            raise StoppedError(f"the judge did not answer the {question.topic} question: {reply.failure}")
        return reply.answer

    def _scored(self, number: int, candidate: Candidate, results: Sequence[QueryResult]) -> Scored:
        working = list(enumerate(results[: self._working]))
        training = tuple(result for position, result in working if position in self._training)
        validation = tuple(result for position, result in working if position not in self._training)
        return Scored(number, candidate, training, validation)


def taken_from_neighbour(
    before: Sequence[QueryResult], after: Sequence[QueryResult], first_guard: int
) -> str | None:
    """A clause, if a neighbour's request now fires the skill. It quotes no query: the writer reads it."""
    for position, (old, new) in enumerate(zip(before, after, strict=True)):
        is_theirs = position >= first_guard or old.taken_by
        if is_theirs and not old.should_trigger and old.passed and not new.passed:
            return f"it takes a request that belongs to {old.taken_by or 'a neighbour'}"
    return None


def _passed(results: Sequence[QueryResult]) -> int:
    return sum(bool(result.passed) for result in results)
