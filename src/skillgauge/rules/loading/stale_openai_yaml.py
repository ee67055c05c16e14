"""`agents/openai.yaml` no longer matches the skill.

Its `default_prompt` mentions a `$name` that is not this skill's, as happens after a rename or a copy, or an
icon that it names is gone.

## Flagged

~~~~ agents/openai.yaml
interface:
  default_prompt: Use $csv-tools to convert this export.
~~~~

## Accepted

~~~~ agents/openai.yaml
interface:
  default_prompt: Use $demo to convert the export in $HOME that costs $5.
~~~~
"""

import os
from collections.abc import Iterator

from skillgauge.analysis.sidecar import sidecar
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_MENTION = lazy_pattern(r"\$([a-z][a-z0-9_-]*(?::[a-z0-9_-]+)?)")


def check(skill: Skill) -> Iterator[Hit]:
    found = sidecar(skill)
    if not found:
        return
    for value in found.read.interface:
        at = found.file.at_line(value.line)
        if value.key == "default_prompt":
            mentioned = [name.rpartition(":")[2] for name in _MENTION.findall(value.text)]
            if mentioned and skill.name not in mentioned:
                message = (
                    f"`default_prompt` calls {code('$' + mentioned[0])}, but this skill is {code(skill.name)}"
                )
                yield Hit(message, at, fix=f"write {code('$' + skill.name)}", hosts=found.hosts)
        elif (
            value.key.startswith("icon")
            and not value.dropped_because
            and not os.path.exists(skill.root / value.text)
        ):
            message = f"`{value.key}` names {code(value.text)}, which the skill does not ship"
            yield Hit(message, at, fix="add the file, or remove the line", hosts=found.hosts)
