"""What each conversation owes, kept between `comply` and the Stop hook."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from skillgauge.system.files import write_atomically
from skillgauge.system.folders import own_folder, remove_older

EXPIRY_SECONDS = 3600


class Entry(Struct, frozen=True, kw_only=True):
    since: float  # seconds since the epoch
    skill: str | None = None  # whose evaluation was begun, and has no record yet
    reminded_of: str | None = None  # the invocation for which a turn was already held


def read_entry(session: str) -> Entry | None:
    with suppress(OSError, ValueError):
        entry = msgspec.json.decode(_file(session).read_bytes(), type=Entry)
        return entry if is_recent(entry.since) else None
    return None


def write_entry(session: str, entry: Entry) -> None:
    file = _file(session)
    write_atomically(file, msgspec.json.encode(entry))
    remove_older(file.parent, "*.json", EXPIRY_SECONDS)


def begin_evaluation(session: str, skill: str) -> None:
    """In a sandbox that forbids this, the hook merely stays quiet."""
    with suppress(OSError):
        write_entry(session, Entry(since=time.time(), skill=skill))


def end_evaluation(*sessions: str) -> None:
    for session in sessions:
        with suppress(OSError):
            _file(session).unlink()


def is_recent(moment: float) -> bool:
    return abs(time.time() - moment) < EXPIRY_SECONDS


def _file(session: str) -> Path:
    name = hashlib.sha256(session.encode("utf-8", "replace")).hexdigest()[:32]
    return own_folder("state", "owed", "v1", f"{name}.json")
