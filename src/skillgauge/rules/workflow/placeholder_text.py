"""Text that was meant to be replaced is still there.

The agent reads a left-over TODO, lorem ipsum or a scaffold's prompt as an instruction, and the part that was
never written is missing. Output templates, code samples, quotations and skills about TODO comments are not
flagged.

## Flagged

~~~~ body
## Rollback

TODO: write the rollback steps.
~~~~

## Accepted

~~~~ body
List every TODO comment in the diff, and write `TBD` where it names no owner.
~~~~
"""

from collections.abc import Iterator

from skillgauge.analysis.cues import Cue, Found
from skillgauge.analysis.prose import is_illustration, is_quoted, mentions, unquoted
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import count, shorten
from skillgauge.parse.markdown import Block
from skillgauge.rules.hit import Hit
from skillgauge.rules.workflow._placeholders import ANY, MARKER, SLOT, is_placeholder
from skillgauge.skills.skill import Skill

SEVERITY: Severity = "warning"

_FIX = "write the missing text, or delete the placeholder"
_TOPIC = Cue(r"to-?dos?|fixmes?|placeholders?|lorem|tech(?:nical)? debt", "待办|占位|プレースホルダ|할 일")
_STARTS_CLAUSE = Cue(anywhere=r"(?:\A|[.!?:(\[。：（—]|<!--| -|\n)[\s*_#>-]*\z")
_ENDS_LABEL = Cue(
    anywhere=r"\A(?:[*_]*(?:[:：]|\(\w+\)| [-–—] )|[*_.。]*[ \t]*(?:[)\]）]|-->|\z|\n)| (?:add|write|fill"
    r"|finish|describe|document|fix)\b| ?(?:补充|添加|完善))"
)
_MENTIONED = Cue(
    r"no|not|never|don't|without|avoid|like|such as|remove|placeholders?|comments?|markers?|e\.g|leave|mark"
    r"|flag",
    "不要|禁止|没有|占位|注释|标记|ない|コメント|주석|금지",
)
_ABOUT_THE_SKILL = Cue(
    r"(?:this|the|your) skill|skill[ _-](?:name|description|title)|what (?:this|it) does|instructions", "技能"
)
_TEMPLATE = Cue(
    r"templates?|(?:this|following|output|report) (?:format|structure)|outline|skeleton",
    r"^#* *(?:output|format)|模板|格式|テンプレート|形式|템플릿|형식",
)
_UNDECIDED = Cue(anywhere=r"\b(?:is|are|still) \z")


def check(skill: Skill) -> Iterator[Hit]:
    description = unquoted(skill.description[:2000])
    left = next((found for found in ANY.find_all(description) if _is_left_over(description, found)), None)
    if left:
        yield Hit(
            f'the model is shown the placeholder "{shorten(left.text)}" in this skill\'s description',
            skill.at_value("description"),
            fix=_FIX,
        )
    is_topic = not left and _TOPIC.occurs_in(f"{skill.name} {skill.description}")
    found = [
        found
        for block, found in mentions(skill, ANY)
        if not (is_topic and MARKER.occurs_in(found.text)) and _is_unfinished(skill, block, found)
    ]
    if found:
        more = f" and {count(len(found) - 1, 'other')}" if len(found) > 1 else ""
        yield Hit(
            f'the agent will read the placeholder "{shorten(found[0].text)}"{more} in place of instructions',
            skill.main.at(found[0].start, found[0].end),
            fix=_FIX,
        )


def _is_unfinished(skill: Skill, block: Block, found: Found) -> bool:
    if block.kind == "code" or is_quoted(block, found.start):
        return False
    if block.kind == "row":
        later_cells = [cell.strip() for cell in block.text[:2000].split("|")[2:]]
        return (
            found.text in ("TODO", "FIXME")
            and found.text in later_cells
            and not is_illustration(skill, block)
        )
    if not _is_left_over(block.text, Found(found.start - block.start, found.end - block.start, found.text)):
        return False
    title = block.heading.title if block.heading else ""
    if SLOT.occurs_in(found.text) and not _ABOUT_THE_SKILL.occurs_in(found.text):
        above = skill.main.content[max(skill.frontmatter.body_start, found.start - 50_000) : found.start]
        is_prompt = len(block.text) == len(found.text) or found.text.rstrip("]>} ").lower().endswith("here")
        return is_prompt and not _TEMPLATE.occurs_in(above)
    stands_alone = is_placeholder(block.text) and not block.quoted and not _TEMPLATE.occurs_in(title)
    return (stands_alone and "lorem" not in found.text.lower()) or not is_illustration(skill, block)


def _is_left_over(text: str, found: Found) -> bool:
    before, after = text[max(found.start - 80, 0) : max(found.start, 0)], text[found.end : found.end + 40]
    if _MENTIONED.occurs_in(before.rpartition("\n")[2].rpartition(". ")[2]):
        return False
    if SLOT.occurs_in(found.text):
        return not after.startswith(("(", "["))
    if not MARKER.occurs_in(found.text):
        return True
    if after.startswith((":", "：")) or found.text.endswith(": "):
        return bool(_STARTS_CLAUSE.occurs_in(before) or found.text.isupper())
    if found.text == "TBD" and _UNDECIDED.occurs_in(before):
        return True
    return _STARTS_CLAUSE.occurs_in(before) and _ENDS_LABEL.occurs_in(after)
