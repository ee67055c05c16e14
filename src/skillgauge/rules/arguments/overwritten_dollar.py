r"""Claude Code replaces a literal `$1` with one of the user's arguments.

It replaces `$0` to `$9` everywhere in the body, code fences included, whenever the skill is given that
many words. So `awk '{print $1}'`, a shell function's parameter, an SQL parameter or a price of $5 reaches
the agent changed. `$10`, `$1.50` and `${1}` are safe, and `\$1` arrives as `$1`.

It is an error when the frontmatter asks for the very argument that breaks a command. It is a warning when the
skill takes arguments, or when three words would break a command. Otherwise it is noted, because the model may
pass arguments to any skill.

`--fix` adds the backslash only for a skill that no other host reads: Codex would show it.

## Flagged

~~~~ body
Report the size of $ARGUMENTS with `du -s | awk '{print $1}'`.
~~~~

## Accepted

~~~~ body
Convert $0 and write the result to $1. Report its size with `du -s | awk '{print \$1}'`. A run costs $0.10.
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.resources.context import teaches_authoring
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.edit import Replace
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count, join
from skillgauge.rules.arguments._literal_dollars import Dollar, dollars
from skillgauge.rules.arguments._substitution import all_hosts_substitute, expected_count, takes_arguments
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

_GRAVEST_FIRST: tuple[Severity, ...] = ("error", "warning", "info")


def check(skill: Skill) -> Iterator[Hit]:
    literal = [each for each in dollars(skill) if each.meaning]
    if not literal:
        return
    expected, takes = expected_count(skill), takes_arguments(skill) and not teaches_authoring(skill)
    worst = min(literal, key=lambda each: _GRAVEST_FIRST.index(_severity(each, expected, takes)))
    hosts = [host.facts for host in HOSTS.values() if host.facts.substitutes_arguments]
    others = f" (and {count(len(literal) - 1, 'more place')} like it)" if literal[1:] else ""
    can_escape = all_hosts_substitute(skill)
    yield Hit(
        f"`${worst.index}` is {worst.meaning}, but {join(host.title for host in hosts)} replaces it when the "
        f"skill is given {count(worst.index + 1, 'word')} or more{others}",
        skill.main.at(worst.start, worst.end),
        fix=f"write `\\${worst.index}`" if can_escape else _portable_fix(worst),
        label="replaced by an argument",
        severity=_severity(worst, expected, takes),
        hosts=tuple(host.id for host in hosts),
        edits=_escapes(skill, literal) if can_escape else (),
    )


def _severity(dollar: Dollar, expected: int, takes: bool) -> Severity:
    is_command = dollar.meaning in ("an awk field", "a shell parameter")
    if is_command and dollar.index < expected:
        return "error"
    return "warning" if takes or (is_command and dollar.index <= 2) else "info"


def _portable_fix(dollar: Dollar) -> str:
    spellings = {
        "an awk field": f"$({dollar.index})",
        "a shell parameter": f"${{{dollar.index}}}",
        "a price": f"${dollar.index}.00",
    }
    if spelling := spellings.get(dollar.meaning or ""):
        return f"write `{spelling}`, which no host replaces"
    return "move the code into a file of the skill, where nothing is replaced"


def _escapes(skill: Skill, literal: list[Dollar]) -> tuple[Replace, ...]:
    """A dollar that already follows backslashes cannot be escaped with one more."""
    text = skill.main.content
    return tuple(
        Replace(skill.main.path, each.start, each.end, f"\\${each.index}")
        for each in literal
        if text[each.start - 1 : each.start] != "\\"
    )
