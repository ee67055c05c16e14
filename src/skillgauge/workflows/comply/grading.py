"""Grades outputs against a skill's text: checks first, then a judge for what they leave open."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, cast

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.checks.run import Checker
from skillgauge.model.check import is_complete
from skillgauge.model.comply import Graded, Grades, Verdict
from skillgauge.model.judge import Judgement
from skillgauge.model.output import Output
from skillgauge.model.requirement import Pin, Requirement
from skillgauge.rubrics.comply import forbidding_heading, tally
from skillgauge.workflows.comply.requirements import requirements_of

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel


class Case(Struct, frozen=True):
    skill_text: str
    output: Output
    pins: tuple[Pin, ...] = ()
    name: str = ""


def grade_cases(cases: Sequence[Case], panel: "Panel | None" = None) -> list[Grades]:
    """Several at once, so that a judge's calls are planned and confirmed together."""
    found = requirements_of([(case.skill_text, case.pins) for case in cases], panel)
    checked = [_checked(each.requirements, case.output) for case, each in zip(cases, found, strict=True)]
    if panel:
        checked = _with_judgements(cases, checked, panel)
    graded = [tuple(verdict for _, verdict in pairs) for pairs in checked]
    return [
        Grades(requirements=verdicts, tally=tally(verdicts), notes=each.notes)
        for verdicts, each in zip(graded, found, strict=True)
    ]


def _checked(requirements: Sequence[Requirement], output: Output) -> list[tuple[Requirement, Graded]]:
    checker = Checker(output)
    # Doing nothing breaks no prohibition, and must not earn a score by that.
    return [(rule, _check(rule, checker, is_empty=not output.acts)) for rule in requirements]


def _check(rule: Requirement, checker: Checker, is_empty: bool) -> Graded:
    undecided = Graded(
        id=rule.id,
        text=rule.text,
        type=rule.type,
        verdict="UNKNOWN",
        evidence="the agent produced no output" if is_empty else f"needs judgment: {rule.method}",
        line=rule.line,
        kind=rule.kind,
        basis="unknown",
        method=rule.method,
        origin=rule.origin,
        underspecified=rule.underspecified,
        under=forbidding_heading(rule),
    )
    if rule.check is None or is_empty:
        return undecided
    outcome = checker.run(rule.check)
    if outcome.verdict == "UNKNOWN":
        return replace(undecided, evidence=outcome.evidence)
    return replace(
        undecided,
        type="deterministic",
        verdict=outcome.verdict,
        evidence=outcome.evidence,
        basis="measured",
        row=outcome.row or None,
    )


def _with_judgements(
    cases: Sequence[Case], checked: list[list[tuple[Requirement, Graded]]], panel: "Panel"
) -> list[list[tuple[Requirement, Graded]]]:
    from skillgauge.judges.questions.comply import Open, judge_rules

    asked = [
        Open(
            [rule for rule, graded in pairs if _is_for_a_judge(rule, graded, case.output)],
            case.output,
            case.skill_text,
            case.name,
        )
        for case, pairs in zip(cases, checked, strict=True)
    ]
    return [
        [
            (rule, _judged(graded, rulings[rule.id]) if rule.id in rulings else graded)
            for rule, graded in pairs
        ]
        for pairs, rulings in zip(checked, judge_rules(panel, asked), strict=True)
    ]


def _is_for_a_judge(rule: Requirement, graded: Graded, output: Output) -> bool:
    """A judge cannot see what a whole check could not, because it is missing from the transcript."""
    is_unseen = rule.check is not None and is_complete(rule.check) and (output.partial or output.is_bare)
    return graded.verdict == "UNKNOWN" and bool(output.acts) and not is_unseen


def _judged(graded: Graded, ruling: Judgement) -> Graded:
    spread = ruling.spread if ruling.was_disputed else {}
    if ruling.level is None:
        return replace(graded, evidence=ruling.reason, spread=spread)
    return replace(
        graded,
        type="judgment",
        verdict=cast(Verdict, ruling.level),
        evidence=ruling.reason,
        basis="judged",
        quotations=ruling.evidence,
        spread=spread,
    )
