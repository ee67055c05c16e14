"""Where skills came from: the installer's lock files, and the list of trusted publishers."""

import json
import math
import re
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.parse.text import read_text
from skillgauge.system.paths import show

GLOBAL_LOCK_VERSION = 3
PROJECT_LOCK_VERSION = 1

# Matched whole, so that nothing in a URL can make git and this pattern see different hosts or owners.
_GITHUB = re.compile(
    r"(?:https://(?:[\w:%.-]+@)?(?:www\.)?github\.com/|ssh://git@github\.com/|git@github\.com:)"
    r"([a-z0-9-]+)(?:/(?!\.+(?:/|$))[\w.-]+)+/?",
    re.ASCII | re.IGNORECASE,
)


class LockEntry(Struct, frozen=True, kw_only=True, rename="camel"):
    source: str
    source_type: str | None = None
    source_url: str | None = None
    ref: str | None = None
    skill_path: str | None = None
    skill_folder_hash: str | None = None  # in the global file
    computed_hash: str | None = None  # in a project's
    installed_at: str | None = None
    updated_at: str | None = None

    @property
    def folder_hash(self) -> str | None:
        return self.skill_folder_hash or self.computed_hash

    @property
    def publisher(self) -> str | None:
        """The GitHub account that it was fetched from, in lower case, if `source` names the same one."""
        owner = github_owner(self.source_url or "")
        named = github_owner(self.source) or self.source.partition("/")[0].lower()
        return owner if owner == named and self.source_type in (None, "github", "git") else None


class Lock(Struct, frozen=True):
    entries: dict[str, LockEntry] = {}  # by the name of the folder that each installed
    problems: tuple[str, ...] = ()


def github_owner(url: str) -> str | None:
    match = _GITHUB.fullmatch(url)
    return match[1].lower() if match else None


def installed_folder_name(key: str) -> str:
    return re.sub(r"[^a-z0-9._]+", "-", key.lower()).strip(".-")[:255] or "unnamed-skill"


def read_lock(path: Path, oldest_version: int) -> Lock:
    """Never raises: what cannot be read names no source, and is listed in `problems`."""
    try:
        document = read_json_object(path) or {"version": oldest_version, "skills": {}}
    except SkillgaugeError as error:
        return Lock({}, (str(error),))
    version, skills = document.get("version"), document.get("skills")
    if not isinstance(version, int) or version < oldest_version or not isinstance(skills, dict):
        return Lock({}, (f"{show(path)} is not a lock file of version {oldest_version} or later",))
    entries, problems = [], []
    for key, fields in skills.items():
        try:
            entries.append((installed_folder_name(key), msgspec.convert(fields, LockEntry)))
        except (msgspec.ValidationError, UnicodeError) as error:
            problems.append(f"{show(path)} has an entry for {key} that cannot be used: {error}")
    # Two names can share a folder, which then holds what was installed last.
    return Lock(dict(sorted(entries, key=lambda pair: pair[1].updated_at or "")), tuple(problems))


def read_publishers(path: Path) -> frozenset[str]:
    """In lower case. With no such file, nobody is trusted."""
    document = read_json_object(path)
    listed = [] if document is None else document.get("publishers")
    if not isinstance(listed, list):
        raise SkillgaugeError(f'{show(path)} has no "publishers" list')
    trusted = set()
    for number, item in enumerate(listed, 1):
        publisher = item if isinstance(item, dict) else {"org": item}
        if not isinstance(publisher.get("org"), str):
            raise SkillgaugeError(f'{show(path)} has no "org" for publisher {number}')
        if str(publisher.get("tier") or "trusted").strip().lower() == "trusted":
            trusted.add(publisher["org"].strip().lower())
    return frozenset(trusted)


def read_json_object(path: Path) -> dict[str, Any] | None:
    """None if there is no such file."""
    return parse_json_object(read_text(path), path) if path.exists() or path.is_symlink() else None


def finite_number(text: str) -> float:
    """One that overflows would be written back as `Infinity`, which is not JSON."""
    if math.isinf(number := float(text)):
        raise ValueError(f"{text[:40]} is too large a number")
    return number


def parse_json_object(text: str, path: Path) -> dict[str, Any]:
    def without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        members: dict[str, Any] = {}
        for key, value in pairs:
            if key in members:
                raise SkillgaugeError(f'{show(path)} has the key "{key}" twice in one object')
            members[key] = value
        return members

    try:
        document = json.loads(text, object_pairs_hook=without_repeats, parse_float=finite_number)
    except json.JSONDecodeError as error:
        raise SkillgaugeError(f"{show(path)}:{error.lineno} is not valid JSON ({error.msg})") from error
    except (RecursionError, ValueError) as error:
        raise SkillgaugeError(f"{show(path)} nests too deeply, or holds too long a number") from error
    if not isinstance(document, dict):
        raise SkillgaugeError(f"{show(path)} does not hold a JSON object")
    return document
