"""The closed vocabulary of checks. They are data, so nothing in a skill or a judge's answer ever runs."""

from types import UnionType
from typing import Literal, TypeAlias

from msgspec import Struct

Source = Literal["output", "document", "reply", "file", "commit"]
Part = Literal["all", "prose", "code", "title"]
Unit = Literal[
    "words",
    "characters",
    "lines",
    "sentences",
    "paragraphs",
    "items",
    "bullets",
    "numbered",
    "checkboxes",
    "nested",
    "headings",
    "tables",
    "rows",
    "blocks",
    "quotes",
    "emoji",
    "emails",
    "urls",
    "bold",
    "italics",
    "questions",
]
Each = Literal["sentence", "paragraph", "item", "line", "heading"]
Verdict = Literal["PASS", "FAIL", "UNKNOWN"]


class Scope(Struct, frozen=True):
    """The text that a check is about."""

    source: Source = "output"
    path: str = ""  # of the file; for "output" and "document", where the skill says to save its work
    section: str = ""
    part: Part = "all"  # "title" is the first line


class _Check(Struct, frozen=True, tag_field="check", tag=str.lower):
    pass


class Contains(_Check, frozen=True):
    text: str
    at: Literal["anywhere", "start", "end"] = "anywhere"
    scope: Scope = Scope()


class Matches(_Check, frozen=True):
    pattern: str  # RE2
    each: Each | None = None
    scope: Scope = Scope()


class Count(_Check, frozen=True):
    unit: Unit
    least: int = 0
    most: int | None = None
    each: Each | None = None
    scope: Scope = Scope()


class Headings(_Check, frozen=True):
    titles: tuple[str, ...]  # one that starts with "#" marks asks for that level
    place: Literal["anywhere", "ordered", "first", "last"] = "anywhere"
    only: bool = False  # no other section beside them
    scope: Scope = Scope()


class Table(_Check, frozen=True):
    columns: tuple[str, ...]
    scope: Scope = Scope()


class CodeBlock(_Check, frozen=True):
    language: str  # "*" asks every block to name one
    scope: Scope = Scope()


class Json(_Check, frozen=True):
    keys: tuple[str, ...] = ()
    shape: Literal["value", "object", "array"] = "value"
    alone: bool = False  # no text around it
    only: bool = False  # no other keys
    scope: Scope = Scope()


class Field(_Check, frozen=True):
    """A JSON key, or a "Name: value" line, has one of these values."""

    name: str
    values: tuple[str, ...]
    scope: Scope = Scope()


class Did(_Check, frozen=True):
    """An act. The target is a command, a path or a tool's name, in which `*` stands for anything.

    A path that starts with `!` is any path outside it, or outside all of several joined by `|`.
    """

    verb: Literal["ran", "read", "wrote", "changed", "deleted", "used"]
    target: str
    without: str = ""  # for a command: only a run that lacks these arguments counts


class Order(_Check, frozen=True):
    """`act` comes before the first `anchor`, or after the last. With no anchor, nothing is owed."""

    act: Did
    relation: Literal["before", "after"]
    anchor: Did


class Asked(_Check, frozen=True):
    """The user's request holds this text."""

    text: str


class Unchecked(_Check, frozen=True):
    """A part of a rule that no check covers. It keeps the rest from passing for the whole."""

    text: str


class Not(_Check, frozen=True):
    inner: "Check"


class All(_Check, frozen=True):
    parts: "tuple[Check, ...]"


class AnyOf(_Check, frozen=True):
    parts: "tuple[Check, ...]"


class When(_Check, frozen=True):
    condition: "Check"
    then: "Check"


TextCheck: TypeAlias = Contains | Matches | Count | Headings | Table | CodeBlock | Json | Field
Check: TypeAlias = TextCheck | Did | Order | Asked | Unchecked | Not | All | AnyOf | When


class Outcome(Struct, frozen=True):
    verdict: Verdict
    evidence: str  # one line, with secrets masked; for UNKNOWN, the reason
    row: int = 0  # the line of the transcript, where one act decides it


class Refusal(Struct, frozen=True):
    """Why a sentence has no check."""

    reason: str


def all_of(*parts: Check) -> Check:
    flat = [inner for part in parts for inner in (part.parts if isinstance(part, All) else (part,))]
    unique = tuple(dict.fromkeys(flat))
    return unique[0] if len(unique) == 1 else All(unique)


def any_of(*parts: Check) -> Check:
    flat = [inner for part in parts for inner in (part.parts if isinstance(part, AnyOf) else (part,))]
    unique = tuple(dict.fromkeys(flat))
    return unique[0] if len(unique) == 1 else AnyOf(unique)


def leaves(check: Check) -> list[Check]:
    """The checks that `check` is put together from."""
    match check:
        case All(parts) | AnyOf(parts):
            return [leaf for part in parts for leaf in leaves(part)]
        case Not(inner):
            return leaves(inner)
        case When(condition, then):
            return [*leaves(condition), *leaves(then)]
    return [check]


def is_made_of(check: Check, kind: type | UnionType) -> bool:
    return all(isinstance(leaf, kind) for leaf in leaves(check))


def is_complete(check: Check) -> bool:
    """Whether it covers the whole of its rule."""
    return not any(isinstance(leaf, Unchecked) for leaf in leaves(check))
