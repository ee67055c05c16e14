"""A question and a schema in, a checked answer out."""

import hashlib
import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Generic, TypeVar

import msgspec

from skillgauge.analysis.secrets import redact
from skillgauge.judges.answers import InvalidAnswerError, json_in
from skillgauge.judges.material import Material
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.schema import Schema, strict_schema, with_listed_labels

Answer = TypeVar("Answer", bound=msgspec.Struct)

_MOST_PROBLEMS = 12


class Checked(msgspec.Struct, Generic[Answer], frozen=True):
    """One attempt at a question."""

    answer: Answer | None  # None unless it fits the schema
    problem: str | None  # None when it is valid


@dataclass(frozen=True, eq=False)
class Question(Generic[Answer]):
    """The same question must have the same text on every run: no dates, absolute paths or random order.

    The judge reads the material, the prompt and the schema, so the prompt need not describe the format.
    """

    topic: str  # a word or two, such as "review"; it names the question's file
    prompt: str  # trusted instructions, from `render_prompt`; never our findings or suspicions
    material: Material
    # A Struct of strings, numbers, Literals, lists and Structs; no dicts. Describe a field with
    # `Annotated[str, Meta(description=...)]`, and put evidence and reasons before the verdict.
    answer: type[Answer]
    # What is wrong with an answer that fits the schema. The judge is told, and tries again.
    check: Callable[[Answer], Iterable[str]] | None = None
    subject: str = ""  # such as the skill's name; only for file names
    samples: int | None = None  # in place of --samples: 1 for writing, where nothing is settled
    # The values of string fields, by field name. They steer the model; only `check` enforces them.
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @cached_property
    def schema(self) -> Schema:
        return strict_schema(self.answer, self.choices)

    @cached_property
    def text(self) -> str:
        """All that an answerer needs."""
        return self.text_allowing({})

    def text_allowing(self, optional: Mapping[str, Schema]) -> str:
        """With a schema that also has these properties, none of them required."""
        schema = self.schema | {"properties": {**self.schema["properties"], **optional}}
        shown = json.dumps(schema, ensure_ascii=False)
        return render_prompt(__file__, material=self.material, prompt=redact(self.prompt), schema=shown)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode("utf-8", "replace")).hexdigest()

    def read(self, reply: str) -> Checked[Answer]:
        try:
            values = with_listed_labels(json_in(reply), self.schema)
            # Through text again, so that lone surrogates are gone before anything prints them.
            plain = json.dumps(values, ensure_ascii=False).encode("utf-8", "replace")
            answer = msgspec.json.decode(plain, type=self.answer, strict=False)
        except InvalidAnswerError as error:
            return Checked(None, str(error))
        except (msgspec.DecodeError, RecursionError) as error:
            return Checked(None, redact(f"it does not fit the schema: {error}"))
        problems = list(dict.fromkeys(self.check(answer))) if self.check else []
        return Checked(answer, redact("; ".join(problems[:_MOST_PROBLEMS])) or None)


@dataclass(frozen=True)
class Reply(Generic[Answer]):
    answers: tuple[Answer, ...]  # one for each sample that was valid
    failure: str | None  # why a sample has no valid answer; None when all have one
    # Last attempts that fit the schema but failed `check`, for a caller that can use their sound parts.
    flawed: tuple[Answer, ...] = ()

    @property
    def answer(self) -> Answer | None:
        """The first valid answer. None is unknown: never a pass, a miss or a zero."""
        return self.answers[0] if self.answers else None
