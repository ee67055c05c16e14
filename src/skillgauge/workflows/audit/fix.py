"""`audit --fix`: the repairs that rules offer, made in memory, checked, and only then written."""

from pathlib import Path

from msgspec import Struct

from skillgauge.hosts.registry import READERS
from skillgauge.model.change import Change
from skillgauge.model.edit import Edit
from skillgauge.model.errors import SkillgaugeError
from skillgauge.parse.splice import apply_edits
from skillgauge.rules.engine import hits_in
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from skillgauge.system.backups import Backup
from skillgauge.system.changes import write_changes
from skillgauge.workflows.audit.policy import Policy
from skillgauge.workflows.audit.run import Audit
from skillgauge.workflows.setup import open_scope

_MOST_ROUNDS = 5  # one repair can uncover another, as a new encoding does


class Repair(Struct, frozen=True):
    path: Path
    shown: str
    before: bytes
    after: bytes
    rules: tuple[str, ...]


def plan_repairs(audit: Audit) -> list[Repair]:
    with open_scope(audit.where, audit.settings.limits) as (scope, environment):
        context = audit.context(environment)
        sources = audit.sources_in(scope)
        if all(source.temporary for source in sources) and sources:
            raise SkillgaugeError(
                "--fix and --diff need a folder; they cannot repair an archive or standard input"
            )
        sources = [source for source in sources if source.editable]
        return [repair for source in sources for repair in repairs_of(source, context, audit.policy)]


def write_repairs(repairs: list[Repair]) -> Backup:
    return write_changes([Change(repair.path, repair.before, repair.after) for repair in repairs])


def repairs_of(source: Source, context: Context, policy: Policy) -> list[Repair]:
    original = skill = Skill(source, context)
    drafts: dict[Path, bytes] = {}
    rules: dict[Path, list[str]] = {}
    for _ in range(_MOST_ROUNDS):
        offered = _offered_edits(skill, policy)
        edited = {
            file.path: data
            for file in (skill.files if offered else ())
            if file.path in offered
            and not file.escapes
            and (data := apply_edits(file.data, [edit for _, edit in offered[file.path]]))
            and data != file.data
        }
        repaired = Skill(source, context, drafts=drafts | edited)
        if not edited or _is_worse(repaired, skill):
            break
        skill, drafts = repaired, drafts | edited
        for path in edited:
            rules.setdefault(path, []).extend(rule for rule, _ in offered[path])
    return [
        Repair(file.path, file.shown, file.data, drafts[file.path], tuple(dict.fromkeys(rules[file.path])))
        for file in (original.files if drafts else ())
        if file.path in drafts
    ]


def _offered_edits(skill: Skill, policy: Policy) -> dict[Path, list[tuple[str, Edit]]]:
    offered: dict[Path, list[tuple[str, Edit]]] = {}
    for rule, hit in hits_in(skill):
        if (
            hit.edits
            and policy.is_selected(rule.id)
            and not policy.waiver_for(rule.id, hit.at.file, skill.source.name_on_disk)
        ):
            for edit in hit.edits:
                offered.setdefault(edit.path, []).append((rule.id, edit))
    return offered


def _is_worse(after: Skill, before: Skill) -> bool:
    """Whether a key is now repeated, or a host no longer loads the skill or honours its guard."""
    return len(after.frontmatter.repeated) > len(before.frontmatter.repeated) or any(
        (old.loaded and not after.readings[host].loaded and not READERS[host].facts.is_upload)
        or (old.guarded and not after.readings[host].guarded)
        for host, old in before.readings.items()
    )
