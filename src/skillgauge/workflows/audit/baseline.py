"""A record of the findings that a collection already had, so that only new ones fail it."""

import hashlib
import os
import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.finding import Finding
from skillgauge.parse.text import read_text
from skillgauge.system.files import write_atomically
from skillgauge.system.paths import absolute, relative_to, show


class Known(Struct, frozen=True, order=True):
    file: str  # relative to the baseline's folder
    rule: str
    fingerprint: str


class BaselineFile(Struct, frozen=True):
    schema_version: Literal[1]
    findings: list[Known]


class Baseline:
    def __init__(self, path: Path) -> None:
        self._folder = absolute(path).parent
        self._left = Counter(_read(path))

    def take(self, finding: Finding) -> bool:
        """Whether the baseline covers `finding`. An entry covers one finding, so a second like it is new."""
        known = _known(finding, self._folder)
        self._left[known] -= 1
        return self._left[known] >= 0


def write_baseline(path: Path, findings: Iterable[Finding], audited: Iterable[Path]) -> int:
    """Record `findings` and return their number. Entries for files outside the `audited` paths are kept."""
    folder, roots = absolute(path).parent, list(audited)
    fresh = [_known(finding, folder) for finding in findings]
    kept = [
        known
        for known in (_read(path) if os.path.exists(path) else ())
        if roots and not any(map(absolute(folder / known.file).is_relative_to, roots))
    ]
    entries = sorted((Counter(fresh) | Counter(kept)).elements())
    write_atomically(
        path, msgspec.json.format(msgspec.json.encode(BaselineFile(1, entries)), indent=1) + b"\n"
    )
    return len(fresh)


def _read(path: Path) -> list[Known]:
    try:
        return msgspec.json.decode(read_text(absolute(path)), type=BaselineFile).findings
    except (msgspec.DecodeError, RecursionError) as error:
        is_newer = "$.schema_version" in str(error)
        cause = "this release reads version 1 only; upgrade skillgauge" if is_newer else str(error)
        raise SkillgaugeError(f"{show(absolute(path))} is not a usable baseline: {cause}") from error


def _known(finding: Finding, folder: Path) -> Known:
    """Line numbers and our wording are left out, so that moved text and upgrades keep matching."""
    start, end = (column - finding.excerpt_column for column in (finding.column, finding.end_column))
    source = finding.excerpt or ""
    # With no source line, only the names that the message quotes tell two findings apart.
    parts = (source, source[start:end]) if source else re.findall("`[^`]*`", finding.message)
    text = "\0".join((finding.severity, *(" ".join(part.split()) for part in parts)))
    fingerprint = hashlib.sha256(text.encode("utf-8", "replace")).hexdigest()[:16]
    return Known(
        relative_to(finding.file, folder).encode("utf-8", "replace").decode(), finding.rule, fingerprint
    )
