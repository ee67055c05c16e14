"""`vet --status`: which skills have changed since they were vetted, and what they can do now."""

import os
from pathlib import Path

from msgspec.structs import asdict, replace

from skillgauge.analysis.capabilities import capabilities
from skillgauge.analysis.secrets import redact
from skillgauge.model.audit import Verdict
from skillgauge.model.capabilities import Capabilities
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.vet import SkillStatus, VetStatus
from skillgauge.skills.digest import content_hash
from skillgauge.skills.installed import current_environment, installed_scope
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from skillgauge.skills.walk import SKILL_FILE
from skillgauge.system.paths import repository_root, show
from skillgauge.workflows.setup import configuration_for
from skillgauge.workflows.vet.inspection import registered_name, trust_has_changed
from skillgauge.workflows.vet.origin import Provenance
from skillgauge.workflows.vet.records import Record, all_records, own_files, real_folder
from skillgauge.workflows.vet.targets import by_real_folder, unlisted_folders, vettable


def vetting_status(config: Path | str | None = None) -> VetStatus:
    """Reads only. It also lists the installed skills that have a source and were never vetted."""
    limits = configuration_for([], config).settings.limits
    environment, context = current_environment(limits), Context(limits=limits)
    installed, provenance = installed_scope(environment), Provenance(environment)
    found = list(all_records())
    records = {record.folder: record for record in found if isinstance(record, Record)}
    sources = by_real_folder(installed)
    statuses = [
        _status(record, sources.get(folder), context, provenance) for folder, record in records.items()
    ]
    for skill in (Skill(source, context) for source in vettable(installed)):
        if real_folder(skill) not in records and provenance.origin_of(skill).basis != "none":
            name = redact(registered_name(skill))
            statuses.append(SkillStatus(name=name, path=skill.source.shown, state="unvetted"))
    statuses += (
        SkillStatus(name="?", path="", state="unknown", problem=str(error))
        for error in found
        if isinstance(error, SkillgaugeError)
    )
    statuses += (
        SkillStatus(name="?", path=each.shown, state="unknown", problem=f"{each.shown} {each.detail}")
        for each in unlisted_folders(installed)
    )
    statuses.sort(key=lambda status: (status.name, status.path))
    states = {status.state for status in statuses}
    verdict: Verdict = "failed" if "changed" in states else "incomplete" if "unknown" in states else "passed"
    return VetStatus(verdict=verdict, skills=tuple(statuses), notes=tuple(provenance.notes))


def gained(before: Capabilities, after: Capabilities) -> Capabilities:
    """What was only mentioned and is now run, or now runs unasked, is gained too."""
    known = {kind: {(item.value, item.origin) for item in items} for kind, items in asdict(before).items()}
    return Capabilities(
        **{
            kind: tuple(item for item in items if (item.value, item.origin) not in known[kind])
            for kind, items in asdict(after).items()
        }
    )


def _status(
    record: Record, installed: Source | None, context: Context, provenance: Provenance
) -> SkillStatus:
    folder = Path(record.folder)
    path = folder / SKILL_FILE
    source = installed or Source(path=path, shown=show(path), boundary=repository_root(folder) or folder)
    status = SkillStatus(
        name=record.name, path=source.shown, state="current", tier=record.tier, vetted_at=record.vetted_at
    )
    if not os.path.lexists(source.path):
        return replace(status, state="missing")
    skill = Skill(source, context)
    try:
        if content_hash(skill, own_files(skill, record)) == record.content_hash:
            return (
                replace(status, state="unvetted") if trust_has_changed(skill, record, provenance) else status
            )
    except SkillgaugeError as error:
        return replace(status, state="unknown", problem=str(error))
    return replace(status, state="changed", gained=gained(record.capabilities, capabilities(skill)))
