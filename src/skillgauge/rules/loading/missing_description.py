"""The skill has no description for the model to choose it by.

Codex drops such a skill. Claude Code lists the first line of the body in its place, and in a plugin does not
list the skill at all. For a command file this is only noted.

## Flagged

~~~~ frontmatter
name: demo
description:
~~~~

## Accepted

~~~~ frontmatter
name: demo
description:
  Formats SQL files. Use when asked to tidy a query.
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.edit import Replace
from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import failures, outcome
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import quote
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    frontmatter = skill.frontmatter
    fix = "add a `description:` that says what the skill does and when to use it"
    if skill.source.kind == "command":
        if not skill.description:
            message = "this command has no description, so its first line stands in for one"
            yield Hit(message, skill.main.at(0), fix, severity="info")
        return
    failed = failures(skill, "no-description")
    field = frontmatter.fields.get("description")
    if not failed or (field and isinstance(field.value, list | dict)):  # that is for `mistyped-field`
        return
    edits: tuple[Replace, ...] = ()
    if field and field.is_plain and field.text.startswith(("#", "!", "&")):
        cause, fix = (
            f"YAML does not read a description that starts with `{field.text[0]}`",
            "put the value in quotes",
        )
        edits = (quote(skill, field),)
    elif field and isinstance(field.value, str) and field.value.strip():
        cause, fix = (
            "the frontmatter is cut off before `description`",
            "remove the `---` from the line above it",
        )
    else:
        cause = "`description` is empty" if field else "there is no `description`"
    message = f"{cause}, so {outcome(skill, failed)}"
    yield Hit(message, skill.at_key("description"), fix, hosts=tuple(failed), edits=edits)
