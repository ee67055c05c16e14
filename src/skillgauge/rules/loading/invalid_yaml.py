"""The frontmatter is not valid YAML, and a host's repair pass does not rescue it.

Codex then drops the skill. Claude Code keeps it but loses every field, its guard included, and lists the
first line of the body in place of the description; in a plugin it does not list the skill at all.
The hosts repair different things, so the verdict is given for each.

## Flagged

~~~~ frontmatter
name: demo
description: "Tidy" is what this does to SQL files. Use when asked to format a query.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: '"Tidy" is what this does to SQL files. Use when asked to format a query.'
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.parse.yaml_nodes import YamlLimitError
from skillgauge.rules._verdicts import failures, is_upload, outcome
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import NO_INNER_FENCE, repair_yaml, yaml_fault
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    failed = failures(skill, "invalid-yaml")
    # When only an upload fails for these reasons, `repaired-yaml` or `description-cut` has the finding.
    is_covered = any(r.repaired for r in skill.readings.values()) or skill.description.startswith("!")
    if isinstance(skill.frontmatter.error, YamlLimitError):
        return  # `too-large`
    if not failed or (all(map(is_upload, failed)) and is_covered):
        return
    fields = skill.frontmatter.fields.values()
    if not skill.frontmatter.error and (split := next((f for f in fields if "---" in f.raw), None)):
        fence = split.value_start + split.raw.index("---")
        yield Hit(
            f"this `---` ends the frontmatter in the middle of a value, so {outcome(skill, failed)}",
            skill.main.at(fence, fence + 3),
            fix=NO_INNER_FENCE,
            hosts=tuple(failed),
        )
        return
    failure = next(iter(failed.values()))
    at, label = yaml_fault(skill) or (skill.main.at_line(failure.line), failure.detail)
    edits = repair_yaml(skill)
    yield Hit(
        f"the frontmatter does not parse as YAML, so {outcome(skill, failed)}",
        at,
        fix="put the value in quotes"
        if edits
        else "correct the YAML: quote text, indent with spaces, set each key once",
        label=label,
        hosts=tuple(failed),
        edits=edits,
    )
