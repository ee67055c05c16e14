"""The registry's rules for behaviour cases: how many there must be, and how many must pass."""

from collections.abc import Iterator, Mapping

from msgspec import Struct

from skillgauge.model.behaviour import BehaviourCase, Kind, Suite, Tally
from skillgauge.model.gate import Consequence, GateFinding, Priority
from skillgauge.model.phrases import code, count, join
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.rubrics.behaviour_bars import THRESHOLDS, reaches


class _Rule(Struct, frozen=True):
    fewest: int
    priority: Priority  # when too few pass
    criterion: str


RULES: dict[Kind, _Rule] = {
    "positive": _Rule(2, "P0", "correctness"),
    "negative": _Rule(1, "P1", "trigger-precision"),
    "boundary": _Rule(1, "P2", "completeness"),
}
_MINIMUM = join(f"{rule.fewest} {kind}" for kind, rule in RULES.items())

Outcomes = Mapping[str, bool | None]  # by the case's id; None when it was run and not decided


def tallies(suite: Suite, outcomes: Outcomes) -> dict[Kind, Tally]:
    return {kind: Tally.of(outcomes.get(c.id) for c in suite.cases if c.kind == kind) for kind in RULES}


def behaviour_findings(
    suite: Suite, outcomes: Outcomes, folder: str, *, is_re_review: bool, is_required: bool
) -> Iterator[GateFinding]:
    """`folder` is how the cases' paths start."""

    def finding(
        rule: str,
        priority: Priority,
        text: str,
        advice: str,
        consequence: Consequence | None = None,
        case: BehaviourCase | None = None,
        criterion: str = "testability",
    ) -> GateFinding:
        return GateFinding(
            rule=rule,
            priority=priority,
            criterion=criterion,
            description=text,
            suggestion=advice,
            file=case.file.removeprefix(folder) if case else "SKILL.md",
            line=case.line if case else 1,
            consequence="reject" if priority == "P0" else consequence,
        )

    kinds = tallies(suite, outcomes)
    if_required: Consequence | None = "block" if is_required else None
    if short := [kind for kind, rule in RULES.items() if kinds[kind].total < rule.fewest]:
        lack = f"too few {join(short)} cases" if suite.cases else "no behaviour cases"
        yield finding(
            "too-few-cases",
            "P0" if is_re_review else "P1",
            f"the skill has {lack}; from its second review on, it needs {_MINIMUM}",
            f"fill in the table of cases in {REVIEW_FILE}",
            if_required,
        )
    if suite.problems:
        first = suite.problems[0]
        place = code(first.file.removeprefix(folder))
        problems = f"{count(len(suite.problems), 'case')} cannot be used; in {place}, {first.problem}"
        yield finding("unreadable-case", "P1", problems, first.fix or "correct it", if_required or "review")
    for kind, rule in RULES.items():
        tally = kinds[kind]
        if reaches(tally, THRESHOLDS[kind]) is False:
            failed = [case for case in suite.cases if case.kind == kind and outcomes.get(case.id) is False]
            yield finding(
                f"{kind}-cases-fail",
                rule.priority,
                f"{tally.failed} of {count(tally.total, f'{kind} case')} failed ({_ids(failed)}); "
                f"{THRESHOLDS[kind]:.0%} must pass",
                "`skillgauge test` shows the evidence for each",
                case=failed[0],
                criterion=rule.criterion,
            )
    if unrun := [case for case in suite.cases if case.id not in outcomes]:
        text = f"{count(len(unrun), 'case was', 'cases were')} not run ({_ids(unrun)})"
        yield finding("cases-not-run", "P1", text, "add --via claude or --via codex", if_required, unrun[0])
    if open_cases := [case for case in suite.cases if outcomes.get(case.id, False) is None]:
        text = f"{count(len(open_cases), 'case was', 'cases were')} run and not decided ({_ids(open_cases)})"
        advice = "`skillgauge test` says why; --judge decides the checkpoints that code cannot"
        is_vital = any(case.kind == "positive" for case in open_cases)
        yield finding(
            "cases-undecided",
            "P1",
            text,
            advice,
            if_required or ("review" if is_vital else None),
            open_cases[0],
        )


def _ids(cases: list[BehaviourCase]) -> str:
    return join(code(case.id) for case in cases)
