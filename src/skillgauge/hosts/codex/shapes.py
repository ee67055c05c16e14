"""Types YAML as Codex's parser does: by the shape that it expects, not by what a value looks like.

So `007` is text where text is expected, `no` is never a boolean, and nothing under an unknown key is checked.
"""

from collections.abc import Mapping
from typing import Literal, TypeAlias

import yaml
from msgspec import Struct
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from skillgauge.parse.yaml_nodes import Value, YamlError, compose, scalar_value
from skillgauge.system.patterns import lazy_pattern

# Unicode's White_Space without the newline. Python's own `split` and `strip` take four more characters.
SPACES = "\t\v\f\r \x85\xa0\u1680\u2028\u2029\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
_SPACE_RUN = lazy_pattern(f"[\n{SPACES}]+")
_YAML_BREAK = lazy_pattern("[\n\r\x85\u2028\u2029]")
_NULLS = ("", "~", "null", "Null", "NULL")
_BOOLEANS = ("true", "True", "TRUE", "false", "False", "FALSE")
_CORE_TAG = "tag:yaml.org,2002:"
_UNTAGGED = f"{_CORE_TAG}str"

Scalar = Literal["text", "boolean", "port"]
Shape: TypeAlias = "Scalar | Choice | ListOf | Record"


class Choice(Struct, frozen=True):
    words: tuple[str, ...]


class ListOf(Struct, frozen=True):
    item: Shape


class Record(Struct, frozen=True):
    fields: Mapping[str, Shape]
    nullable: bool = True


class ShapeError(YamlError):
    """Valid YAML of the wrong shape. `field` is the dotted key, or empty for the whole document."""

    def __init__(self, field: str, fault: str, node: Node) -> None:
        super().__init__(f"`{field}` {fault}" if field else f"it {fault}", line_of(node))
        self.field = field


def load(text: str, shape: Record, max_depth: int) -> dict[str, Node]:
    """The top-level keys of a document of this shape. Raises YamlError, with a line counted in newlines."""
    # This parser counts a byte-order mark as a column, so the first key no longer lines up with the others.
    is_marked = text.startswith("\ufeff")
    try:
        node = compose(f" {text[1:]}" if is_marked else text, max_depth)
        if node is not None:
            _check(node, shape, "", node, set())
    except YamlError as error:
        if is_marked and "document start" in error.problem:
            raise YamlError("its byte-order mark puts the first line out of step with the rest") from error
        error.line = _true_line(text, error)
        raise
    return members(node)


def _true_line(text: str, error: YamlError) -> int:
    line, cause = error.line, error.__cause__
    if isinstance(cause, yaml.reader.ReaderError):
        return line
    # An unclosed quote or bracket, or a line with no colon, is noticed only further down.
    context = getattr(cause, "context", None) or ""
    if isinstance(cause, yaml.MarkedYAMLError):
        unfinished = "simple key" in context or "flow" in context or "end of stream" in error.problem
        mark = (cause.context_mark if unfinished else None) or cause.problem_mark or cause.context_mark
        line = mark.line + 1 if mark else line
    # YAML also ends a line at a few characters that editors do not.
    breaks = "".join(_YAML_BREAK.findall(text.replace("\r\n", "\n")))
    return 1 + breaks.count("\n", 0, line - 1)


def _check(node: Node, shape: Shape, field: str, key: Node, seen: set[tuple[int, int]]) -> None:
    if isinstance(shape, Record):
        # Aliases can repeat one large record many times over.
        if (id(node), id(shape)) not in seen and not (field and shape.nullable and is_null(node)):
            seen.add((id(node), id(shape)))
            _check_record(node, shape, field, key, seen)
    elif isinstance(shape, ListOf):
        if not isinstance(node, SequenceNode) and not _is_empty(node):
            raise ShapeError(field, f"is {_kind(node)}, not a list", key)
        for item in node.value:
            _check(item, shape.item, field, item, seen)
    elif fault := _scalar_fault(node, shape):
        raise ShapeError(field, fault, key)


def _check_record(node: Node, shape: Record, field: str, key: Node, seen: set[tuple[int, int]]) -> None:
    if not isinstance(node, MappingNode) and not _is_empty(node):
        raise ShapeError(field, f"is {_kind(node)}, not a map", key)
    names: set[str] = set()
    for name, value in node.value:
        if not isinstance(name, ScalarNode):
            raise ShapeError(field, f"has {_kind(name)} as a key", name)
        if name.value in shape.fields:
            inner = f"{field}.{name.value}" if field else name.value
            if name.value in names:
                raise ShapeError(inner, "is given twice", name)
            names.add(name.value)
            _check(value, shape.fields[name.value], inner, name, seen)


def _scalar_fault(node: Node, shape: Scalar | Choice) -> str | None:
    if isinstance(shape, Choice):
        choices = ", ".join(choice for choice in shape.words if choice.islower())
        return None if node.value in shape.words else f"holds something other than {choices}"
    if shape == "boolean":
        fits = isinstance(node, ScalarNode) and not node.style and node.value in _BOOLEANS
        return None if fits or is_null(node) else "is not an unquoted `true` or `false`"
    if not isinstance(node, ScalarNode):
        return f"is {_kind(node)}, not {'text' if shape == 'text' else 'a number'}"
    if shape == "port":
        return None if is_null(node) or _is_port(scalar_value(node)) else "is not a port number"
    return (
        "is tagged as null" if node.tag == f"{_CORE_TAG}null" and not (node.style or is_null(node)) else None
    )


def _is_port(value: Value) -> bool:
    return type(value) is int and 0 <= value < 2**16


def _is_empty(node: Node) -> bool:
    return isinstance(node, ScalarNode) and not node.value and not node.style


def _kind(node: Node) -> str:
    if isinstance(node, ScalarNode):
        return "null" if is_null(node) else "text"
    return "a list" if isinstance(node, SequenceNode) else "a map"


def is_null(node: Node) -> bool:
    is_plain = isinstance(node, ScalarNode) and not node.style
    return is_plain and node.value in _NULLS and node.tag in (_UNTAGGED, f"{_CORE_TAG}null")


def members(node: Node | None) -> dict[str, Node]:
    """A map's values by key; empty for anything else."""
    pairs = node.value if isinstance(node, MappingNode) else ()
    return {key.value: value for key, value in pairs if isinstance(key, ScalarNode)}


def items(node: Node | None) -> list[Node]:
    return node.value if isinstance(node, SequenceNode) else []


def text_of(node: Node | None) -> str:
    """A scalar as Codex keeps it, on one line; empty for null or anything else."""
    return one_line(node.value) if isinstance(node, ScalarNode) and not is_null(node) else ""


def one_line(text: str) -> str:
    if text.isprintable():
        return " ".join(text.split()) if "  " in text else text.strip()
    return _SPACE_RUN.sub(" ", text).strip(" ")


def line_of(node: Node) -> int:
    return int(node.start_mark.line) + 1
