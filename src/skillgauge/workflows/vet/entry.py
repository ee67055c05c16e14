"""One entry of skill-rules.json.

It records digests of what skillgauge last wrote in it. Whatever differs from that is the user's, and is kept.
"""

import json
from copy import deepcopy
from typing import Any, TypeAlias

from msgspec import Struct

from skillgauge.model.vet import Measurement, Origin, PromptTriggers, Tier
from skillgauge.rubrics.trust import PRIORITIES
from skillgauge.skills.digest import bytes_digest

Json: TypeAlias = dict[str, Any]

_MARK = "skillgauge"  # the key, under `source`, of what only skillgauge reads
_MARK_VERSION = 1
_SOURCE_KEYS = ("registry", "repo", "installedAt", "trustTier", "evalScores", _MARK)
_LISTS = ("keywords", "intentPatterns")


class Rule(Struct, frozen=True, kw_only=True):
    """What a vetting has to say in an entry."""

    tier: Tier
    description: str
    triggers: PromptTriggers
    origin: Origin
    measurement: Measurement | None
    content_hash: str
    date: str


def vetted_hash(entry: object) -> str | None:
    """The content that an entry's tier is bound to. None unless skillgauge wrote it."""
    return (mark_of(entry) or {}).get("contentHash")


def mark_of(entry: object) -> Json | None:
    source = entry.get("source") if isinstance(entry, dict) else None
    mark = source.get(_MARK) if isinstance(source, dict) else None
    return mark if isinstance(mark, dict) else None


def is_rule(entry: object) -> bool:
    if not isinstance(entry, dict):
        return False
    triggers, written = entry.get("promptTriggers", {}), (mark_of(entry) or {}).get("written", {})
    return isinstance(entry.get("source", {}), dict) and all(
        isinstance(holder, dict) and isinstance(holder.get(key, []), list)
        for holder in (triggers, written)
        for key in _LISTS
    )


def is_from_newer_version(entry: object) -> bool:
    mark = mark_of(entry)
    return mark is not None and mark.get("version") != _MARK_VERSION


def merged(earlier: Json | None, rule: Rule) -> Json:
    entry: Json = {"type": "domain", "enforcement": "suggest"} if earlier is None else deepcopy(earlier)
    lists = dict(zip(_LISTS, (rule.triggers.keywords, rule.triggers.intent_patterns), strict=True))
    mark = mark_of(entry) or {
        "version": _MARK_VERSION,
        "adopted": earlier is not None,
        "written": _as_if_written(entry, lists),
    }
    written = mark.setdefault("written", {})
    _update_unedited(entry, written, priority=PRIORITIES[rule.tier], description=rule.description)
    triggers = entry.setdefault("promptTriggers", {})
    for key, fresh in lists.items():
        triggers[key], written[key] = _merged_list(triggers.get(key, []), written.get(key, []), fresh)
    evidence = rule.measurement.evidence if rule.measurement else "unmeasured"
    mark |= {
        "contentHash": rule.content_hash,
        "evidence": "publisher" if rule.tier == "trusted" else evidence,
    }
    source = entry.setdefault("source", {})
    if rule.origin.lock_digest:
        source.update(registry="skills.sh", repo=rule.origin.repo)
        written.update(registry=_digest(source["registry"]), repo=_digest(source["repo"]))
    else:
        _update_unedited(source, written, registry="local", repo=None)
    source |= {
        "installedAt": rule.origin.installed_at or source.get("installedAt") or rule.date,
        "trustTier": rule.tier,
        "evalScores": rule.measurement and _scores(rule.measurement),
        _MARK: mark,
    }
    return entry


def withdrawn(vetted: Json) -> Json | None:
    """What remains of an entry that was there before it was vetted: all but our tier and triggers."""
    entry = deepcopy(vetted)
    mark = mark_of(entry) or {}
    if not mark.get("adopted"):
        return None
    if kept := {key: value for key, value in entry.pop("source").items() if key not in _SOURCE_KEYS}:
        entry["source"] = kept
    triggers = entry.get("promptTriggers", {})
    for key in triggers.keys() & _LISTS:
        triggers[key], _ = _merged_list(triggers[key], mark.get("written", {}).get(key, []), ())
    return entry


def _update_unedited(holder: Json, written: Json, **values: str | None) -> None:
    for key, value in values.items():
        if key not in holder or _digest(holder[key]) == written.get(key):
            holder[key], written[key] = value, _digest(value)


def _as_if_written(entry: Json, lists: dict[str, tuple[str, ...]]) -> Json:
    """Another vetting tool's priority follows the tier. Hand-written triggers get none of ours added."""
    tier = entry.get("source", {}).get("trustTier")
    written: Json = {"priority": _digest(PRIORITIES[tier])} if tier in [*PRIORITIES] else {}
    if theirs := entry.get("promptTriggers"):
        for key, fresh in lists.items():
            written[key] = [_digest(item) for item in fresh if item not in theirs.get(key, [])]
    return written


def _merged_list(
    current: list[Any], written: list[Any], fresh: tuple[str, ...]
) -> tuple[list[Any], list[Any]]:
    """The list with the user's additions, removals and order kept, and what to record as written."""
    added = [item for item in current if _digest(item) not in written]
    removed = [digest for digest in written if digest not in map(_digest, current)]
    kept = [item for item in current if item in added or item in fresh]
    ours = {_digest(item): item for item in fresh if item not in added}
    new = [item for digest, item in ours.items() if item not in kept and digest not in removed]
    return kept + new, [*ours, *(digest for digest in removed if digest not in [*ours])]


def _scores(measurement: Measurement) -> Json:
    return {
        "triggerAccuracy": measurement.summary.accuracy,
        "triggerPrecision": measurement.summary.precision,
        "triggerRecall": measurement.summary.recall,
        "optimizationIterations": measurement.all_rounds,
        "evalDate": measurement.date,
    }


def _digest(value: object) -> str:
    return bytes_digest(json.dumps(value).encode())[:12]
