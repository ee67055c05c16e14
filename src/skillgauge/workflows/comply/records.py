"""The compliance records, one file for each evaluation. Other tools write records here too."""

import re
from collections.abc import Hashable, Iterator
from itertools import count
from pathlib import Path

import msgspec
import yaml
from msgspec import Struct
from msgspec.structs import replace

from skillgauge.model.comply import SCHEMA_VERSION, ComplianceReport, Trend, UseSeen
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.judge import JudgeUse
from skillgauge.parse.text import read_text
from skillgauge.rubrics.comply import REJECTED_CAP, trend
from skillgauge.system.files import write_atomically

_FILE_NAME = re.compile(r"(\d{4}-\d\d-\d\d)(?:-(\d{1,6}))?\.yaml")
_MOST_COMPARED = 30


class _Rule(Struct, frozen=True):
    text: str = ""
    verdict: str = ""
    evidence: object = ""


class Record(Struct, frozen=True, kw_only=True):
    """What every record must hold, and what ours add to tell whether two can be compared."""

    skill: str
    date: str
    compliance: int
    total_requirements: int
    passed: int
    partial: int
    failed: int
    requirements: tuple[_Rule, ...]
    user_invalidated: bool = False
    schema_version: int = SCHEMA_VERSION
    skill_digest: str | None = None
    partial_output: str | None = None
    use: UseSeen | None = None
    judge: JudgeUse | None = None


def records_folder(home: Path) -> Path:
    return home / ".claude" / "skill-evals"


def folder_of(home: Path, skill: str) -> Path:
    """A skill chooses its own name, so the name cannot lead anywhere else."""
    return records_folder(home) / (re.sub(r"[^\w.-]+", "-", skill)[:60].strip(".-") or "skill")


def record_files(folder: Path) -> list[Path]:
    """The oldest first."""
    named = ((_FILE_NAME.fullmatch(file.name), file) for file in folder.glob("*.yaml") if file.is_file())
    return [file for *_, file in sorted((name[1], int(name[2] or 1), file) for name, file in named if name)]


def read_record(file: Path) -> Record | str:
    """The record, or a clause that says why it is not valid."""
    try:
        # This loader gives only text, lists and maps, so a date or a skill named `no` stays as written.
        values = yaml.load(read_text(file), yaml.BaseLoader)
        record = msgspec.convert(_without_nulls(values), Record, strict=False)
    except (SkillgaugeError, yaml.YAMLError, RecursionError):
        return "it cannot be read as YAML"
    except msgspec.ValidationError as error:
        return str(error).replace("Object missing required field", "it lacks")
    if not record.requirements:
        return "its `requirements` list is empty"
    if record.user_invalidated and record.compliance > REJECTED_CAP:
        return f"its `compliance` is over {REJECTED_CAP} although `user_invalidated` is true"
    return record


def _without_nulls(value: object) -> object:
    if not isinstance(value, dict):
        return value
    return {key: _without_nulls(item) for key, item in value.items() if item not in ("null", "~", "")}


def write_record(home: Path, report: ComplianceReport) -> ComplianceReport:
    """It never replaces a record. Returns the report with its `record` filled in."""
    text = yaml.safe_dump(_plain(report), allow_unicode=True, sort_keys=False, width=110)
    text = re.sub(r"(?m)^date: '(.*)'$", r"date: \1", text)
    file = _reserve(folder_of(home, report.skill), report.date)
    try:
        write_atomically(file, text.encode("utf-8", "backslashreplace"))
    except BaseException:
        file.unlink()
        raise
    return replace(report, record=str(file))


def _plain(value: object) -> object:
    value = msgspec.to_builtins(value)
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return list(map(_plain, value)) if isinstance(value, list | tuple) else value


def _reserve(folder: Path, date: str) -> Path:
    folder.mkdir(parents=True, exist_ok=True)
    for file in _names(folder, date):
        try:
            file.touch(exist_ok=False)
        except FileExistsError:
            continue
        break
    return file


def _names(folder: Path, date: str) -> Iterator[Path]:
    yield folder / f"{date}.yaml"
    yield from (folder / f"{date}-{number}.yaml" for number in count(2))


def trend_of(home: Path, report: ComplianceReport) -> Trend | None:
    """None for a first record."""
    files = record_files(folder_of(home, report.skill))[-_MOST_COMPARED:]
    if report.compliance is None or not files:
        return None
    records = [record for record in map(read_record, files) if isinstance(record, Record)]
    # Grading one use again says nothing new, so each use counts once.
    by_use = {_graded_use(record) or index: record for index, record in enumerate(records)}
    by_use.pop(_graded_use(report), None)
    alike = [record for record in by_use.values() if is_comparable(record, report)]
    found = trend(report.compliance, [record.compliance for record in alike], len(files) - len(alike))
    return replace(found, dates=tuple(record.date for record in alike[-len(found.earlier) :]))


def _graded_use(record: Record | ComplianceReport) -> Hashable:
    """A file of plain output names no conversation, and may be written again: its evidence tells."""
    if record.use is None or record.use.session:
        return record.use
    return record.use, *((rule.verdict, str(rule.evidence)) for rule in record.requirements)


def is_comparable(record: Record | ComplianceReport, report: ComplianceReport) -> bool:
    if record.skill_digest:
        same_rules = record.skill_digest == report.skill_digest
        same_rules &= record.total_requirements == report.total_requirements
        same_means = (record.judge and record.judge.name) == (report.judge and report.judge.name)
    else:
        decided = {rule.text for rule in report.requirements if rule.verdict != "UNKNOWN"}
        same_rules = {rule.text for rule in record.requirements if rule.verdict != "UNKNOWN"} == decided
        same_means = True
    is_whole = not any(
        each.partial_output or (each.judge and each.judge.unanswered) for each in (record, report)
    )
    is_understood = record.schema_version <= SCHEMA_VERSION
    return (
        same_rules
        and same_means
        and is_whole
        and is_understood
        and record.user_invalidated == report.user_invalidated
    )
