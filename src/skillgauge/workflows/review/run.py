"""The entry points of a review."""

import os
import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.model.review import ReviewResult
from skillgauge.skills.given import STANDARD_INPUT
from skillgauge.skills.installed import current_environment
from skillgauge.skills.locate import locate
from skillgauge.skills.skill import Context
from skillgauge.workflows.review.reviewer import DEFAULT_CHOICES, ReviewChoices, Reviewer

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel

_RANGE = re.compile(r"[\w~^]\.{2,3}(?:\w|$)")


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
    if os.path.isfile(target) and target.lower().endswith((".patch", ".diff")):
        raise SkillgaugeError(f"{target} is a patch; review it with --patch {target}")
    if not os.path.lexists(target) and _RANGE.search(target):
        raise SkillgaugeError(f"{target}: no such file or folder; for a git range, use --diff {target}")
    if target == STANDARD_INPUT or os.path.lexists(target) or Path(target).name != target:
        return target
    source = locate(target, current_environment(DEFAULT_LIMITS), Context()).skill.source
    return str(source.path.parent if source.has_folder else source.path)
