"""From changed files to the skills that hold them."""

import os
from collections.abc import Iterable
from pathlib import Path

from skillgauge.skills.walk import SKILL_FILE
from skillgauge.system.paths import absolute, show, upwards


def skills_containing(files: Iterable[str]) -> tuple[str, ...]:
    """The nearest skill folder of each file that has one. A file need not exist."""
    folders = (_nearest_skill(absolute(file)) for file in files)
    return tuple(dict.fromkeys(show(Path(folder)) for folder in folders if folder))


def _nearest_skill(file: Path) -> str | None:
    for folder in filter(os.path.isdir, upwards(file)):
        names = os.listdir(folder)
        # In any letter case, so that the audit can report a misnamed file.
        if SKILL_FILE.lower() in map(str.lower, names):
            return folder
        if ".git" in names:
            break
    return None
