"""One text as Markdown: its sections, prose and code."""

import re
import unicodedata
from functools import cached_property

from msgspec import Struct

from skillgauge.analysis.checks.paths import PLACEHOLDER, fits
from skillgauge.model.check import Each, Part
from skillgauge.parse.markdown import Block, parse_markdown

_WRAPPED = re.compile(r"\s*+(`{3,9})(?:markdown|md)\n(.*)\n\1\s*+", re.DOTALL)
_FRONTMATTER = re.compile(r"---\n\w[\w-]{0,60}:.{0,4000}?\n---\n", re.DOTALL)
_LABEL = re.compile(
    r"(?m)^(?:\d{1,2}\. |[-*] )?(?:(?:\*\*|__)([^*\n]{1,60}?)(?:\*\*|__)"
    r"(?:[:：]|[ \t]*$|(?<=[:：.]\*\*)| [—–-])"
    r"|【([^】\n]{1,30})】|([^\W\d][^\n:：.。,，|`]{0,40})[:：](?!//))"
)
_NUMBERING = re.compile(
    r"^(?:\d{1,2}(?:\.\d{1,2})*[.)、]?\s|\d{1,2}[.)、]|[一二三四五六七八九十]{1,2}[、.])\s*"
)
_MARKUP = re.compile(
    r"(?m)^[ \t]{0,20}(?:#{1,6} |> ?|[-*+•] (?:\[[ xX]\] )?|\d{1,3}[.)] )"
    r"|\]\([^()\s]{0,500}\)|\*{1,3}|`|\[|\|"
)
_SENTENCE_END = re.compile(r"""[.!?]["”’)*]{0,3}\s++(?![a-z])|[。！？][”」）]?""")
_ABBREVIATION = re.compile(r"(?:\b(?:e\.g|i\.e|vs|Mr|Mrs|Ms|Dr|St|No|approx|[A-Z]))$")
_CODE_SPAN = re.compile(r"`[^`\n]{1,500}`")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_LABEL_LEVEL = 7
_TITLE_NAMES = ("title", "headline", "标题", "题目", "文章名")


class Title(Struct, frozen=True):
    """A heading, or a line that serves as one, such as "**Risks**"."""

    text: str
    level: int
    start: int
    end: int

    @property
    def is_heading(self) -> bool:
        return self.level < _LABEL_LEVEL

    def fits(self, wanted: str) -> bool | None:
        """None for a title that only comes close, such as "Summary of changes" for "Summary"."""
        level = len(wanted) - len(wanted.lstrip("#"))
        if level and level != self.level:
            return False
        name, own = plain_title(PLACEHOLDER.sub("\0", wanted)).replace("\0", "*"), plain_title(self.text)
        if fits(name, own) or fits(name, re.split(r"[:：(（]| [—–-] ", own)[0].strip()):
            return True
        name = name.strip("*:： ").removesuffix("s")
        return None if name and self.is_heading and name in own else False


def plain_title(title: str) -> str:
    kept = "".join(c for c in title if unicodedata.category(c) not in ("So", "Mn", "Cf") and c not in "*`")
    name = _NUMBERING.sub("", kept.strip("#_ \t")).strip(" :：.【】").replace(" & ", " and ")
    return " ".join(name.replace("’", "'").casefold().split())


def without_markup(text: str) -> str:
    return _MARKUP.sub("", text)


def cells(row: Block) -> list[str]:
    return [cell.strip() for cell in _CELL_EDGE.split(row.text.strip().strip("|"))]


def sentences_of(text: str) -> list[str]:
    found, start = [], 0
    for end in _SENTENCE_END.finditer(text):
        if not _ABBREVIATION.search(text[max(end.start() - 8, 0) : end.start()]):
            found.append(text[start : end.end()].strip())
            start = end.end()
    return [sentence for sentence in (*found, text[start:].strip()) if any(map(str.isalnum, sentence))]


class Page:
    def __init__(self, text: str, *, is_code: bool = False) -> None:
        self.source = text.replace("\r\n", "\n").encode("utf-8", "replace").decode()
        wrapped = _WRAPPED.fullmatch(self.source)
        self.text = wrapped[2] if wrapped else self.source
        self.is_code = is_code

    @cached_property
    def body_start(self) -> int:
        return frontmatter.end() if (frontmatter := _FRONTMATTER.match(self.text)) else 0

    @cached_property
    def blocks(self) -> list[Block]:
        return [] if self.is_code else parse_markdown(self.text, self.body_start).blocks

    def of_kind(self, *kinds: str) -> list[Block]:
        return [block for block in self.blocks if block.kind in kinds]

    @cached_property
    def prose(self) -> str:
        """The text with its code blanked out."""
        kept: list[str] = []
        position = 0
        for block in self.of_kind("code"):
            kept += self.text[position : block.start], " " * len(block.text[:-1]), block.text[-1:]
            position = block.end
        text = "".join([*kept, self.text[position:]])
        return "" if self.is_code else _CODE_SPAN.sub(lambda span: "`" * len(span[0]), text)

    @cached_property
    def titles(self) -> list[Title]:
        titles = [
            Title(block.title, block.level, block.start, block.end) for block in self.of_kind("heading")
        ]
        for label in _LABEL.finditer(self.prose):
            titles.append(Title(label[1] or label[2] or label[3], _LABEL_LEVEL, *label.span()))
        return sorted(titles, key=lambda title: title.start)

    def section(self, name: str) -> "Page | None":
        found = [title for title in self.titles if title.fits(name)]
        if not found:
            headings = self.of_kind("heading")
            is_title = name.casefold() in _TITLE_NAMES and headings and headings[0] is self.blocks[0]
            return Page(headings[0].title) if is_title else None
        title = min(found, key=lambda title: not title.is_heading)
        ends = (it.start for it in self.titles if it.start > title.start and it.level <= title.level)
        body = self.text[title.end : next(ends, None)].strip(":： \n")
        is_inline = not title.is_heading and self.text[title.end :].partition("\n")[0].strip(":： ")
        return Page(body.partition("\n\n")[0] if is_inline else body)

    def part(self, part: Part) -> "Page":
        if part == "title":
            return Page(self.text[self.body_start :].strip().partition("\n")[0].lstrip("# "))
        if part == "code" and not self.is_code:
            return Page("\n".join(block.text for block in self.of_kind("code")), is_code=True)
        return Page(self.prose) if part == "prose" else self

    def each(self, each: Each) -> list[str]:
        if each == "line":
            return [line for line in self.text.split("\n") if line.strip()]
        if each == "sentence":
            return [it for block in self.of_kind("paragraph", "item") for it in sentences_of(block.text)]
        return [block.title if each == "heading" else block.text for block in self.of_kind(each)]
