"""`restore`: put back the files that an earlier command changed."""

import os
from pathlib import Path

from skillgauge.model.change import Change
from skillgauge.model.errors import SkillgaugeError
from skillgauge.system.backups import Backup, all_backups
from skillgauge.system.changes import content_of, write_changes
from skillgauge.workflows.setup import find_skill


def plan_restore(target: str) -> tuple[Backup, list[Change]]:
    """`target` names a backup, or a path or skill whose latest change that still stands is to be undone."""
    backups = all_backups()
    for backup in backups:
        if target == backup.name or Path(target) == backup.folder:
            return backup, _changes(backup, None)
    place = _place(target)
    for backup in backups:
        if not (backup.is_undo or backup.is_restored) and (changes := _changes(backup, place)):
            return backup, changes
    raise SkillgaugeError(f"no change to {target} is left to undo; `skillgauge restore` lists the backups")


def restore(backup: Backup, changes: list[Change]) -> Backup:
    """Returns the backup of what was replaced, since that may hold later edits."""
    undo = write_changes(changes)
    undo.mark(is_undo=True)
    # A backup that covers other skills too stays available for them.
    if not _changes(backup, None):
        backup.mark(is_restored=True)
    return undo


def _place(target: str) -> Path:
    if os.path.lexists(target):
        path = Path(target).resolve()
        return path.parent if path.name.lower() == "skill.md" else path
    return find_skill(target, None)[0].skill.source.path.parent.resolve()


def _changes(backup: Backup, place: Path | None) -> list[Change]:
    changes = (
        Change(path, content_of(path), copy.read_bytes() if copy else None)
        for path, copy in backup.copies().items()
        if place is None or path.resolve().is_relative_to(place)
    )
    return [change for change in changes if change.before != change.after]
