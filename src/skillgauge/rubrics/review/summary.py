"""What a review says beside its score: strengths, changes, unknowns, confidence and the comparison."""

from collections.abc import Iterator, Sequence

from skillgauge.model.craft import Craft, Trait
from skillgauge.model.phrases import count, join
from skillgauge.model.review import (
    Confidence,
    Opinion,
    ReviewFinding,
    ReviewScore,
    SkillReview,
    Standing,
    Strength,
)
from skillgauge.rubrics.review.findings import sentence
from skillgauge.rubrics.review.score import is_shown
from skillgauge.rubrics.review.table import RUBRIC

_MOST_STRENGTHS = 5
_MOST_CHANGES = 6
_GOOD_LEVEL = 70
_WIDE_RANGE = 15  # points
_WIDE_SPREAD = 25  # percent


def strengths(craft: Craft, score: ReviewScore, opinion: Opinion | None, path: str) -> tuple[Strength, ...]:
    """None is claimed in a category that a cap holds low."""
    rows = {row.name: row for row in score.categories}
    found = [each for each in (opinion.strengths if opinion else ()) if rows[each.rubric_category].level != 0]
    claimed: set[Trait] = set()
    for category in sorted(RUBRIC, key=lambda category: -(rows[category.name].level or 0)):
        row = rows[category.name]
        if row.basis == "estimated" and (row.level or 0) >= _GOOD_LEVEL:
            signals = {credit: craft.signals[credit.trait] for credit in category.credits}
            shown = {
                c: signal for c, signal in signals.items() if is_shown(signal) and c.trait not in claimed
            }
            claimed.update(credit.trait for credit in shown)
            if shown:
                text = sentence(join(credit.present for credit in shown))
                line = next((signal.line for signal in shown.values() if signal.line), 1)
                found.append(
                    Strength(
                        rubric_category=category.name, text=text, file=path, line=line, basis="estimated"
                    )
                )
    return tuple(found[:_MOST_STRENGTHS])


def changes(findings: Sequence[ReviewFinding], *, of_direction: bool) -> tuple[str, ...]:
    """Polish is recommended only when nothing more urgent is left."""
    fitting = [finding for finding in findings if finding.needs_approval == of_direction]
    urgent = [finding for finding in fitting if finding.priority != "P3"] or fitting
    return tuple(dict.fromkeys(finding.improvement for finding in urgent))[:_MOST_CHANGES]


def unknowns(craft: Craft, score: ReviewScore, opinion: Opinion | None) -> Iterator[str]:
    if not craft.has_text:
        yield "SKILL.md could not be read, so nothing was scored."
        return
    if opinion is None:
        yield "No judge was asked: levels rest on wording and structure, not on whether the advice is right."
    elif opinion.failure:
        yield f"Categories that are not marked as judged keep their estimates, since {opinion.failure}."
    if not craft.is_readable and not (opinion and opinion.levels):
        yield "The heuristics read English, Chinese, Japanese and Korean. For this language, use --judge."
    if craft.last_read_line:
        yield f"The estimates read only as far as line {craft.last_read_line:,}; the audit read all of it."
    if not craft.has_folder:
        yield "Only SKILL.md was given: its folder, resources and openai.yaml are unknown, not failed."
    if score.low < score.high:
        yield f"What is unknown has half credit. The score lies between {score.low} and {score.high}."
    if not craft.signals["routing run"].strength:
        yield "Its firing is not measured on a host (`skillgauge trigger SKILL --via claude --save`)."
    for unread in opinion.unread if opinion else ():
        yield f"The judge did not read all of {unread.file}, which {unread.reason}."


def confidence(
    craft: Craft, score: ReviewScore, opinion: Opinion | None, independence: str | None
) -> Confidence:
    judged = [row for row in score.categories if row.basis == "judged"]
    if not craft.has_text or score.high - score.low >= _WIDE_RANGE:
        return Confidence("low", f"{count(score.high - score.low, 'point')} rest on what could not be read")
    if opinion is None or not judged:
        basis = "measured checks and estimates from the wording, with no judge"
        return (
            Confidence("medium", basis) if craft.has_folder else Confidence("low", f"SKILL.md alone; {basis}")
        )
    levels = [[int(level) for level in row.spread if level.isdigit()] or [0] for row in judged]
    split = sum(max(given) - min(given) >= _WIDE_SPREAD for given in levels)
    doubts = [
        doubt
        for doubt, holds in (
            (f"its independence is {independence}", independence == "unstated"),
            ("it was not independent", independence == "not independent"),
            (f"it graded only {len(judged)} of {len(RUBRIC)} categories", len(judged) < len(RUBRIC)),
            (f"its samples differ widely in {count(split, 'category', 'categories')}", split),
            ("it did not see every file", opinion.unread or not craft.has_folder),
        )
        if holds
    ]
    if not doubts:
        return Confidence("high", "an independent judge read every file, and its quotations were verified")
    return Confidence(
        "medium" if len(doubts) < 3 else "low", f"a judge with verified quotations, but {join(doubts)}"
    )


def comparison(skills: Sequence[SkillReview]) -> tuple[Standing, ...]:
    """Each skill was scored alone; nothing is curved."""
    ranked = sorted(skills, key=lambda skill: -skill.score.points)
    return tuple(map(_standing, ranked)) if len(skills) > 1 else ()


def _standing(skill: SkillReview) -> Standing:
    rows = [row for row in skill.score.categories if row.level is not None]
    return Standing(
        name=skill.name,
        path=skill.path,
        points=skill.score.points,
        strongest=max(rows, key=lambda row: (row.level, row.max)).name,
        weakest=min(rows, key=lambda row: (row.level, -row.max)).name,
        top_fix=skill.findings[0].improvement if skill.findings else None,
    )
