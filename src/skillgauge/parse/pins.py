"""The file in which an author pins, corrects, adds or drops a skill's requirements."""

import sys
from collections.abc import Iterable
from pathlib import Path

import msgspec
import yaml
from msgspec import Struct

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.requirement import Pin, Requirement
from skillgauge.parse.checks import CheckSyntaxError, format_check, parse_check
from skillgauge.parse.text import read_text
from skillgauge.parse.yaml_nodes import YamlError, compose, to_value
from skillgauge.system.paths import show

PIN_FILE = "evals/requirements.yaml"  # within a skill
VERSION = 1

_HEADER = f"""\
# How this skill's rules are checked. `text` finds a rule by any of its words, wherever it moves to.
#   check: ...    decide it with this check; without one, a judge decides it
#   drop: true    it is not a rule
#   add: true     it is a rule, though the skill does not have these words
version: {VERSION}
rules:
"""


class _Entry(Struct, forbid_unknown_fields=True):
    text: str
    check: str | None = None
    drop: bool = False
    add: bool = False


class _File(Struct, forbid_unknown_fields=True):
    version: int
    rules: list[_Entry] | None = None


def read_pins(path: Path) -> tuple[Pin, ...]:
    return parse_pins(read_text(path), show(path))


def parse_pins(text: str, name: str) -> tuple[Pin, ...]:
    try:
        value = to_value(compose(text))
    except YamlError as error:
        raise SkillgaugeError(
            f"{name}:{error.line}: invalid YAML: {error.problem}. Put each text and check in single quotes"
        ) from error
    version = value.get("version") if isinstance(value, dict) else None
    if isinstance(version, int) and version > VERSION:
        raise SkillgaugeError(
            f"{name} has version {version}, and this release reads {VERSION}. Upgrade skillgauge"
        )
    if version != VERSION:
        raise SkillgaugeError(
            f"{name} is not a file of pinned rules: it must start with `version: {VERSION}`"
        )
    try:
        entries = msgspec.convert(value, _File).rules or []
    except msgspec.ValidationError as error:
        raise SkillgaugeError(f"{name}: {error}. A rule has `text`, and `check`, `drop` or `add`") from error
    return tuple(_pin(entry, f"{name}: rule {number}") for number, entry in enumerate(entries, 1))


def _pin(entry: _Entry, place: str) -> Pin:
    if not any(map(str.isalnum, entry.text)):
        raise SkillgaugeError(f"{place} has no text. Quote some words of the rule")
    if entry.drop and (entry.check or entry.add):
        raise SkillgaugeError(f"{place} is both dropped and kept. Remove `drop`, or `check` and `add`")
    try:
        check = parse_check(entry.check) if entry.check else None
    except CheckSyntaxError as error:
        raise SkillgaugeError(f"{place} has an invalid check: {error}") from error
    return Pin(text=entry.text, check=check, drop=entry.drop, add=entry.add)


def render_pins(requirements: Iterable[Requirement]) -> str:
    """A starter file. Rules that have no check are there as comments, ready to be given one."""
    entries = []
    for rule in requirements:
        fields = {
            "text": " ".join(rule.text.split()),
            "check": format_check(rule.check) if rule.check else "",
        }
        dumped = yaml.safe_dump([fields], allow_unicode=True, sort_keys=False, width=sys.maxsize)
        margin = "  " if rule.check else "  # "
        entries += [f"{margin}{line}\n" for line in dumped.splitlines()]
    return _HEADER + "".join(entries)
