"""What `gate` has written into a skill, remembered outside it, where no author can forge the record."""

import hashlib
import os
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from skillgauge.parse.versioned import DamagedError, StoredFormat
from skillgauge.system.files import write_atomically
from skillgauge.system.folders import own_folder

_TIME_OR_COMMIT = re.compile(r"\b\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\dZ)?|sourceCommit: '?[0-9a-f]{40,64}'?$")


class _Entry(Struct, frozen=True):
    digest: str
    replaced: str | None  # the digest of someone else's text that stood there


class _Record(Struct, frozen=True):
    schema_version: Literal[1] = 1
    parts: dict[str, _Entry] = {}


_FORMAT = StoredFormat(_Record, "record of written files", "remove it")


def part_digests(parts: Mapping[str, str]) -> dict[str, str]:
    """The same for two reviews that differ only in their time and commit."""
    timeless = {name: _TIME_OR_COMMIT.sub("", text).strip() for name, text in parts.items()}
    return {name: _short_digest(text.encode("utf-8", "replace")) for name, text in timeless.items()}


def _short_digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


class Written:
    def __init__(self, folder: Path) -> None:
        key = _short_digest(os.fsencode(os.path.realpath(folder)))
        self._file = own_folder("state", "written", f"{key}.json")
        try:
            self._parts = _FORMAT.decode(self._file.read_bytes(), str(self._file)).parts
        except (OSError, DamagedError):
            self._parts = {}  # then nothing counts as ours, which is the safe side

    def holds(self, part: str, digest: str) -> bool:
        return part in self._parts and self._parts[part].digest == digest

    def origin(self, part: str, digest: str | None) -> str | None:
        """What stood in a part before skillgauge first rewrote it. For anyone else's text, its own digest."""
        return self._parts[part].replaced if digest and self.holds(part, digest) else digest

    def note(self, before: Mapping[str, str], after: Mapping[str, str]) -> None:
        """Record that the parts with the digests `after` were written in place of those `before`."""
        self._parts |= {part: _Entry(new, self.origin(part, before.get(part))) for part, new in after.items()}
        write_atomically(self._file, msgspec.json.encode(_Record(parts=self._parts)))
