"""A forked skill leaves the choice of subagent to the host.

Without `agent`, a fork gets the general-purpose subagent. Unless `background` is false it also runs in the
background, where fewer tools are available and the user cannot be asked questions. A fork that names its
`agent` is flagged only when it runs in the background and needs an answer from the user.

## Flagged

~~~~ frontmatter
name: demo
description: Maps the modules of a repository.
context: fork
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Maps the modules of a repository.
context: fork
agent: Explore
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.cues import CLAUSE_START, Cue
from skillgauge.analysis.prose import mentions
from skillgauge.model.finding import Severity
from skillgauge.rules.hit import Hit
from skillgauge.rules.invocation._fields import hosts_reading, is_fork
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"

_ASKS_USER = Cue(
    anywhere=rf"{CLAUSE_START}(?:ask the user|use \W?AskUserQuestion)"
    "|询问用户|ユーザーに(?:質問|尋ね)|사용자에게 (?:질문|물어)"
)


def check(skill: Skill) -> Iterator[Hit]:
    if not is_fork(skill):
        return
    hosts = hosts_reading("context")
    in_background = skill.frontmatter.flag("background") is not False
    if not skill.frontmatter.text("agent"):
        narrowed = ", in the background with a narrower set of tools" if in_background else ""
        yield Hit(
            f"with no `agent`, this fork runs as the general-purpose subagent{narrowed}",
            skill.at_value("context"),
            fix="name the subagent, such as `agent: Explore` for work that only reads",
            hosts=hosts,
        )
    if in_background and (asking := next(mentions(skill, _ASKS_USER), None)):
        yield Hit(
            "this fork runs in the background with a narrower set of tools, where it cannot ask the user",
            skill.main.at(asking[1].start, asking[1].end),
            fix="take the answer from `$ARGUMENTS`, or remove `context: fork`",
            hosts=hosts,
        )
