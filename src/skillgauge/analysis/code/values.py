"""Values as text with holes.

What cannot be known from the source is one private-use character, which stands for a Mark: where the unknown
part came from. Joining, formatting and handing text to another interpreter then carry its origins along.
"""

from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from skillgauge.parse.scripts.trees import TooComplexError
from skillgauge.system.patterns import lazy_pattern

UNKNOWN = "\U000f0000"
ITEM = "\U000f0001"  # between the items of a list or mapping
KEY = "\U000f0002"  # between a key and its value
NAMED = "\U000f0003"  # before the dotted name of a module or function
FIRST_MARK, LAST_MARK = 0xF0010, 0xFFFFD

RESERVED = lazy_pattern("[\U000f0000-\U000ffffd]")
MARKED = lazy_pattern("[\U000f0010-\U000ffffd]")
_HOLES = lazy_pattern("[\U000f0000-\U000ffffd]+")
_MOST_CHOICES = 16
_LONGEST_VALUE = 4_000_000

MarkKind: TypeAlias = Literal[
    "variable",  # detail: its name
    "environment",  # all of it
    "secret",  # detail: the sensitive file, or the command that prints a credential
    "entry",  # one value picked out of such a file
    "names",  # of all the environment variables
    "download",  # detail: the host
    "decoded",
    "input",  # arguments and standard input
    "connection",  # an HTTP client or request; detail: its address
    "socket",
    "shell",  # a shell process that reads commands from its input
    "handle",  # a file open for writing; detail: its path
    "archive",  # the same, for an archive
    "skipped",  # what was written to a file, and not worked out
]


class Mark(NamedTuple):
    kind: MarkKind
    detail: str = ""


Value: TypeAlias = tuple[str, ...]  # what an expression may be
NOTHING: Value = (UNKNOWN,)


def blur(*texts: str) -> str:
    """Something unknown that is made from `texts`."""
    whole = "".join(texts)
    return UNKNOWN if whole.isascii() else "".join(dict.fromkeys(MARKED.findall(whole))) or UNKNOWN


def is_hole(text: str) -> bool:
    return bool(_HOLES.fullmatch(text))


def readable(text: str) -> str:
    return text if text.isascii() else _HOLES.sub("…", text.replace(ITEM, " ").replace(KEY, ": "))


def choose(texts: Iterable[str]) -> Value:
    """Choices past the limit lose their text but keep their marks."""
    distinct = tuple(dict.fromkeys(texts))
    if len(distinct) > _MOST_CHOICES:
        return (*distinct[: _MOST_CHOICES - 1], blur(*distinct[_MOST_CHOICES - 1 :]))
    return distinct or NOTHING


def combine(values: Iterable[Value], separator: str = "") -> Value:
    whole: Value | None = None
    for value in values:
        if whole is None:
            whole = value
        elif sum(map(len, whole)) * len(value) + sum(map(len, value)) * len(whole) > _LONGEST_VALUE:
            raise TooComplexError("builds text too long to follow")
        elif len(whole) == len(value) == 1:
            whole = (whole[0] + separator + value[0],)
        else:
            whole = choose([f"{left}{separator}{right}" for left in whole for right in value])
    return whole or ("",)


def items_of(value: Value) -> Value:
    return choose(item.rpartition(KEY)[2] for text in value for item in text.split(ITEM))


def fields_of(text: str) -> dict[str, str]:
    return {key: value for key, found, value in (item.partition(KEY) for item in text.split(ITEM)) if found}
