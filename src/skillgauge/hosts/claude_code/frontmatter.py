"""How Claude Code finds frontmatter, parses it and repairs it."""

import re
from collections.abc import Mapping

from msgspec import Struct

from skillgauge.hosts.claude_code.dialect import load
from skillgauge.hosts.claude_code.strings import SPACES, trim
from skillgauge.hosts.contract import Failure
from skillgauge.parse.yaml_nodes import Value, YamlError, YamlLimitError

_FENCE = "---"
_OPENING = re.compile(f"---[{SPACES}]*\n")
_TOP_LEVEL_PAIR = re.compile(f"([a-zA-Z_-]++):[{SPACES}]++([^\r\u2028\u2029]++)")
_NEEDS_QUOTES = re.compile(r"[{}\[\]*&#!|>%@`]|: ")
_LEADING_TABS = re.compile(r"^\t+", re.MULTILINE)


class Document(Struct, frozen=True):
    body: str
    fields: Mapping[str, Value] = {}
    repaired: bool = False
    failure: Failure | None = None


def parse_document(text: str, max_depth: int) -> Document:
    opening = _OPENING.match(text)
    if not opening:
        return Document(text, failure=_no_opening(text))
    # The first three dashes close it, even in the middle of a line.
    end = text.find(_FENCE, opening.end())
    if end < 0:
        return Document(text, failure=Failure("no-frontmatter", "the opening `---` is never closed"))
    body = text[end + len(_FENCE) :]
    first_line = opening[0].count("\n") + 1
    try:
        value, repaired = _load_or_repair(text[opening.end() : end], max_depth)
    except YamlError as error:
        return Document(body, failure=Failure("invalid-yaml", error.problem, first_line + error.line - 1))
    if isinstance(value, dict):
        return Document(body, value, repaired)
    if value is None:
        return Document(body)
    detail = "the frontmatter is not a set of `key: value` lines"
    return Document(body, failure=Failure("invalid-yaml", detail, first_line))


def _no_opening(text: str) -> Failure:
    return Failure("no-frontmatter", "the first line is not `---`")


def _load_or_repair(source: str, max_depth: int) -> tuple[Value, bool]:
    try:
        return load(source, max_depth), False
    except YamlLimitError:
        raise
    except YamlError:
        quoted = "\n".join(_quote_value(line, max_depth) for line in source.replace("\r\n", "\n").split("\n"))
        return load(_LEADING_TABS.sub(lambda tabs: "  " * len(tabs[0]), quoted), max_depth), True


def _quote_value(line: str, max_depth: int) -> str:
    pair = _TOP_LEVEL_PAIR.fullmatch(line)
    if not pair:
        return line
    key, value = pair[1], trim(pair[2])
    if not _NEEDS_QUOTES.search(value) or value[0] == value[-1] in "\"'" or _is_list(value, max_depth):
        return line
    escaped = value.replace("\\", "\\\\").replace('"', '\\"')
    return f'{key}: "{escaped}"'


def _is_list(value: str, max_depth: int) -> bool:
    try:
        return value[0] + value[-1] == "[]" and isinstance(load(value, max_depth), list)
    except YamlLimitError:
        raise
    except YamlError:
        return False
