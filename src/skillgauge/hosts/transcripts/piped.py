"""A transcript from standard input. It is kept in a temporary file, since a transcript may be read twice."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.system.paths import absolute, show

PIPED = "<stdin>"

_FILE_NAME = "skillgauge-standard-input"
_CHUNK = 1 << 20


@contextmanager
def piped_transcript(limits: Limits) -> Iterator[Path]:
    if sys.stdin is None or sys.stdin.isatty():
        raise SkillgaugeError("--transcript - reads standard input, and nothing is piped to it")
    with tempfile.TemporaryDirectory(prefix="skillgauge-") as folder:
        path = Path(folder, _FILE_NAME)
        with path.open("wb") as file:
            while chunk := sys.stdin.buffer.read(_CHUNK):
                file.write(chunk)
                if file.tell() > limits.transcript_bytes:
                    raise SkillgaugeError(
                        f"{PIPED} is over the limit of {limits.transcript_bytes:,} bytes; "
                        "raise `limits.transcript-bytes` to read it"
                    )
        # Its age is unknown, so no file on disk may be taken to be as the conversation left it.
        os.utime(path, (0, 0))
        yield path


def shown(transcript: Path) -> str:
    return PIPED if transcript.name == _FILE_NAME else show(transcript)


def recorded(transcript: Path) -> str:
    """As a result or a record names it."""
    return PIPED if transcript.name == _FILE_NAME else str(absolute(transcript))
