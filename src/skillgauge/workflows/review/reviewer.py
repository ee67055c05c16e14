"""Reviews skills: evidence is gathered while each is open, then judged in one batch, then scored."""

import datetime
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.craft import craft_of
from skillgauge.judges.material import Material
from skillgauge.judges.questions.review import opinion_from, review_question
from skillgauge.model.audit import SkillResult, Verdict
from skillgauge.model.craft import Craft
from skillgauge.model.finding import SECURITY, Finding
from skillgauge.model.limits import Limits
from skillgauge.model.phrases import count, join
from skillgauge.model.review import Change, Opinion, ReviewFinding, ReviewResult, SkillReview, Validation
from skillgauge.model.version import __version__
from skillgauge.rubrics.review import summary
from skillgauge.rubrics.review.findings import review_findings
from skillgauge.rubrics.review.observed import observed_findings, observed_strengths
from skillgauge.rubrics.review.score import score
from skillgauge.rules.engine import INCOMPLETE_RULES
from skillgauge.skills.installed import blank_environment
from skillgauge.skills.skill import Context, Skill
from skillgauge.workflows.audit.run import Audit, Choices
from skillgauge.workflows.review.validators import run_validators
from skillgauge.workflows.setup import Where, configuration_for

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel
    from skillgauge.judges.questions.review_trace import Account
    from skillgauge.workflows.review.trace import Traced, Tracer


class ReviewChoices(Struct, frozen=True, kw_only=True):
    config: Path | str | None = None
    profile: str | None = None
    min_score: float | None = None  # points out of 100
    run_validators: bool = False
    trace: Path | None = None  # a transcript
    jobs: int = 1


DEFAULT_CHOICES = ReviewChoices()


class Gathered(Struct, frozen=True):
    craft: Craft
    validations: tuple[Validation, ...] = ()
    material: Material | None = None
    traced: "Traced | None" = None

    @property
    def account(self) -> "Account | None":
        return self.traced.account if self.traced else None


def gather(skill: Skill, *, for_judge: bool, validate: bool, tracer: "Tracer | None") -> Gathered:
    material = Material.of_skill(skill) if for_judge and skill.has_text else None
    validations = tuple(run_validators(skill)) if validate else ()
    return Gathered(craft_of(skill), validations, material, tracer.of_skill(skill) if tracer else None)


class Reviewer:
    def __init__(self, paths: Sequence[str], choices: ReviewChoices, panel: "Panel | None" = None) -> None:
        """`paths` are what is under review; no settings are taken from inside them."""
        self._paths, self._choices, self._panel = tuple(paths), choices, panel
        configuration = configuration_for(paths, choices.config)
        settings = configuration.settings
        # Settings decide what is reported and what fails, never what a skill scores.
        unfiltered = replace(configuration, settings=replace(settings, only=(), ignore=(), waivers=()))
        audit_choices = Choices(profile=choices.profile, use_baseline=False, jobs=choices.jobs)
        where = Where(paths=self._paths, excerpts=True)
        self._policy = Audit(where, audit_choices, configuration).policy
        self._audit = Audit(where, audit_choices, unfiltered)
        self._notes = configuration.notes
        tracer = _tracer(choices.trace, settings.limits) if choices.trace else None
        self._gather = partial(gather, for_judge=bool(panel), validate=choices.run_validators, tracer=tracer)

    @property
    def context(self) -> Context:
        """For opening a skill with the limits and profile that were chosen."""
        return self._audit.context(blank_environment(self._audit.settings.limits))

    def of_paths(self, progress: Callable[[int, int], None] | None = None) -> ReviewResult:
        audit, gathered = self._audit.run_with(self._gather, progress)
        skills = self._reviews(audit.skills, [each or Gathered(Craft(signals={})) for each in gathered])
        return self.result(skills, self._policy.sort_out(audit.findings, None)[0])

    def of_skills(self, skills: Sequence[Skill]) -> list[SkillReview]:
        """Skills that are already open, perhaps with drafts, each as if nothing else were installed."""
        return self._reviews(list(map(self._audit.of_skill, skills)), list(map(self._gather, skills)))

    def result(
        self, skills: Sequence[SkillReview], shared: Sequence[Finding] = (), change: Change | None = None
    ) -> ReviewResult:
        failures = [
            *self._failures(skills),
            *(f"{f.file}: {f.message}" for f in shared if f.severity == "error"),
        ]
        doubts = [
            *self._doubts(skills),
            *(f"{f.file}: {f.message}" for f in shared if f.rule in INCOMPLETE_RULES),
        ]
        if not skills and not change:
            doubts.append("no skill could be reviewed")
        failures = [failure for failure in failures if failure not in doubts]
        verdict: Verdict = "failed" if failures else "incomplete" if doubts else "passed"
        return ReviewResult(
            version=__version__,
            date=datetime.date.today().isoformat(),
            targets=self._paths,
            verdict=verdict,
            reasons=tuple(failures or doubts),
            skills=tuple(skills),
            findings=tuple(shared),
            comparison=summary.comparison(skills),
            change=change,
            judge=self._panel.use if self._panel else None,
            notes=self._notes,
        )

    def _failures(self, skills: Sequence[SkillReview]) -> Iterator[str]:
        least = self._choices.min_score
        for skill in skills:
            if rules := [finding.rule for finding in skill.findings if finding.priority == "P0"]:
                yield f"{skill.name} has {count(len(rules), 'P0 finding')} ({join(dict.fromkeys(rules))})"
            if least and skill.score.reaches(least) is False:
                yield f"{skill.name} scores {skill.score.points}, under the minimum of {least:g}"

    def _doubts(self, skills: Sequence[SkillReview]) -> Iterator[str]:
        least = self._choices.min_score
        traces = [skill.trace for skill in skills if skill.trace]
        if traces and not any(trace.used for trace in traces):
            yield f"{traces[0].transcript} shows no use of {join((s.name for s in skills), word='or')}"
        for skill in skills:
            if skill.trace and skill.trace.used and not skill.trace.uses:
                yield f"the use of {skill.name} could not be graded"
            if not skill.is_complete:
                yield f"part of {skill.name} was not analysed or not judged"
            if least and skill.score.reaches(least) is None:
                yield f"{skill.name} scores {skill.score.low} to {skill.score.high}, and needs {least:g}"

    def _reviews(self, audits: Sequence[SkillResult], gathered: Sequence[Gathered]) -> list[SkillReview]:
        opinions = self._opinions(audits, gathered)
        independence = self._panel.use.independence if self._panel else None
        return [
            self._review(audit, each, opinions.get(index), independence)
            for index, (audit, each) in enumerate(zip(audits, gathered, strict=True))
        ]

    def _opinions(self, audits: Sequence[SkillResult], gathered: Sequence[Gathered]) -> dict[int, Opinion]:
        questions = {
            index: review_question(
                each.material,
                audits[index].name,
                has_folder=each.craft.has_folder,
                run=each.account.material if each.account else None,
            )
            for index, each in enumerate(gathered)
            if each.material
        }
        replies = self._panel.ask(list(questions.values())) if self._panel else []
        opinions = {}
        for (index, question), reply in zip(questions.items(), replies, strict=True):
            opinion = opinion_from(reply, question.material, audits[index].path)
            opinions[index] = account.placed(opinion) if (account := gathered[index].account) else opinion
        return opinions

    def _review(
        self, audit: SkillResult, gathered: Gathered, opinion: Opinion | None, independence: str | None
    ) -> SkillReview:
        craft, path = gathered.craft, audit.path
        audited = [f for f in audit.findings if not f.hosts or set(f.hosts) & set(audit.profile_hosts)]
        trace = gathered.traced.trace if gathered.traced else None
        observed = observed_findings(trace, path) if trace else []
        found = review_findings(craft, audited, gathered.validations, opinion, path, observed)
        points = score(craft, found, opinion)
        shown = list(self._sorted_out(found, {finding.rule for finding in audited}, Path(path).parent.name))
        findings = tuple(finding for finding in shown if not finding.waived)
        is_unread = any(finding.rule in INCOMPLETE_RULES for finding in findings)
        return SkillReview(
            name=audit.name,
            path=path,
            profile=audit.profile,
            hosts=audit.hosts,
            score=points,
            confidence=summary.confidence(craft, points, opinion, independence),
            validation=(_structural_check(audited, craft), *gathered.validations),
            findings=findings,
            waived=tuple(finding for finding in shown if finding.waived),
            strengths=(
                *(observed_strengths(trace, path, craft.description_line) if trace else ()),
                *summary.strengths(craft, points, opinion, path),
            ),
            recommended_changes=summary.changes(findings, of_direction=False),
            direction_changes=summary.changes(findings, of_direction=True),
            unknowns=tuple(summary.unknowns(craft, points, opinion)),
            is_complete=craft.has_text and not is_unread and not (opinion and opinion.failure),
            trace=trace,
        )

    def _sorted_out(
        self, findings: list[ReviewFinding], audited: set[str], folder: str
    ) -> Iterator[ReviewFinding]:
        """Only waivers name a review's own rules. A security rule that is switched off shows as waived."""
        for finding in findings:
            if finding.rule not in audited or self._policy.is_selected(finding.rule):
                yield replace(finding, waived=self._policy.waiver_for(finding.rule, finding.file, folder))
            elif finding.category == SECURITY:
                yield replace(finding, waived="the rule is switched off")


def _tracer(transcript: Path, limits: Limits) -> "Tracer":
    from skillgauge.workflows.review.trace import Tracer  # it brings all of `comply` with it

    return Tracer(transcript, limits)


def _structural_check(audited: Sequence[Finding], craft: Craft) -> Validation:
    errors = [finding.rule for finding in audited if finding.severity == "error"]
    scope = "frontmatter, openai.yaml, links, scripts and security" if craft.has_folder else "SKILL.md alone"
    found = f"{count(len(errors), 'error')} ({join(dict.fromkeys(errors))})" if errors else "no errors"
    return Validation(
        validator="skillgauge audit", outcome="failed" if errors else "passed", output=f"{scope}: {found}"
    )
