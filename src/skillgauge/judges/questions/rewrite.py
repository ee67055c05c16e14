"""Asks for a better description, and then, apart, whether that one keeps the skill's scope."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated

from msgspec import Meta, Struct

from skillgauge.judges.material import Citation, Material
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Question
from skillgauge.judges.questions.queries import skill_material
from skillgauge.model.optimize import Round
from skillgauge.model.trigger import QueryResult
from skillgauge.skills.skill import Skill


class Rewrite(Struct, frozen=True):
    diagnosis: Annotated[str, Meta(description="What the failures have in common, in a sentence or two")]
    description: str


class ScopeChanges(Struct, frozen=True):
    added: list[Citation]
    dropped: list[Citation]


def rewrite_question(
    skill: Skill,
    neighbours: Mapping[str, str],
    best: str,
    training: Sequence[QueryResult],
    attempts: Sequence[Round],
) -> Question[Rewrite]:
    """It shows the training queries only."""
    texts = {"description to improve": best, "results": "\n".join(map(_result_line, training))}
    if attempts:
        texts["earlier attempts"] = "\n\n".join(map(_attempt_lines, attempts))
    prompt = render_prompt(
        __file__,
        has_neighbours=bool(neighbours),
        has_attempts=bool(attempts),
        most_characters=min(host.description_cap for host in skill.profile_hosts),
    )
    material = skill_material(skill, neighbours) + Material.of_texts(texts)
    return Question("rewrite", prompt, material, Rewrite, _is_written, subject=skill.name, samples=1)


def scope_question(skill: Skill, description: str) -> Question[ScopeChanges]:
    material = skill_material(skill, {}) + Material.of_texts({"new description": description})
    return Question(
        "scope",
        render_prompt(__file__, "rewrite_scope.md"),
        material,
        ScopeChanges,
        lambda answer: material.problems([*answer.added, *answer.dropped]),
        subject=skill.name,
        samples=1,
    )


def _is_written(answer: Rewrite) -> Iterator[str]:
    if not answer.description.strip():
        yield "the description is empty"


def _result_line(result: QueryResult) -> str:
    if result.passed:
        label = "rightly taken" if result.should_trigger else "rightly left alone"
    elif result.should_trigger:
        label = f"MISSED, and taken by {result.taken_by}" if result.taken_by else "MISSED"
    else:
        label = "WRONGLY TAKEN"
    return f"- {label}: {' '.join(result.query.split())}"


def _attempt_lines(attempt: Round) -> str:
    verdict = f"Refused: {attempt.refused}."
    if attempt.training and not attempt.refused:
        verdict = f"{attempt.training.passed} of the {attempt.training.total} queries went right."
    return f"{attempt.number}. {attempt.description}\n{verdict}"
