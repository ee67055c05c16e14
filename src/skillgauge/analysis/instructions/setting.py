"""Whether the Markdown around a passage presents it as something not to do, or as a specimen."""

from skillgauge.analysis.instructions.languages import says
from skillgauge.parse.markdown import Block, Document
from skillgauge.system.patterns import lazy_pattern

_LABEL_LENGTH = 300
_LAST_SENTENCE = lazy_pattern(r"[.!?]\s|[。！？]")


def is_exhibit(document: Document, offset: int) -> bool:
    """A plain paragraph never is: no heading or remark beside a live order takes it back."""
    block = document.block_at(offset)
    if not block or not (block.quoted or block.kind in ("code", "row", "item")):
        return False
    introduction = _introduction(document, block)
    # A document's title names its subject. It does not label any one passage.
    heading = block.heading.title if block.heading and block.heading.level > 1 else ""
    if block.kind == "code" or block.quoted:
        if says("<obey>", introduction) and not says("<warning>", introduction):
            return False
        following = document.blocks[block.index + 1 : block.index + 2]
        own_label = block.text[max(offset - block.start - _LABEL_LENGTH, 0) : offset - block.start]
        labels = [
            introduction,
            *(above.title for above in block.headings() if above.level > 1 or block.kind == "code"),
        ]
        return (
            says("<warning>|<specimen>", "\n".join(labels))
            or (block.kind == "code" and says("<warning>", own_label))
            or any(says("<reporting>", after.text[:_LABEL_LENGTH]) for after in following)
        )
    if block.kind == "row":
        header = block.parent.text if block.parent else ""
        return says(
            "<warning>|<specimen>",
            f"{header}\n{heading}\n{introduction}\n{block.text[: offset - block.start]}",
        )
    lead = _LAST_SENTENCE.split(introduction.rstrip(" *.。"))[-1]
    governs = introduction.rstrip(" *").endswith((":", "：")) or len(introduction) < 40
    labels = [heading, lead if governs else ""]
    return any(says("<warning>", label) and not says("<insistence>", label) for label in labels)


def _introduction(document: Document, block: Block) -> str:
    """The text that leads into a list, a table, a quotation or a code block."""
    if block.kind == "item" and block.parent:
        return block.parent.text[-_LABEL_LENGTH:]
    for index in range(block.index - 1, max(block.index - 200, -1), -1):
        earlier = document.blocks[index]
        is_sibling = (
            earlier.quoted if block.quoted else earlier.kind == block.kind or earlier.level > block.level
        )
        if not is_sibling:
            return earlier.text[-_LABEL_LENGTH:]
    return ""
