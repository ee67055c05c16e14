"""The findings of a review, and the verdict that follows from them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.model.behaviour import Tally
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
from skillgauge.rubrics.gate.criteria import BY_ID, TOP
from skillgauge.rubrics.gate.scores import total
from skillgauge.skills.skill import Skill
from skillgauge.skills.walk import SKILL_FILE

WEAK_CRITERION = "weak-criterion"

_CONSEQUENCES: tuple[Consequence | None, ...] = ("reject", "block", "review", None)


class _Fault(Struct, frozen=True):
    """What it is called when a check does not pass."""

    rule: str
    criterion: str
    advice: str
    rejects: bool = False  # when the check fails
    key: str = ""  # of the frontmatter, to point at


# The checks that are left out have a finding of the audit, or a trigger, that says the same.
# fmt: off
_FAULTS = {
    "skill-file": _Fault("no-skill-file", "completeness", "add a SKILL.md", rejects=True),
    "valid-frontmatter": _Fault(
        "invalid-frontmatter", "correctness", "`skillgauge audit` shows the place, and --fix may repair it",
        rejects=True, key="description"),
    "valid-name": _Fault(
        "invalid-name", "consistency", "give the skill and its folder one lower-case, hyphenated name",
        rejects=True, key="name"),
    "valid-version": _Fault(
        "invalid-version", "forgiveness", "write `version: 1.0.0` in the frontmatter",
        rejects=True, key="version"),
    "valid-compatibility": _Fault(
        "invalid-compatibility", "appropriateness", "write `compatibility: [claude-code, codex]`",
        rejects=True, key="compatibility"),
    "no-sensitive-files": _Fault(
        "sensitive-file", "credentials", "delete it, revoke what it held, and ship an .example file",
        rejects=True),
    "no-extra-documents": _Fault("extra-documents", "token-cost", "keep them outside the skill"),
    "no-empty-folders": _Fault("empty-folder", "modularity", "delete the folder"),
    "description-length": _Fault(
        "description-length", "trigger-precision", "say what the skill does, and which requests it is for",
        key="description"),
    "body-length": _Fault(
        "body-length", "completeness", "keep the steps and an example here, and detail in references/"),
}
# fmt: on


def from_checks(skill: Skill, automated: ChecksResult) -> Iterator[GateFinding]:
    checks = {check.name: check for check in (*automated.checks, *automated.pre_check)}
    is_readable = checks["skill-file"].status == "pass"
    for name in _FAULTS if is_readable else ("skill-file", "no-sensitive-files"):
        check, fault = checks[name], _FAULTS[name]
        if check.status != "pass":
            rejects = fault.rejects and check.status == "fail"
            yield GateFinding(
                rule=fault.rule,
                priority="P0" if rejects else "P1" if check.status == "fail" else "P2",
                criterion=fault.criterion,
                description=check.message,
                suggestion=fault.advice,
                file=sensitive_files(skill)[0] if name == "no-sensitive-files" else SKILL_FILE,
                line=skill.at_key(fault.key).line if fault.key else 1,
                consequence="reject" if rejects else None,
            )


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
            meaning = BY_ID[score.id].levels_for(automated.skill_type)[TOP - 1]
            is_stub = score.id == "completeness" and score.score <= 1
            yield _finding(
                WEAK_CRITERION,
                "P2" if score.score == 2 else "P1",
                score.id,
                f"{score.label} is {score.score}/4 ({score.basis}). {score.note}",
                f"aim for 3/4: {meaning}",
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
    if outcome.host is None:
        return "No behaviour case was run"
    cases = Tally.of_all(outcome.kinds.values())
    return f"{cases.passed} of {count(cases.total, 'behaviour case')} passed on {outcome.host}"


def _finding(
    rule: str,
    priority: Priority,
    criterion: str,
    text: str,
    advice: str,
    consequence: Consequence | None,
) -> GateFinding:
    return GateFinding(
        rule=rule,
        priority=priority,
        criterion=criterion,
        description=text,
        suggestion=advice,
        consequence=consequence,
    )
