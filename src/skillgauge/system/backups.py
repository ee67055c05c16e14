"""Copies of files from before skillgauge changed them, kept outside every skill."""

import datetime
import os
from pathlib import Path

from skillgauge.system.files import write_atomically


class Backup:
    """One run's copies. Each sits below `folder` at its own absolute path, so restoring is a plain copy."""

    def __init__(self) -> None:
        from platformdirs import user_state_path

        stamp = f"{datetime.datetime.now():%Y%m%d-%H%M%S}-{os.urandom(2).hex()}"
        self.folder = user_state_path("skillgauge", appauthor=False) / "backups" / "v1" / stamp

    def keep(self, path: Path, data: bytes) -> None:
        drive = "".join(filter(str.isalnum, path.drive))
        write_atomically(self.folder.joinpath(drive, *path.parts[1:]), data)
