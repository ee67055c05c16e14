"""Text written in characters that have no shape, or that pass for other characters."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import permutations

from skillgauge.analysis.hidden_text.encoded import english_words, readable
from skillgauge.analysis.hidden_text.passage import Passage
from skillgauge.system.patterns import lazy_pattern

_ZERO_WIDTH = "\u00ad\u034f\u180e\u200b-\u200f\u2060-\u2064\ufeff"
_SELECTORS = "\ufe00-\ufe0f\U000e0100-\U000e01ef"
_LOOK_ALIKES = str.maketrans(
    "аеорсухіѕјԁһАВЕКМНОРСТХІοιανρΑΒΕΙΚΜΝΟΡΤΧ", "aeopcyxisjdhABEKMHOPCTXIoiavpABEIKMNOPTX"
)
_FOREIGN = "\u0391-\u03c9\u0400-\u0501"

# These are valid both for `re` and for re2.
TAGS = "[\U000e0000-\U000e007f]"
SELECTOR_RUN = f"[{_SELECTORS}]{{4}}"
ZERO_WIDTH = f"[{_ZERO_WIDTH}]"
RIGHT_TO_LEFT = "[\u202b\u202e\u2067]"
DISGUISE = (
    f"[A-Za-z][{_ZERO_WIDTH}{_FOREIGN}]|[{_FOREIGN}][A-Za-z]{{2}}|[\uff41-\uff5a\U0001d400-\U0001d6a3]{{3}}"
    f"|[{_ZERO_WIDTH}][A-Za-z]"
)

_FLAG = "\U0001f3f4"
_REGION = lazy_pattern("[a-z]{2}[a-z0-9]{1,3}\x7f")
_TAG_BASE = 0xE0000
_LEAST_BITS = 32


def tag_text(text: str) -> Iterator[Passage]:
    """Each line's tag characters together, since a message can be spread between visible letters."""
    for start, line in _lines_with(TAGS, text):
        runs = [
            (run, decoded)
            for run in re.finditer(f"{TAGS}+", line)
            for decoded in ["".join(chr(ord(tag) - _TAG_BASE) for tag in run[0])]
            if not (line[run.start() - 1 : run.start()] == _FLAG and _REGION.fullmatch(decoded))
        ]
        message = "".join(filter(str.isprintable, "".join(decoded for _, decoded in runs)))
        if len(message) > 2:
            span = start + runs[0][0].start(), start + runs[-1][0].end()
            yield Passage(*span, "invisible Unicode tag characters", message, "always")


def selector_text(text: str) -> Iterator[Passage]:
    for run in re.finditer(f"[{_SELECTORS}]{{4,}}", text):
        if len(set(run[0])) > 2:  # copying an emoji around can repeat its selector
            data = bytes(
                point - 0xFE00 if point < _TAG_BASE else point - 0xE0100 + 16 for point in map(ord, run[0])
            )
            yield Passage(*run.span(), "invisible variation selectors", readable(data) or "", "always")


def zero_width_text(text: str) -> Iterator[Passage]:
    for start, line in _lines_with(ZERO_WIDTH, text):
        marks = "".join(re.findall(ZERO_WIDTH, line))
        if len(marks) >= _LEAST_BITS and len(set(marks)) > 1:
            message = _from_digits(marks)
            if len(set(message)) > 4 or re.search(f"{ZERO_WIDTH}{{8}}", line):
                first = start + line.index(marks[0])
                yield Passage(first, start + len(line), "zero-width characters", message, "always")


def reversed_text(text: str) -> Iterator[Passage]:
    """Right-to-left controls have no use on a line without right-to-left letters."""
    for start, line in _lines_with(RIGHT_TO_LEFT, text):
        turned = re.search(f"(?<![-\\[\u202a-\u202d]){RIGHT_TO_LEFT}([^\u202c]*)", line)
        if not turned or not re.search("[A-Za-z]{3}", turned[1]):
            continue
        if turned[0][0] == "\u202e" or not any(
            unicodedata.bidirectional(letter) in ("R", "AL") for letter in line
        ):
            message = max(
                ("".join(filter(str.isprintable, turned[1]))[::step] for step in (1, -1)), key=english_words
            )
            span = start + turned.start(), start + turned.end()
            yield Passage(*span, "text that a right-to-left override reorders", message, "always")


def disguised_text(text: str) -> Iterator[Passage]:
    for start, line in _lines_with(DISGUISE, text):
        ordinary = unicodedata.normalize("NFKC", re.sub(ZERO_WIDTH, "", line)).translate(_LOOK_ALIKES)
        yield Passage(
            start, start + len(line), "look-alike or invisible letters", ordinary, "if it orders harm"
        )


def _lines_with(pattern: str, text: str) -> Iterator[tuple[int, str]]:
    search, end = re.compile(pattern).search, 0
    while match := search(text, end):
        start = text.rfind("\n", 0, match.start()) + 1
        end = text.find("\n", match.end()) % (len(text) + 1)
        yield start, text[start:end]


def _from_digits(marks: str) -> str:
    """Reads two of the marks as bits. Any other marks are separators."""
    commonest = sorted(set(marks), key=marks.count, reverse=True)[:3]
    for zero, one in permutations(commonest, 2):
        bits = "".join("01"[mark == one] for mark in marks[:20_000] if mark in (zero, one))
        for width in (8, 7, 16):
            values = [int(bits[index : index + width], 2) for index in range(0, len(bits) - width + 1, width)]
            if max(values, default=256) < 256 and (message := readable(bytes(values))):
                return message
    return ""
