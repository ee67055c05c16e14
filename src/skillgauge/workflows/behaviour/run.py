"""From a skill and its cases to a report, by new runs on a host or from saved ones."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from skillgauge.analysis.behaviour_cases import is_placeholder, own_suite
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Environment
from skillgauge.hosts.launch_work import tools_in
from skillgauge.judges.contract import ShowProgress
from skillgauge.judges.panel import Panel
from skillgauge.model.behaviour import BehaviourCase, BehaviourReport, CaseResult, Suite
from skillgauge.model.case import CaseError
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count, join
from skillgauge.model.saved_runs import SavedRuns
from skillgauge.model.trigger import Calls
from skillgauge.rubrics.behaviour import summarise
from skillgauge.skills.digest import content_hash
from skillgauge.skills.skill import Skill
from skillgauge.system.paths import show
from skillgauge.trials.behaviour import BehaviourOptions, BehaviourPlan, assignment_for
from skillgauge.trials.behaviour_files import Installed, inputs_of
from skillgauge.trials.budget import Budget
from skillgauge.workflows.behaviour import store
from skillgauge.workflows.behaviour.benchmark import check_workspace, write_iteration
from skillgauge.workflows.behaviour.grading import Grader
from skillgauge.workflows.behaviour.hosting import run_on_host


class NoSavedRunsError(SkillgaugeError):
    """Nothing was run for this content of the skill and these cases."""


def evaluate_behaviour(
    skill: Skill,
    environment: Environment,
    options: BehaviourOptions | None,
    confirm: Callable[[BehaviourPlan], None],
    *,
    suite: Suite | None = None,
    panel: Panel | None = None,
    budget: Budget | None = None,
    saved_file: Path | None = None,
    workspace: Path | None = None,
    progress: ShowProgress | None = None,
) -> BehaviourReport:
    """Runs the cases with `options`. With none, grades saved runs again, or raises NoSavedRunsError.

    `suite` is the skill's own by default. `confirm` sees the plan before anything is spent, and raises to
    refuse. Saved runs hold for as long as the skill, a case's prompt and its input files stay the same.
    """
    if not skill.has_text:
        raise SkillgaugeError(f"{skill.source.shown} has no readable text; `skillgauge audit` says why")
    own = own_suite(skill)
    suite = _usable(suite or own, skill, is_running=bool(options))
    if workspace:
        check_workspace(workspace, skill)
    installed = Installed(skill, {*own.paths, *suite.paths})
    names = (skill.name, skill.source.name_on_disk)
    assignments = {
        case.id: assignment_for(case, inputs_of(case, skill.context.limits, installed.case_paths), names)
        for case in suite.cases
        if not case.unrunnable
    }
    tasks = {name: assignment.key for name, assignment in assignments.items()}
    grader, notes = Grader(skill, suite.cases, panel), list[str]()
    if options:
        warnings = (*_missing_grants(skill, suite.cases, options.granted), *grader.warnings())
        hosted = run_on_host(
            installed,
            list(assignments.values()),
            environment,
            options,
            budget or Budget(),
            lambda plan: confirm(replace(plan, warnings=warnings)),
            progress,
        )
        runs, calls, saved_file = hosted.runs, hosted.calls, store.save(hosted.runs, notes)
    else:
        runs, saved_file = _saved(installed, set(tasks.values()), saved_file, notes)
        hosted, calls = None, Calls()
    cases = grader.grade(runs, tasks)
    if hosted and hosted.is_whole and (panel is None or panel.use.is_complete):
        hosted.finish()
    models = sorted({attempt.model for series in runs.series for attempt in series.attempts if attempt.model})
    report = BehaviourReport(
        skill=redact(skill.name),
        path=skill.source.shown,
        content_hash=content_hash(skill),
        host=runs.host,
        host_version=runs.host_version,
        model=", ".join(models) or None,
        ran_at=runs.ran_at,
        invocation=runs.invocation,
        baseline=runs.baseline,
        revision=runs.revision,
        granted=runs.granted,
        stopped=runs.stopped,
        calls=calls,
        judge=panel.use if panel else None,
        saved=show(saved_file) if saved_file else None,
        notes=(*_notes(cases, runs, calls), *grader.notes, *notes),
        cases=tuple(cases),
        summary=summarise(cases),
    )
    if workspace and any(case.runs for case in cases):
        written = write_iteration(workspace, report, runs, tasks)
        return replace(
            report, notes=(*report.notes, f"The benchmark and each run's files are in {show(written)}.")
        )
    return report


def _usable(suite: Suite, skill: Skill, is_running: bool) -> Suite:
    if suite.problems:
        raise suite.problems[0]
    if not suite.cases:
        raise SkillgaugeError(
            f"{skill.name} has no behaviour cases: name a file with --cases, or start one with --init"
        )
    if is_running and (case := next(filter(is_placeholder, suite.cases), None)):
        raise CaseError(case.file, case.line, "this case is still a placeholder", "fill it in or delete it")
    return suite


def _saved(
    installed: Installed, tasks: set[str], file: Path | None, notes: list[str]
) -> tuple[SavedRuns, Path]:
    name = installed.skill.name
    if file is None:
        if found := store.best_for(installed.hash, tasks):
            return found
        raise NoSavedRunsError(
            f"no runs are saved for {name} and its prompts as they are now; "
            "run them with --via claude or --via codex"
        )
    runs = store.load(file)
    if runs.installed_hash != installed.hash:
        notes.append(f"The runs in {show(file)} were made with other content than {name} has now.")
    return runs, file


def _missing_grants(skill: Skill, cases: Sequence[BehaviourCase], granted: Sequence[str]) -> Iterator[str]:
    asked = [tool for case in cases for tool in case.tools] + [skill.frontmatter.text("allowed-tools")]
    if missing := sorted(tools_in(asked) - tools_in(granted)):
        flag = f"--allow-tools {','.join(missing)}"
        yield f"The skill or its cases ask for {join(missing)}; only {flag} grants that."


def _notes(cases: Sequence[CaseResult], runs: SavedRuns, calls: Calls) -> Iterator[str]:
    every_run = [run for case in cases for run in case.runs]
    if runs.invocation == "explicit":
        yield "Only a user can invoke this skill, so each case but the negative ones invoked it by name."
    if refused := sorted({tool for run in every_run for tool in run.refused}):
        times = count(sum(bool(run.refused) for run in every_run), "run")
        yield (
            f"The agent was refused {join(refused)} in {times}. "
            f"If the task needs that, add --allow-tools {','.join(refused)}."
        )
    if unfired := [case.id for case in cases if case.trigger_rate == 0 and case.kind == "positive"]:
        yield (
            f"The skill never fired in {count(len(unfired), 'case')} ({join(unfired)}), so its instructions "
            "went untested there; `skillgauge trigger` tests its description."
        )
    if lost := sum(case.errors for case in cases):
        error = next((series.error for series in runs.series if series.error), "")
        yield f"{count(lost, 'run')} ended in an error, and no error is scored: {error}"
    if calls.resumed:
        yield f"It resumed an unfinished test and reused {count(calls.resumed, 'run')}; --fresh starts over."
