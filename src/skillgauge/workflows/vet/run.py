"""`vet`: inspect each skill, have the paid work confirmed once, examine each, and only then write."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.prompt_triggers import extract_triggers, score_triggers
from skillgauge.analysis.secrets import redact
from skillgauge.model.capabilities import Capabilities
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.vet import PromptTriggers, VetReport, Vetting
from skillgauge.rubrics.trust import tier_of
from skillgauge.skills.installed import installed_scope
from skillgauge.skills.locate import Located
from skillgauge.skills.scope import Scope
from skillgauge.skills.skill import Skill
from skillgauge.workflows.audit.run import Audit, Choices
from skillgauge.workflows.optimize.meter import Meter
from skillgauge.workflows.optimize.run import DEFAULT_ROUNDS, applied, why_not_editable
from skillgauge.workflows.setup import Where
from skillgauge.workflows.vet.entry import vetted_hash
from skillgauge.workflows.vet.examination import Examination, Examined
from skillgauge.workflows.vet.filing import Registrar, remember
from skillgauge.workflows.vet.inspection import Inspector, Subject, registered_name
from skillgauge.workflows.vet.origin import Provenance
from skillgauge.workflows.vet.status import gained
from skillgauge.workflows.vet.targets import (
    HOOK_HOST,
    Targets,
    is_git_url,
    open_targets,
    passed_over,
    unlisted_folders,
    vettable,
)


class VetOptions(Struct, frozen=True, kw_only=True):
    config: Path | str | None = None
    cases_file: Path | None = None
    registry: Path | None = None
    rounds: int = DEFAULT_ROUNDS
    apply: bool = False
    write: bool = True


@dataclass
class _Job:
    """One skill on its way through the steps."""

    skill: Skill
    subject: Subject = field(init=False)
    is_internal: bool = False
    examination: Examination | None = None
    examined: Examined = field(default_factory=Examined)
    vetting: Vetting = field(init=False)
    has_failed: bool = False  # a step raised, so it takes no further one


def vet_skills(target: str | None, meter: Meter, options: VetOptions | None = None) -> VetReport:
    """`target` is a name, a path, an archive or a git URL. With None, every unvetted skill."""
    options, environment = options or VetOptions(), meter.environment
    paths = () if target is None or is_git_url(target) else (target,)
    audit = Audit(Where(paths=paths), Choices(config=options.config))
    if target is None:
        installed = installed_scope(environment)
        return _Vetter(audit, meter, options, Targets(Scope(vettable(installed), []), installed), True).run()
    with open_targets(target, environment, audit.context(environment)) as targets:
        return _Vetter(audit, meter, options, targets, False).run()


class _Vetter:
    def __init__(
        self, audit: Audit, meter: Meter, options: VetOptions, targets: Targets, is_bulk: bool
    ) -> None:
        if options.apply and (targets.package or not options.write):
            raise SkillgaugeError("--apply cannot go with --no-write, a URL or an archive")
        self._meter = meter
        self._options = options
        self._targets = targets
        self._is_bulk = is_bulk
        self._writes = options.write and not targets.package
        self._context = replace(audit.context(meter.environment), environment=None)
        self._provenance = Provenance(meter.environment)
        self._inspector = Inspector(audit, self._provenance, targets)
        self._registrar = Registrar(self._provenance, meter.environment, options.registry)

    def run(self) -> VetReport:
        skills = [Skill(source, self._context) for source in self._targets.scope.sources]
        can_measure = self._meter.evidence != "estimate"
        jobs, skipped = [], []
        for skill in skills:
            if self._is_bulk and not self._registrar.is_due(skill, can_measure=can_measure):
                skipped.append(redact(registered_name(skill)))
            else:
                jobs.append(_Job(skill))
        self._each(self._prepare, jobs)
        for job in self._to_file(jobs):
            self._registrar.check_writable(job.subject)
        examinations = [job.examination for job in jobs if job.examination]
        if self._options.cases_file and len(examinations) > 1:
            raise SkillgaugeError(f"--cases is for one skill, and {len(examinations)} are to be measured")
        self._meter.approve([examination.work() for examination in examinations])
        self._each(self._examine, jobs)
        self._each(self._conclude, jobs)
        self._file(self._to_file(jobs))
        for job in jobs:
            if job.examination and not job.vetting.is_unfinished:
                job.examination.bench.forget()
        return self._report([job.vetting for job in jobs], skipped)

    def _to_file(self, jobs: Sequence[_Job]) -> list[_Job]:
        return [job for job in jobs if self._writes and not (job.has_failed or job.is_internal)]

    def _each(self, step: Callable[[_Job], None], jobs: Sequence[_Job]) -> None:
        def guarded(job: _Job) -> None:
            try:
                step(job)
            except (SkillgaugeError, OSError, UnicodeError) as error:
                is_alone = len(self._targets.scope.sources) == 1 and not self._is_bulk
                if is_alone and not isinstance(error, UnicodeError):
                    raise
                job.has_failed = True
                job.vetting = Vetting(
                    name=redact(registered_name(job.skill)),
                    path=job.skill.source.shown,
                    tier=None,
                    reason="it was not vetted",
                    stopped=redact(str(error)),
                )

        open_jobs = [job for job in jobs if not job.has_failed]
        if self._meter.panel:
            self._meter.panel.for_each(guarded, open_jobs)
        else:
            list(map(guarded, open_jobs))

    def _prepare(self, job: _Job) -> None:
        subject = job.subject = self._inspector.inspect(job.skill)
        # A registry that cannot be updated must come to light before anything is spent.
        entry = self._registrar.entry_for(job.skill) if self._writes or self._is_bulk else None
        self._registrar.registry_for(job.skill).check_entry(subject.name, entry)
        job.is_internal = self._is_bulk and subject.origin.basis == "none" and vetted_hash(entry) is None
        if subject.needs_measuring and not job.is_internal:
            located = Located(job.skill, self._targets.installed, self._targets.siblings)
            options = self._options
            job.examination = Examination(subject, located, self._meter, options.cases_file, options.rounds)

    def _examine(self, job: _Job) -> None:
        if job.examination:
            job.examined = job.examination.run()

    def _conclude(self, job: _Job) -> None:
        job.subject, job.examined = self._with_rewrite(job.subject, job.examined)
        vetting = _vetting(job.subject, job.examined)
        if job.is_internal and vetting.tier == "provisional":
            vetting = replace(vetting, tier=None, reason="it has no sign of a source")
        job.vetting = replace(vetting, is_internal=job.is_internal)

    def _file(self, jobs: Sequence[_Job]) -> None:
        filed = self._registrar.file([(job.subject, job.vetting) for job in jobs])
        for job, vetting in zip(jobs, filed, strict=True):
            job.vetting = vetting
        self._each(self._remember, jobs)

    def _remember(self, job: _Job) -> None:
        notes = remember(job.subject, job.vetting, job.examined.generated)
        job.vetting = replace(job.vetting, notes=(*job.vetting.notes, *notes))

    def _with_rewrite(self, subject: Subject, examined: Examined) -> tuple[Subject, Examined]:
        """The tier is that of the text on disk, so a better description counts only once it is applied."""
        optimised, measurement = examined.optimised, examined.measurement
        if not (self._options.apply and optimised and optimised.change and measurement):
            return subject, examined
        if why_not_editable(subject.skill):
            return subject, examined
        report = applied(optimised)
        assert report.held_out
        measurement = replace(
            measurement,
            optimization_rounds=measurement.all_rounds,
            rewrites_tried=0,
            summary=report.held_out.after,
            results=report.held_out.results,
        )
        # The other queries shaped the new description, so a later run must not be scored on them.
        examined = replace(
            examined,
            optimised=replace(optimised, report=report),
            measurement=measurement,
            cases=optimised.held_out,
            generated=optimised.held_out,
        )
        return self._inspector.inspect(Skill(subject.skill.source, self._context)), examined

    def _report(self, vettings: list[Vetting], skipped: list[str]) -> VetReport:
        is_failed = any(vetting.tier == "rejected" for vetting in vettings)
        sources_unknown = self._is_bulk and self._provenance.lock_problems
        unlisted = unlisted_folders(self._targets.installed) if self._is_bulk else []
        is_open = sources_unknown or unlisted or any(vetting.stopped for vetting in vettings)
        return VetReport(
            verdict="failed" if is_failed else "incomplete" if is_open else "passed",
            skills=tuple(vettings),
            skipped=tuple(skipped),
            calls=self._meter.budget.spent,
            judge=self._meter.panel.use if self._meter.panel else None,
            notes=(
                *map(redact, self._provenance.notes),
                *(f"{oddity.shown} {oddity.detail}, so nothing in it was vetted." for oddity in unlisted),
                *(passed_over(self._targets.installed) if self._is_bulk else ()),
            ),
        )


def _vetting(subject: Subject, examined: Examined) -> Vetting:
    skill, record = subject.skill, subject.record
    measurement = (examined.measurement or subject.standing.measurement) if subject.needs_measuring else None
    tier, reason = tier_of(replace(subject.standing, measurement=measurement))
    # A hook that suggested an explicit-only skill to the model would work against its guard.
    is_suggested = tier not in (None, "rejected") and not skill.readings[HOOK_HOST].guarded
    triggers = extract_triggers(subject.name, skill.description) if is_suggested else PromptTriggers()
    capabilities = subject.audited.capabilities
    return Vetting(
        name=redact(subject.name),
        path=skill.source.shown,
        tier=tier,
        reason=reason,
        stopped=examined.stopped if tier else reason,
        origin=subject.origin,
        content_hash=subject.content_hash,
        findings=subject.findings,
        waived=subject.waived,
        capabilities=capabilities,
        gained=gained(record.capabilities, capabilities) if record else Capabilities(),
        measurement=measurement,
        estimate=examined.estimate,
        optimization=examined.optimised.report if examined.optimised else None,
        prompt_triggers=triggers,
        prompt_trigger_scores=score_triggers(triggers, examined.cases)
        if is_suggested and examined.cases
        else None,
        notes=tuple(map(redact, (*subject.notes, *examined.notes))),
    )
