"""What the loading rules share about frontmatter fields."""

import json
from functools import cache

from skillgauge.hosts.registry import READERS
from skillgauge.model.edit import Replace
from skillgauge.parse.frontmatter import Field, parse_frontmatter
from skillgauge.parse.splice import apply_edits
from skillgauge.parse.text import decode
from skillgauge.skills.file import Location
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

PORTABLE_NAME = lazy_pattern(r"(?=.{1,64}\Z)[a-z0-9]+(?:-[a-z0-9]+)*")
NO_INNER_FENCE = "write it without three hyphens in a row; quotes do not help"
KNOWN_KEYS = frozenset(key for reader in READERS.values() for key in reader.facts.fields)
GUARD_KEYS = {
    host: guard.key
    for host, reader in READERS.items()
    if (guard := reader.facts.guard) and guard.key in reader.facts.fields
}

_BY_LETTERS = {key.replace("-", "").replace("_", ""): key for key in KNOWN_KEYS}


@cache
def intended_key(key: str) -> str | None:
    """The known key that `key` is, or is a misspelling of."""
    letters = "".join(filter(str.isalnum, key.lower()))
    if letters in _BY_LETTERS:
        return _BY_LETTERS[letters]
    import difflib  # late: most skills have only known keys

    # One wrong letter makes another word of a short key: `mode` is not `model`, nor `agents` `agent`.
    candidates = [known for known in _BY_LETTERS if len(known) > 5]
    close = difflib.get_close_matches(letters[:100], candidates, n=1, cutoff=0.84)
    # `enable-model-invocation` is close to a key, and means the opposite.
    is_slip = close and (close[0][:2] == letters[:2] or _differences(letters, close[0]) <= 2)
    return _BY_LETTERS[close[0]] if is_slip else None


def _differences(one: str, other: str) -> int:
    import difflib

    changes = difflib.SequenceMatcher(None, one, other).get_opcodes()
    return sum(max(b - a, d - c) for kind, a, b, c, d in changes if kind != "equal")


def quote(skill: Skill, field: Field) -> Replace:
    """Rewrite a value as one double-quoted line of the text that its author meant."""
    return Replace(
        skill.main.path, field.value_start, field.value_end, json.dumps(field.text, ensure_ascii=False)
    )


def rename(skill: Skill, field: Field, key: str) -> tuple[Replace, ...]:
    is_bare = skill.main.content.startswith(field.key, field.start)
    if (
        key in skill.frontmatter.fields
        or not is_bare
        or _differences(field.key.lower().replace("_", "-"), key.replace("_", "-")) > 2
    ):
        return ()
    return (Replace(skill.main.path, field.start, field.start + len(field.key), key),)


def repair_yaml(skill: Skill) -> tuple[Replace, ...]:
    """Quote the values that break the YAML, when each is plainly meant as text."""
    fields = skill.frontmatter.fields.values()
    if any(" " in field.key for field in fields):  # more likely a wrapped line than a key
        return ()
    broken = [field for field in fields if not field.valid]
    edits = tuple(quote(skill, field) for field in broken)
    repaired = apply_edits(skill.main.data, edits) if all(map(_is_text, broken)) else None
    text = decode(repaired) if repaired else None
    return edits if text and not parse_frontmatter(text.content).error else ()


def _is_text(field: Field) -> bool:
    if (
        field.raw.startswith(("'", '"'))
        and field.raw[0] == field.raw[-1]
        and field.raw.count(field.raw[0]) > 2
    ):
        return False  # the outer quotes may be YAML's, or part of the text
    if field.key in ("description", "when_to_use"):
        return field.is_plain
    return "\n" not in field.raw and field.key not in (
        "metadata",
        "hooks",
        "allowed-tools",
        "disallowed-tools",
    )


def yaml_fault(skill: Skill) -> tuple[Location, str] | None:
    """Where a strict parser gives up, and why."""
    error, text = skill.frontmatter.error, skill.main.text
    if not error or not text:
        return None
    offset = text.offset(error.line, error.column)
    broken = [field for field in skill.frontmatter.fields.values() if not field.valid]
    # A parser often notices only on a later line, such as after a quote that was never closed.
    if broken and not broken[0].start <= offset < broken[0].value_end:
        return skill.main.at(broken[0].value_start, broken[0].value_end), error.problem
    is_colon = error.problem.startswith("mapping values")
    return skill.main.at(
        offset, offset + 1
    ), "an unquoted colon starts a new key" if is_colon else error.problem
