"""From graded runs to the result of each case, the gain and the verdict.

| Of      | Measure                                                                    |
|---------|----------------------------------------------------------------------------|
| a run   | it passes when every check does                                            |
| a case  | it passes when most of its runs with the skill do                          |
| an arm  | its pass rate is the weighted share of checks passed, averaged over cases  |
| a skill | it helps or hurts when the interval of the gain lies to one side of zero   |
"""

from collections.abc import Iterable, Sequence
from typing import get_args

from msgspec.structs import replace

from skillgauge.analysis.statistics import paired_interval
from skillgauge.model.behaviour import (
    ArmSummary,
    BehaviourCase,
    CaseResult,
    Checkpoint,
    CheckResult,
    Kind,
    RunResult,
    Summary,
    Tally,
    Verdict,
)
from skillgauge.model.phrases import shorten


def case_result(
    case: BehaviourCase, checks: Sequence[Checkpoint], graded: Sequence[RunResult], errors: int, absence: str
) -> CaseResult:
    """Each run has a grade for each of `checks`. `absence` says why, if the skill's arm has no run."""
    runs = tuple(_scored(run, checks) for run in graded)
    own, baseline = _by_arm(runs)
    results = tuple(_check_result(check, at, own, baseline) for at, check in enumerate(checks))
    paired = [
        (check.weight, result)
        for check, result in zip(checks, results, strict=True)
        if check.is_compared
        and result.with_skill is not None
        and (result.baseline is not None or not baseline)
    ]
    with_skill = _weighted((weight, result.with_skill) for weight, result in paired)
    without = _weighted((weight, result.baseline) for weight, result in paired)
    passed = _majority([run.passed for run in own])
    return CaseResult(
        id=case.id,
        kind=case.kind,
        prompt=case.prompt,
        should_trigger=case.should_trigger,
        file=case.file,
        line=case.line,
        passed=passed,
        trigger_rate=_mean(run.fired for run in own),
        with_skill=with_skill,
        baseline=without,
        gain=None if with_skill is None or without is None else _tidy(with_skill - without),
        errors=errors,
        reason=None if passed else _reason(own, passed) if own else absence,
        checks=results,
        runs=runs,
    )


def summarise(cases: Sequence[CaseResult]) -> Summary:
    compared = [case for case in cases if case.gain is not None]
    gains = [case.gain or 0 for case in compared]
    runs = _mean(min(map(len, _by_arm(case.runs))) for case in compared)
    interval = paired_interval(gains, runs or 1)
    verdict: Verdict = "not-enough-evidence"
    if interval and not interval[0] <= 0 <= interval[1]:
        verdict = "helps" if interval[0] > 0 else "hurts"
    counted = compared or [case for case in cases if case.kind != "negative"] or cases
    own, baseline = _by_arm([run for case in counted for run in case.runs])
    return Summary(
        verdict=verdict,
        gain=_mean(gains),
        gain_interval=interval,
        compared=len(compared),
        with_skill=_arm(own, _mean(case.with_skill for case in counted)),
        baseline=_arm(baseline, _mean(case.baseline for case in counted)) if baseline else None,
        kinds={kind: Tally.of(c.passed for c in cases if c.kind == kind) for kind in get_args(Kind)},
    )


def _scored(run: RunResult, checks: Sequence[Checkpoint]) -> RunResult:
    pairs = list(zip(checks, run.grades, strict=True))
    outcomes = [grade.passed for check, grade in pairs if check.is_compared or run.arm == "with_skill"]
    return replace(
        run,
        passed=False if False in outcomes else None if None in outcomes or not outcomes else True,
        pass_rate=_weighted((check.weight, grade.passed) for check, grade in pairs if check.is_compared),
    )


def _by_arm(runs: Sequence[RunResult]) -> tuple[list[RunResult], list[RunResult]]:
    return [run for run in runs if run.arm == "with_skill"], [run for run in runs if run.arm != "with_skill"]


def _check_result(check: Checkpoint, at: int, own: list[RunResult], baseline: list[RunResult]) -> CheckResult:
    grades = [run.grades[at] for run in (*own, *baseline)]
    bases = {grade.basis for grade in grades}
    return CheckResult(
        text=grades[0].text if grades else check.text,
        basis="judged" if "judged" in bases else "measured" if "measured" in bases else "unknown",
        with_skill=_mean(run.grades[at].passed for run in own),
        baseline=_mean(run.grades[at].passed for run in baseline),
        is_compared=check.is_compared,
        passes_in_both=bool(own and baseline) and all(grade.passed for grade in grades),
    )


def _majority(outcomes: list[bool | None]) -> bool | None:
    if outcomes.count(True) * 2 > len(outcomes):
        return True
    return False if outcomes and outcomes.count(False) * 2 >= len(outcomes) else None


def _reason(runs: Sequence[RunResult], passed: bool | None) -> str:
    grade = next((grade for run in runs for grade in run.grades if grade.passed is passed), None)
    return f"{shorten(grade.text, 120)}: {grade.evidence}" if grade else "it has no check"


def _arm(runs: Sequence[RunResult], pass_rate: float | None) -> ArmSummary:
    return ArmSummary(
        runs=len(runs),
        pass_rate=pass_rate,
        trigger_rate=_mean(run.fired for run in runs),
        tokens=_mean(run.tokens for run in runs),
        seconds=_mean(run.seconds for run in runs),
        compliance=_mean(run.compliance for run in runs),
    )


def _mean(values: Iterable[float | None]) -> float | None:
    return _weighted((1, value) for value in values)


def _weighted(pairs: Iterable[tuple[float, float | None]]) -> float | None:
    """What is not known is left out, and never counts as zero."""
    known = [(weight, value) for weight, value in pairs if value is not None]
    total = sum(weight for weight, _ in known)
    return _tidy(sum(weight * value for weight, value in known) / total) if total else None


def _tidy(number: float) -> float:
    return round(number, 6) + 0.0  # the sum turns -0.0 into 0.0
