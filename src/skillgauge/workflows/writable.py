"""Finding out that a write would fail before anything is paid for, or half of the files are written."""

import os
from collections.abc import Iterable
from pathlib import Path

from skillgauge.system.folders import own_folder
from skillgauge.system.paths import show


def why_not_writable(*files: Path, state: Iterable[str] = ()) -> str | None:
    """A clause. `state` names the parts of skillgauge's state folder that the write also needs.

    An atomic write could replace a read-only file, but its owner has asked that it stay.
    """
    if locked := next(
        (file for file in files if os.path.exists(file) and not os.access(file, os.W_OK)), None
    ):
        return f"{show(locked)} is read-only"
    folders = [Path(os.path.realpath(file)).parent for file in files]
    folders += (own_folder("state", part) for part in state)
    return next(filter(None, map(why_not_a_writable_folder, folders)), None)


def why_not_a_writable_folder(folder: Path) -> str | None:
    """It need not exist yet."""
    nearest = next(path for path in (folder, *folder.parents) if os.path.exists(path))
    if os.path.isdir(nearest) and os.access(nearest, os.W_OK | os.X_OK):
        return None
    return f"{show(nearest)} is not a folder that can be written"
