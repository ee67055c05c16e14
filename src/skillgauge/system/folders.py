"""Where skillgauge keeps its own files: the system's usual folders, outside every skill and project."""

import time
from contextlib import suppress
from pathlib import Path
from typing import Literal


def own_folder(kind: Literal["state", "data", "cache"], *parts: str) -> Path:
    """The folder may not exist yet. What is in the cache can be deleted at any time."""
    from platformdirs import PlatformDirs  # late, since most audits keep nothing

    system = PlatformDirs("skillgauge", appauthor=False)
    roots = {"state": system.user_state_path, "data": system.user_data_path, "cache": system.user_cache_path}
    return roots[kind].joinpath(*parts)


def remove_older(folder: Path, pattern: str, seconds: float) -> None:
    """A file that cannot be removed stays."""
    with suppress(OSError):
        for path in folder.glob(pattern):
            with suppress(OSError):
                if time.time() - path.stat().st_mtime > seconds:
                    path.unlink()
