"""Changing a user's files so that `restore` can undo it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from skillgauge.model.change import Change
from skillgauge.model.errors import SkillgaugeError
from skillgauge.system.backups import Backup
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import show


def content_of(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def write_changes(changes: Sequence[Change]) -> Backup:
    """Back every file up, then change it. Nothing is written if one of them is no longer as it was read."""
    for change in changes:
        if content_of(change.path) != change.before:
            raise SkillgaugeError(
                f"{show(change.path)} changed meanwhile, so nothing was written; run it again"
            )
    backup = Backup()
    for change in changes:
        if change.before is None:
            backup.keep_absence(change.path)
        else:
            backup.keep(change.path, change.before)
    for change in changes:
        if change.after is not None:
            write_atomically(change.path, change.after)
    for change in changes:
        if change.after is None:
            change.path.unlink()
            with suppress(OSError):  # its folder still holds something
                change.path.parent.rmdir()
    return backup
