"""Validates a draft with no judge, so that a bad one is discarded before anything is paid to score it."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache

from skillgauge.model.finding import SECURITY
from skillgauge.model.review import ReviewFinding, SkillReview
from skillgauge.rubrics.review.table import BROKEN, SAFETY
from skillgauge.skills.skill import Skill
from skillgauge.workflows.improve.cosmetics import cosmetics
from skillgauge.workflows.improve.edits import changed_files
from skillgauge.workflows.improve.guards import lost_guards
from skillgauge.workflows.review.reviewer import Reviewer

_NUMBER = re.compile(r"\d+")
_BREAKAGE = (*BROKEN.split(), "unclosed-fence", "placeholder-text")  # even as mere warnings


class Screen:
    def __init__(self, keyless: Reviewer) -> None:
        self.review = cache(lambda skill: keyless.of_skills([skill])[0])

    def objection(self, before: Skill, after: Skill, judged: Sequence[ReviewFinding]) -> str | None:
        """Why a written patch is refused. `judged` are the findings that its writer had to fix."""
        objections = (
            *lost_guards(before, after, [*self.review(before).findings, *judged]),
            *self.damage(before, after),
            *_unused_files(before, after),
            *cosmetics(before, after),
        )
        return objections[0] if objections else None

    def damage(self, before: Skill, after: Skill) -> Iterator[str]:
        old: SkillReview = self.review(before)
        new: SkillReview = self.review(after)
        known = Counter(map(_identity, _serious(old)))
        for finding in _serious(new):
            known[_identity(finding)] -= 1
            if known[_identity(finding)] < 0:
                kind = "an error" if finding.severity == "error" else "a fault"
                kind = "a security finding" if finding.category == SECURITY else kind
                yield f"it adds {kind}: {finding.message} ({finding.rule})"
        passed = {run.validator for run in old.validation if run.outcome == "passed"}
        for run in new.validation:
            if run.validator in passed and run.outcome != "passed":
                yield f"{run.validator} no longer passes"
        if not new.is_complete:
            yield "part of the result could not be analysed"


def _serious(review: SkillReview) -> list[ReviewFinding]:
    """A waiver covers what the author wrote, not what a patch adds."""
    return [
        finding
        for finding in (*review.findings, *review.waived)
        if finding.severity == "error"
        or finding.category == SECURITY
        or (finding.rubric_category == SAFETY and finding.priority == "P1")
        or (finding.rule in _BREAKAGE and finding.priority != "P3")
    ]


def _identity(finding: ReviewFinding) -> tuple[str, ...]:
    """The same when its line moves."""
    quoted = (finding.excerpt or "").strip() if finding.category == SECURITY else ""
    return finding.rule, finding.severity, _NUMBER.sub("", quoted or finding.message)


def _unused_files(before: Skill, after: Skill) -> Iterator[str]:
    for old, new in changed_files(before, after):
        if old is None and not any(new.name in file.content for file in after.files if file is not new):
            yield f"it adds {new.relative}, an extra document that nothing sends the agent to"
