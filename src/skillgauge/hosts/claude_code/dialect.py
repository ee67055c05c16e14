"""YAML as Claude Code's parser reads it.

That parser follows YAML 1.2 and libyaml follows 1.1. Characters that only libyaml trips over are
masked before parsing, and what only libyaml lets through is refused afterwards.
"""

import math
import re
from collections import Counter

from yaml.nodes import MappingNode, Node, ScalarNode, SequenceNode

from skillgauge.hosts.claude_code.facts import MOST_FRONTMATTER
from skillgauge.hosts.claude_code.strings import as_text
from skillgauge.parse.yaml_nodes import Value, YamlError, YamlLimitError, compose, scalar_value
from skillgauge.system.patterns import lazy_pattern

# A masked character moves to the last private-use plane, and moves back inside each parsed value.
_MASK = 0x100000
_MASKED = lazy_pattern("[\U00100001-\U0010009f\U00102028\U00102029\U0010fffe\U0010ffff]")
_VALUE_START = r"^ *+(?:[\w-]++:[ \t]++|- ++)"
_NOT_PRINTABLE = lazy_pattern("[\x01-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_SPACE_BEFORE_MARK = lazy_pattern(r"[ \t][,\]}]")
_PLAIN_START = lazy_pattern(rf"(?m)(?:{_VALUE_START}|:\n ++)(?:[!&]\S*+ ++)?[,\]}}]")
_FLOW_COLON = lazy_pattern(r"(?<=\w):(?=[,\[\]{}])|(?<=\[):(?=\w)")
_FIRST_TAB_IN_BLOCK = lazy_pattern(r"[|>][-+]?\n ++\t")
_TABBED_BLANK = lazy_pattern(r"(?m)^ *+\t[ \t]*+$")
_LOOSE_TABS = lazy_pattern(r"(?m)^(?: *+\t[ \t]*+#| *+- *+\t|[\w-]++:\n ++\t++(?![ \t]*+[\w-]++:\s))")
# top-level only: an indented one may be prose
_ANCHOR = lazy_pattern(r"(?m)^([\w-]++: ++[&*])([^\s,\[\]{}]++)")
_ODD_IN_ANCHOR = lazy_pattern("[^A-Za-z0-9-]")
_COMMENT_ON_HEADER = lazy_pattern(r"[|>][-+0-9]*+#")
_SURROGATE_PAIR = lazy_pattern(r"\\u([dD][89abAB][0-9a-fA-F]{2})\\u([dD][c-fC-F][0-9a-fA-F]{2})")
_TAG = lazy_pattern(r"(?:&\S{1,200}+\s++)?(!\S{0,200}+)")
_VALID_TAG = lazy_pattern(r"!<[^>]++>|!!?[^!,\[\]{}]++|!")
_SPECIAL_NUMBER = lazy_pattern(r"([-+]?)(?:\.(?:inf|Inf|INF)|(0x[0-9a-fA-F]{1,100}|0o[0-7]{1,100}))")
_CORE_TAGS = frozenset({"!!int", "!!float", "!!bool", "!!null"})
_MERGE_KEY = "<<"


class ExpansionError(YamlLimitError):
    """The host refuses the whole file, not only its frontmatter."""


def load(text: str, max_depth: int) -> Value:
    masked = _mask(text.replace("\r\n", "\n").replace("\r", "\n").removesuffix("\n") + "\n")
    try:
        root = compose(masked, max_depth)
    except YamlError as error:
        if "Unicode" not in error.problem:
            raise
        # JSON writes an emoji as two escapes, which libyaml refuses.
        masked = _SURROGATE_PAIR.sub(_joined_escape, masked)
        root = compose(masked, max_depth)
    return None if root is None else _Builder(masked, max_depth).build(root, -1, 0)


def _mask(text: str) -> str:
    if "\t" in text:
        text = _TABBED_BLANK.sub("", text)
        text = _LOOSE_TABS.sub(lambda match: match[0].replace("\t", " "), text)
        text = _FIRST_TAB_IN_BLOCK.sub(_mask_last, text)
    if " &" in text:
        text = _simplify_anchors(text)
    if "[" in text or "{" in text:
        text = _FLOW_COLON.sub(_mask_last, text)
    if _SPACE_BEFORE_MARK.search(text):
        text = _PLAIN_START.sub(_mask_last, text)
    return _NOT_PRINTABLE.sub(_mask_last, text)


def _mask_last(match: re.Match[str]) -> str:
    return match[0][:-1] + chr(_MASK + ord(match[0][-1]))


def _unmask(text: str) -> str:
    return text if text.isascii() else _MASKED.sub(lambda match: chr(ord(match[0]) - _MASK), text)


def _joined_escape(match: re.Match[str]) -> str:
    return f"\\U{ord(bytes.fromhex(match[1] + match[2]).decode('utf-16-be')):08x}"


def _simplify_anchors(text: str) -> str:
    """libyaml wants an anchor's name to be plain ASCII, and to be defined only once."""
    definitions: Counter[str] = Counter()

    def rename(match: re.Match[str]) -> str:
        name = _ODD_IN_ANCHOR.sub("_", match[2])
        definitions[name] += match[1].endswith("&")
        return match[1] + name + (f"--{definitions[name]}" if definitions[name] > 1 else "")

    return _ANCHOR.sub(rename, text)


def _merge(values: dict[str, Value], sources: list[Value]) -> None:
    for source in sources:
        if isinstance(source, dict):
            values.update({key: value for key, value in source.items() if key not in values})


class _Builder:
    """Turns nodes into values. `indent` is the column of the block collection that holds a node."""

    def __init__(self, text: str, max_depth: int) -> None:
        self._lines = text.split("\n")
        self._max_depth = max_depth
        self._seen: set[int] = set()
        self._repeated = 0

    def build(self, node: Node, indent: int, depth: int, in_flow: bool = False) -> Value:
        if id(node) in self._seen:
            self._count_repeat(node, depth)
        else:
            self._seen.add(id(node))
            self._check(node, indent, in_flow)
        if isinstance(node, ScalarNode):
            return self._scalar(node)
        assert isinstance(node, SequenceNode | MappingNode)
        in_flow = bool(node.flow_style)
        if not in_flow:
            indent = self._indent_of(node)
        if isinstance(node, SequenceNode):
            return [self.build(item, indent, depth + 1, in_flow) for item in node.value]
        return self._mapping(node, indent, depth + 1, in_flow)

    def _mapping(self, node: MappingNode, indent: int, depth: int, in_flow: bool) -> Value:
        values: dict[str, Value] = {}
        for key_node, value_node in node.value:
            key = as_text(self.build(key_node, indent, depth, in_flow))
            value = self.build(value_node, indent, depth, in_flow)
            if key == _MERGE_KEY and isinstance(value, dict | list):
                _merge(values, value if isinstance(value, list) else [value])
            else:
                values[key] = value
        return values

    def _scalar(self, node: ScalarNode) -> Value:
        text = _unmask(node.value)
        tag = self._tag(node)
        if node.style or (tag and tag not in _CORE_TAGS):
            return text
        if text in (".nan", ".NaN", ".NAN"):
            return math.nan
        if number := _SPECIAL_NUMBER.fullmatch(text):
            return int(text, 0) if number[2] else float(f"{number[1]}inf")
        value = scalar_value(node)
        return text if isinstance(value, str) else value

    def _tag(self, node: Node) -> str | None:
        tag = _TAG.match(self._lines[node.start_mark.line], node.start_mark.column)
        return tag[1] if tag else None

    def _indent_of(self, node: Node) -> int:
        column: int = node.start_mark.column
        if node.value and self._lines[node.start_mark.line].startswith(("&", "!"), column):
            first = node.value[0][0] if isinstance(node, MappingNode) else node.value[0]
            line = self._lines[first.start_mark.line]
            return len(line) - len(line.lstrip(" "))
        return column

    def _count_repeat(self, node: Node, depth: int) -> None:
        self._repeated += 1 + (len(node.value) if isinstance(node, ScalarNode) else 0)
        if self._repeated > MOST_FRONTMATTER or depth > self._max_depth:
            raise ExpansionError("its aliases expand too far", node.start_mark.line + 1)

    def _check(self, node: Node, indent: int, in_flow: bool) -> None:
        start, end = node.start_mark, node.end_mark
        tag = self._tag(node)
        if tag and not in_flow and not _VALID_TAG.fullmatch(tag):
            raise YamlError("a value that starts with `!` is read as a tag", start.line + 1)
        style = (
            node.style if isinstance(node, ScalarNode) else "[" if getattr(node, "flow_style", 0) else None
        )
        if style in ("|", ">"):
            if _COMMENT_ON_HEADER.match(self._lines[start.line], start.column):
                raise YamlError("a comment needs a space before its `#`", start.line + 1)
        elif style:
            if not (in_flow and style == "["):  # the outermost brackets have covered these lines
                self._check_wrapping(node, indent, "]},#" if style == "[" else "")
            if self._lines[end.line].startswith(("#", ",#"), end.column):
                raise YamlError("a comment needs a space before its `#`", end.line + 1)
        elif in_flow and node.value == "-":
            raise YamlError("a lone `-` inside brackets needs quotes", start.line + 1)

    def _check_wrapping(self, node: Node, indent: int, free_starts: str) -> None:
        for number in range(node.start_mark.line + 1, node.end_mark.line + 1):
            line = self._lines[number]
            first = line.lstrip(" \t")[:1]
            if first and first not in free_starts and line[: indent + 1].strip(" "):
                raise YamlError("a wrapped value is not indented further than its key", number + 1)
