"""The frontmatter is not valid YAML, and loads only because the hosts repair it.

An unquoted `: ` is the usual cause. Claude Code and Codex get past it, but installers and uploads use strict
parsers and drop or refuse the skill, and the repair can damage other lines.

## Flagged

~~~~ frontmatter
name: demo
description: Formats SQL files. Use when: asked to tidy a query.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: "Formats SQL files. Use when: asked to tidy a query."
~~~~
"""

from collections.abc import Iterator

from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import do, failures, is_upload, upload_severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import repair_yaml, yaml_fault
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    repairing = [host for host, reading in skill.readings.items() if reading.repaired]
    fault = yaml_fault(skill)
    if not repairing or not fault:
        return
    failed = [host for host in failures(skill, "invalid-yaml") if not is_upload(host)]
    if set(failed) & set(skill.profile.hosts):
        return  # `invalid-yaml` is the error
    # Nothing installs a command file with a strict parser.
    is_command = skill.source.kind == "command"
    yield Hit(
        f"this is not valid YAML: {do(repairing, 'repair')} it, but installers and uploads refuse it",
        fault[0],
        fix="put the value in quotes",
        label=fault[1],
        severity="info" if is_command else upload_severity(skill, "warning"),
        edits=repair_yaml(skill),
    )
