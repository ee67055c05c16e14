"""How Claude Code finds frontmatter, parses it and repairs it."""

import re
from collections.abc import Mapping

from msgspec import Struct

from skillgauge.hosts.claude_code.dialect import ExpansionError, load
from skillgauge.hosts.claude_code.facts import MOST_FRONTMATTER
from skillgauge.hosts.claude_code.strings import SPACES, units
from skillgauge.hosts.contract import Cause, Failure
from skillgauge.parse.yaml_nodes import Value, YamlError, YamlLimitError

_FENCE = "---"
_SNIFFED = 4096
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
    source = text[opening.end() : end]
    if units(source) > MOST_FRONTMATTER:
        detail = f"the frontmatter is over {MOST_FRONTMATTER:,} characters"
        return Document(body, failure=Failure("too-large", detail))
    try:
        value, repaired = _load_or_repair(source, max_depth)
    except YamlError as error:
        cause: Cause = "too-large" if isinstance(error, ExpansionError) else "invalid-yaml"
        line = first_line + min(error.line - 1, source.rstrip("\n").count("\n"))
        return Document(body, failure=Failure(cause, error.problem, line))
    if isinstance(value, dict):
        return Document(body, value, repaired)
    if value is None:
        return Document(body)
    detail = "the frontmatter is not a set of `key: value` lines"
    return Document(body, failure=Failure("invalid-yaml", detail, first_line))


def _no_opening(text: str) -> Failure:
    head = text[:_SNIFFED]
    if "\0" in head:
        return Failure("encoding", "the file is not UTF-8 text")
    if head.startswith("---\r"):
        return Failure("encoding", "its lines end in a bare carriage return")
    if not text:
        return Failure("no-frontmatter", "the file is empty")
    if head.lstrip(SPACES).startswith(_FENCE) and not head.startswith(_FENCE):
        return Failure("no-frontmatter", "white space comes before the opening `---`")
    return Failure("no-frontmatter", "the first line is not `---`")


def _load_or_repair(source: str, max_depth: int) -> tuple[Value, bool]:
    try:
        return load(source, max_depth), False
    except YamlLimitError:
        raise
    except YamlError as error:
        first_error = error
    lines = source.replace("\r\n", "\n").split("\n")
    quoted = [_quote_value(line, max_depth) for line in lines]
    try:
        return load(_LEADING_TABS.sub(lambda tabs: "  " * len(tabs[0]), "\n".join(quoted)), max_depth), True
    except YamlLimitError:
        raise
    except YamlError as error:
        # Quoting can break a sound line. The author must then mend the one that set off the repair.
        if _is_untouched(lines, quoted, error):
            raise
        raise first_error from None


def _is_untouched(lines: list[str], quoted: list[str], error: YamlError) -> bool:
    """Whether the entry that holds an error came through the repair unchanged."""
    entry_starts = (n for n in reversed(range(min(error.line, len(lines)))) if lines[n][:1].strip())
    start = next(entry_starts, 0)
    return lines[start] == quoted[start]


def _quote_value(line: str, max_depth: int) -> str:
    pair = _TOP_LEVEL_PAIR.fullmatch(line)
    if not pair or not _NEEDS_QUOTES.search(pair[2]) or _is_left_alone(pair[2], max_depth):
        return line
    escaped = pair[2].replace("\\", "\\\\").replace('"', '\\"')
    return f'{pair[1]}: "{escaped}"'


def _is_left_alone(value: str, max_depth: int) -> bool:
    if value[0] == value[-1] in "\"'":
        return True
    try:
        return value[0] in "\"'[" and isinstance(load(value, max_depth), str | list)
    except YamlError:
        return False
