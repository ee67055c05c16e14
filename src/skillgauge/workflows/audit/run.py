"""One audit, from the paths to the result."""

import datetime
from collections import Counter
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar, cast

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Environment
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.audit import (
    AuditResult,
    AuditSummary,
    HostVerdict,
    HostVersion,
    ListingBudget,
    SkillResult,
)
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.finding import SECURITY, SEVERITIES, Finding
from skillgauge.model.settings import FailOn
from skillgauge.model.version import __version__
from skillgauge.parse.settings import Configuration
from skillgauge.rubrics.audit import priority_fixes, score
from skillgauge.rules.collection import Collection, Member
from skillgauge.rules.engine import check_collection
from skillgauge.rules.registry import select_rules
from skillgauge.skills.installed import blank_environment
from skillgauge.skills.profile import declare_profile
from skillgauge.skills.scope import Scope
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source, mark_nested
from skillgauge.system.paths import absolute, show
from skillgauge.workflows.audit.batches import examine_all
from skillgauge.workflows.audit.examine import Examined, examine_open
from skillgauge.workflows.audit.installations import budget_of, real_installations, supposed_installations
from skillgauge.workflows.audit.policy import Policy, required_share, waived_rules
from skillgauge.workflows.audit.verdicts import InstalledVerdicts
from skillgauge.workflows.setup import Where, configuration_for, open_scope

Extra = TypeVar("Extra")


class Choices(Struct, frozen=True, kw_only=True):
    """What a caller can set in place of the settings file."""

    config: Path | str | None = None
    profile: str | None = None
    model: str | None = None
    only: tuple[str, ...] = ()
    ignore: tuple[str, ...] = ()
    fail_on: FailOn | None = None
    min_score: float | str | None = None
    baseline: Path | str | None = None
    use_baseline: bool = True
    jobs: int = 1


class Audit:
    def __init__(self, where: Where, choices: Choices, configuration: Configuration | None = None) -> None:
        self.where = where
        self._jobs = choices.jobs
        configuration = configuration or configuration_for(where.paths, choices.config)
        saved = configuration.settings
        _check_names(configuration)
        baseline = str(absolute(choices.baseline)) if choices.baseline else saved.baseline
        self.settings = replace(
            saved,
            profile=choices.profile or saved.profile,
            model=choices.model or saved.model,
            ignore=(*saved.ignore, *choices.ignore),
            fail_on=choices.fail_on or saved.fail_on,
            min_score=saved.min_score if choices.min_score is None else choices.min_score,
            baseline=baseline if choices.use_baseline else None,
        )
        self.policy = Policy(
            self.settings, configuration.folder, asked_for=choices.only, files=configuration.files
        )
        self._profile = declare_profile(self.settings.profile) if self.settings.profile else None
        self._notes = configuration.notes
        self._settings_file = show(configuration.file) if configuration.file else None

    def context(self, environment: Environment) -> Context:
        return Context(
            limits=self.settings.limits,
            profile=self._profile,
            model=self.settings.model,
            environment=None if self.where.paths else environment,
        )

    def sources_in(self, scope: Scope) -> list[Source]:
        """An excluded skill inside another is still scanned, as part of the outer one."""
        sources = [source for source in scope.sources if not self.policy.excludes(source.shown)]
        if scope.sources and not sources:
            raise SkillgaugeError(f"`exclude` in {self._settings_file} leaves no skill to audit")
        return mark_nested(sources)

    def of_skill(self, skill: Skill) -> SkillResult:
        """One skill that is already open, perhaps with drafts, as if nothing else were installed."""
        [examined] = examine_open([skill])
        scope = Scope([skill.source], [])
        shared, _ = self._compare([examined.member], scope, blank_environment(self.settings.limits))
        return self._skill_result(examined, shared.get(examined.member, []), examined.hosts)

    def run(self, progress: Callable[[int, int], None] | None = None) -> AuditResult:
        return self.run_with(None, progress)[0]

    def run_with(
        self,
        extra: Callable[[Skill], Extra] | None,
        progress: Callable[[int, int], None] | None = None,
        revise: Callable[[list[Examined]], list[Examined]] | None = None,
    ) -> tuple[AuditResult, list[Extra | None]]:
        """Also gives `extra` of each skill, or None for one that could not be examined.

        It is called while the skill is open, perhaps in another process, so it and its result must pickle.
        `revise` can add evidence once every skill is examined, before any is scored.
        """
        with open_scope(self.where, self.settings.limits) as (scope, environment):
            sources = self.sources_in(scope)
            surroundings = [
                extras
                for extras in scope.extras
                if extras.files and not self.policy.excludes(f"{extras.shown}/")
            ]
            examined, around = examine_all(
                sources, surroundings, self.context(environment), extra, self._jobs, progress
            )
            examined = revise(examined) if revise else examined
            shared, listings = self._compare([skill.member for skill in examined], scope, environment)
            shared.setdefault(None, []).extend(around)
            verdicts = scope.inventories and InstalledVerdicts(
                scope.inventories, environment, self.settings.model
            )
            skills = [  # inside the scope, which remembers where each path leads
                self._skill_result(
                    skill,
                    shared.get(skill.member, []),
                    verdicts.of(skill.member.source) if verdicts else skill.hosts,
                )
                for skill in examined
            ]
        notes = [note for inventory in (scope.inventories or {}).values() for note in inventory.notes]
        result = self._result(skills, shared.get(None, []), len(scope.sources) - len(sources), notes)
        return replace(result, listings=listings), [cast(Extra | None, skill.extra) for skill in examined]

    def _compare(
        self, members: list[Member], scope: Scope, environment: Environment
    ) -> tuple[dict[Member | None, list[Finding]], tuple[ListingBudget, ...]]:
        if scope.inventories is None:
            installations = supposed_installations(members, environment, self.settings.model)
        else:
            installations = real_installations(members, scope.inventories, environment, self.settings.model)
        oddities = [oddity for oddity in scope.oddities if not self.policy.excludes(oddity.shown)]
        findings: dict[Member | None, list[Finding]] = {}
        collection = Collection(members, list(installations), oddities)
        for member, finding in check_collection(collection):
            findings.setdefault(member, []).append(finding)
        return findings, tuple(budget for budget in map(budget_of, collection.installations) if budget.skills)

    def _skill_result(
        self, skill: Examined, shared: list[Finding], hosts: dict[str, HostVerdict]
    ) -> SkillResult:
        member, routing = skill.member, skill.evidence.routing
        every_finding = _in_order([*skill.findings, *shared])
        findings, waived = self.policy.sort_out(
            _unless_disabled(every_finding, hosts), member.source.name_on_disk
        )
        # Settings decide what is reported and what fails, never what a skill scores.
        points = score(skill.evidence, every_finding)
        return SkillResult(
            name=redact(member.name),
            path=member.source.shown,
            kind=member.source.kind,
            profile=member.profile.name,
            profile_hosts=member.profile.hosts,
            profile_declared=member.profile.declared,
            profile_evidence=member.profile.evidence,
            explicit_only=routing is None,
            editable=member.source.editable,
            hosts=hosts,
            upload=skill.upload,
            findings=tuple(findings),
            waived=tuple(waived),
            blocked=any(finding.severity == "error" for finding in findings),
            score=points,
            priority_fixes=priority_fixes(points, findings),
            effort=skill.effort,
            routing_evidence=tuple(
                host for host, run in (routing.evidence.items() if routing else ()) if run.state == "current"
            ),
            resources=skill.resources,
            capabilities=skill.capabilities,
            judgements=tuple(skill.evidence.judgements.values()),
        )

    def _result(
        self, skills: list[SkillResult], shared: list[Finding], excluded: int, notes: list[str]
    ) -> AuditResult:
        findings, waived = self.policy.sort_out(_in_order(shared), None)
        counted = [*(finding for skill in skills for finding in skill.findings), *findings]
        tally = Counter(finding.severity for finding in counted)
        return AuditResult(
            version=__version__,
            date=datetime.date.today().isoformat(),
            targets=self.where.paths,
            host_versions={
                host: HostVersion(m.facts.title, m.facts.observed_on) for host, m in HOSTS.items()
            },
            verdict=self.policy.verdict(counted, skills),
            summary=AuditSummary(
                skills=len(skills),
                errors=tally["error"],
                warnings=tally["warning"],
                infos=tally["info"],
                waived=len(waived) + sum(len(skill.waived) for skill in skills),
                excluded=excluded,
                under_min_score=tuple(self.policy.under_min_score(skills)),
            ),
            skills=tuple(skills),
            findings=tuple(findings),
            waived=tuple(waived),
            notes=(*self._notes, *notes),
            settings_file=self._settings_file,
        )


def _check_names(configuration: Configuration) -> None:
    """Checked before flags are mixed in, so that the message can name the file."""
    settings = configuration.settings
    try:
        select_rules([*settings.only, *settings.ignore])
        for waiver in settings.waivers:
            waived_rules(waiver.rule)
        required_share(settings.min_score)
        if settings.profile:
            declare_profile(settings.profile)
    except SkillgaugeError as error:
        raise SkillgaugeError(f"{show(configuration.file or configuration.folder)}: {error}") from error


def _unless_disabled(findings: list[Finding], hosts: dict[str, HostVerdict]) -> list[Finding]:
    """A skill that the user has switched off fails nothing, unless it is harmful."""
    if {verdict.status for verdict in hosts.values()} - {"not-found"} != {"disabled"}:
        return findings
    return [f if f.category == SECURITY else replace(f, severity="info") for f in findings]


def _in_order(findings: Sequence[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda f: (SEVERITIES.index(f.severity), f.file, f.line, f.column, f.rule))
