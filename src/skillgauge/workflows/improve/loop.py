"""The rounds: patch the top findings, validate, score afresh. Nothing here writes a file.

A `files:` judge has it run again from the start for each answer, so every step is deterministic.
"""

import hashlib
from collections import Counter
from collections.abc import Collection, Sequence
from functools import partial

import msgspec
from msgspec import Struct

from skillgauge.analysis.secrets import redact
from skillgauge.judges.errors import CAP_REACHED
from skillgauge.judges.panel import Panel
from skillgauge.judges.questions.patch import Fix, patch_question
from skillgauge.model.improve import Round, RoundKind, RoundOutcome, Stop
from skillgauge.model.phrases import join, shorten
from skillgauge.model.review import ReviewFinding, SkillReview
from skillgauge.skills.skill import Skill
from skillgauge.workflows.audit.fix import Repair
from skillgauge.workflows.improve.direction import changes_to_approve
from skillgauge.workflows.improve.edits import ForbiddenError, MisfitError, misfits, patched, with_drafts
from skillgauge.workflows.improve.screen import Screen
from skillgauge.workflows.review.reviewer import Reviewer

APPROVE_ALL = "all"

_FINDINGS_IN_A_ROUND = 8
_TRIES_AT_A_FINDING = 2
_LONGEST_SUMMARY = 200


class Held(Struct, frozen=True):
    """A fix that waits for approval."""

    fix: Fix
    reason: str

    @property
    def id(self) -> str:
        """Of its edits, so that an approval holds for exactly what was shown."""
        return hashlib.sha256(msgspec.json.encode(self.fix.edits)).hexdigest()[:8]


class _HaltError(Exception):
    def __init__(self, stop: Stop) -> None:
        self.stop = stop


def summary_of(fix: Fix) -> str:
    return shorten(redact(fix.summary), _LONGEST_SUMMARY)


class Loop:
    """`skill` and `review` are always those of the last round that was kept."""

    def __init__(
        self, skill: Skill, target: float, scorer: Reviewer, screen: Screen, panel: Panel | None
    ) -> None:
        self._target, self._scorer, self._screen, self._panel = target, scorer, screen, panel
        self.skill = skill
        self.first = self.review = self._score(skill)
        self.rounds: list[Round] = []
        self.held: dict[str, Held] = {}
        self.approved: set[str] = set()
        self._tries = Counter[tuple[str, ...]]()
        self._history: list[str] = []

    def run(self, repairs: Sequence[Repair], most_patches: int, approvals: Collection[str]) -> Stop:
        """Approved fixes come last, so that adding an approval leaves the earlier questions as they were."""
        if not self.review.is_complete:
            return self._why_unanswered("cannot-validate")
        try:
            if repairs and not self._is_reached:
                self._repair(repairs)
            self._patch_up_to(most_patches)
            while ready := [key for key in self.held if key in approvals or APPROVE_ALL in approvals]:
                self._make_approved(ready)
                self._patch_up_to(most_patches)
        except _HaltError as halt:
            return halt.stop
        if self._is_reached:
            return "target-reached"
        if self._panel and self._open_findings():
            return "round-limit"
        if self.held:
            return "needs-approval"
        return "cannot-validate" if self.review.score.reaches(self._target) is None else "no-safe-fix"

    @property
    def blockers(self) -> int:
        """P0 findings, for which `review` fails a skill whatever its score."""
        return sum(finding.priority == "P0" for finding in self.review.findings)

    @property
    def _is_reached(self) -> bool:
        return bool(self.review.score.reaches(self._target)) and not self.blockers

    def _score(self, skill: Skill) -> SkillReview:
        """The ordinary review: its judge sees the text, and nothing of the patch or the earlier scores."""
        return self._scorer.of_skills([skill])[0] if self._panel else self._screen.review(skill)

    def _why_unanswered(self, otherwise: Stop) -> Stop:
        return "call-cap" if self._panel and self._panel.use.error == CAP_REACHED else otherwise

    def _open_findings(self) -> list[ReviewFinding]:
        urgent = [finding for finding in self.review.findings if finding.priority != "P3"]
        return [f for f in urgent if self._tries[_identity(f)] < _TRIES_AT_A_FINDING][:_FINDINGS_IN_A_ROUND]

    def _repair(self, repairs: Sequence[Repair]) -> None:
        draft = with_drafts(self.skill, {repair.path: repair.after for repair in repairs})
        rules = list(dict.fromkeys(rule for repair in repairs for rule in repair.rules))
        damage = next(self._screen.damage(self.skill, draft), None)
        self._settle("repair", rules, damage or draft)

    def _patch_up_to(self, most: int) -> None:
        while self._panel and not self._is_reached and (findings := self._open_findings()):
            if sum(each.kind == "patch" for each in self.rounds) >= most:
                return
            self._patch(self._panel, findings)

    def _patch(self, panel: Panel, findings: Sequence[ReviewFinding]) -> None:
        question = patch_question(self.skill, findings, self._history, partial(misfits, self.skill))
        (reply,) = panel.ask([question])
        if reply.answer is None:
            self._record("patch", "empty", [], f"the judge gave no usable patch: {reply.failure}")
            raise _HaltError(self._why_unanswered("no-answer"))
        fixes = [fix for fix in reply.answer.fixes if fix.edits]
        free = self._sort_out(fixes, findings)
        if isinstance(free, str):
            self._settle("patch", list(map(summary_of, fixes)), free)
        elif free:
            self._settle("patch", list(map(summary_of, free)), self._draft(free))
        elif fixes:
            self._record("patch", "proposed", [], "every fix in it needs approval")
        else:
            self._record("patch", "empty", [], "the judge found nothing that it could safely fix")
        waiting = {number for each in self.held.values() if each.fix in fixes for number in each.fix.findings}
        for number, finding in enumerate(findings, 1):
            self._tries[_identity(finding)] += _TRIES_AT_A_FINDING if number in waiting or not fixes else 1

    def _sort_out(self, fixes: Sequence[Fix], findings: Sequence[ReviewFinding]) -> list[Fix] | str:
        """Holds the fixes that need approval, and returns the others; or why the round is refused."""
        free, held = [], []
        for fix in fixes:
            draft = self._draft([fix])
            if isinstance(draft, str):
                return draft
            if changes := [*changes_to_approve(self.skill, draft)] or _declared(fix, findings):
                held.append(Held(fix, f"it changes {join(changes)}"))
            else:
                free.append(fix)
        for each in held:
            if each.id not in self.held and each.id not in self.approved:
                self.held[each.id] = each
                self._history.append(f"Waits for the owner's approval: {summary_of(each.fix)}")
        return free

    def _draft(self, fixes: Sequence[Fix], *, is_approved: bool = False) -> Skill | str:
        """The skill with the fixes, or why they are refused."""
        try:
            draft = patched(self.skill, fixes)
        except (ForbiddenError, MisfitError) as error:
            return str(error)
        if len(fixes) > 1 and not is_approved and (changes := [*changes_to_approve(self.skill, draft)]):
            return f"together, its fixes change {join(changes)}"
        return self._screen.objection(self.skill, draft, self.review.findings) or draft

    def _make_approved(self, keys: Sequence[str]) -> None:
        fixes = [self.held.pop(key).fix for key in keys]
        self.approved.update(keys)
        self._settle("approved", list(map(summary_of, fixes)), self._draft(fixes, is_approved=True))

    def _settle(self, kind: RoundKind, fixes: Sequence[str], draft: Skill | str) -> None:
        if isinstance(draft, str):
            return self._record(kind, "discarded", fixes, draft)
        review = self._score(draft)
        if not review.is_complete:
            self._record(kind, "unscored", fixes, "the judge did not score the result")
            raise _HaltError(self._why_unanswered("cannot-validate"))
        if loss := _loss(self.review, review, needs_a_gain=kind == "patch"):
            return self._record(kind, "discarded", fixes, loss, review.score.points)
        self._record(kind, "kept", fixes, None, review.score.points)
        self.skill, self.review = draft, review
        # A held fix whose passage has been rewritten since can no longer be made, or is no longer safe.
        self.held = {key: each for key, each in self.held.items() if self._still_fits(each)}
        return None

    def _still_fits(self, held: Held) -> bool:
        if isinstance(self._draft([held.fix]), Skill):
            return True
        self._history.append(f"No longer fits the text, and may be made again: {summary_of(held.fix)}")
        self._tries.clear()
        return False

    def _record(
        self,
        kind: RoundKind,
        outcome: RoundOutcome,
        fixes: Sequence[str],
        reason: str | None,
        after: int | None = None,
    ) -> None:
        self.rounds.append(
            Round(
                number=len(self.rounds) + 1,
                kind=kind,
                outcome=outcome,
                fixes=tuple(fixes),
                before=self.review.score.points,
                after=after,
                reason=reason and redact(reason),
            )
        )
        if outcome == "discarded":
            self._history.append(f"Discarded, since {reason}: {' '.join(fixes)}")


def _identity(finding: ReviewFinding) -> tuple[str, ...]:
    """Lines move and a judge rewords, so a finding is known by its kind and by what it quotes."""
    about = finding.excerpt or ("" if finding.basis == "judged" else finding.message)
    return finding.rule, finding.rubric_category, finding.file, about


def _declared(fix: Fix, findings: Sequence[ReviewFinding]) -> list[str]:
    """The change of direction that the writer or the reviewer sees in a fix."""
    if fix.direction != "none":
        return [f"the skill's {fix.direction}"]
    is_flagged = any(each.needs_approval for n, each in enumerate(findings, 1) if n in fix.findings)
    return ["the skill's direction, as the review sees it"] if is_flagged else []


def _loss(old: SkillReview, new: SkillReview, *, needs_a_gain: bool) -> str | None:
    """Without the figures, since the writer of the next patch is told it."""
    before, after = (
        [-sum(f.priority == p for f in r.findings) for p in ("P0", "P1", "P2")] for r in (old, new)
    )
    if new.score.points < old.score.points:
        return "it lowers the score"
    if after[0] < before[0]:
        return f"it adds a P0 finding: {_new_blocker(old, new).message}"
    if needs_a_gain and new.score.points == old.score.points and after <= before:
        return "it neither raises the score nor closes a finding"
    return None


def _new_blocker(old: SkillReview, new: SkillReview) -> ReviewFinding:
    known = set(map(_identity, old.findings))
    return min(new.findings, key=lambda finding: (finding.priority, _identity(finding) in known))
