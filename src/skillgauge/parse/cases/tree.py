"""JSON and YAML as one kind of tree, in which every value knows its line."""

import json
from typing import TypeAlias

from msgspec import Struct
from yaml.nodes import MappingNode, Node, ScalarNode

from skillgauge.model.phrases import code
from skillgauge.parse.text import Text
from skillgauge.parse.yaml_nodes import YamlError, compose, scalar_value, to_value
from skillgauge.system.patterns import lazy_pattern

Content: TypeAlias = "str | float | bool | list[Item] | dict[str, Item] | None"

_JSON_TOKEN = lazy_pattern(r'"(?>[^"\\]++|\\.)*+"|[][{}\n]|[^][{}\s,:"]+')
_BARE_PAIR = lazy_pattern(r'[^][{}\s,:"]{2}')
_NOT_SPACE = lazy_pattern(r"[^ \t\n]")
_NOT_LETTERS = lazy_pattern(r"[\W_]+")


class Item(Struct, frozen=True):
    value: Content  # the keys of a map have been through `plain_key`
    line: int


class ContentError(Exception):
    def __init__(self, line: int, problem: str, fix: str | None = None) -> None:
        super().__init__(problem)
        self.line = line
        self.problem = problem
        self.fix = fix


def plain_key(key: str) -> str:
    """`should_trigger`, `shouldTrigger` and `Should trigger?` are one key."""
    return _NOT_LETTERS.sub("", key).casefold()


def json_tree(text: str) -> Item:
    """One JSON value or, for JSON Lines, a list of them."""
    _check_json(text)
    line = 1
    open_items = [Item(top := list[Item](), 1)]
    for token in _JSON_TOKEN.findall(text):
        if token == "\n":
            line += 1
            continue
        if token in "[{":
            open_items.append(Item([], line))
            continue
        item = open_items.pop() if token in "]}" else Item(json.loads(token), line)
        if token == "}" and isinstance(flat := item.value, list):
            item = Item(_map(list(zip(flat[::2], flat[1::2], strict=True))), item.line)
        siblings = open_items[-1].value
        assert isinstance(siblings, list)
        siblings.append(item)
    return top[0] if len(top) == 1 else open_items[0]


def _check_json(text: str) -> None:
    decoder, end = json.JSONDecoder(), 0
    try:
        while start := _NOT_SPACE.search(text, end):
            _, end = decoder.raw_decode(text, start.start())
            if _BARE_PAIR.match(text, end - 1):  # `01` and `truefalse` are not two values
                raise json.JSONDecodeError("Extra data", text, end)
    except json.JSONDecodeError as error:
        raise ContentError(error.lineno, f"invalid JSON at column {error.colno}: {error.msg}") from error
    except (RecursionError, ValueError) as error:
        raise ContentError(1, "the JSON nests too deeply or holds an oversized number") from error


def yaml_tree(text: str) -> Item:
    try:
        root = compose(text)
        to_value(root)  # refuses aliases that expand without bound
    except YamlError as error:
        raise ContentError(error.line, f"invalid YAML: {error.problem}") from error
    return _from_yaml(root, Text(text)) if root else Item(None, 1)


def _from_yaml(node: Node, text: Text) -> Item:
    line, _ = text.position(node.start_mark.index)  # YAML's own count takes U+2028 for a line break
    if isinstance(node, ScalarNode):
        value = scalar_value(node)
        assert not isinstance(value, list | dict)
        return Item(value, line)
    if isinstance(node, MappingNode):
        pairs = [(_key(key, text), _from_yaml(value, text)) for key, value in node.value]
        return Item(_map(pairs), line)
    return Item([_from_yaml(item, text) for item in node.value], line)


def _key(node: Node, text: Text) -> Item:
    """A list or map as a key is not entered: `to_value` has not bounded the aliases in it."""
    is_scalar = isinstance(node, ScalarNode)
    return _from_yaml(node, text) if is_scalar else Item([], text.position(node.start_mark.index)[0])


def _map(pairs: list[tuple[Item, Item]]) -> dict[str, Item]:
    written: dict[str, Item] = {}
    for key, value in pairs:
        name = "" if isinstance(key.value, list | dict) else str(key.value)
        if name in written:
            raise ContentError(key.line, f"{code(name)} is given twice, so one of its values would be lost")
        written[name] = value
    return {plain_key(name): value for name, value in written.items()}
