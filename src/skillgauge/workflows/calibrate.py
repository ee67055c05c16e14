"""`calibrate`: review fixtures, and only then open their answer key."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from skillgauge.model.calibration import CalibrationResult, Fixture
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count
from skillgauge.model.review import SkillReview
from skillgauge.model.version import __version__
from skillgauge.parse.calibration import read_answer_key, read_problems
from skillgauge.rubrics import calibration
from skillgauge.system.paths import absolute, show
from skillgauge.workflows.review.reviewer import ReviewChoices
from skillgauge.workflows.review.run import review_paths

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel

MIN_ACCURACY = 0.7
_SHIPPED = Path(__file__).parents[1] / "data" / "calibration"
_DEFAULT_SETTINGS = ReviewChoices(config=_SHIPPED / "defaults.toml")


def calibrate(
    place: Path | str | None = None, panel: "Panel | None" = None, min_accuracy: float = MIN_ACCURACY
) -> CalibrationResult:
    """`place` is a `problems.json` or its folder; by default, the fixtures that ship with skillgauge."""
    problems = absolute(place or _SHIPPED)
    problems = problems / "problems.json" if problems.is_dir() else problems
    key_file = problems.with_name("answer-key.json")
    fixtures = read_problems(problems)
    if not key_file.exists():
        raise SkillgaugeError(f"there is no {key_file.name} beside {show(problems)}")
    review = partial(_review, key_file=key_file, panel=panel)
    if panel:
        panel.expect(len(fixtures))
    reviews = panel.for_each(review, fixtures) if panel else list(map(review, fixtures))
    key = read_answer_key(key_file, fixtures)
    results = [
        calibration.compare(key[fixture.id], each) for fixture, each in zip(fixtures, reviews, strict=True)
    ]
    summary = calibration.summarise(results)
    return CalibrationResult(
        version=__version__,
        verdict=calibration.verdict(summary, min_accuracy),
        min_accuracy=min_accuracy,
        summary=summary,
        fixtures=tuple(results),
        judge=panel.use if panel else None,
    )


def _review(fixture: Fixture, key_file: Path, panel: "Panel | None") -> SkillReview | str:
    """One fixture, with no neighbours; or why it has no score."""
    # A set kept in a skill's `examples/calibration` may give its paths from the skill's root.
    candidates = (
        absolute(folder / fixture.target_path.replace("\\", "/")) for folder in key_file.parents[:3]
    )
    target = next(filter(Path.exists, candidates), None)
    if target is None:
        return f"{fixture.target_path} does not exist"
    if key_file.resolve().is_relative_to((target if target.is_dir() else target.parent).resolve()):
        return f"{fixture.target_path} holds the answer key, which the scorer must not see"
    if target.is_dir() and not any(target.rglob("*.md")):
        return f"{fixture.target_path} has no SKILL.md"
    result = review_paths([str(target)], _DEFAULT_SETTINGS, panel)
    if len(result.skills) != 1:
        return f"{fixture.target_path} holds {count(len(result.skills), 'skill')}, not one"
    return result.skills[0] if result.skills[0].is_complete else "it was not wholly analysed, or not judged"
