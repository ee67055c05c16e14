"""The findings of a review, and the verdict that follows from them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.model.finding import Finding
from skillgauge.model.gate import (
    BehaviourOutcome,
    ChecksResult,
    Consequence,
    CriterionScore,
    GateFinding,
    GateResult,
    Priority,
    Status,
)
from skillgauge.model.judge import JudgeUse
from skillgauge.model.phrases import count, join
from skillgauge.model.score import Basis
from skillgauge.model.settings import GateSettings
from skillgauge.rubrics.gate.audited import bearing_of, weight_of
from skillgauge.rubrics.gate.checks import sensitive_files
from skillgauge.rubrics.gate.criteria import BY_ID
from skillgauge.rubrics.gate.scores import total
from skillgauge.skills.skill import Skill

WEAK_CRITERION = "weak-criterion"

_CONSEQUENCES: tuple[Consequence | None, ...] = ("reject", "block", "review", None)
# For each pre-check: its criterion, the frontmatter key to point at, and the fix.
_PRE_CHECKS = {
    "valid-frontmatter": (
        "correctness",
        "description",
        "`skillgauge audit` shows the place, and --fix may repair it",
    ),
    "valid-name": ("consistency", "name", "give the skill and its folder one lower-case, hyphenated name"),
    "valid-version": ("forgiveness", "version", "write `version: 1.0.0` in the frontmatter"),
    "valid-compatibility": (
        "appropriateness",
        "compatibility",
        "write `compatibility: [claude-code, codex]`",
    ),
    "no-sensitive-files": ("credentials", "", "delete it, revoke what it held, and ship an .example file"),
}
# The other automated checks that no finding of the audit or of the pre-check stands for.
_CHECKS = {
    "no-extra-documents": "token-cost",
    "no-empty-folders": "modularity",
    "description-length": "trigger-precision",
    "body-length": "completeness",
}


def from_checks(skill: Skill, automated: ChecksResult) -> Iterator[GateFinding]:
    checks = {check.name: check for check in (*automated.checks, *automated.pre_check)}
    if checks["skill-file"].status == "fail":
        yield _finding(
            "skill-file", "P0", "completeness", checks["skill-file"].message, "add a SKILL.md", "reject"
        )
        checks = {"no-sensitive-files": checks["no-sensitive-files"]}
    for name, check in checks.items():
        if check.status != "pass" and name in _PRE_CHECKS:
            criterion, key, advice = _PRE_CHECKS[name]
            weight: tuple[Priority, Consequence | None] = (
                ("P0", "reject") if check.status == "fail" else ("P2", None)
            )
            finding = _finding(name, weight[0], criterion, check.message, advice, weight[1])
            yield (
                replace(finding, line=skill.at_key(key).line)
                if key
                else replace(finding, file=sensitive_files(skill)[0])
            )
        elif check.status != "pass" and name in _CHECKS:
            yield _finding(name, "P1" if check.status == "fail" else "P2", _CHECKS[name], check.message)


def from_audit(finding: Finding, folder: str) -> GateFinding:
    priority, consequence = weight_of(finding)
    return GateFinding(
        rule=finding.rule,
        priority=priority,
        criterion=bearing_of(finding).criterion,
        description=finding.message,
        suggestion=finding.fix,
        file=finding.file.removeprefix(folder) or ".",
        line=finding.line,
        consequence=consequence,
    )


def from_scores(
    scores: Sequence[CriterionScore], automated: ChecksResult, settings: GateSettings
) -> Iterator[GateFinding]:
    """An estimate can approve but never reject, so only the sum of the ceilings is held to the floor."""
    points, best = total(scores), sum(score.ceiling for score in scores)
    weakest = min(scores, key=lambda score: score.score).id
    if best < settings.reject_below:
        text = f"the score is {points}, under the floor of {settings.reject_below}"
        yield _finding("low-score", "P0", weakest, text, "start with the lowest criteria", "reject")
    elif points < settings.approve_at:
        unread = sum(score.basis == "unknown" for score in scores)
        text = f"the score is {points}, under the {settings.approve_at} that approves"
        text += f"; {count(unread, 'criterion', 'criteria')} could not be estimated in full" if unread else ""
        advice = "start with the lowest criteria" + (
            ", or add --judge to replace the estimates" if best > points else ""
        )
        yield _finding("low-score", "P1", weakest, text, advice, "review")
    for score in scores if best else ():
        if score.score <= 2 and score.basis != "unknown":
            meaning = BY_ID[score.id].levels_for(automated.skill_type)[score.score + 1]
            is_stub = score.id == "completeness" and score.score <= 1
            yield _finding(
                WEAK_CRITERION,
                "P2" if score.score == 2 else "P1",
                score.id,
                f"{score.label} is {score.score}/4 ({score.basis}). {score.note}",
                f"the next level is “{meaning}”",
                "review" if is_stub and points >= settings.approve_at else None,
            )


def from_judging(
    use: JudgeUse | None, scores: Sequence[CriterionScore], *, is_required: bool
) -> Iterator[GateFinding]:
    """A judge that was asked and failed is no reason to approve on the estimates."""
    unjudged = [score for score in scores if score.basis in ("estimated", "unknown")]
    if unjudged and (is_required or (use and not use.is_complete)):
        text = f"{count(len(unjudged), 'criterion was', 'criteria were')} not judged"
        advice = "run it again, or choose another judge" if use else "add --judge"
        yield _finding("not-judged", "P1", unjudged[0].id, text, advice, "block" if is_required else "review")


def in_order(findings: Iterable[GateFinding]) -> tuple[GateFinding, ...]:
    ranked = sorted(dict.fromkeys(findings), key=lambda f: (f.priority, _CONSEQUENCES.index(f.consequence)))
    return tuple(
        replace(finding, id=f"F{number:03}", description=redact(finding.description))
        for number, finding in enumerate(ranked, 1)
    )


def concluded(result: GateResult) -> GateResult:
    """With the status that its findings and its approval come to, and a summary that gives the grounds."""
    standing = [
        f for f in result.findings if f.consequence and not (f.consequence == "review" and result.approval)
    ]
    rejecting = [finding for finding in standing if finding.consequence == "reject"]
    status: Status = "rejected" if rejecting else "needs_manual_review" if standing else "approved"
    approval = result.approval if status == "approved" else None
    grounds = join(dict.fromkeys(finding.rule for finding in rejecting or standing))
    sentences = (
        f"{status.replace('_', ' ').capitalize()}, with {result.score}/100 ({result.band})",
        f"Because of {grounds}" if grounds else "",
        f"{approval.by} approved it on {approval.date}: {approval.reason.rstrip('.')}" if approval else "",
        _bases(result.criteria),
        _behaviour(result.behaviour),
    )
    return replace(
        result,
        status=status,
        needs_manual_review=any(f.consequence != "reject" for f in standing),
        approval=approval,
        summary=". ".join(filter(None, sentences)) + ".",
    )


def _bases(scores: Sequence[CriterionScore]) -> str:
    tally = Counter(score.basis for score in scores)
    bases = join(f"{tally[basis]} {basis}" for basis in get_args(Basis) if tally[basis])
    return f"The criteria are {bases}" + ("" if tally["judged"] else "; no judge graded them")


def _behaviour(outcome: BehaviourOutcome) -> str:
    cases, passed = (
        sum(getattr(tally, key) for tally in outcome.kinds.values()) for key in ("total", "passed")
    )
    if outcome.host is None:
        return "No behaviour case was run"
    return f"{passed} of {count(cases, 'behaviour case')} passed on {outcome.host}"


def _finding(
    rule: str,
    priority: Priority,
    criterion: str,
    text: str,
    advice: str | None = None,
    consequence: Consequence | None = None,
) -> GateFinding:
    return GateFinding(
        rule=rule,
        priority=priority,
        criterion=criterion,
        description=text,
        suggestion=advice,
        consequence=consequence,
    )
