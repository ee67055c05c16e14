"""One review, from the command line's words to the verdict and its two files."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.judges.panel import Panel
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.gate import BehaviourOutcome, ChecksResult, GateFinding, GateResult, Removal
from skillgauge.model.phrases import join, shorten
from skillgauge.model.settings import Required
from skillgauge.model.version import __version__
from skillgauge.parse.cases.review_table import REVIEW_FILE
from skillgauge.rubrics.gate import scores, verdict
from skillgauge.rubrics.gate.behaviour import behaviour_findings, tallies
from skillgauge.rubrics.gate.facts import declared_version
from skillgauge.skills.digest import content_hash
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from skillgauge.system.git import GitError, Repository
from skillgauge.system.paths import show
from skillgauge.workflows.audit.run import Audit, Choices
from skillgauge.workflows.gate.approvals import Approvals, Approver
from skillgauge.workflows.gate.base import Base
from skillgauge.workflows.gate.evidence import Behaviour, Hosting, behaviour_of, judged
from skillgauge.workflows.gate.inspection import Inspection
from skillgauge.workflows.gate.outputs import Outputs
from skillgauge.workflows.gate.target import changed_folders, changed_skill, named_skill
from skillgauge.workflows.setup import Where, configuration_for


class Subject(Struct, frozen=True):
    """A skill's path or installed name or, with none, the one skill that changed since `base`."""

    skill: str | None = None
    base: str | None = None
    config: Path | str | None = None


def gate(
    subject: Subject,
    *,
    panel: Panel | None = None,
    hosting: Hosting | None = None,
    require: Sequence[Required] = (),
    approver: Approver | None = None,
    write: bool = True,
) -> GateResult | Removal:
    """`require` adds to the settings. An `approver` approves a skill that waits only for a person."""
    setup = _Setup(subject)
    if isinstance(setup.target, Removal):
        return setup.target
    inspection = Inspection(setup.target, setup.audit)
    skill = inspection.whole
    outputs, approvals = Outputs(skill), Approvals(setup.configuration, skill, subject.base)
    if write:
        outputs.check_writable()
    if approver:
        approvals.check_writable()
    notes = setup.notes(skill.root)
    is_re_review = setup.base is not None and setup.base.has_review_of(skill.root)
    if hosting and inspection.is_dangerous:
        hosting, notes = None, [*notes, "No case was run, since the skill has a security error."]
    behaviour = behaviour_of(skill, hosting, panel)
    reports = tuple(outputs.digests_on_disk().values())
    result = _review(setup, inspection, behaviour, panel, require, reports, is_re_review=is_re_review)
    result = replace(result, notes=tuple(notes))
    outcomes = behaviour.by_line_of(skill.shown(REVIEW_FILE))
    if approver:
        result = approvals.grant(result, approver, reports)
    result = approvals.apply(result, partial(outputs.digests_for, outcomes=outcomes))
    written = outputs.write(result, outcomes) if write else ()
    later = (*behaviour.notes, *filter(None, [outputs.contradiction(result)]))
    return replace(result, written=written, notes=(*result.notes, *later))


def gate_checks(subject: Subject) -> ChecksResult | Removal:
    """Only the automated checks. Nothing is written."""
    setup = _Setup(subject)
    return (
        setup.target if isinstance(setup.target, Removal) else Inspection(setup.target, setup.audit).automated
    )


def sync_front_matter(subject: Subject) -> str | Removal:
    """Copy skill-review.json into the front matter of EVAL.md, and return that file's path."""
    setup = _Setup(subject)
    if isinstance(setup.target, Removal):
        return setup.target
    if not setup.target.editable:
        raise SkillgaugeError(f"{setup.target.shown} is in a folder that its host manages; review a copy")
    return Outputs(Skill(setup.target, Context(limits=setup.audit.settings.limits))).sync_front_matter()


class _Setup:
    def __init__(self, subject: Subject) -> None:
        paths = (subject.skill or ".",)
        self.base = None if subject.base is None else Base(subject.base, subject.skill)
        self.configuration = (
            self.base.configuration(subject.config) if self.base else configuration_for(paths, subject.config)
        )
        # `only` and `ignore` narrow an audit's report. Only a waiver or the baseline excuses a finding here.
        settings = replace(self.configuration.settings, only=(), ignore=())
        self.audit = Audit(Where(paths=paths), Choices(), replace(self.configuration, settings=settings))
        self.target: Source | Removal
        if self.base and subject.skill is None:
            self.target = changed_skill(self.base, self.audit.policy.excludes)
        else:
            self.target = named_skill(subject.skill, settings.limits)

    def notes(self, reviewed: Path) -> list[str]:
        notes = list(self.configuration.notes)
        if self.base:
            changed = changed_folders(self.base, self.base.committed, self.audit.policy.excludes)
            if others := [show(folder) for folder in changed if folder != reviewed and folder.is_dir()]:
                notes.append(f"Also changed since {self.base.ref}, and not reviewed: {join(others)}.")
        return notes


def _review(
    setup: _Setup,
    inspection: Inspection,
    behaviour: Behaviour,
    panel: Panel | None,
    require: Sequence[Required],
    reports: Sequence[str],
    *,
    is_re_review: bool,
) -> GateResult:
    """Before any approval. The hash is of the skill without the review's `reports`."""
    skill, automated, settings = inspection.skill, inspection.automated, setup.audit.settings.gate
    required = {*require, *settings.require}
    criteria = inspection.estimates(has_cases=bool(behaviour.suite.cases))
    if panel:
        criteria = judged(skill, automated.skill_type, criteria, panel)
    findings: list[GateFinding] = [
        *inspection.findings(),
        *behaviour_findings(
            behaviour.suite,
            behaviour.outcomes,
            inspection.folder,
            is_re_review=is_re_review,
            is_required="behaviour" in required,
        ),
        *verdict.from_judging(panel.use if panel else None, criteria, is_required="judge" in required),
        *verdict.from_scores(criteria, automated, settings),
    ]
    digest, version = None, declared_version(skill)
    with suppress(SkillgaugeError):  # the audit reports what cannot be read
        digest = content_hash(inspection.whole, reports=reports)
    result = GateResult(
        version=__version__,
        name=automated.skill,
        path=automated.path,
        skill_version=version and shorten(redact(version)),
        content_hash=digest,
        score=scores.total(criteria),
        band=scores.band(scores.total(criteria)),
        categories=scores.by_category(criteria),
        criteria=tuple(criteria),
        automated=automated,
        findings=verdict.in_order(findings),
        waived=inspection.waived,
        behaviour=BehaviourOutcome(
            is_re_review=is_re_review, host=behaviour.host, kinds=tallies(behaviour.suite, behaviour.outcomes)
        ),
        judge=panel.use if panel else None,
        reviewed_at=datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ"),
        commit=_head(skill.root),
        base=setup.base.commit if setup.base else None,
    )
    return verdict.concluded(result)


def _head(folder: Path) -> str | None:
    try:
        return Repository.around(folder).resolve("HEAD")
    except GitError:
        return None
