"""Markdown as a flat list of blocks, with the code spans and links inside them.

This is the only module that knows pyromark. Offsets are characters into the whole file.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from operator import attrgetter
from typing import Any, Literal

import pyromark
from msgspec import Struct

from skillgauge.system.patterns import lazy_pattern

BlockKind = Literal["heading", "paragraph", "item", "row", "code", "html"]

_OPTIONS = pyromark.Options.ENABLE_TABLES
_BOLD = lazy_pattern(r"\*\*(?<!\*\*\*)(?!\*)")
_LONGEST_LIST = 30
_START = attrgetter("start")
_INSIDE_A_BLOCK = frozenset(("Strong", "Emphasis", "Link", "Image", "TableCell"))


class Block(Struct, eq=False):
    """A leaf of the document. An "item" is a list item's first paragraph, without what nests below it."""

    kind: BlockKind
    start: int
    end: int
    index: int = 0  # in `Document.blocks`
    text: str = ""  # the source; for code, what is between the fences
    level: int = 0  # a heading's level, or else how many lists the block is inside
    number: int | None = None  # of an item in an ordered list
    info: str | None = None  # what follows an opening fence; None for indented code
    quoted: bool = False
    parent: "Block | None" = None  # the item that this block nests below, or a row's header row
    heading: "Block | None" = None  # the section's heading; for a heading, the next higher one

    @property
    def language(self) -> str:
        return self.info.split(None, 1)[0].lower() if self.info else ""

    @property
    def title(self) -> str:
        """A heading's text without its marks."""
        return self.text.split("\n", 1)[0].strip().strip("#").strip()

    def headings(self) -> Iterator["Block"]:
        """The headings above this block, nearest first."""
        heading = self.heading
        while heading:
            yield heading
            heading = heading.heading


class Inline(Struct, eq=False):
    value: str  # a code span's content, a link's destination, or raw HTML
    start: int
    end: int
    block: Block


class Document(Struct, frozen=True, eq=False):
    blocks: list[Block]
    code_spans: list[Inline]
    links: list[Inline]  # images too
    inline_html: list[Inline]

    def block_at(self, offset: int) -> Block | None:
        index = bisect_right(self.blocks, offset, key=_START) - 1
        return self.blocks[index] if index >= 0 and offset < self.blocks[index].end else None

    def lead_in(self, block: Block) -> str:
        """The paragraph or item that introduces a list or a code block, if there is one."""
        if block.parent:
            return block.parent.text
        for earlier in reversed(self.blocks[max(block.index - _LONGEST_LIST, 0) : block.index]):
            if earlier.kind == "paragraph" and not earlier.level:
                return earlier.text
            if not (earlier.level and block.level) or earlier.kind == "heading":
                break
        return ""


def parse_markdown(content: str, start: int = 0) -> Document:
    """Parse `content[start:]`."""
    masked = _masked(content, start)
    builder = _Builder()
    builder.read(pyromark.events_with_range(masked, options=_OPTIONS))
    for block in builder.blocks:
        block.text = content[block.start : block.end]
    for inline in (*builder.code_spans, *builder.links, *builder.inline_html):
        if "?" in inline.value or "%" in inline.value:
            first = masked.rfind(inline.value, inline.start, inline.end)
            whole = content[inline.start : inline.end]
            inline.value = content[first : first + len(inline.value)] if first >= 0 else whole.strip("` ")
    return Document(builder.blocks, builder.code_spans, builder.links, builder.inline_html)


def _masked(content: str, start: int) -> str:
    """Text with the same structure and one byte for each character, since pyromark counts bytes.

    What comes before `start` becomes a blank line. Bold marks, a third of all events, become plain text.
    """
    source = content[start:].encode("ascii", "replace").decode().replace("<?", "<%")
    return "\n".rjust(start)[:start] + _BOLD.sub("%%", source)


class _Builder:
    def __init__(self) -> None:
        self.blocks: list[Block] = []
        self.code_spans: list[Inline] = []
        self.links: list[Inline] = []
        self.inline_html: list[Inline] = []
        self._open: Block | None = None  # the block that inline content belongs to
        self._heading: Block | None = None
        self._header_row: Block | None = None
        self._items: list[Block] = []
        self._next_numbers: list[int | None] = []
        self._quotes = 0

    def read(self, events: Iterable[tuple[Any, Any]]) -> None:
        """The commonest events are tested first, and without a call: this loop sees every word."""
        for event, extent in events:
            if "Text" in event:
                block = self._open or self._add("paragraph", 0, 0)
                if block.start == block.end:
                    block.start, block.end = extent["start"], extent["end"]
                elif extent["end"] > block.end:
                    block.end = extent["end"]
            elif "End" in event:
                self._close(event["End"])
            elif "Start" in event:
                tag = event["Start"]
                if tag == "Item":
                    self._start_item(extent["start"])
                elif tag != "TableCell":
                    self._start(tag, extent["start"], extent["end"])
            elif "Code" in event:
                self.code_spans.append(self._inline(event["Code"], extent["start"], extent["end"]))
            elif "InlineHtml" in event:
                self.inline_html.append(self._inline(event["InlineHtml"], extent["start"], extent["end"]))
            elif not isinstance(event, str):
                self._cover(extent["start"], extent["end"])

    def _inline(self, value: str, start: int, end: int) -> Inline:
        return Inline(value, start, end, self._cover(start, end))

    def _cover(self, start: int, end: int) -> Block:
        """Stretch the open block over inline content. Items and code blocks have no extent until then."""
        block = self._open or self._add("paragraph", start, end)
        if block.start == block.end:
            block.start, block.end = start, end
        elif end > block.end:
            block.end = end
        return block

    def _add(self, kind: BlockKind, start: int, end: int) -> Block:
        level, quoted = len(self._next_numbers), self._quotes > 0
        parent = self._items[-1] if self._items else None
        # By position, since keywords and later assignments take twice as long.
        block = Block(
            kind, start, end, len(self.blocks), "", level, None, None, quoted, parent, self._heading
        )
        self._open = block
        self.blocks.append(block)
        return block

    def _start(self, tag: Any, start: int, end: int) -> None:
        """A tag is a name, or a mapping from its name to its details."""
        if not isinstance(tag, str):
            self._start_detailed(tag, start, end)
        elif tag == "Paragraph":
            if not (self._open and self._open.start == self._open.end):
                self._add("paragraph", start, start)
        elif tag == "TableRow":
            self._add("row", start, end).parent = self._header_row
        elif tag == "TableHead":
            self._header_row = self._add("row", start, end)
        elif tag == "HtmlBlock":
            self._add("html", start, end)
        elif tag in ("Strong", "Emphasis"):
            self._cover(start, end)

    def _start_detailed(self, tag: dict[str, Any], start: int, end: int) -> None:
        if "Heading" in tag:
            self._start_heading(int(tag["Heading"]["level"][1]), start, end)
        elif "List" in tag:
            self._open = None
            self._next_numbers.append(tag["List"])
        elif style := tag.get("CodeBlock"):
            self._add("code", start, start).info = None if style == "Indented" else style["Fenced"].strip()
        elif link := tag.get("Link") or tag.get("Image"):
            self.links.append(self._inline(link["dest_url"], start, end))
        elif "BlockQuote" in tag:
            self._open = None
            self._quotes += 1

    def _start_item(self, start: int) -> None:
        item = self._add("item", start, start)
        if (number := self._next_numbers[-1]) is not None:
            item.number, self._next_numbers[-1] = number, number + 1
        self._items.append(item)

    def _start_heading(self, level: int, start: int, end: int) -> None:
        while self._heading and self._heading.level >= level:
            self._heading = self._heading.heading
        self._heading = self._add("heading", start, end)
        self._heading.level = level

    def _close(self, tag: Any) -> None:
        if isinstance(tag, str):
            if tag in _INSIDE_A_BLOCK:
                return
            if tag == "Item":
                self._items.pop()
        elif "List" in tag:
            self._next_numbers.pop()
        elif "BlockQuote" in tag:
            self._quotes -= 1
        self._open = None
