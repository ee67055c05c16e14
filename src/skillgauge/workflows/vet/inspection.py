"""The free part of vetting: validating, scanning, hashing, and establishing the source."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.description.clauses import claimed_text, clauses_of
from skillgauge.analysis.description.similarity import LEAST_OVERLAP, closest_neighbours, meanings_of
from skillgauge.analysis.description.terms import terms_of
from skillgauge.analysis.secrets import redact
from skillgauge.model.audit import SkillResult
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.finding import SECURITY, Finding, urgency
from skillgauge.model.phrases import code, count, join
from skillgauge.model.vet import Measurement, Origin
from skillgauge.rubrics.trust import Standing
from skillgauge.rules.collection import Collection
from skillgauge.rules.engine import INCOMPLETE_RULES, check_collection, check_skills
from skillgauge.skills.digest import content_hash
from skillgauge.skills.scope import Scope
from skillgauge.skills.skill import Context, Skill, Surroundings
from skillgauge.workflows.audit.run import Audit
from skillgauge.workflows.vet.origin import Provenance
from skillgauge.workflows.vet.records import Anchor, Record, load_record, own_files, real_folder
from skillgauge.workflows.vet.targets import HOOK_HOST, Targets


class Subject(Struct, frozen=True, kw_only=True):
    skill: Skill
    name: str
    audited: SkillResult
    findings: tuple[Finding, ...]
    waived: tuple[Finding, ...]
    origin: Origin
    content_hash: str
    record: Record | None  # of its last vetting
    anchor: Anchor | None
    standing: Standing  # with the measurement of its last vetting, if the content is the same
    notes: tuple[str, ...]

    @property
    def needs_measuring(self) -> bool:
        return not (self.standing.faults or self.standing.unscanned or self.standing.trusted_publisher)


def registered_name(skill: Skill) -> str:
    """The name that Claude Code lists. It comes from the folder, so a skill cannot declare another's."""
    return skill.readings[HOOK_HOST].name


def trust_has_changed(skill: Skill, record: Record, provenance: Provenance) -> bool:
    """Whether the same content would now gain or lose `trusted`, as when a publisher is struck off."""
    was_trusted, digest = record.tier == "trusted", record.content_hash
    if record.tier in (None, "rejected") or not provenance.publishers:
        return was_trusted
    origin = provenance.origin_of(skill, next(iter(own_files(skill, record)), None))
    is_listed = origin.publisher in provenance.publishers
    return was_trusted != (is_listed and not _has_drifted(_anchor(origin, digest, record), digest))


class Inspector:
    def __init__(self, audit: Audit, provenance: Provenance, targets: Targets) -> None:
        self._audit = audit
        self._provenance = provenance
        self._package = targets.package
        beside = _findings_beside(targets.scope, Context(limits=audit.settings.limits))
        self._findings_beside, self._waived_beside = audit.policy.sort_out(beside, None)
        self._installed = {
            entry.reading.name: entry.reading.description
            for source in targets.installed.sources
            for entry in source.entries or ()
            if entry.state == "active" and entry.reading.description
        }
        self._meanings = {text: _meanings(text) for text in self._installed.values()}

    def inspect(self, skill: Skill) -> Subject:
        """Raises SkillgaugeError if the skill's record cannot be read."""
        record = None if self._package else load_record(real_folder(skill))
        ours = own_files(skill, record)
        try:
            digest, unhashed = content_hash(skill, ours), []
        except SkillgaugeError as error:
            digest, unhashed = "", [str(error)]
        origin = self._package or self._provenance.origin_of(skill, next(iter(ours), None))
        anchor = _anchor(origin, digest, record)
        audited, name = self._audit.of_skill(skill), registered_name(skill)
        findings = sorted(
            (*audited.findings, *self._findings_beside, *self._overlap(skill, name)), key=urgency
        )
        is_listed = origin.publisher in self._provenance.publishers
        origin = replace(origin, has_lapsed=is_listed and _has_drifted(anchor, digest))
        standing = Standing(
            faults=tuple(_faults(skill, findings)),
            unscanned=(
                *(f"{f.file} could not be scanned" for f in findings if f.rule in INCOMPLETE_RULES),
                *unhashed,
            ),
            trusted_publisher=origin.publisher if is_listed and not origin.has_lapsed else None,
            measurement=_still_valid(record, digest),
        )
        return Subject(
            skill=skill,
            name=name,
            audited=audited,
            findings=tuple(findings),
            waived=(*audited.waived, *self._waived_beside),
            origin=origin,
            content_hash=digest,
            record=record,
            anchor=anchor,
            standing=standing,
            notes=tuple(_origin_notes(origin)),
        )

    def _overlap(self, skill: Skill, name: str) -> Iterator[Finding]:
        own, described = _meanings(skill.description), [(name, skill.description)]
        described += (
            (other, text)
            for other, text in self._installed.items()
            if other not in (name, skill.name)
            and len(own & self._meanings[text]) / (len(own) or 1) >= LEAST_OVERLAP
        )
        likeness = closest_neighbours(described, lambda one, other: 0 in (one, other), self._meanings).get(0)
        if likeness and not skill.explicit_only and self._audit.policy.is_selected("similar-description"):
            rival = code(redact(described[likeness.other][0]))
            at = skill.at_value("description")
            yield Finding(
                rule="similar-description",
                category="description",
                severity="warning",
                message=f"the description is nearly that of {rival}, so both claim the same prompts",
                file=at.file,
                line=at.line,
            )


def _meanings(description: str) -> frozenset[str]:
    return meanings_of(terms_of(claimed_text(clauses_of(description))))


def _findings_beside(scope: Scope, context: Context) -> list[Finding]:
    """Harm in a package's other files, such as a plugin's hooks, counts against every skill in it."""
    surroundings = [Surroundings(extras, context) for extras in scope.extras if extras.files]
    found = [finding for findings in check_skills(surroundings, SECURITY) for finding in findings]
    found += (finding for _, finding in check_collection(Collection([], [], scope.oddities)))
    return [finding for finding in found if finding.category == SECURITY or finding.rule in INCOMPLETE_RULES]


def _anchor(origin: Origin, digest: str, record: Record | None) -> Anchor | None:
    """It moves only when the installer has written the folder again, or the folder is as it was installed."""
    earlier = record.anchor if record else None
    if (
        not digest
        or origin.lock_digest is None
        or (earlier and earlier.lock_digest == origin.lock_digest and not origin.matches_lock)
    ):
        return earlier
    return Anchor(origin.lock_digest, digest)


def _has_drifted(anchor: Anchor | None, digest: str) -> bool:
    return anchor is not None and anchor.content_hash != digest


def _still_valid(record: Record | None, digest: str) -> Measurement | None:
    return record.measurement if record and record.content_hash == digest else None


def _faults(skill: Skill, findings: Sequence[Finding]) -> Iterator[str]:
    if skill.main.problem:
        pass  # nothing is known of its frontmatter, and the scan reports that
    elif not skill.frontmatter.present:
        yield "it has no frontmatter"
    elif skill.frontmatter.value("description") is None or not skill.description:
        yield "it has no description"
    if errors := [finding.rule for finding in findings if finding.severity == "error"]:
        yield f"the audit found {count(len(errors), 'error')} ({join(dict.fromkeys(errors))})"


def _origin_notes(origin: Origin) -> Iterator[str]:
    if origin.has_lapsed:
        yield (
            f"The trust in {origin.publisher} has lapsed: the content changed and the lock entry did not. "
            "Installing the skill again restores it."
        )
    elif origin.matches_lock is False:
        yield (
            "The folder does not have the hash in its lock entry. It may have been edited, "
            "but the installer also leaves out some files that it hashed."
        )
