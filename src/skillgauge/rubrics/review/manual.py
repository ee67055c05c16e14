"""Manual pages for the rules that only a review has, made from the rubric's own tables."""

import textwrap
from collections.abc import Iterator
from functools import cache

from skillgauge.model.phrases import join
from skillgauge.model.review import SEVERITY_OF
from skillgauge.rubrics.review.concerns import FAULTS, GAPS, OBSERVED, Concern
from skillgauge.rubrics.review.findings import sentence
from skillgauge.rubrics.review.table import RUBRIC
from skillgauge.rules.registry import Rule

_WIDTH = 100


@cache
def review_rules() -> dict[str, Rule]:
    gaps = {gap.rule: (gap.message, gap.concern) for gap in GAPS}
    others = {rule: (concern.finds, concern) for rule, concern in (FAULTS | OBSERVED).items()}
    return {
        rule: Rule(rule, "review", SEVERITY_OF[concern.priority], _page(rule, finds, concern), None, None)
        for rule, (finds, concern) in sorted((gaps | others).items())
    }


def _page(rule: str, finds: str, concern: Concern) -> str:
    command = "skillgauge review --trace" if rule in OBSERVED else "skillgauge review"
    paragraphs = (
        f"`{command}` raises it as a {concern.priority} finding under {concern.category}. {concern.impact}",
        *_caps(rule),
        "## Improvement",
        concern.improvement,
        "## If it is wrong",
        f'A waiver with `rule = "{rule}"` in the settings stops it from failing the review. The score stays.',
    )
    wrapped = (textwrap.fill(paragraph, _WIDTH, break_on_hyphens=False) for paragraph in paragraphs)
    return "\n\n".join((sentence(finds), *wrapped))


def _caps(rule: str) -> Iterator[str]:
    caps = [
        f"{category.name} at {cap.level}%"
        for category in RUBRIC
        for cap in category.caps
        if rule in cap.rules.split()
    ]
    if caps:
        yield f"It caps {join(caps, most=len(caps))}."
