"""Copies of files from before skillgauge changed them, kept outside every skill."""

import datetime
import os
from pathlib import Path

import msgspec
from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.system.files import write_atomically
from skillgauge.system.folders import own_folder


class _Notes(Struct):
    """What the copies cannot say. It lies beside their folder, and a backup is whole without it."""

    created: list[str] = []
    is_undo: bool = False  # made by a restore
    is_restored: bool = False


class Backup:
    """One run's copies. Each sits below `folder` at its own absolute path, so restoring is a plain copy."""

    def __init__(self, name: str | None = None) -> None:
        self.name = name or f"{datetime.datetime.now():%Y%m%d-%H%M%S}-{os.urandom(2).hex()}"
        self.folder = _store() / self.name
        self._notes_file = _store() / f"{self.name}.json"
        self._notes = _read_notes(self._notes_file)

    def keep(self, path: Path, data: bytes) -> None:
        drive = "".join(filter(str.isalnum, path.drive))
        write_atomically(self.folder.joinpath(drive, *path.parts[1:]), data)

    def keep_absence(self, path: Path) -> None:
        """Record that a file is about to be created, so that a restore removes it."""
        self._notes.created.append(str(path))
        self._save_notes()

    def copies(self) -> dict[Path, Path | None]:
        """Each changed file with its copy, or with None if it did not exist."""
        copies = sorted(path for path in self.folder.rglob("*") if path.is_file())
        kept = {_original(copy.relative_to(self.folder)): copy for copy in copies}
        return {**dict.fromkeys(map(Path, self._notes.created)), **kept}

    @property
    def is_undo(self) -> bool:
        return self._notes.is_undo

    @property
    def is_restored(self) -> bool:
        return self._notes.is_restored

    def mark(self, *, is_undo: bool = False, is_restored: bool = False) -> None:
        self._notes.is_undo |= is_undo
        self._notes.is_restored |= is_restored
        self._save_notes()

    def _save_notes(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        write_atomically(self._notes_file, msgspec.json.encode(self._notes))


def all_backups() -> list[Backup]:
    """The newest first. A name tells the time only to the second."""
    folders = [folder for folder in _store().glob("*") if folder.is_dir()]
    folders.sort(key=lambda folder: (folder.name.rpartition("-")[0], folder.stat().st_mtime_ns), reverse=True)
    return [Backup(folder.name) for folder in folders]


def _store() -> Path:
    return own_folder("state", "backups", "v1")


def _read_notes(file: Path) -> _Notes:
    try:
        return msgspec.json.decode(file.read_bytes(), type=_Notes)
    except FileNotFoundError:
        return _Notes()
    except ValueError as error:
        raise SkillgaugeError(f"{file} is damaged ({error}); remove it to use the copies beside it") from None


def _original(copy: Path) -> Path:
    return Path(f"{copy.parts[0]}:/", *copy.parts[1:]) if os.name == "nt" else "/" / copy
