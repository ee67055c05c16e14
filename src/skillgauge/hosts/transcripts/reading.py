"""Opens a transcript of any host, on disk or streamed, as events."""

import io
import os
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import TextIO

from skillgauge.hosts.claude_code.transcript import reader as claude_code
from skillgauge.hosts.codex.transcript import reader as codex
from skillgauge.hosts.transcripts.output import whole_run
from skillgauge.hosts.transcripts.piped import shown
from skillgauge.hosts.transcripts.rows import Fields, Row, rows_in
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import DEFAULT_LIMITS, Limits
from skillgauge.model.transcript import Event, Run
from skillgauge.parse.text import decode
from skillgauge.system.files import TooLargeError, UnreadableError, read_bytes

_FORMATS: tuple[
    tuple[Callable[[Fields], bool], Callable[[Iterable[Row], Path | None], Iterator[Event]]], ...
] = (
    (claude_code.recognises, claude_code.events_in),
    (codex.recognises, codex.events_in),
)
_SNIFFED_BYTES = 4096


def run_in_lines(lines: Iterable[str], request: str = "") -> Run:
    """Everything that a host printed in one run. A stream does not hold the `request`."""
    text = "\n".join(line.rstrip("\r\n") for line in lines)
    return whole_run(_events(io.StringIO(text, newline="\n"), None), request)


def run_in_file(path: Path, request: str = "", limits: Limits = DEFAULT_LIMITS) -> Run:
    """Everything in a session file, a rollout or a saved stream."""
    return whole_run(events_in_file(path, limits), request)


def events_in_file(path: Path, limits: Limits = DEFAULT_LIMITS, *, last_bytes: int = 0) -> Iterator[Event]:
    """No events, if no row of the file is a host's. `last_bytes` reads only that much of its end."""
    encoding = _encoding(path, limits)
    with path.open("rb") as file:
        if last_bytes and os.path.getsize(path) > last_bytes:
            file.seek(-last_bytes, os.SEEK_END)
        with io.TextIOWrapper(file, encoding, errors="replace") as text:
            yield from _events(text, path)


def _events(file: TextIO, path: Path | None) -> Iterator[Event]:
    rows = rows_in(file)
    for row in rows:
        for recognises, events_in in _FORMATS:
            if row.fields and recognises(row.fields):
                yield from events_in(chain([row], rows), path)
                return


def _encoding(path: Path, limits: Limits) -> str:
    try:
        head = decode(read_bytes(path, _SNIFFED_BYTES, truncate=True))
        if (size := os.path.getsize(path)) > limits.transcript_bytes:
            raise TooLargeError(size, limits.transcript_bytes)
    except TooLargeError as error:
        raise SkillgaugeError(f"{shown(path)} {error}; raise `limits.transcript-bytes` to read it") from error
    except UnreadableError as error:
        raise SkillgaugeError(f"{shown(path)} {error}") from error
    if head is None:
        raise SkillgaugeError(f"{shown(path)} is not a text file; if it is compressed, unpack it first")
    # The sniffed bytes may end inside a character, which makes UTF-8 look like a legacy encoding.
    return head.encoding if head.encoding.startswith("utf-") else "utf-8"
