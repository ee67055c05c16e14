"""A record of the findings that a collection already had, so that only new ones fail it."""

import os
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from skillgauge.model.finding import Finding
from skillgauge.parse.settings import ON_DISK, Files
from skillgauge.parse.versioned import StoredFormat
from skillgauge.rules.engine import INCOMPLETE_RULES
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import absolute, relative_to, show


class Known(Struct, frozen=True, order=True):
    file: str  # relative to the baseline's folder
    rule: str
    fingerprint: str


class BaselineFile(Struct, frozen=True):
    schema_version: Literal[1]
    findings: list[Known]


_FORMAT = StoredFormat(BaselineFile, "baseline", "delete it, then use --write-baseline")


class Baseline:
    def __init__(self, path: Path, files: Files = ON_DISK) -> None:
        self._folder = absolute(path).parent
        self._left = Counter(_read(path, files))

    def take(self, finding: Finding) -> bool:
        """Whether the baseline covers `finding`. An entry covers one finding, so a second like it is new."""
        known = _known(finding, self._folder)
        self._left[known] -= 1
        return self._left[known] >= 0


def write_baseline(
    path: Path, findings: Iterable[Finding], audited: Iterable[Path], is_selected: Callable[[str], bool]
) -> int:
    """Record `findings` and return their number. Entries for other paths and other rules are kept."""
    folder, roots = absolute(path).parent, list(audited)
    fresh = [_known(finding, folder) for finding in findings if finding.rule not in INCOMPLETE_RULES]
    kept = [
        known
        for known in (_read(path) if os.path.exists(path) else ())
        if not is_selected(known.rule)
        or (roots and not any(map(absolute(folder / known.file).is_relative_to, roots)))
    ]
    entries = sorted((Counter(fresh) | Counter(kept)).elements())
    write_atomically(
        path, msgspec.json.format(msgspec.json.encode(BaselineFile(1, entries)), indent=1) + b"\n"
    )
    return len(fresh)


def _read(path: Path, files: Files = ON_DISK) -> list[Known]:
    return _FORMAT.decode(files.read(absolute(path)), show(absolute(path))).findings


def _known(finding: Finding, folder: Path) -> Known:
    file = relative_to(finding.file, folder).encode("utf-8", "replace").decode()
    return Known(file, finding.rule, finding.fingerprint)
