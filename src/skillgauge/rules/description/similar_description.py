"""The description is nearly the same as a neighbour's, so both skills claim the same prompts.

The model has nothing to choose by, and which skill it takes changes from run to run. Siblings written from
one template are fine when the words that differ name their subjects. Skills that share a name are taken for
copies or translations, and explicit-only skills never compete.

## Flagged

~~~~ frontmatter
name: demo
description: Reviews pull requests for bugs and style problems. Use when asked to review a diff or a branch.
~~~~

~~~~ ../other/SKILL.md
---
name: other
description: Checks pull requests for errors and style issues. Use when asked to review a branch or a diff.
---
Review the change.
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Writes unit tests with NUnit, including data-driven tests, fixtures and assertions.
~~~~

~~~~ ../other/SKILL.md
---
name: other
description: Writes unit tests with xUnit, including data-driven tests, fixtures and assertions.
---
Write the tests.
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.description.similarity import closest_neighbours
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.collection import Collection, Member
from skillgauge.rules.description._rivals import compete, routed_members
from skillgauge.rules.hit import Hit

SEVERITY: Severity = "warning"


def check_collection(collection: Collection) -> Iterator[tuple[Member, Hit]]:
    members = routed_members(collection)
    closest = closest_neighbours(
        [(member.name, member.description) for member in members],
        lambda one, other: compete(members[one], members[other]),
        {member.description: member.meanings for member in members},
    )
    for index, likeness in sorted(closest.items()):
        member, other = members[index], members[likeness.other]
        how = "the same as" if member.description == other.description else "nearly the same as"
        message = (
            f"the description is {how} that of {code(other.name)} ({other.source.shown}), "
            "so both claim the same prompts"
        )
        fix = "say what sets each skill apart and what it is not for, or merge the two"
        # Skills from separate repositories clash only if someone installs both.
        are_together = member.home == other.home or member.source.boundary == other.source.boundary
        severity: Severity | None = None if are_together else "info"
        hit = Hit(message, member.description_at, fix, severity=severity, other_skill=other.source.shown)
        yield member, hit
