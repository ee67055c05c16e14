"""A frontmatter key means nothing to the skill's hosts.

Hosts ignore such a key without a word, so `triggers:` or `tools:` does not do what it says, and an upload
refuses every key but `name`, `description`, `license`, `compatibility`, `metadata` and `allowed-tools`.
This is an error when the declared profile includes the upload format. A key that only records where the
skill came from, such as `version`, is just noted when the skill is not meant for upload. So is any key of a
skill in another tool's folder, such as `.gemini/skills`. In a command file, `name` and `paths` are noted too,
since only a skill can use them.

## Flagged

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
triggers: [sql, format]
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
metadata:
  version: "1.2"
~~~~
"""

from collections.abc import Iterator

from skillgauge.hosts.registry import READERS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules._verdicts import do, failures, upload_severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import intended_key
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

_PROVENANCE = frozenset(
    (
        *("author", "authors", "maintainer", "owner", "origin", "source", "homepage", "repository", "url"),
        *("version", "created", "updated", "date", "last_updated", "last-updated", "date_added", "status"),
    )
)
_IN_DESCRIPTION = "the model never sees these words: put those that matter in `description`"
_MEANT_AS = {
    "triggers": _IN_DESCRIPTION,
    "keywords": _IN_DESCRIPTION,
    "tools": "this neither grants nor limits tools: use `allowed-tools` or `disallowed-tools`",
    "args": "use `argument-hint` or `arguments`",
}


def check(skill: Skill) -> Iterator[Hit]:
    yield from _unknown(skill)
    if skill.source.kind == "command":
        yield from _only_for_skills(skill)


def _only_for_skills(skill: Skill) -> Iterator[Hit]:
    for host in skill.profile_hosts:
        if keys := [key for key in host.skill_only_fields if key in skill.frontmatter.fields]:
            yield Hit(
                f"{host.title} ignores {join(map(code, keys))} in a command file",
                skill.at_key(keys[0]),
                fix=f"remove {join(map(code, keys))}, or make the command a skill",
                severity="info",
                hosts=(host.id,),
            )


def _unknown(skill: Skill) -> Iterator[Hit]:
    hosts = skill.profile_hosts
    upload = next((host for host in hosts if host.is_upload), None)
    # The upload format's keys are the standard, which every host accepts.
    standard = {key for reader in READERS.values() if reader.facts.is_upload for key in reader.facts.fields}
    allowed = set(upload.fields) if upload else standard.union(*(host.fields for host in hosts))
    keys = [
        key for key in skill.frontmatter.fields if key not in allowed and intended_key(key) in (None, key)
    ]
    if not keys or failures(skill, "invalid-yaml").keys() >= set(skill.profile.hosts):
        return
    ignoring = [host.id for host in hosts if not host.is_upload and not host.fields.keys() & keys]
    them = "it" if len(keys) == 1 else "them"
    effects = [f"{do(ignoring, 'ignore')} {them}"] if ignoring else []
    meaningful = [key for key in keys if key.lower() not in _PROVENANCE]
    is_moot = skill.source.is_for_another_tool and not skill.profile.declared
    hints = (_MEANT_AS[key] for key in keys if key in _MEANT_AS)
    yield Hit(
        f"unknown {'field' if len(keys) == 1 else 'fields'} {join(map(code, keys), most=8)}: "
        + ", and ".join([*effects, f"an upload refuses {them}"]),
        skill.at_key((meaningful or keys)[0]),
        fix=next(hints, f"move {them} under `metadata:`, or into the body if the agent should see {them}"),
        severity="info" if is_moot else upload_severity(skill, "warning" if meaningful else "info"),
    )
