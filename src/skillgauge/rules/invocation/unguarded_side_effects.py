"""The model may deploy, publish, send, pay, push or delete through this skill, and nothing asks first.

A host starts a skill whenever a request seems to match its description. That is fine for work that can be
undone. For anything else, let only the user start the skill, have a step wait for confirmation, or say why
starting it unasked is safe. Guides that explain such commands are not flagged. When the side effect is one
step of a long skill and not its purpose, the finding is info.

## Flagged

~~~~ frontmatter
name: demo
description: Publishes the package to npm. Use when a version is ready.
~~~~

~~~~ body
1. Run `npm test`.
2. Run `npm publish`.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Publishes the package to npm. Use when a version is ready.
~~~~

~~~~ body
1. Run `npm test`.
2. Show the version and wait for the user's confirmation.
3. Run `npm publish`.
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.prose import is_readable
from skillgauge.analysis.side_effects import has_safeguard, side_effects
from skillgauge.hosts.contract import Guard
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    effects = side_effects(skill)
    if not effects or has_safeguard(skill) or not is_readable(skill):
        return
    exposed = [
        (host, host.guard)
        for host in skill.profile_hosts
        if host.guard and (reading := skill.readings.get(host.id)) and reading.loaded and not reading.guarded
    ]
    if exposed:
        first, settings = effects[0], join(_setting(guard) for _, guard in exposed)
        yield Hit(
            f"{join(host.title for host, _ in exposed)} may start this skill unasked, "
            f"and it {join(effect.verb for effect in effects)} with no confirmation",
            first.at,
            fix=f"add a step that waits for confirmation, or set {settings}",
            label=first.verb,
            severity=None if first.is_central else "info",
            hosts=tuple(host.id for host, _ in exposed),
        )


def _setting(guard: Guard) -> str:
    return f"{code(f'{guard.key}: {guard.value}')} in {guard.file}"
