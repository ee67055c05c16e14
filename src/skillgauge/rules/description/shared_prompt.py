"""A prompt that should fire this skill is claimed by a neighbour too.

The prompts are the skill's own should-fire cases. A neighbour claims one by having it among its own cases, or
when the keyless estimate finds the neighbour about as likely to fire. Neighbours that one description sends
requests to by name are left out. The estimate reads words and not meaning, so a weak or isolated overlap is
only noted; `skillgauge trigger SKILL --via claude` shows what really happens.

## Flagged

~~~~ frontmatter
name: demo
description: Drafts release notes and a changelog from merged pull requests.
~~~~

~~~~ evals/scenarios.json
[{"query": "Write the changelog and release notes for version 2", "should_trigger": true}]
~~~~

~~~~ ../other/SKILL.md
---
name: other
description: Tags a version, writes the changelog and release notes, and uploads the wheel.
---
Tag the version.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Drafts release notes and a changelog from merged pull requests.
~~~~

~~~~ evals/scenarios.json
[{"query": "Write the changelog and release notes for version 2", "should_trigger": true}]
~~~~

~~~~ ../other/SKILL.md
---
name: other
description: Tags a version and uploads the wheel. Not for release notes or the changelog.
---
Tag the version.
~~~~
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from skillgauge.analysis.description.clauses import clauses_of, excluded_names
from skillgauge.analysis.estimator.estimate import LIKELY_ABOVE, Estimator
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code, join, shorten
from skillgauge.rules.collection import Collection, Member
from skillgauge.rules.description._rivals import compete, routed_members
from skillgauge.rules.hit import Hit

SEVERITY: Severity = "warning"

_MOST_PROMPTS = 100  # of one skill
_CLOSE = 0.08
_STRONG = 0.9
_MANY_PROMPTS = 3


class _Claim(Struct, frozen=True):
    prompt: str
    is_declared: bool  # in the neighbour's own cases
    is_strong: bool


def check_collection(collection: Collection) -> Iterator[tuple[Member, Hit]]:
    groups = defaultdict(list)
    for member in routed_members(collection):
        groups[member.home].append(member)
    for members in groups.values():
        if len(members) > 1 and any(member.prompts for member in members):
            yield from _check_group(members)


def _check_group(members: list[Member]) -> Iterator[tuple[Member, Hit]]:
    neighbourhood = _Neighbourhood(members)
    for member in members:
        if claims := neighbourhood.claims_on(member):
            rival = max(claims, key=lambda other: (_is_sure(member, claims[other]), len(claims[other])))
            yield member, _hit(member, rival, claims[rival])


class _Neighbourhood:
    def __init__(self, members: list[Member]) -> None:
        self._named = {member.name: member for member in reversed(members)}
        self._chances = cache(Estimator((member.name, member.description) for member in members).claims)
        self._refers_to = cache(lambda description: excluded_names(clauses_of(description)))
        self._declaring: dict[str, dict[str, Member]] = defaultdict(dict)
        for member in members:
            for prompt in member.prompts[:_MOST_PROMPTS]:
                self._declaring[_gist(prompt)].setdefault(member.name, member)

    def claims_on(self, member: Member) -> dict[Member, list[_Claim]]:
        claims = defaultdict(list)
        for prompt in dict.fromkeys(member.prompts[:_MOST_PROMPTS]):
            declaring = self._declaring[_gist(prompt)].values()
            if rival := next((other for other in declaring if compete(member, other)), None):
                claims[rival].append(_Claim(prompt, is_declared=True, is_strong=True))
                continue
            chances = self._chances(prompt)
            own = chances.get(member.name, 0)
            for name, chance in chances.items():
                other = self._named[name]
                is_contested = own >= 0.5 and chance > max(LIKELY_ABOVE, own - _CLOSE)
                if is_contested and compete(member, other) and not self._have_a_border(member, other):
                    claims[other].append(_Claim(prompt, is_declared=False, is_strong=chance >= _STRONG))
        return claims

    def _have_a_border(self, one: Member, other: Member) -> bool:
        pairs = ((one, other), (other, one))
        return any(second.name.lower() in self._refers_to(first.description) for first, second in pairs)


def _gist(prompt: str) -> str:
    return " ".join(prompt.casefold().split()).rstrip(".?!。？！")


def _is_sure(member: Member, claims: list[_Claim]) -> bool:
    strong = sum(claim.is_strong for claim in claims)
    return any(claim.is_declared for claim in claims) or strong >= min(_MANY_PROMPTS, len(member.prompts) / 2)


def _hit(member: Member, rival: Member, claims: list[_Claim]) -> Hit:
    basis = "both list" if all(claim.is_declared for claim in claims) else "by estimate both claim"
    prompts = join((f'"{shorten(claim.prompt)}"' for claim in claims), most=3)
    return Hit(
        f"{code(rival.name)} ({rival.source.shown}) may fire in place of this skill: {basis} {prompts}",
        member.description_at,
        fix="decide which skill owns these requests, and rule them out in the other's description",
        severity=None if _is_sure(member, claims) else "info",
        other_skill=rival.source.shown,
    )
