"""Everything that vetting writes: its record, the skill's eval_set.json, and the entry in the registry."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace

from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Environment
from skillgauge.model.case import Case
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.vet import Vetting
from skillgauge.skills.digest import bytes_digest, content_hash
from skillgauge.skills.skill import Skill
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import absolute, repository_root, show
from skillgauge.workflows.trigger.generate import EVAL_SET, eval_set_bytes
from skillgauge.workflows.vet.entry import Json, Rule, mark_of, vetted_hash
from skillgauge.workflows.vet.examination import now
from skillgauge.workflows.vet.inspection import Subject, registered_name, trust_has_changed
from skillgauge.workflows.vet.origin import CLAUDE_FOLDER, SHARED_FOLDER, Provenance
from skillgauge.workflows.vet.records import Record, load_record, own_files, real_folder, save_record
from skillgauge.workflows.vet.registry import REGISTRY_FILE, Registry
from skillgauge.workflows.writable import why_not_writable


class Registrar:
    def __init__(self, provenance: Provenance, environment: Environment, chosen: Path | None) -> None:
        self._provenance = provenance
        self._chosen = chosen and absolute(chosen)
        self._project = repository_root(environment.cwd) or environment.cwd
        self._entries: dict[Path, Json] = {}

    def registry_for(self, skill: Skill) -> Registry:
        """A project's file is never created, since a hook that finds one no longer reads the user's."""
        personal = self._provenance.personal_folder / REGISTRY_FILE
        return Registry(self._chosen or self._project_registry(skill) or personal)

    def entry_for(self, skill: Skill) -> object:
        """As it was when the run began. None if the name is another skill's. Raises if it is unreadable."""
        registry, name = self.registry_for(skill), registered_name(skill)
        if registry.path not in self._entries:
            self._entries[registry.path] = registry.entries()
        return None if self._is_namesake(skill) else self._entries[registry.path].get(name)

    def is_due(self, skill: Skill, *, can_measure: bool) -> bool:
        """Whether a bulk run takes it: it is unregistered, measurable now, or changed in content or trust."""
        entry = self.entry_for(skill)
        if entry is not None and vetted_hash(entry) is None:
            return False
        try:
            record = load_record(real_folder(skill))
            # With no record the entry came from elsewhere, as with a cloned project, and proves nothing.
            if record is None or record.content_hash != content_hash(skill, own_files(skill, record)):
                return True
        except SkillgaugeError:
            return True  # vetting it reports why
        if trust_has_changed(skill, record, self._provenance):
            return True
        is_filed = self._is_namesake(skill) or vetted_hash(entry) == record.content_hash
        is_open = record.is_unfinished or (record.tier == "provisional" and record.measurement is None)
        return not is_filed or record.tier in (None, "rejected") or (is_open and can_measure)

    def check_writable(self, subject: Subject) -> None:
        """A rejection with no entry to withdraw is only remembered."""
        is_filed = not subject.standing.faults or mark_of(self.entry_for(subject.skill)) is not None
        registries = [self.registry_for(subject.skill).path] if is_filed else []
        if obstacle := why_not_writable(*registries, state=("vetted",)):
            raise SkillgaugeError(
                f"{obstacle}, so the verdict cannot be recorded; mend that, or add --no-write to only report"
            )

    def file(self, verdicts: Sequence[tuple[Subject, Vetting]]) -> list[Vetting]:
        """Register or withdraw each, with one write to each registry. The vettings say what was done."""
        by_registry: dict[Registry, list[tuple[Subject, Vetting]]] = {}
        for subject, vetting in verdicts:
            by_registry.setdefault(self.registry_for(subject.skill), []).append((subject, vetting))
        filed: dict[str, Vetting] = {}
        for registry, group in by_registry.items():
            filed |= {vetting.path: vetting for vetting in self._file_in(registry, group)}
        return [filed[vetting.path] for _, vetting in verdicts]

    def _file_in(self, registry: Registry, verdicts: list[tuple[Subject, Vetting]]) -> Iterator[Vetting]:
        entries, shown = registry.entries(), show(registry.path)
        rules: dict[str, Rule | None] = {}
        holders = []
        for subject, vetting in verdicts:
            if self._is_namesake(subject.skill):
                note = f"The entry for {subject.name} is left to another installed skill of that name."
                yield replace(vetting, registry=shown, notes=(*vetting.notes, note))
                continue
            holders.append((subject.name, vetting))
            rule = _rule(subject, vetting)
            if rule or self._made(subject, entries.get(subject.name)):
                rules[subject.name] = rule
        done, left = registry.update(rules), registry.entries()
        for name, vetting in holders:
            stays = name in left and not rules.get(name)
            notes = [f"{shown} has an entry for {name} that this vetting did not make; it stays."] * stays
            registration = done.get(name, "none")
            yield replace(vetting, registry=shown, registration=registration, notes=(*vetting.notes, *notes))

    def _made(self, subject: Subject, entry: object) -> bool:
        """Whether the entry is from a vetting of this folder."""
        is_last_vetted = subject.record is not None and subject.record.content_hash == vetted_hash(entry)
        return mark_of(entry) is not None and (is_last_vetted or self._holder_of(subject.skill) is not None)

    def _project_registry(self, skill: Skill) -> Path | None:
        """A project must not direct a write to outside itself with a link."""
        project = self._provenance.project_of(skill)
        if project is None or not os.path.lexists(path := project / CLAUDE_FOLDER / REGISTRY_FILE):
            return None
        return path if Path(os.path.realpath(path)).is_relative_to(os.path.realpath(project)) else None

    def _is_namesake(self, skill: Skill) -> bool:
        return self._holder_of(skill) not in (None, real_folder(skill))

    def _holder_of(self, skill: Skill) -> str | None:
        """The folder of the installed skill that its name stands for in its registry."""
        name = registered_name(skill)
        project = self._provenance.project_of(skill) or self._project
        folders = [project / CLAUDE_FOLDER, project / SHARED_FOLDER]
        if not self._project_registry(skill):
            folders = [*reversed(self._provenance.global_folders), *folders]
        found = (folder / name for folder in folders if os.path.lexists(folder / name / skill.main.name))
        return next(map(os.path.realpath, found), None)


def _rule(subject: Subject, vetting: Vetting) -> Rule | None:
    if vetting.tier is None or vetting.tier == "rejected":
        return None
    return Rule(
        tier=vetting.tier,
        description=redact(subject.skill.description),
        triggers=vetting.prompt_triggers,
        origin=subject.origin,
        measurement=vetting.measurement,
        content_hash=subject.content_hash,
        date=now(),
    )


def remember(subject: Subject, vetting: Vetting, generated: Sequence[Case]) -> list[str]:
    """Save the record and then the queries, which the record must be able to recognise. Returns sentences."""
    skill, earlier = subject.skill, subject.record
    cases = tuple(generated) or (earlier.cases if earlier else ())
    data = eval_set_bytes(cases)
    digest = bytes_digest(data)
    is_new = bool(cases) and subject.needs_measuring and own_files(skill, earlier).get(EVAL_SET) != digest
    obstacle = _why_not_in_skill(subject)
    digests = (*(earlier.eval_set_digests if earlier else ()), *([digest] if is_new and not obstacle else []))
    save_record(
        Record(
            folder=real_folder(skill),
            name=vetting.name,
            content_hash=subject.content_hash,
            tier=vetting.tier,
            vetted_at=now(),
            capabilities=vetting.capabilities,
            anchor=subject.anchor,
            measurement=vetting.measurement,
            cases=cases,
            eval_set_digests=tuple(dict.fromkeys(digests)),
            is_unfinished=vetting.is_unfinished,
        )
    )
    if not is_new:
        return []
    if obstacle:
        return [f"The generated queries are kept outside the skill, since {obstacle}."]
    try:
        write_atomically(skill.root / EVAL_SET, data)
    except OSError as error:
        return [f"The generated queries are kept outside the skill ({error.strerror})."]
    return [f"The generated queries are kept in {skill.shown(EVAL_SET)}."]


def _why_not_in_skill(subject: Subject) -> str | None:
    skill = subject.skill
    if not skill.source.editable:
        return "its folder is synced, managed or cached"
    if os.path.lexists(skill.root / EVAL_SET) and not own_files(skill, subject.record):
        return f"its {EVAL_SET} is not as skillgauge wrote it"
    if any(EVAL_SET in file.content.casefold() for file in skill.files if file.relative != EVAL_SET):
        return f"it has a use of its own for the name {EVAL_SET}"
    return None
