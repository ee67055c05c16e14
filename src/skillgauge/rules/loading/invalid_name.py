"""The name is missing, or is not lower-case letters, digits and single hyphens.

An upload refuses any other name, and Codex cannot be given a name with a space, a dot or a non-ASCII letter
as `$name`. Codex drops a skill whose name is over 64 characters; that is an error. Without a `name`, both
hosts use the folder's.

## Flagged

~~~~ frontmatter
name: SQL Formatter
description: Formats SQL files. Use when asked to tidy a query.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when asked to tidy a query.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules._verdicts import failures, is_upload, outcome, upload_severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import PORTABLE_NAME
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    field = skill.frontmatter.fields.get("name")
    if skill.source.kind == "command" or not skill.frontmatter.present:
        return
    name = str(field.value).strip() if field and field.value is not None else ""
    if not name:
        message = "there is no `name`: hosts fall back on the folder's, and an upload refuses the skill"
        yield Hit(
            message,
            skill.at_key("name"),
            "add `name:` with the folder's name",
            severity=upload_severity(skill, "info"),
        )
        return
    if not field or not isinstance(field.value, str):
        return
    failed = failures(skill, "bad-field", "name")
    dropping = [host for host in failed if not is_upload(host) and host in skill.profile.hosts]
    fix = "use at most 64 lower-case letters, digits and single hyphens, as in the folder's name"
    if dropping:
        message = f"{failed[dropping[0]].detail}, so {outcome(skill, dropping)}"
        yield Hit(message, skill.at_value("name"), fix, severity="error")
    elif not PORTABLE_NAME.fullmatch(name):
        fault = (
            "is over 64 characters"
            if len(name) > 64
            else "is not lower-case letters, digits and single hyphens"
        )
        message = f"the name {code(name)} {fault}, so an upload refuses it and stricter hosts skip it"
        yield Hit(message, skill.at_value("name"), fix, severity=upload_severity(skill, "warning"))
