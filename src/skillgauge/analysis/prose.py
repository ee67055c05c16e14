"""The body as an agent reads it: its sections, and the prose in them."""

from collections.abc import Iterator
from itertools import islice

from skillgauge.analysis.cues import Cue, Found
from skillgauge.analysis.language import language_of, sentences
from skillgauge.parse.markdown import Block
from skillgauge.skills.memo import once
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

PROSE_KINDS = ("paragraph", "item")

_SAMPLED_BLOCKS = 40
_MOST_MENTIONS = 2000
_LONGEST_SENTENCE = 400
_ILLUSTRATION = Cue(
    r"examples?|samples?|templates?|format|anti-?patterns?|bad|wrong|mistakes|red flags|avoid|instead of",
    "示例|範例|例子|模板|格式|反模式|反例|テンプレート|フォーマット|アンチパターン|例$|예시|예제|템플릿|형식"
    "|안티 ?패턴",
)
_CODE_SPAN = lazy_pattern(r"`[^`\n]{1,300}`")
_QUOTED = lazy_pattern(
    r"`[^`\n]{1,300}`|\"[^\"\n]{1,300}\"|“[^”\n]{1,300}”|「[^」\n]{1,300}」|\B'[^'\n]{1,300}'\B"
)


@once
def is_readable(skill: Skill) -> bool:
    """The body is in a language that the heuristics read."""
    prose = [block.text for block in skill.body.blocks[:_SAMPLED_BLOCKS] if block.kind != "code"]
    return language_of(_CODE_SPAN.sub("", " ".join(prose)[:1500]) or skill.description) != "other"


def mentions(skill: Skill, cue: Cue) -> Iterator[tuple[Block, Found]]:
    """Where a cue occurs in the body, with offsets into the whole file."""
    base = skill.frontmatter.body_start
    for start, end, text in islice(cue.find_all(skill.body_text, skill.body_utf8), _MOST_MENTIONS):
        if block := skill.body.block_at(base + end - 1):
            yield block, Found(base + start, base + end, text)


@once
def _section_ends(skill: Skill) -> dict[int, int]:
    ends: dict[int, int] = {}
    above: list[Block] = []
    for block in skill.body.blocks:
        if block.kind == "heading":
            while above and above[-1].level >= block.level:
                ends[above.pop().index] = block.index
            above.append(block)
    return ends


def section(skill: Skill, heading: Block) -> list[Block]:
    """A heading and everything under it, subsections included."""
    return skill.body.blocks[heading.index : _section_ends(skill).get(heading.index)]


def sections_over(skill: Skill, characters: int) -> list[Block]:
    """The headings with at least so much under them."""
    blocks, ends = skill.body.blocks, _section_ends(skill)
    return [
        block
        for block in blocks
        if block.kind == "heading" and blocks[ends.get(block.index, 0) - 1].end - block.start >= characters
    ]


def lead_in(skill: Skill, block: Block) -> str:
    return skill.body.lead_in(block)


def unquoted(text: str) -> str:
    """The text with code spans and quotations blanked out, because they mention and do not instruct."""
    return _QUOTED.sub(lambda quote: "_" * len(quote[0]), text)


def is_quoted(block: Block, offset: int) -> bool:
    first = max(offset - block.start - 300, 0)
    first = max(first, block.text.rfind("\n", first, offset - block.start) + 1)
    position = offset - block.start - first
    nearby = _QUOTED.finditer(block.text[first : first + 900])
    return any(quote.start() <= position < quote.end() for quote in nearby)


def sentence_at(block: Block, offset: int) -> Found:
    """The sentence of a block that holds a position in the file."""
    first = max(offset - block.start - _LONGEST_SENTENCE, 0)
    found = Found(offset, offset, "")
    for start, text in sentences(block.text[first : first + 2 * _LONGEST_SENTENCE]):
        start += block.start + first
        if start > offset:
            break
        found = Found(start, start + len(text), text)
    return found


def is_illustration(skill: Skill, block: Block) -> bool:
    """The block shows a sample, a template or what not to do, and so is not itself an instruction."""
    titles = [heading.title[:200] for heading in block.headings() if heading.level > 1]
    introduction = lead_in(skill, block)[-120:]
    return block.quoted or _ILLUSTRATION.occurs_in("\n".join([*titles, introduction]))


def token_estimate(text: str, utf8: bytes | None = None) -> int:
    """About four ASCII characters make a token; in Chinese, Japanese and Korean, about one character does."""
    extra_bytes = 0 if text.isascii() else len(utf8 or text.encode("utf-8", "replace")) - len(text)
    return (len(text) + extra_bytes * 3 // 2) // 4
