"""What the panel needs from a judge, and what a paid judge needs from its model."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import Any, Protocol

from msgspec import Struct

from skillgauge.hosts.contract import Environment
from skillgauge.judges.question import Checked, Question
from skillgauge.judges.schema import Schema
from skillgauge.model.judge import Independence
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import Supervisor
from skillgauge.trials.budget import WORKERS
from skillgauge.trials.runner import Progress


class JudgeOptions(Struct, frozen=True, kw_only=True):
    samples: int = 1
    workers: int = WORKERS
    timeout: float = 300
    fresh: bool = False  # do not read the cache
    base_url: str | None = None


class JudgePlan(Struct, frozen=True, kw_only=True):
    """Paid calls that are about to be made."""

    judge: str
    calls: int
    cap: int  # with retries
    cached: int = 0
    input_tokens: int | None = None  # an estimate; None while the questions are not yet written


Confirm = Callable[[JudgePlan], None]  # raises to refuse
ShowProgress = Callable[[], AbstractContextManager[Progress]]  # entered for each batch of calls


class Sample(Struct, frozen=True):
    question: Question[Any]
    number: int  # from 1

    @property
    def key(self) -> str:
        return f"{self.question.digest}-{self.number}"


class Outcome(Struct, frozen=True, kw_only=True):
    checked: Checked[Any]
    model: str | None = None
    independence: Independence = "independent"
    is_cached: bool = False
    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Judge(Protocol):
    is_paid: bool

    def expect(self, calls: int) -> None:
        """So many samples may follow, over several stages."""

    def answer(self, samples: Sequence[Sample]) -> list[Outcome]:
        """One outcome for each sample, in order."""


class Request(Struct, frozen=True):
    topic: str
    system: str
    prompt: str
    schema: Schema


class Completion(Struct, frozen=True):
    text: str
    model: str | None = None
    input_tokens: int = 0
    output_tokens: int = 0
    flaw: str | None = None  # why the text cannot be an answer: CUT_OFF or REFUSED


CUT_OFF = "it was cut off at the output limit; be briefer"
REFUSED = "the model refused to answer"


class Connection(Struct, frozen=True, kw_only=True):
    """What a model is opened with."""

    model: str | None  # None only for a CLI, which then uses the user's usual one
    base_url: str | None
    timeout: float
    environment: Environment
    supervisor: Supervisor


class Model(Protocol):
    login_advice: str

    @property
    def identity(self) -> object:
        """What decides which model answers. Its repr is stable; only a digest is stored."""

    def complete(self, request: Request) -> Completion | RunError:
        """One call, with no retry. It runs in a worker thread."""
