"""A field has a value of the wrong kind, or one outside its choices.

Claude Code quietly ignores such a value, or reads it as something else. Codex drops the whole skill when
`name` or `description` is a list or a map, or `metadata` is not a map; that is an error.

## Flagged

### A value that is not a choice

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
effort: extreme
~~~~

### Text where a map belongs

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
metadata: internal
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
effort: low
argument-hint: [file]
user-invocable: "Yes"
~~~~
"""

from collections.abc import Iterator

from skillgauge.hosts.contract import FieldFact
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.parse.frontmatter import Field
from skillgauge.rules._verdicts import failures, is_upload, outcome
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import GUARD_KEYS, KNOWN_KEYS, quote
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

_EXPECTED = {"text": "text", "boolean": "true or false", "map": "a map", "text-or-list": "text or a list"}


def check(skill: Skill) -> Iterator[Hit]:
    for key, field in skill.frontmatter.fields.items():
        if key not in KNOWN_KEYS or not field.valid or (key == "name" and isinstance(field.value, str)):
            continue
        failed = {
            host: failure
            for host, failure in failures(skill, "bad-field", key).items()
            if not is_upload(host)
        }
        if key == "description" and isinstance(field.value, list | dict):
            failed |= failures(skill, "no-description")
        if failed and key not in {repeat.key for repeat in skill.frontmatter.repeated}:
            is_bracketed_text = key == "description" and field.raw.startswith(("[", "{"))
            yield Hit(
                f"{next(iter(failed.values())).detail}, so {outcome(skill, failed)}",
                skill.at_value(key),
                fix="put the value in quotes" if is_bracketed_text else f"correct or remove `{key}`",
                severity="error",
                hosts=tuple(failed),
                edits=(quote(skill, field),) if is_bracketed_text else (),
            )
        if not failed.keys() & skill.profile.hosts and key not in GUARD_KEYS.values():
            yield from _check_type(skill, field)


def _check_type(skill: Skill, field: Field) -> Iterator[Hit]:
    for host in skill.profile_hosts:
        fact = host.fields.get(field.key)
        if fact and not host.is_upload and not _fits(field, fact):
            expected = join(fact.choices, most=9, word="or") if fact.choices else _EXPECTED[fact.type]
            # No host acts on these two, so only an upload minds.
            is_inert = field.key in ("license", "compatibility")
            yield Hit(
                f"{host.title} expects `{field.key}` to be {expected}, not {code(field.raw or 'nothing')}",
                skill.at_value(field.key),
                fix=f"make it {expected}",
                severity="info" if is_inert else None,
                hosts=(host.id,),
            )
            return


def _fits(field: Field, fact: FieldFact) -> bool:
    value = field.value
    if fact.type == "boolean":
        return field.flag is not None
    if value is None:
        return True
    if fact.choices:
        return str(value).lower() in fact.choices
    if fact.type == "map":
        return isinstance(value, dict)
    # `argument-hint: [file]` is a list to YAML, and is shown as it was written.
    if fact.type == "text-or-list" or field.key == "argument-hint":
        return not isinstance(value, dict)
    return not isinstance(value, dict | list)
