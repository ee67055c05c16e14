"""Keeps runs in the user's data folder, by the content of the skill that they were made with."""

import os
from collections.abc import Set
from contextlib import suppress
from pathlib import Path

import msgspec

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.saved_runs import SAVED_RUNS_VERSION, SavedRuns
from skillgauge.parse.versioned import StoredFormat
from skillgauge.system.files import UnreadableError, read_bytes, write_atomically
from skillgauge.system.folders import own_folder
from skillgauge.system.paths import show

RUNS_FILE = "runs.json"

_MOST_KEPT = 10  # for one content of one skill
_LARGEST = 2_000_000_000
_FORMAT = StoredFormat(
    SavedRuns,
    "file of saved runs",
    "run the cases again with --via",
    SAVED_RUNS_VERSION,
)


def save(runs: SavedRuns, notes: list[str]) -> Path | None:
    """A folder that cannot be written costs the regrading, and not the report that was paid for."""
    if not any(series.attempts for series in runs.series):
        return None
    folder = _folder(runs.installed_hash)
    path = folder / f"v{runs.version}-{runs.ran_at.replace(':', '')}-{runs.host}-{os.urandom(3).hex()}.json"
    try:
        write_atomically(path, msgspec.json.encode(runs))
    except OSError as error:
        notes.append(f"The runs could not be saved in {show(folder)}: {error.strerror or error}.")
        return None
    with suppress(OSError):
        for old in _newest_first(folder, f"v{runs.version}-*.json")[_MOST_KEPT:]:
            old.unlink()
    return path


def load(given: Path) -> SavedRuns:
    """`given` is the file, or a workspace's iteration that holds one."""
    path = given / RUNS_FILE if given.is_dir() else given
    try:
        return _FORMAT.decode(read_bytes(path, _LARGEST), show(path))
    except UnreadableError as error:
        raise SkillgaugeError(f"{show(path)} {error}") from error


def best_for(installed_hash: str, tasks: Set[str]) -> tuple[SavedRuns, Path] | None:
    """The newest of the files that hold runs for the most of these tasks."""
    best, most, unread = None, 0, None
    for path in _newest_first(_folder(installed_hash), "*.json"):
        try:
            runs = load(path)
        except SkillgaugeError as error:
            unread = unread or error
            continue
        covered = tasks & {
            series.task for series in runs.series if series.attempts and series.arm == "with_skill"
        }
        if len(covered) > most:
            best, most = (runs, path), len(covered)
        if most == len(tasks):
            break
    if best is None and unread:
        raise unread
    return best


def _folder(installed_hash: str) -> Path:
    return own_folder("data", "runs", installed_hash.removeprefix("sha256:")[:32])


def _newest_first(folder: Path, pattern: str) -> list[Path]:
    return sorted(folder.glob(pattern), key=lambda path: path.stat().st_mtime_ns, reverse=True)
