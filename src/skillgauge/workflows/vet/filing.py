"""Everything that vetting writes: its record, the skill's eval_set.json, and the entry in the registry."""

import os
from collections.abc import Sequence
from pathlib import Path

from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Environment
from skillgauge.model.case import Case
from skillgauge.model.vet import Registration, Vetting
from skillgauge.skills.digest import bytes_digest
from skillgauge.skills.skill import Skill
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import absolute, repository_root, show
from skillgauge.workflows.generate_cases import EVAL_SET, eval_set_bytes
from skillgauge.workflows.vet.examination import now
from skillgauge.workflows.vet.inspection import Subject
from skillgauge.workflows.vet.origin import CLAUDE_FOLDER, SHARED_FOLDER, Provenance
from skillgauge.workflows.vet.records import Record, own_files, real_folder, save_record
from skillgauge.workflows.vet.registry import REGISTRY_FILE, Registry, Rule, vetted_hash


class Registrar:
    def __init__(self, provenance: Provenance, environment: Environment, chosen: Path | None) -> None:
        self._provenance = provenance
        self._chosen = chosen and absolute(chosen)
        self._project = repository_root(environment.cwd) or environment.cwd

    def registry_for(self, skill: Skill) -> Registry:
        """A project's file is never created, since a hook that finds one no longer reads the user's."""
        personal = self._provenance.personal_folder / REGISTRY_FILE
        return Registry(self._chosen or self._project_registry(skill) or personal)

    def file(self, subject: Subject, vetting: Vetting) -> tuple[Registration, list[str]]:
        """Register or withdraw it. Returns what was done, with sentences for the user."""
        skill, name = subject.skill, subject.name
        registry, holder = self.registry_for(skill), self._holder_of(name, skill)
        if holder and holder != real_folder(skill):
            return "none", [f"The entry for {name} is left to the installed {show(Path(holder))}."]
        if vetting.tier in (None, "rejected"):
            entry = registry.entries().get(name)
            is_ours = holder or (subject.record and subject.record.content_hash == vetted_hash(entry))
            done = registry.withdraw(name) if is_ours else "none"
            remains = (
                f"{show(registry.path)} has an entry for {name} that this vetting did not make; it stays."
            )
            return done, [remains] if name in registry.entries() else []
        assert vetting.tier
        rule = Rule(
            tier=vetting.tier,
            description=redact(skill.description),
            triggers=vetting.prompt_triggers,
            origin=subject.origin,
            measurement=vetting.measurement,
            content_hash=subject.content_hash,
            date=now(),
        )
        return registry.register(name, rule), []

    def _project_registry(self, skill: Skill) -> Path | None:
        project = self._provenance.project_of(skill)
        path = project / CLAUDE_FOLDER / REGISTRY_FILE if project else None
        return path if path and os.path.lexists(path) else None

    def _holder_of(self, name: str, skill: Skill) -> str | None:
        """The installed skill that the name stands for in this skill's registry."""
        project = self._provenance.project_of(skill) or self._project
        folders = [project / CLAUDE_FOLDER, project / SHARED_FOLDER]
        if not self._project_registry(skill):
            folders = [*reversed(self._provenance.global_folders), *folders]
        found = (folder / name for folder in folders if os.path.lexists(folder / name / skill.main.name))
        return next(map(os.path.realpath, found), None)


def remember(
    subject: Subject, vetting: Vetting, generated: Sequence[Case], *, is_unfinished: bool
) -> list[str]:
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
            is_unfinished=is_unfinished,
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
