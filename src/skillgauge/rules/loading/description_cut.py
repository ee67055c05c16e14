"""A host silently loses part of the description.

In an unquoted value, YAML takes ` #` as the start of a comment, and a leading `!word` or `&word` as a tag or
an anchor. Claude Code also ends the frontmatter at the first `---`, even inside quotes. The skill still
loads, so nothing tells you that the model never saw the rest. `when_to_use` is checked too.

## Flagged

~~~~ frontmatter
name: demo
description: Triage bug #42 and find its duplicates
~~~~

## Accepted

~~~~ frontmatter
name: demo
description: Formats C# files. Use when asked to tidy a class.  # reviewed in May
~~~~
"""

from collections.abc import Iterator

from skillgauge.hosts.registry import READERS
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.parse.frontmatter import Field
from skillgauge.rules._verdicts import do, is_upload
from skillgauge.rules.hit import Hit
from skillgauge.rules.loading._fields import NO_INNER_FENCE, quote
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "error"

_CUT = lazy_pattern(r"(?<=\s)#|---")


def check(skill: Skill) -> Iterator[Hit]:
    for key in ("description", "when_to_use"):
        if field := skill.frontmatter.fields.get(key):
            yield from _check_field(skill, field)


def _check_field(skill: Skill, field: Field) -> Iterator[Hit]:
    meant = field.text
    hosts_by_text: dict[str, list[str]] = {}
    for host, reading in skill.readings.items():
        value = reading.fields.get(field.key)
        if isinstance(value, str) and field.key in READERS[host].facts.fields and not is_upload(host):
            kept = " ".join(value.split())
            if kept and kept != meant and kept in meant:
                hosts_by_text.setdefault(kept, []).append(host)
    for kept, hosts in hosts_by_text.items():
        if not meant.startswith(kept):
            if meant.startswith(("!", "&")) and not meant.startswith("!!"):
                word = meant.split()[0]
                if any(f"*{word[1:]}" in other.raw for other in skill.frontmatter.fields.values()):
                    continue  # a real anchor
                message = f"{do(hosts, 'drop')} the leading {code(word)} from this {field.key}"
                yield _hit(skill, field, hosts, message, 0, len(word))
        elif mark := _CUT.match(" " + meant[len(kept) :].lstrip(), 1):
            starts = [cut.start() for cut in _CUT.finditer(field.raw) if cut[0] == mark[0]]
            shown = '" #"' if mark[0] == "#" else '"---"'
            message = f"{do(hosts, 'stop')} reading this {field.key} at {shown}"
            yield _hit(skill, field, hosts, message, starts[0] if starts else 0, len(field.raw))


def _hit(skill: Skill, field: Field, hosts: list[str], message: str, start: int, end: int) -> Hit:
    is_fence = field.raw.startswith("---", start)
    return Hit(
        message,
        skill.main.at(field.value_start + start, field.value_start + end),
        fix=NO_INNER_FENCE if is_fence else "put the value in quotes",
        label="never reaches the model",
        hosts=tuple(hosts),
        edits=() if is_fence or field.raw.startswith("# ", start) else (quote(skill, field),),
    )
