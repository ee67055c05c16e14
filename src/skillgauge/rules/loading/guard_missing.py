"""The skill is explicit-only on one of its hosts, and the model can start it on another.

Each host has a guard of its own and ignores the other's: `disable-model-invocation: true` in the frontmatter
for Claude Code, `policy.allow_implicit_invocation: false` in `agents/openai.yaml` for Codex. For a host
outside the skill's profile this is only noted.

## Flagged

~~~~ frontmatter
name: demo
description: Deploys the site to production. Use when asked to release.
disable-model-invocation: true
~~~~

~~~~ agents/openai.yaml
interface:
  display_name: Deploy
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Deploys the site to production. Use when asked to release.
disable-model-invocation: true
~~~~

~~~~ agents/openai.yaml
policy:
  allow_implicit_invocation: false
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.sidecar import sidecar
from skillgauge.hosts.registry import READERS
from skillgauge.model.finding import Severity
from skillgauge.rules._verdicts import titles
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import GUARD_KEYS, intended_key
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "error"


def check(skill: Skill) -> Iterator[Hit]:
    guarding = [host for host, reading in skill.readings.items() if reading.guarded]
    if not guarding or not skill.has_folder:
        return
    found = sidecar(skill)
    attempted = {
        host for host, key in GUARD_KEYS.items() if key in map(intended_key, skill.frontmatter.fields)
    }
    attempted.update(found.hosts if found and found.read.lost_guard else ())
    if found and found.read.guard_line:
        at = found.file.at_line(found.read.guard_line)
    else:
        at = skill.at_key(GUARD_KEYS.get(guarding[0], "name"))
    for host, reading in skill.readings.items():
        guard = READERS[host].facts.guard
        if guard and reading.listed and host not in attempted:
            yield Hit(
                f"explicit-only on {titles(guarding)}, but {titles([host])} can start this skill unasked",
                at,
                fix=f"set `{guard.key}: {guard.value}` in {guard.file}",
                hosts=(host,),
            )
