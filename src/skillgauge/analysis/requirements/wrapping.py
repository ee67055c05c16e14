"""Which line breaks end a sentence that has no full stop, and which only wrap it."""

import re
from collections.abc import Iterator
from unicodedata import east_asian_width

_NARROWEST_WRAP = 60  # columns
_QUOTED_SUBJECT = r"[`\"“][^`\"”\n]{1,60}[`\"”](?= (?:is|are|must|should|has|stays|goes) | ?[\u3400-\u9fff])"
_LINE_AND_NEXT_WORD = re.compile(
    rf"(?m)^(.{{1,60}})\n(?=([A-Z]\S{{0,60}}|[\u3400-\u9fff]|{_QUOTED_SUBJECT}))"
)
_UNFINISHED = re.compile(
    r"(?:[,，:：、(（的和与或把将在]|必须|不要|不得|禁止|运行|执行|使用"
    r"|(?i:\b(?:an?|the|your|any|every|and|or|of|to|into|with|from|for|as|than|is|are|be|must|should|not"
    r"|never|always|don't|run|use|read|edit|include|mention|called|named|titled))) ?$"
)


def deliberate_breaks(text: str) -> Iterator[int]:
    """Where a line stops though the next word would have fitted, and could be complete."""
    for found in _LINE_AND_NEXT_WORD.finditer(text):
        line, word = found.groups()
        if _width(f"{line} {word}") <= _NARROWEST_WRAP and not _UNFINISHED.search(line):
            yield found.end()


def _width(text: str) -> int:
    return sum(2 if east_asian_width(character) in "WF" else 1 for character in text)
