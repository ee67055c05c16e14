"""Prepares the arms of a test, and has a host run them."""

import os
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct

from skillgauge.analysis.behaviour_cases import own_suite
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Environment
from skillgauge.hosts.launch_work import Package
from skillgauge.hosts.registry import HOSTS
from skillgauge.hosts.workers import WORKERS
from skillgauge.judges.contract import ShowProgress
from skillgauge.model.behaviour import Arm
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.finding import SECURITY
from skillgauge.model.saved_runs import SavedRuns
from skillgauge.model.trigger import Calls
from skillgauge.rules.engine import check_skills
from skillgauge.skills.skill import Skill
from skillgauge.skills.source import Source
from skillgauge.system.git import Repository
from skillgauge.system.processes import Supervisor
from skillgauge.trials.behaviour import Assignment, BehaviourOptions, BehaviourPlan, BehaviourTrial
from skillgauge.trials.behaviour_files import Installed
from skillgauge.trials.budget import Budget
from skillgauge.trials.session import HostCli


class Hosted(Struct, frozen=True):
    runs: SavedRuns
    calls: Calls
    finish: Callable[[], None]  # until it is called, the same command resumes and repeats no run

    @property
    def is_whole(self) -> bool:
        return self.runs.stopped is None and all(series.attempts for series in self.runs.series)


def run_on_host(
    installed: Installed,
    assignments: Sequence[Assignment],
    environment: Environment,
    options: BehaviourOptions,
    budget: Budget,
    confirm: Callable[[BehaviourPlan], None],
    progress: ShowProgress | None,
) -> Hosted:
    skill, worker = installed.skill, WORKERS[options.host](environment, options.model)
    if options.host not in skill.readings:
        raise SkillgaugeError(
            f"{worker.facts.title} does not load command files such as {skill.source.shown}"
        )
    package = _package(installed, options)
    arms: dict[Arm, Package | None] = {"with_skill": package}
    revision = None
    if options.against:
        revision, arms["old_skill"] = _earlier(installed, options.against, options)
    elif options.baseline:
        arms["without_skill"] = None
    with Supervisor() as supervisor, progress() if progress else nullcontext() as advance:
        cli = HostCli(worker, environment, supervisor)
        hidden = _hidden(installed, environment, cli.program)
        trial = BehaviourTrial(cli, worker, supervisor, arms, hidden, options)
        outcome = trial.run(assignments, budget, confirm, advance)
    runs = SavedRuns(
        installed_hash=installed.hash,
        host=options.host,
        host_version=trial.version,
        ran_at=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        invocation="explicit" if package.reading.guarded else "automatic",
        baseline=trial.baseline,
        revision=revision,
        granted=options.granted,
        stopped=outcome.stopped and redact(outcome.stopped),
        series=outcome.series,
    )
    return Hosted(runs, outcome.calls, trial.finish)


def _package(installed: Installed, options: BehaviourOptions) -> Package:
    """No setting can waive this, since a change to the skill may bring its own settings."""
    [findings] = check_skills([installed.skill], SECURITY)
    danger = next((finding for finding in findings if finding.severity == "error"), None)
    if danger and not options.allow_unsafe:
        raise SkillgaugeError(
            f"{danger.file}:{danger.line}: {danger.message} [{danger.rule}]. "
            "A skill with a security error is not run. "
            "Read what `skillgauge audit` finds, and if you accept it add --allow-unsafe"
        )
    return installed.package(options.host)


def _earlier(installed: Installed, ref: str, options: BehaviourOptions) -> tuple[str, Package]:
    """A plugin's skill comes with its plugin as it then was."""
    skill = installed.skill
    if not skill.has_folder:
        raise SkillgaugeError(f"--against needs a skill with a folder, and {skill.source.shown} has none")
    repository, top = Repository.around(skill.root), skill.plugin_root or skill.root
    commit = repository.resolve(ref)
    absent = SkillgaugeError(f"{skill.source.shown} did not exist at {ref}; leave out --against")
    if not repository.entries(commit, repository.relative(top)):
        raise absent
    with repository.exported(commit, repository.relative(top), skill.context.limits) as folder:
        path = folder / skill.source.path.relative_to(top)
        if not path.is_file():
            raise absent
        source = Source(path=path, shown=f"{ref}:{skill.source.shown}", boundary=folder, temporary=True)
        old, real_top = Skill(source, skill.context), os.path.realpath(top)
        moved = [path.replace(real_top, str(folder), 1) for path in installed.case_paths]
        package = _package(Installed(old, {*own_suite(old).paths, *moved}), options)
    return commit, package


def _hidden(installed: Installed, environment: Environment, program: str) -> tuple[str, ...]:
    """The cases, the skill itself and its installed copies, unless a run needs that folder."""
    needed = [
        Path(os.path.realpath(path)) for path in (tempfile.gettempdir(), str(environment.home), program)
    ]
    paths = {
        Path(os.path.realpath(path))
        for path in (*installed.case_paths, *map(str, _copies(installed.skill, environment)))
    }
    paths = {path for path in paths if not any(each.is_relative_to(path) for each in needed)}
    return tuple(sorted(str(path) for path in paths if paths.isdisjoint(path.parents)))


def _copies(skill: Skill, environment: Environment) -> Iterator[Path]:
    yield skill.root if skill.has_folder else skill.source.path
    for host in HOSTS.values():
        for entry in host.discover(environment).entries:
            if entry.reading.name.rpartition(":")[2] in (skill.name, skill.source.name_on_disk):
                yield entry.placement.path.parent if entry.placement.kind == "skill" else entry.placement.path
