"""Asks for edits that fix a review's findings. The writer is told neither the score nor the target."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import Annotated, Literal

from msgspec import Meta, Struct

from skillgauge.judges.material import Material
from skillgauge.judges.prompts import render_prompt
from skillgauge.judges.question import Question
from skillgauge.model.review import ReviewFinding
from skillgauge.skills.skill import Skill

_FINDINGS, _HISTORY = "(findings)", "(earlier fixes)"

Direction = Literal[
    "none", "audience", "main use", "trigger scope", "output type", "success criteria", "ownership"
]


class TextEdit(Struct, frozen=True, kw_only=True):
    file: str
    old: str
    through: str | None = None
    new: str
    move_to: str | None = None


class Fix(Struct, frozen=True, kw_only=True):
    findings: Annotated[list[int], Meta(description="The numbers of the findings that it fixes")]
    summary: Annotated[str, Meta(description="What it changes, in one short sentence")]
    edits: list[TextEdit]
    direction: Direction


class Patch(Struct, frozen=True):
    fixes: list[Fix]


def patch_question(
    skill: Skill,
    findings: Sequence[ReviewFinding],
    history: Sequence[str],
    check: Callable[[Patch], Iterable[str]],
) -> Question[Patch]:
    listed = "\n\n".join(_described(skill, number, each) for number, each in enumerate(findings, 1))
    notes = {_FINDINGS: listed} | ({_HISTORY: "\n".join(history)} if history else {})
    material = Material.of_skill(skill) + Material.of_texts(notes)
    prompt = render_prompt(__file__, findings=_FINDINGS, history=_HISTORY, has_history=bool(history))
    problems = partial(_problems, len(findings), check)
    return Question("patch", prompt, material, Patch, problems, skill.name, samples=1)


def _problems(listed: int, check: Callable[[Patch], Iterable[str]], patch: Patch) -> Iterator[str]:
    for number, fix in enumerate(patch.fixes, 1):
        if not fix.findings or not all(1 <= finding <= listed for finding in fix.findings):
            yield f"fix {number}: `findings` must hold numbers from 1 to {listed}; fix nothing else"
    yield from check(patch)


def _described(skill: Skill, number: int, finding: ReviewFinding) -> str:
    """Without the skill's place on disk, so that the question is the same from any working directory."""
    file = finding.file.removeprefix(skill.source.shown.removesuffix(skill.main.name))
    lines = (
        f"{number}. [{finding.priority}] {file}:{finding.line} {finding.message}",
        *([f"Line: {finding.excerpt}"] if finding.excerpt else []),
        f"Impact: {finding.impact}",
        f"Improvement: {finding.improvement}",
    )
    return "\n   ".join(lines)
