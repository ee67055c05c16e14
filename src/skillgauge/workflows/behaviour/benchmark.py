"""Writes a test in skill-creator's workspace layout, for its viewer and its aggregator."""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path, PurePosixPath
from statistics import fmean, stdev

import msgspec

from skillgauge.model.behaviour import BehaviourReport, CaseResult, RunResult
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.saved_runs import Attempt, SavedRuns
from skillgauge.skills.skill import Skill
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import show
from skillgauge.workflows.behaviour.store import RUNS_FILE
from skillgauge.workflows.writable import why_not_a_writable_folder

_ITERATION = re.compile(r"iteration-([0-9]{1,9})")
_DELTAS = {"pass_rate": "+.2f", "time_seconds": "+.1f", "tokens": "+.0f"}


def check_workspace(workspace: Path, skill: Skill) -> None:
    """Raises now what the user should not learn only after paying for the runs."""
    real = Path(os.path.realpath(workspace))
    if skill.has_folder and real.is_relative_to(os.path.realpath(skill.root)):
        raise SkillgaugeError(
            f"{workspace} is inside the skill, where later runs could read these answers; "
            f"choose a folder beside it, such as {show(skill.root)}-workspace"
        )
    if obstacle := why_not_a_writable_folder(real):
        raise SkillgaugeError(f"{obstacle}; choose another --workspace")


def write_iteration(
    workspace: Path, report: BehaviourReport, runs: SavedRuns, tasks: Mapping[str, str]
) -> Path:
    """Always a new `iteration-N`, so that nothing is replaced."""
    taken = (_ITERATION.fullmatch(path.name) for path in workspace.glob("iteration-*"))
    folder = workspace / f"iteration-{max((int(name[1]) for name in taken if name), default=0) + 1}"
    numbered = _numbered(report.cases)
    files = {"benchmark.json": _json(_benchmark(report, numbered)), RUNS_FILE: msgspec.json.encode(runs)}
    attempts = {(series.task, series.arm): series.attempts for series in runs.series}
    for number, case in numbered.items():
        checks = [check.text for check in case.checks]
        metadata = {"eval_id": number, "eval_name": case.id, "prompt": case.prompt, "assertions": checks}
        files[f"eval-{number}/eval_metadata.json"] = _json(metadata)
        for run in case.runs:
            place = f"eval-{number}/{run.arm}/run-{run.number}"
            # The viewer looks for the prompt only in a run's folder and the one above it.
            files[f"{place}/eval_metadata.json"] = _json(metadata)
            attempt = attempts[tasks[case.id], run.arm][run.number - 1]
            files |= {f"{place}/{name}": data for name, data in _run_files(case, run, attempt)}
    try:
        for name, data in files.items():
            write_atomically(folder / name, data)
    except (OSError, ValueError) as error:
        advice = "the runs are saved, so give another --workspace and leave out --via"
        raise SkillgaugeError(f"{show(folder)} cannot be written ({error}); {advice}") from error
    return folder


def _numbered(cases: Sequence[CaseResult]) -> dict[int, CaseResult]:
    """Its tools sort by id, and need every id to be a number."""
    own = {int(case.id): case for case in cases if re.fullmatch(r"[0-9]{1,9}", case.id)}
    return own if len(own) == len(cases) else dict(enumerate(cases, 1))


def _run_files(case: CaseResult, run: RunResult, attempt: Attempt) -> Iterator[tuple[str, bytes]]:
    timing = {
        "total_tokens": run.tokens,
        "duration_ms": round(run.seconds * 1000),
        "total_duration_seconds": run.seconds,
    }
    yield "timing.json", _json({key: value for key, value in timing.items() if value is not None})
    # Its aggregator takes a missing pass rate for zero, so a run with none gets no grading at all.
    if counts := _counts(case, run):
        grading = {
            "expectations": _expectations(case, run),
            "summary": counts,
            "execution_metrics": {"total_tool_calls": run.tool_calls, "errors_encountered": 0},
            "user_notes_summary": {
                "uncertainties": [],
                "needs_review": _undecided(case, run),
                "workarounds": [],
            },
        }
        yield "grading.json", _json(grading)
    yield "outputs/response.md", run.answer.encode("utf-8", "replace")
    for file in attempt.files:
        parts = PurePosixPath(re.sub(r"[\\:]", "_", file.path)).parts
        data = file.data if file.text is None else file.text.encode("utf-8", "replace")
        if data is not None and parts and not {"/", ".."} & set(parts):  # a file of runs may come from anyone
            yield "/".join(("outputs", *parts)), data


def _expectations(case: CaseResult, run: RunResult) -> list[dict[str, object]]:
    """The format has no undecided check, and expects the same checks in both arms."""
    has_compared = any(check.is_compared for check in case.checks)
    return [
        {"text": grade.text, "passed": grade.passed, "evidence": grade.evidence}
        for check, grade in zip(case.checks, run.grades, strict=True)
        if grade.passed is not None and (check.is_compared or not has_compared)
    ]


def _undecided(case: CaseResult, run: RunResult) -> list[str]:
    pairs = zip(case.checks, run.grades, strict=True)
    return [
        f"Not decided: {g.text} ({g.evidence})"
        for check, g in pairs
        if g.passed is None and check.is_compared
    ]


def _counts(case: CaseResult, run: RunResult) -> dict[str, float]:
    outcomes = [expectation["passed"] for expectation in _expectations(case, run)]
    passed, total = outcomes.count(True), len(outcomes)
    if not total:
        return {}
    rate = round(passed / total if run.pass_rate is None else run.pass_rate, 4)
    return {"pass_rate": rate, "passed": passed, "failed": total - passed, "total": total}


def _benchmark(report: BehaviourReport, numbered: Mapping[int, CaseResult]) -> dict[str, object]:
    rows = [
        (number, case, run) for number, case in numbered.items() for run in case.runs if _counts(case, run)
    ]
    compared = [row for row in rows if row[1].gain is not None] or rows
    summary: dict[str, dict[str, dict[str, float]]] = {
        arm: _spread([(case, run) for _, case, run in compared if run.arm == arm])
        for arm in dict.fromkeys(run.arm for _, _, run in compared)
    }
    delta = {}
    if len(summary) == 2 and report.baseline:
        ours, theirs = summary["with_skill"], summary[report.baseline]
        shared = (key for key in _DELTAS if key in ours and key in theirs)
        delta = {key: format(ours[key]["mean"] - theirs[key]["mean"], _DELTAS[key]) for key in shared}
    uninformative = [check.text for case in report.cases for check in case.checks if check.passes_in_both]
    return {
        "metadata": {
            "skill_name": report.skill,
            "skill_path": report.path.removesuffix("/SKILL.md"),
            "executor_model": report.model or "unknown",
            "analyzer_model": (report.judge.model or report.judge.name) if report.judge else "none",
            "timestamp": report.ran_at,
            "evals_run": [number for number, case in numbered.items() if case.runs],
            "runs_per_configuration": max((run.number for _, _, run in rows), default=0),
        },
        "runs": [_run(*row) for row in rows],
        "run_summary": {**summary, "delta": delta},
        "notes": [
            *report.notes,
            *(f"Passes in both configurations: {text}" for text in dict.fromkeys(uninformative)),
        ],
    }


def _run(number: int, case: CaseResult, run: RunResult) -> dict[str, object]:
    cost = {"time_seconds": run.seconds, "tokens": run.tokens, "tool_calls": run.tool_calls, "errors": 0}
    return {
        "eval_id": number,
        "eval_name": case.id,
        "configuration": run.arm,
        "run_number": run.number,
        "result": _counts(case, run) | cost,
        "expectations": _expectations(case, run),
        "notes": _undecided(case, run),
    }


def _spread(runs: Sequence[tuple[CaseResult, RunResult]]) -> dict[str, dict[str, float]]:
    series: dict[str, list[float]] = {
        "pass_rate": [_counts(case, run)["pass_rate"] for case, run in runs],
        "time_seconds": [run.seconds for _, run in runs],
        "tokens": [run.tokens for _, run in runs if run.tokens is not None],
    }
    return {
        key: {
            "mean": round(fmean(values), 4),
            "stddev": round(stdev(values), 4) if values[1:] else 0.0,
            "min": min(values),
            "max": max(values),
        }
        for key, values in series.items()
        if values
    }


def _json(value: object) -> bytes:
    return msgspec.json.format(msgspec.json.encode(value), indent=2) + b"\n"
