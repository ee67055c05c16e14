"""Frontmatter as its author meant it.

This reader forgives what hosts do not, so that comparing it with a host's reading shows what that host loses.
"""

import re

from msgspec import Struct
from yaml.nodes import MappingNode

from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.parse.yaml_nodes import Value, YamlError, YamlLimitError, compose, to_value
from skillgauge.system.patterns import lazy_pattern

_OPENING = lazy_pattern(r"(?:\s|<!--[^>]{0,500}-->|#[^\n]{0,200}\n){0,20}?-{3,}[ \t]*\n")
_CLOSING = lazy_pattern(r"^(?:-{3,}|\.\.\.)[ \t]*(?:\n|\Z)", re.MULTILINE)
_KEY = lazy_pattern(r"""^["']?([\w$][\w$. -]{0,63}?)["']?[ \t]{0,8}:[ \t]*""", re.MULTILINE)
# "#42" and "the # of rows" are text that YAML takes for a comment; these forms really are comments.
_COMMENT = lazy_pattern(
    r"(?:(?<=[.!?。])[ \t]|[ \t]{2}|[ \t](?=# (?:TODO|FIXME|NOTE)))# [^\n]*$|^[ \t]*#(?: [^\n]*)?$",
    re.MULTILINE,
)
_ANY_COMMENT = lazy_pattern(r"(?:^|[ \t])#[^\n]*")
_UNINDENTED_COMMENT = lazy_pattern(r"^#[^\n]*", re.MULTILINE)
_BLOCK_HEADER = lazy_pattern(r"[|>][-+0-9]{0,2}[ \t]{0,80}(?:#[^\n]*)?(?:\n|\Z)")
_MOST_FIELDS = 1000
_TRUE_WORDS = frozenset(("true", "yes", "on", "1"))
_FALSE_WORDS = frozenset(("false", "no", "off", "0"))


class Field(Struct, frozen=True):
    key: str
    start: int  # of the key
    value_start: int
    value_end: int
    raw: str  # the value as it is written
    value: Value  # what YAML makes of it; the text, where it is not valid YAML
    valid: bool  # it is valid YAML by itself

    @property
    def is_plain(self) -> bool:
        """Written with no quotes and not as a block."""
        return not (_BLOCK_HEADER.match(self.raw) or (self.valid and self.raw.startswith(("'", '"'))))

    @property
    def text(self) -> str:
        """The value as one line of text, with whatever YAML would silently drop from it."""
        if self.is_plain and self.valid:
            return " ".join((_COMMENT.sub("", self.raw) if "#" in self.raw else self.raw).split())
        return " ".join(str(self.value).split())

    @property
    def flag(self) -> bool | None:
        """The yes or no that the author meant."""
        word = _ANY_COMMENT.sub("", self.raw).strip().strip("'\"").lower()
        return True if word in _TRUE_WORDS else False if word in _FALSE_WORDS else None


class Frontmatter(Struct, frozen=True):
    fields: dict[str, Field]  # a repeated key's last occurrence
    repeated: tuple[Field, ...] = ()  # the earlier ones
    present: bool = False
    start: int = 0  # of the opening fence
    body_start: int = 0
    closed: bool = True
    error: YamlError | None = None  # from a strict parser, with the line in the file

    def text(self, key: str) -> str:
        field = self.fields.get(key)
        return field.text if field else ""

    def value(self, key: str) -> Value:
        field = self.fields.get(key)
        return field.value if field else None

    def flag(self, key: str) -> bool | None:
        field = self.fields.get(key)
        return field.flag if field else None


def parse_frontmatter(content: str, max_depth: int = DEFAULT_LIMITS.yaml_depth) -> Frontmatter:
    opening = _OPENING.match(content)
    if not opening:
        return Frontmatter({})
    first, fence = opening.end(), content.rfind("\n", 0, opening.end() - 1) + 1
    closing = _CLOSING.search(content, first)
    if (fence or not closing) and not _KEY.match(content, first):
        return Frontmatter({})  # a thematic break, not a misplaced or unclosed fence
    blank_line = content.find("\n\n", first)
    last = closing.start() if closing else blank_line + 1 if blank_line >= 0 else len(content)
    error = None
    try:
        fields = _strict_fields(content, first, last, max_depth)
    except YamlError as caught:
        error = type(caught)(caught.problem, caught.line + content.count("\n", 0, first), caught.column)
        fields = _lenient_fields(content, first, last, max_depth)
    latest = {field.key: field for field in fields}
    repeated = tuple(field for field in fields if latest[field.key] is not field)
    return Frontmatter(
        latest, repeated, True, fence, closing.end() if closing else last, bool(closing), error
    )


def _strict_fields(content: str, first: int, last: int, max_depth: int) -> list[Field]:
    root = compose(content[first:last], max_depth)
    if root is None:
        return []
    if not isinstance(root, MappingNode):
        raise YamlError("it is not a set of `key: value` lines")
    if len(root.value) > _MOST_FIELDS:
        raise YamlLimitError(f"it has over {_MOST_FIELDS:,} fields")
    to_value(root, max_depth)  # bounds alias expansion over the whole document, not field by field
    starts = [first + key.start_mark.index for key, _ in root.value]
    fields = []
    for (key, node), start, limit in zip(root.value, starts, [*starts[1:], last], strict=False):
        if root.flow_style:
            value_start, limit = first + node.start_mark.index, first + node.end_mark.index
        else:
            value_start = content.find(":", first + key.end_mark.index, limit) + 1 or limit
        value_start, value_end = _trim(content, value_start, limit)
        name = key.value if isinstance(key.value, str) else "?"
        raw = content[value_start:value_end]
        fields.append(Field(name, start, value_start, value_end, raw, to_value(node, max_depth), True))
    return fields


def _lenient_fields(content: str, first: int, last: int, max_depth: int) -> list[Field]:
    keys = list(_KEY.finditer(content, first, last))[:_MOST_FIELDS]
    fields = []
    for key, limit in zip(keys, [*(key.start() for key in keys[1:]), last], strict=False):
        value_start, value_end = _trim(content, key.end(), limit)
        raw = content[value_start:value_end]
        value: Value
        try:
            parsed = to_value(compose(f"key: {content[key.end() : limit]}", max_depth), max_depth)
            value, valid = parsed["key"] if isinstance(parsed, dict) else None, True
        except YamlError:
            value, valid = _text_of_invalid(raw), False
        fields.append(Field(key[1], key.start(), value_start, value_end, raw, value, valid))
    return fields


def _text_of_invalid(raw: str) -> str:
    if header := _BLOCK_HEADER.match(raw):
        return raw[header.end() :]
    return raw[1:-1] if len(raw) > 1 and raw[0] == raw[-1] and raw[0] in "'\"" else raw


def _trim(content: str, start: int, end: int) -> tuple[int, int]:
    """Narrow a value's extent to leave out white space and the comment lines that follow it."""
    text = content[start:end]
    if "\n#" in text:
        text = text[:1] + _UNINDENTED_COMMENT.sub(lambda comment: " " * len(comment[0]), text[1:])
    if not text.strip():
        return start, start
    return start + len(text) - len(text.lstrip()), start + len(text.rstrip())
