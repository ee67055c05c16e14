"""The entry points of `trigger`: by estimate, by a judge's choice, or on a host."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from skillgauge.analysis.cases import cases_from, is_placeholder, own_cases
from skillgauge.analysis.secrets import redact
from skillgauge.analysis.statistics import summarise
from skillgauge.hosts.contract import Environment, ListingOptions
from skillgauge.hosts.launch import Launcher, Seen
from skillgauge.hosts.launchers import LAUNCHERS
from skillgauge.hosts.registry import HOSTS, host_named
from skillgauge.judges.panel import Panel
from skillgauge.model.case import Case, CaseError, CaseSet
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count, join
from skillgauge.model.trigger import Calls, QueryResult, TriggerReport
from skillgauge.skills.locate import Located
from skillgauge.skills.skill import Skill
from skillgauge.system.files import write_atomically
from skillgauge.system.processes import Supervisor
from skillgauge.trials.field import Field, field_of
from skillgauge.trials.runner import Progress
from skillgauge.trials.session import HostCli
from skillgauge.trials.trigger import Plan, Trial, TrialOptions
from skillgauge.workflows.trigger.estimate import estimate_cases
from skillgauge.workflows.trigger.files import earlier_evidence, new_eval_set, save_evidence
from skillgauge.workflows.trigger.generate import EVAL_SET, eval_set_bytes, generate_cases
from skillgauge.workflows.trigger.judge import judge_cases


def listing_host(skill: Skill) -> str:
    """The host whose listing stands for the skill's when none is run: the first in its profile."""
    return next((host for host in skill.profile.hosts if host in HOSTS), next(iter(HOSTS)))


def write_generated_cases(
    located: Located, environment: Environment, panel: Panel, path: Path | None = None, *, alone: bool = False
) -> tuple[Path, int]:
    """Has a judge write cases that the skill lacks into a new file. Returns it, and how many it holds."""
    skill = located.skill
    path = new_eval_set(skill, EVAL_SET, path)
    field = field_of(located, listing_host(skill), environment, alone=alone)
    cases = generate_cases(skill, field, panel, earlier=own_cases(skill).cases)
    write_atomically(path, eval_set_bytes(cases))
    return path, len(cases)


def run_triggers(
    located: Located,
    environment: Environment,
    via: str,
    panel: Panel | None,
    options: TrialOptions,
    confirm: Callable[[Plan], None],
    *,
    judge_runs: int | None = None,
    cases_file: Path | None = None,
    alone: bool = False,
    model: str | None = None,
    save: bool = False,
    progress: Progress | None = None,
) -> TriggerReport:
    """`via` is "estimate", "judge" or a host. Only a host needs `options`, `confirm` and `progress`."""
    if via == "estimate":
        return estimate_triggers(located, environment, cases_file=cases_file, alone=alone, model=model)
    if via == "judge" and panel:
        return judge_triggers(
            located, environment, panel, cases_file=cases_file, runs=judge_runs, alone=alone, model=model
        )
    return measure_triggers(
        located,
        environment,
        host_named(via).facts.id,
        options,
        confirm,
        cases_file=cases_file,
        alone=alone,
        model=model,
        save=save,
        progress=progress,
    )


def estimate_triggers(
    located: Located,
    environment: Environment,
    *,
    cases_file: Path | None = None,
    alone: bool = False,
    model: str | None = None,
) -> TriggerReport:
    """Needs no key, network or host. It reads the listing of the first host in the skill's profile."""
    skill = located.skill
    cases = _cases(skill, cases_file)
    host = listing_host(skill)
    field = field_of(located, host, environment, alone=alone)
    model = model or HOSTS[host].facts.own_model(skill.context.model)
    estimates = estimate_cases(located, field, cases.cases, environment, model)
    return _report(skill, field, cases, estimates.results, estimates.listed, estimates.notes)


def judge_triggers(
    located: Located,
    environment: Environment,
    panel: Panel,
    *,
    cases_file: Path | None = None,
    runs: int | None = None,
    alone: bool = False,
    model: str | None = None,
) -> TriggerReport:
    """A judge chooses from the listing."""
    skill = located.skill
    cases = _cases(skill, cases_file)
    field = field_of(located, listing_host(skill), environment, alone=alone)
    before = panel.use.calls
    judged = judge_cases(panel, located, field, cases.cases, environment, runs=runs, model=model)
    use = panel.use
    report = _report(skill, field, cases, judged.results, judged.listed, judged.notes)
    return replace(report, evidence="model", model=use.model, calls=Calls(use.calls - before), judge=use)


def measure_triggers(
    located: Located,
    environment: Environment,
    host: str,
    options: TrialOptions,
    confirm: Callable[[Plan], None],
    *,
    cases_file: Path | None = None,
    alone: bool = False,
    model: str | None = None,
    save: bool = False,
    progress: Progress | None = None,
) -> TriggerReport:
    """Runs the user's own CLI. `confirm` sees the plan before anything is spent, and raises to refuse."""
    skill, launcher = located.skill, LAUNCHERS[host](environment, model)
    if host not in skill.readings:
        raise SkillgaugeError(
            f"{launcher.facts.title} does not load command files such as {skill.source.shown}"
        )
    field = field_of(located, host, environment, alone=alone)
    is_explicit = field.target.reading.guarded
    bare_call = Case(launcher.invocation(field.name), True, skill.source.shown) if is_explicit else None
    cases = _cases(skill, cases_file, bare_call)
    if save:
        earlier_evidence(skill)
        if left := next(filter(is_placeholder, cases.cases), None):
            raise CaseError(left.file, left.line, "a placeholder is no evidence", "replace it before --save")
    with Supervisor() as supervisor:
        cli = HostCli(launcher, environment, supervisor)
        outcome = Trial(cli, supervisor, field, cases.cases, options).run(confirm, progress)

    notes = list(_host_notes(launcher, field, outcome.listed, environment))
    if resumed := outcome.calls.resumed:
        notes.append(
            f"It resumed an unfinished run and reused {count(resumed, 'result')}; --fresh starts over."
        )
    listed = outcome.listed.description if outcome.listed else None
    report = replace(
        _report(skill, field, cases, outcome.results, listed, notes),
        evidence="host",
        host_version=outcome.host_version,
        model=outcome.model,
        invocation="explicit" if is_explicit else "automatic",
        stopped=outcome.stopped and redact(outcome.stopped),
        calls=outcome.calls,
    )
    if not save:
        return report
    unsaved = "No evidence is saved, because the run is incomplete."
    return replace(
        report, notes=(*report.notes, save_evidence(skill, cases, report) if report.is_complete else unsaved)
    )


def _cases(skill: Skill, file: Path | None, fallback: Case | None = None) -> CaseSet:
    found = cases_from(file, skill) if file else own_cases(skill)
    if found.problems:
        raise found.problems[0]
    if found.cases:
        return found
    if found.files:
        raise SkillgaugeError(
            f"{found.files[0].file} holds no case that says whether {skill.name} should fire"
        )
    if fallback:
        return CaseSet((fallback,))
    raise SkillgaugeError(
        f"{skill.name} has no trigger cases: name a file with --cases, or start one with --init"
    )


def _report(
    skill: Skill,
    field: Field,
    cases: CaseSet,
    results: Sequence[QueryResult],
    listed: str | None,
    notes: Sequence[str],
) -> TriggerReport:
    return TriggerReport(
        evidence="estimate",
        skill=field.name,
        path=skill.source.shown,
        host=field.target.reading.host,
        listed_description=listed and redact(listed),
        neighbours=len(field.neighbours),
        notes=tuple(map(redact, (*_case_notes(skill, cases), *field.notes, *notes))),
        results=tuple(map(_without_secrets, results)),
        summary=summarise(results),
    )


def _without_secrets(result: QueryResult) -> QueryResult:
    query = redact(result.query)
    matched = tuple(word for word in result.matched if word in query)
    return replace(result, query=query, matched=matched, error=result.error and redact(result.error))


def _case_notes(skill: Skill, cases: CaseSet) -> Iterator[str]:
    if left := next(filter(is_placeholder, cases.cases), None):
        yield f"{left.file} still holds placeholders, which say nothing about the skill: replace them."
    if silent := [file.file for file in cases.files if file.behaviour_only]:
        yield f"Nothing in {join(silent, most=3)} says when to fire, so every prompt counts as a positive."
    elif cases.files and not cases.negatives:
        yield "No case should leave the skill alone, so firing too readily would go unnoticed."
    for file in cases.files:
        if file.skill and file.skill.rpartition(":")[2] not in (skill.name, skill.root.name):
            yield f"{file.file} says that it is for {file.skill}, not for {skill.name}."
    if (repeats := sum(len(file.cases) for file in cases.files) - len(cases.cases)) > 0:
        yield f"{count(repeats, 'repeated query', 'repeated queries')} left out: each query counts once."


def _host_notes(
    launcher: Launcher, field: Field, listed: Seen | None, environment: Environment
) -> Iterator[str]:
    title, whole = launcher.facts.title, field.target.reading.description or ""
    if field.target.reading.guarded:
        yield (
            f"Only a user can invoke this skill, so each request that should fire it was sent after "
            f"`{launcher.invocation(field.name)}`. No model takes part in that, and none was called."
        )
    if listed is None or listed.description == whole:
        return
    host = HOSTS[launcher.facts.id]
    listing = host.listing(host.install((), environment), environment, ListingOptions())
    if listed.description is None and not listing.shows_descriptions:
        yield f"{title} lists names only here, so this run tests the skill's name and not its description."
        yield from listing.notes
    elif listed.description is None:
        yield f"{title} lists this skill by name only, because of a setting or a listing over budget."
    elif whole.startswith(listed.description):
        yield f"The listing is over budget and keeps {len(listed.description)} of {len(whole)} characters."
    else:
        yield f"{title} lists another text for this name than skillgauge expects: {listed.description}"
