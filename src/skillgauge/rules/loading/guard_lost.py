"""The skill forbids automatic invocation, but a host does not get the message.

Both guards fail open. Claude Code ignores `disable-model-invocation` when the key is misspelt, the value is
not one it counts as true, or the YAML is broken. Codex throws away all of `agents/openai.yaml` after one
syntax or type error, such as `no` for `false`. The model can then start the skill unasked.

## Flagged

### In the frontmatter

~~~~ frontmatter
name: demo
description: Deploys the site to production. Use when asked to release.
disable_model_invocation: true
~~~~

### In agents/openai.yaml

~~~~ agents/openai.yaml
policy:
  allow_implicit_invocation: no
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Deploys the site to production. Use when asked to release.
disable-model-invocation: yes
~~~~

~~~~ agents/openai.yaml
policy:
  allow_implicit_invocation: false
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.sidecar import sidecar
from skillgauge.model.edit import Replace
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.parse.frontmatter import Field
from skillgauge.rules._verdicts import titles
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import GUARD_KEYS, intended_key, rename
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    for host, key in GUARD_KEYS.items():
        reading = skill.readings[host]
        if reading.loaded and not reading.guarded:
            for field in skill.frontmatter.fields.values():
                if intended_key(field.key) == key and field.raw and field.flag is not False:
                    yield _in_frontmatter(skill, host, key, field)
    if (found := sidecar(skill)) and (lost := found.read.lost_guard):
        yield Hit(
            f"{titles(found.hosts)} ignores this guard and can start the skill unasked: {lost.detail}",
            found.file.at_line(lost.line),
            fix="in a valid agents/openai.yaml, write `allow_implicit_invocation: false` under `policy:`",
            hosts=found.hosts,
        )


def _in_frontmatter(skill: Skill, host: str, key: str, field: Field) -> Hit:
    edits: tuple[Replace, ...] = ()
    if field.key != key:
        cause, fix, edits = "the key is misspelt", f"write `{key}`", rename(skill, field, key)
    elif field.flag is None:
        cause, fix = f"{code(field.raw)} does not count as true", "write `true`"
    elif key in skill.readings[host].fields:
        cause, fix = "repairing another line turns this value into text", "correct the invalid YAML"
    else:
        cause, fix = "it does not read this part of the frontmatter", "correct the frontmatter"
    message = f"{titles([host])} ignores this guard and can start the skill unasked: {cause}"
    return Hit(message, skill.main.at(field.start, field.value_end), fix, hosts=(host,), edits=edits)
