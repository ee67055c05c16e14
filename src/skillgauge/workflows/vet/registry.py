"""skill-rules.json: the user's file, in which skillgauge keeps one entry for each skill that it has vetted.

An entry records what skillgauge last wrote in it. Whatever differs from that is the user's, and is kept.
"""

import json
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy
from pathlib import Path
from typing import Any, TypeAlias

from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.vet import Measurement, Origin, PromptTriggers, Registration, Tier
from skillgauge.parse.provenance import parse_json_object
from skillgauge.parse.text import Text, decode
from skillgauge.rubrics.trust import PRIORITIES
from skillgauge.skills.digest import bytes_digest
from skillgauge.system.backups import Backup
from skillgauge.system.files import UnreadableError, read_bytes, write_atomically
from skillgauge.system.locks import exclusively
from skillgauge.system.paths import show

REGISTRY_FILE = "skill-rules.json"
Json: TypeAlias = dict[str, Any]

_MARK = "skillgauge"  # the key, under `source`, of what only skillgauge reads
_MARK_VERSION = 1
_LARGEST = 100_000_000
_INDENT = re.compile(r"\n([ \t]+)")


class Rule(Struct, frozen=True, kw_only=True):
    """What a vetting has to say in an entry."""

    tier: Tier
    description: str
    triggers: PromptTriggers
    origin: Origin
    measurement: Measurement | None
    content_hash: str
    date: str


class Registry:
    def __init__(self, path: Path) -> None:
        self.path = path

    def entries(self) -> Json:
        """Raises if the file could not be updated without losing something."""
        entries: Json = self._read()[0]["skills"]
        return entries

    def register(self, name: str, rule: Rule) -> Registration:
        with self._editing() as entries:
            earlier = entries.get(name)
            self.check_entry(name, earlier)
            entries[name] = _merged(deepcopy(earlier), rule)
            return "added" if earlier is None else "unchanged" if entries[name] == earlier else "updated"

    def withdraw(self, name: str) -> Registration:
        """Of an entry that was the user's before it was vetted, only the tier goes."""
        if _mark_of(self.entries().get(name)) is None:
            return "none"
        with self._editing(back_up=True) as entries:
            self.check_entry(name, entries.get(name))
            mark = _mark_of(entries.get(name))
            if mark and mark.get("adopted"):
                source = entries[name].pop("source")
                if kept := {key: value for key, value in source.items() if key not in _SOURCE_KEYS}:
                    entries[name]["source"] = kept
            elif mark:
                del entries[name]
        return "removed"

    def check_entry(self, name: str, entry: object) -> None:
        if entry is not None and not _is_rule(entry):
            raise self._refusal(f"has an entry for {name} that is not shaped like a rule")
        if (mark := _mark_of(entry)) and mark.get("version") != _MARK_VERSION:
            raise SkillgaugeError(
                f"a newer skillgauge wrote the entry for {name} in {show(self.path)}; upgrade"
            )

    @contextmanager
    def _editing(self, *, back_up: bool = False) -> Iterator[Json]:
        with exclusively(self.path):
            document, text = self._read()
            before = deepcopy(document)
            yield document["skills"]
            if document != before:
                if back_up:
                    Backup().keep(self.path, self.path.read_bytes())
                write_atomically(self.path, _encoded(document, text))

    def _read(self) -> tuple[Json, Text]:
        try:
            data = read_bytes(self.path, _LARGEST) if os.path.lexists(self.path) else b""
        except UnreadableError as error:
            raise self._refusal(str(error)) from error
        text = decode(data)
        if text is None or text.mark + text.original.encode(text.encoding, "replace") != data:
            raise self._refusal("is not text in one encoding")
        if not text.content.strip():
            return {"version": "1.0", "skills": {}}, Text("\n")
        try:
            document = parse_json_object(text.content, self.path)
        except SkillgaugeError as error:
            raise SkillgaugeError(f"{error}, so it is left as it is; repair it or move it away") from error
        if "skills" not in document and document.keys() <= {"version", "description", "notes", "agents"}:
            document["skills"] = {}
        if not isinstance(document.get("skills"), dict):
            raise self._refusal('has no "skills" object')
        return document, text

    def _refusal(self, problem: str) -> SkillgaugeError:
        return SkillgaugeError(
            f"{show(self.path)} {problem}, so it is left as it is; repair it or move it away"
        )


_SOURCE_KEYS = ("registry", "repo", "installedAt", "trustTier", "evalScores", _MARK)


def vetted_hash(entry: object) -> str | None:
    """The content that an entry's tier is bound to. None unless skillgauge wrote it."""
    return (_mark_of(entry) or {}).get("contentHash")


def is_unmeasured(entry: object) -> bool:
    return (_mark_of(entry) or {}).get("evidence") == "unmeasured"


def _mark_of(entry: object) -> Json | None:
    source = entry.get("source") if isinstance(entry, dict) else None
    mark = source.get(_MARK) if isinstance(source, dict) else None
    return mark if isinstance(mark, dict) else None


def _is_rule(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    triggers, written = entry.get("promptTriggers", {}), (_mark_of(entry) or {}).get("written", {})
    return isinstance(entry.get("source", {}), dict) and all(
        isinstance(holder, dict) and isinstance(holder.get(key, []), list)
        for holder in (triggers, written)
        for key in ("keywords", "intentPatterns")
    )


def _merged(earlier: Json | None, rule: Rule) -> Json:
    entry: Json = {"type": "domain", "enforcement": "suggest"} if earlier is None else earlier
    source, mark = entry.get("source", {}), _mark_of(entry)
    lists = {"keywords": list(rule.triggers.keywords), "intentPatterns": list(rule.triggers.intent_patterns)}
    if mark is None:
        # Another vetting tool's priority follows the tier. Hand-written triggers get none of ours added.
        theirs = PRIORITIES.get(source["trustTier"]) if source.get("trustTier") in [*PRIORITIES] else None
        written = {"priority": theirs, **(lists if earlier is not None and "promptTriggers" in entry else {})}
        mark = {"version": _MARK_VERSION, "adopted": earlier is not None, "written": written}
    written = mark.setdefault("written", {})
    if entry.get("priority") in (None, written.get("priority")):
        entry["priority"] = written["priority"] = PRIORITIES[rule.tier]
    if "description" not in entry or _short_digest(entry["description"]) == written.get("description"):
        entry["description"], written["description"] = rule.description, _short_digest(rule.description)
    triggers = entry.setdefault("promptTriggers", {})
    for key, fresh in lists.items():
        triggers[key], written[key] = _merged_list(triggers.get(key, []), written.get(key, []), fresh)
    evidence = rule.measurement.evidence if rule.measurement else "unmeasured"
    mark |= {
        "contentHash": rule.content_hash,
        "evidence": "publisher" if rule.tier == "trusted" else evidence,
    }
    entry["source"] = source | {
        "registry": "skills.sh" if rule.origin.lock_digest else "local",
        "repo": rule.origin.repo if rule.origin.lock_digest else None,
        "installedAt": rule.origin.installed_at or source.get("installedAt") or rule.date,
        "trustTier": rule.tier,
        "evalScores": rule.measurement and _scores(rule.measurement),
        _MARK: mark,
    }
    return entry


def _merged_list(current: list[Any], written: list[Any], fresh: list[str]) -> tuple[list[Any], list[Any]]:
    """The list with the user's additions, removals and order kept, and what to record as written."""
    added = [item for item in current if item not in written]
    removed = [item for item in written if item not in current]
    kept = [item for item in current if item in added or item in fresh]
    ours = [item for item in fresh if item not in added]
    merged = kept + [item for item in ours if item not in kept and item not in removed]
    return merged, ours + [item for item in removed if item not in ours]


def _scores(measurement: Measurement) -> Json:
    return {
        "triggerAccuracy": measurement.summary.accuracy,
        "triggerPrecision": measurement.summary.precision,
        "triggerRecall": measurement.summary.recall,
        "optimizationIterations": measurement.optimization_rounds,
        "evalDate": measurement.date,
    }


def _short_digest(value: object) -> str:
    return bytes_digest(json.dumps(value).encode())[:16]


def _encoded(document: Json, like: Text) -> bytes:
    """In the encoding, line endings and indentation that the file had."""
    indent = _INDENT.search(like.content)
    newline = "\r\n" if "\r\n" in like.original else "\n"

    def written(*, in_ascii: bool) -> bytes:
        text = json.dumps(document, indent=indent[1] if indent else 2, ensure_ascii=in_ascii) + "\n"
        return like.mark + text.replace("\n", newline).encode(like.encoding)

    try:
        return written(in_ascii=False)
    except UnicodeEncodeError:
        return written(in_ascii=True)
