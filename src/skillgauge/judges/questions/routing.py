"""Which listed skills would an agent load for each request? The judge is not told which one is under test."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Annotated

from msgspec import Meta, Struct

from skillgauge.analysis.secrets import redact
from skillgauge.judges.material import Material
from skillgauge.judges.panel import Panel
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Question
from skillgauge.model.phrases import code

REQUESTS_PER_QUESTION = 30  # a round of rewriting, with the neighbours' prompts, fits in one
_MOST_LISTING_BYTES = 400_000

Listing = Mapping[str, str | None]  # descriptions by name, in the host's order


class Routed(Struct, frozen=True):
    chosen: tuple[tuple[str, ...], ...]  # the skills of each sample that could be scored
    errors: int
    error: str | None


class _Choice(Struct, frozen=True):
    request: Annotated[int, Meta(description="The number in the name of the request's source")]
    skills: Annotated[list[str], Meta(description="Empty when the agent would load none")]


class _Choices(Struct, frozen=True):
    choices: list[_Choice]


def route(
    panel: Panel, listing: Listing, queries: Sequence[str], runs: int | None = None
) -> dict[str, Routed]:
    """By query. `runs` is in place of the panel's samples."""
    # Case files put their positives first, which would give the labels away.
    shuffled = sorted(set(queries), key=lambda text: hashlib.sha256(text.encode("utf-8", "replace")).digest())
    step = REQUESTS_PER_QUESTION
    batches = [shuffled[start : start + step] for start in range(0, len(shuffled), step)]
    names = {redact(name).casefold(): name for name in listing}
    replies = panel.ask([_question(listing, names, batch, runs) for batch in batches])
    routed = {}
    for batch, reply in zip(batches, replies, strict=True):
        for number, query in enumerate(batch, 1):
            found = (_skills(answer, number, names) for answer in (*reply.answers, *reply.flawed))
            chosen = tuple(skills for skills in found if not isinstance(skills, str))
            errors = (runs or panel.samples) - len(chosen)
            routed[query] = Routed(chosen, errors, reply.failure if errors else None)
    return routed


def _question(
    listing: Listing, names: Mapping[str, str], queries: Sequence[str], runs: int | None
) -> Question[_Choices]:
    entries = "\n".join(f"- {name}: {text}" if text else f"- {name}" for name, text in listing.items())
    material = Material.of_texts({"listing": entries}, _MOST_LISTING_BYTES)
    for number, query in enumerate(queries, 1):
        material += Material.of_texts({f"request {number}": query})
    prompt = render_prompt(__file__, requests=len(queries))
    return Question(
        "routing", prompt, material, _Choices, partial(_problems, len(queries), names), samples=runs
    )


def _problems(requests: int, names: Mapping[str, str], answer: _Choices) -> Iterator[str]:
    found = (_skills(answer, number, names) for number in range(1, requests + 1))
    return (problem for problem in found if isinstance(problem, str))


def _skills(answer: _Choices, number: int, names: Mapping[str, str]) -> tuple[str, ...] | str:
    """The skills chosen for one request, or why the choice is void."""
    choices = [choice for choice in answer.choices if choice.request == number]
    if len(choices) != 1:
        return f"request {number} has {'more than one' if choices else 'no'} choice"
    given = [name.strip().casefold() for name in choices[0].skills]
    if unlisted := [name for name in given if name not in names]:
        return f"request {number}: {code(unlisted[0])} is not a listed skill"
    return tuple(dict.fromkeys(names[name] for name in given))
