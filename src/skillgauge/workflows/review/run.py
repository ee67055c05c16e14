"""The entry points of a review."""

import os
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.review import ReviewResult
from skillgauge.workflows.review.reviewer import DEFAULT_CHOICES, ReviewChoices, Reviewer
from skillgauge.workflows.setup import paths_of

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
    for path in paths:
        _refuse_changes(path)
    return Reviewer(paths_of(paths), choices, panel).of_paths(progress)


def _refuse_changes(target: str) -> None:
    if os.path.isfile(target) and target.lower().endswith((".patch", ".diff")):
        raise SkillgaugeError(f"{target} is a patch; review it with --patch {target}")
    if not os.path.lexists(target) and _RANGE.search(target):
        raise SkillgaugeError(f"{target}: no such file or folder; for a git range, use --diff {target}")
