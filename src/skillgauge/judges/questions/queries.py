"""Asks for requests that should fire a skill, and for near misses that should not."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Literal, get_args

from msgspec import Struct

from skillgauge.analysis.description.echo import echoed, plain_form
from skillgauge.judges.material import Material, Source
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Question
from skillgauge.model.phrases import code, join
from skillgauge.skills.skill import Skill

Style = Literal["casual", "formal", "file path", "typos", "indirect"]
Kind = Literal["other action", "adjacent topic", "passing mention", "other skill"]

_SKILL_BYTES = 30_000
_LONGEST_QUERY = 1500
_ECHOED_WORDS = 7


class Request(Struct, frozen=True):
    style: Style
    query: str


class NearMiss(Struct, frozen=True):
    kind: Kind
    query: str


class Queries(Struct, frozen=True):
    should_trigger: list[Request]
    should_not_trigger: list[NearMiss]


def skill_material(skill: Skill, neighbours: Mapping[str, str]) -> Material:
    """Only SKILL.md: the cases that a skill ships must not steer those that test it."""
    listed = "\n".join(f"- {name}: {description}" for name, description in neighbours.items())
    own = Material([Source("SKILL.md", skill.main.content, skill.main.shown)], most_bytes=_SKILL_BYTES)
    return own + Material.of_texts({"neighbours": listed} if listed else {})


def queries_question(
    skill: Skill, neighbours: Mapping[str, str], wanted: tuple[int, int], earlier: Sequence[str] = ()
) -> Question[Queries]:
    """`wanted` counts the positives and the near misses. A surplus is unchecked, and to be dropped."""
    prompt = render_prompt(
        __file__,
        positives=wanted[0],
        negatives=wanted[1],
        has_neighbours=bool(neighbours),
        has_earlier=bool(earlier),
    )
    known = Material.of_texts({"earlier queries": "\n".join(earlier)} if earlier else {})
    check = partial(_problems, skill.description, wanted, set(map(plain_form, earlier)))
    material = skill_material(skill, neighbours) + known
    return Question("queries", prompt, material, Queries, check, subject=skill.name, samples=1)


def _problems(
    description: str, wanted: tuple[int, int], earlier: Collection[str], answer: Queries
) -> Iterator[str]:
    positives, negatives = answer.should_trigger[: wanted[0]], answer.should_not_trigger[: wanted[1]]
    yield from _variety("should_trigger", wanted[0], [each.style for each in positives], get_args(Style))
    yield from _variety("should_not_trigger", wanted[1], [each.kind for each in negatives], get_args(Kind))
    seen = set(earlier)
    for query in [each.query for each in positives] + [each.query for each in negatives]:
        if not plain_form(query) or len(query) > _LONGEST_QUERY:
            yield f"{code(query)} is empty, or over {_LONGEST_QUERY:,} characters"
        elif plain_form(query) in seen:
            yield f"{code(query)} repeats another query"
        elif query.lstrip().startswith(("/", "$")):
            yield f"{code(query)} starts like a command"
        elif passage := echoed(query, description, _ECHOED_WORDS):
            yield f"{code(query)} copies {code(passage)} from the description"
        seen.add(plain_form(query))


def _variety(key: str, wanted: int, used: Sequence[str], offered: Sequence[str]) -> Iterator[str]:
    if len(used) < wanted:
        yield f"{key} holds {len(used)} queries, not {wanted}"
    elif len(set(used)) < min(wanted, len(offered)):
        yield f"{key} needs more variety: it has no {join((o for o in offered if o not in used), word='or')}"
