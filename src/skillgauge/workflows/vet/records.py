"""What skillgauge remembers of each vetted folder. It is kept where no skill can ship a forgery."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from skillgauge.model.capabilities import Capabilities
from skillgauge.model.case import Case
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.vet import Measurement, Tier
from skillgauge.parse.versioned import StoredFormat
from skillgauge.skills.digest import bytes_digest
from skillgauge.skills.skill import Skill
from skillgauge.system.files import write_atomically
from skillgauge.system.folders import own_folder
from skillgauge.workflows.trigger.generate import EVAL_SET

_VERSION = 1


class Anchor(Struct, frozen=True):
    """The content that was first seen under a lock entry."""

    lock_digest: str
    content_hash: str


class Record(Struct, frozen=True, kw_only=True):
    version: int = _VERSION
    folder: str  # with links resolved
    name: str
    content_hash: str
    tier: Tier | None
    vetted_at: str
    capabilities: Capabilities
    anchor: Anchor | None = None
    measurement: Measurement | None = None
    cases: tuple[Case, ...] = ()  # generated for it
    eval_set_digests: tuple[str, ...] = ()  # of each eval_set.json that was written into it
    is_unfinished: bool = False


_FORMAT = StoredFormat(Record, "vetting record", "remove it, and vet the skill again", _VERSION)


def real_folder(skill: Skill) -> str:
    return os.path.realpath(skill.root)


def load_record(folder: str) -> Record | None:
    path = _path_for(folder)
    return _read(path) if path.exists() else None


def save_record(record: Record) -> None:
    write_atomically(_path_for(record.folder), msgspec.json.encode(record))


def retire_cases(skill: Skill, keep: Sequence[Case]) -> None:
    """Its description was fitted to the queries that are kept for it, so they can no longer score it."""
    if (record := load_record(real_folder(skill))) and record.cases:
        save_record(replace(record, cases=tuple(keep)))


def all_records() -> Iterator[Record | SkillgaugeError]:
    for path in sorted(_store().glob("*.json")):
        try:
            yield _read(path)
        except SkillgaugeError as error:
            yield error


def own_files(skill: Skill, record: Record | None) -> dict[str, str]:
    """The eval_set.json with its digest, if it is as skillgauge wrote it."""
    file = skill.by_path.get(EVAL_SET)
    digest = bytes_digest(file.data) if file and not file.is_link else ""
    return {EVAL_SET: digest} if record and digest in record.eval_set_digests else {}


def _read(path: Path) -> Record:
    return _FORMAT.decode(path.read_bytes(), str(path))


def _path_for(folder: str) -> Path:
    return _store() / f"{bytes_digest(os.fsencode(folder))[:32]}.json"


def _store() -> Path:
    return own_folder("state", "vetted")
