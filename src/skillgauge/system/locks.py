"""Keeps processes that update one file from losing each other's changes."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillgauge.model.errors import SkillgaugeError
from skillgauge.system.paths import show

_PATIENCE_SECONDS = 120


@contextmanager
def exclusively(path: Path) -> Iterator[None]:
    """The lock lies beside the real file. The system releases it when its holder dies, however that is."""
    from filelock import FileLock, Timeout

    real = Path(os.path.realpath(path))
    real.parent.mkdir(parents=True, exist_ok=True)
    try:
        held = FileLock(real.with_name(f".{real.name}.lock")).acquire(timeout=_PATIENCE_SECONDS)
    except Timeout:
        raise SkillgaugeError(f"another process has held {show(path)} for too long; try again") from None
    with held:
        for draft in real.parent.glob(f".{real.name}.????????.tmp"):  # of a writer that was killed
            draft.unlink(missing_ok=True)
        yield
