"""How well a skill is built, and whether it was obeyed."""

import os
from collections.abc import Sequence
from typing import Unpack

from skillgauge.model.calibration import CalibrationResult
from skillgauge.model.comply import ComplianceReport
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.improve import Improvement
from skillgauge.model.review import ReviewResult
from skillgauge.workflows import calibrate as calibration
from skillgauge.workflows.comply import run as compliance
from skillgauge.workflows.improve.run import DEFAULT_ROUNDS, ImproveChoices, improve_skill
from skillgauge.workflows.library.arguments import (
    Calls,
    PathLike,
    allow,
    at_least_one,
    file,
    names,
    text,
    texts,
)
from skillgauge.workflows.review.change import review_change
from skillgauge.workflows.review.reviewer import ReviewChoices
from skillgauge.workflows.review.run import review_paths


def review(
    *paths: PathLike,
    diff: str | None = None,
    trace: PathLike | None = None,
    profile: str | None = None,
    min_score: float | None = None,
    config: PathLike | None = None,
    **calls: Unpack[Calls],
) -> ReviewResult:
    """Score the skills at `paths` out of 100. With `diff`, those that changed in that git range."""
    choices = ReviewChoices(config=text(config), profile=profile, min_score=min_score, trace=file(trace))
    with allow(calls).panel() as panel:
        if diff is not None:
            return review_change("diff", diff, texts(paths), choices, panel)
        return review_paths(texts(paths), choices, panel)


def improve(
    skill: PathLike,
    *,
    target: float,
    rounds: int = DEFAULT_ROUNDS,
    approve: Sequence[str] = (),
    apply: bool = False,
    config: PathLike | None = None,
    **calls: Unpack[Calls],
) -> Improvement:
    """Patch a skill until its review reaches `target`. `apply` writes the result, after a backup."""
    at_least_one(rounds=rounds)
    if not 0 <= target <= 100:
        raise SkillgaugeError(f"target must be from 0 to 100, not {target}")
    choices = ImproveChoices(
        target=target, rounds=rounds, approve=names(approve), apply=apply, config=text(config)
    )
    with allow(calls).panel() as panel:
        return improve_skill(os.fspath(skill), choices, panel)


def calibrate(fixtures: PathLike | None = None, **calls: Unpack[Calls]) -> CalibrationResult:
    """Check a judge, or the keyless review, on the fixtures in a folder or on skillgauge's own."""
    with allow(calls).panel() as panel:
        return calibration.calibrate(text(fixtures), panel)


def comply(
    skill: PathLike | None = None,
    *,
    transcript: PathLike | None = None,
    through_turn: int = 1,
    rejected: bool | None = None,
    pins: PathLike | None = None,
    write: bool = False,
    config: PathLike | None = None,
    **calls: Unpack[Calls],
) -> ComplianceReport:
    """Grade a skill's last use in a transcript, by default the project's latest. `write` keeps the record."""
    at_least_one(through_turn=through_turn)
    options = compliance.ComplyOptions(
        skill=text(skill),
        transcript=file(transcript),
        turns=through_turn,
        rejected=rejected,
        pins=file(pins),
        write=write,
        config=text(config),
    )
    with allow(calls).panel() as panel:
        return compliance.comply(options, panel)
