"""The model may deploy, publish, send, pay, push or delete through this skill, and nothing asks first.

A host starts a skill whenever a request seems to match its description. That is fine for work that can be
undone. For anything else, let only the user start the skill, have a step wait for confirmation, or say why
starting it unasked is safe. Guides that explain such commands are not flagged. When the side effect is one
step of a long skill and not its purpose, the finding is info.

A confirmation counts when it names the side effect, holds for the whole skill, or comes earlier in the same
workflow or section. A skill that is explicit-only on just one of its hosts is left to `guard-missing`.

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
from skillgauge.analysis.safeguards import unguarded
from skillgauge.hosts.contract import Guard
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"


def check(skill: Skill) -> Iterator[Hit]:
    if any(reading.guarded for reading in skill.readings.values()):
        return
    effects = unguarded(skill)
    if not effects or not is_readable(skill):
        return
    exposed = [
        (host, host.guard)
        for host in skill.profile_hosts
        if host.guard and (reading := skill.readings.get(host.id)) and reading.loaded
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
