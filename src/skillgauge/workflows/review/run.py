"""The entry points of a review."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.model.review import ReviewResult, SkillReview
from skillgauge.skills.given import STANDARD_INPUT
from skillgauge.skills.installed import current_environment
from skillgauge.skills.locate import locate
from skillgauge.skills.skill import Context, Skill
from skillgauge.workflows.review.reviewer import DEFAULT_CHOICES, ReviewChoices, Reviewer

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel


def review_paths(
    paths: Sequence[str],
    choices: ReviewChoices = DEFAULT_CHOICES,
    panel: "Panel | None" = None,
    progress: Callable[[int, int], None] | None = None,
) -> ReviewResult:
    """Every skill at `paths`: folders, files, archives, installed names, or `-` for standard input."""
    if not paths:
        raise SkillgaugeError("name a skill to review: a folder, a SKILL.md, or - for standard input")
    return Reviewer(list(map(_path_of, paths)), choices, panel).of_paths(progress)


def _path_of(target: str) -> str:
    if target == STANDARD_INPUT or os.path.lexists(target) or Path(target).name != target:
        return target
    return str(locate(target, current_environment(DEFAULT_LIMITS), Context()).skill.source.path)


def review_skill(
    skill: Skill, choices: ReviewChoices = DEFAULT_CHOICES, panel: "Panel | None" = None
) -> SkillReview:
    """One skill that is already open, perhaps with drafts, as if nothing else were installed."""
    return Reviewer([str(skill.root)], choices, panel).of_skills([skill])[0]
