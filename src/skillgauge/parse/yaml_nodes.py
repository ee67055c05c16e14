"""Bounded YAML parsing that keeps positions.

`yaml.load` is never used: it follows YAML 1.1, where `no` is false, and builds arbitrary tagged values.
"""

from functools import lru_cache
from typing import TypeAlias

import yaml
from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.system.patterns import lazy_pattern

Value: TypeAlias = "str | int | float | bool | list[Value] | dict[str, Value] | None"

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_MOST_VALUES = 200_000
_WORDS: dict[str, Value] = {
    **dict.fromkeys(("", "~", "null", "Null", "NULL")),
    **dict.fromkeys(("true", "True", "TRUE"), True),
    **dict.fromkeys(("false", "False", "FALSE"), False),
}
_LINE_BREAK = lazy_pattern(r"\r\n?|\n")
_INTEGER = lazy_pattern(r"[-+]?[0-9]{1,100}")
_PREFIXED_INTEGER = lazy_pattern(r"0o[0-7]{1,100}|0x[0-9a-fA-F]{1,100}")
_FLOAT = lazy_pattern(r"[-+]?(?:\.[0-9]+|[0-9]+(?:\.[0-9]*)?)(?:[eE][-+]?[0-9]+)?")


class YamlError(Exception):
    """`line` and `column` are 1-based within the text that was parsed."""

    def __init__(self, problem: str, line: int = 1, column: int = 1) -> None:
        super().__init__(problem)
        self.problem = problem
        self.line = line
        self.column = column


class YamlLimitError(YamlError):
    """The document may be valid, but is too deep or too large to read."""


@lru_cache(maxsize=4)  # each host parses the same frontmatter in turn
def compose(text: str, max_depth: int = DEFAULT_LIMITS.yaml_depth) -> Node | None:
    """The node graph of one document, or None if it is empty. Aliases are shared, not expanded."""
    try:
        if sum(map(text.count, "[{-:?,")) > max_depth:
            _check_depth(text, max_depth)
        node: Node | None = yaml.compose(text, Loader=_Loader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line, column = _position(text, mark.index) if mark else (1, 1)
        raise YamlError(error.problem or error.context or "invalid YAML", line, column) from error
    except yaml.reader.ReaderError as error:
        line = text.encode("utf-8", "replace").count(b"\n", 0, error.position) + 1
        raise YamlError("control characters are not allowed", line) from error
    except UnicodeError as error:
        raise YamlError("it holds an invalid character") from error
    return node


def _position(text: str, offset: int) -> tuple[int, int]:
    """As an editor counts. YAML also breaks lines at U+0085 and U+2028, and adds one at the end."""
    lines = _LINE_BREAK.split(text[:offset])
    return len(lines), len(lines[-1]) + 1


def _check_depth(text: str, max_depth: int) -> None:
    depth = 0
    for count, event in enumerate(yaml.parse(text, Loader=_Loader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > max_depth:
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise YamlLimitError(f"it nests over {max_depth} levels deep", line)
        if count > _MOST_VALUES:
            raise YamlLimitError(f"it holds over {_MOST_VALUES:,} values")


def scalar_value(node: ScalarNode) -> Value:
    """A scalar under the YAML 1.2 core schema."""
    text: str = node.value
    if node.style:
        return text
    if text in _WORDS:
        return _WORDS[text]
    if text[0].isalpha():  # so no number, as with most keys and values
        return text
    if _INTEGER.fullmatch(text):
        return int(text)
    if _PREFIXED_INTEGER.fullmatch(text):
        return int(text, 0)
    return float(text) if _FLOAT.fullmatch(text) else text


def to_value(node: Node | None, max_depth: int = DEFAULT_LIMITS.yaml_depth) -> Value:
    """Plain values under the YAML 1.2 core schema. Keys are text, and a repeated key's last value wins."""
    remaining = _MOST_VALUES

    def build(node: Node, depth: int) -> Value:
        nonlocal remaining
        remaining -= 1
        if remaining < 0 or depth > max_depth:
            raise YamlLimitError("its aliases expand without bound", node.start_mark.line + 1)
        if isinstance(node, SequenceNode):
            return [build(item, depth + 1) for item in node.value]
        if isinstance(node, MappingNode):
            return {_key(key): build(value, depth + 1) for key, value in node.value}
        assert isinstance(node, ScalarNode)
        return scalar_value(node)

    return None if node is None else build(node, 0)


def _key(node: Node) -> str:
    return str(node.value) if isinstance(node, ScalarNode) else f"<{type(node).__name__}>"
