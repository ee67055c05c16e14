"""An instruction only restates what the model does anyway.

"Be helpful", "write clean code" and "think carefully" cost tokens every time the skill fires, and dilute the
rules that matter. Removing them changes nothing. Two or more make a warning.

## Flagged

~~~~ body
Write clean, maintainable code. Always follow best practices.
~~~~

## Accepted

~~~~ body
Think carefully about time zones before comparing two dates.
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.cues import Found
from skillgauge.analysis.platitudes import POSSIBLE_PLATITUDE, is_platitude
from skillgauge.analysis.prose import PROSE_KINDS, is_illustration, is_quoted, mentions, sentence_at
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import join, shorten
from skillgauge.rules.hit import Hit
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "info"

_FEWEST_FOR_WARNING = 2


def check(skill: Skill) -> Iterator[Hit]:
    found = list(dict.fromkeys(_platitudes(skill)))
    if not found:
        return
    first = found[0]
    lines = dict.fromkeys(str(skill.main.at(other.start).line) for other in found[1:])
    more = f", nor do {len(found) - 1} more (line {join(lines)})" if len(found) > 2 else ""
    more = more or (f", nor does another on line {join(lines)}" if lines else "")
    yield Hit(
        f'"{shorten(first.text)}" does not change what the model does{more}',
        skill.main.at(first.start, first.end),
        fix="delete it, or say what it means for this task",
        severity="warning" if len(found) >= _FEWEST_FOR_WARNING else None,
    )


def _platitudes(skill: Skill) -> Iterator[Found]:
    for block, found in mentions(skill, POSSIBLE_PLATITUDE):
        if block.kind not in PROSE_KINDS:
            continue
        sentence = sentence_at(block, found.end - 1)
        following = skill.body.blocks[block.index + 1 : block.index + 2]
        introduces = sentence.text.rstrip("* ").endswith((":", "：")) or any(
            below.parent is block for below in following
        )
        if introduces or not is_platitude(sentence.text):
            continue
        if not is_quoted(block, found.end - 1) and not is_illustration(skill, block):
            yield sentence
