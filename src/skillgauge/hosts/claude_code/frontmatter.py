"""How Claude Code finds frontmatter, parses it and repairs it."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from skillgauge.hosts.claude_code.dialect import ExpansionError, load
from skillgauge.hosts.claude_code.facts import MOST_FRONTMATTER
from skillgauge.hosts.claude_code.strings import SPACES, units
from skillgauge.hosts.contract import Cause, Failure
from skillgauge.parse.yaml_nodes import Value, YamlError, YamlLimitError
from skillgauge.system.patterns import lazy_pattern

_FENCE = "---"
_SNIFFED = 4096
_OPENING = lazy_pattern(f"---[{SPACES}]*\n")
_TOP_LEVEL_PAIR = lazy_pattern(f"([a-zA-Z_-]++):[{SPACES}]++([^\r\u2028\u2029]++)")
_NEEDS_QUOTES = lazy_pattern(r"[{}\[\]*&#!|>%@`]|: ")
_SYNTAX = lazy_pattern(r"""^[|>!&#"']|^\*\w|[ \t]#""")
_LEADING_TABS = lazy_pattern(r"^\t+", re.MULTILINE)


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
    errors: list[YamlError] = []
    try:
        for attempt, lines in enumerate(_attempts(source, max_depth)):
            try:
                return load("\n".join(lines), max_depth), attempt > 0
            except YamlLimitError:
                raise
            except YamlError as error:
                errors.append(error)
        # Quoting can break a sound entry. The author must then mend the line that set off the repair.
        raise errors[-1] if _is_untouched(source.split("\n"), lines, errors[-1]) else errors[0]
    finally:
        errors.clear()  # through their tracebacks, they would keep every caller's data alive in a cycle


def _attempts(source: str, max_depth: int) -> Iterator[list[str]]:
    yield [source]
    lines = _LEADING_TABS.sub(lambda tabs: "  " * len(tabs[0]), source).split("\n")
    # The first repair passes over lines that end in CRLF.
    yield [_quote_value(line, max_depth) for line in lines]
    if "\r\n" in source:
        lines = [line.removesuffix("\r") for line in lines]
        quoted = [_quote_value(line, max_depth) for line in lines]
        # The second takes them too, but gives up if it would quote anything that may be real syntax.
        changed = (old for old, new in zip(lines, quoted, strict=True) if old != new)
        if not any(_may_be_syntax(line.partition(":")[2].strip(), max_depth) for line in changed):
            yield quoted


def _may_be_syntax(value: str, max_depth: int) -> bool:
    if value.startswith("[") and not value.endswith("]"):
        return True
    return bool(_SYNTAX.search(value)) or (
        value.startswith("{") and isinstance(_alone(value, max_depth), dict)
    )


def _is_untouched(lines: list[str], quoted: list[str], error: YamlError) -> bool:
    """Whether the entry that holds an error came through the repair unchanged."""
    entry_starts = (n for n in reversed(range(min(error.line, len(lines)))) if lines[n][:1].strip())
    start = next(entry_starts, 0)
    return lines[start].rstrip("\r") == quoted[start].rstrip("\r")


def _quote_value(line: str, max_depth: int) -> str:
    pair = _TOP_LEVEL_PAIR.fullmatch(line)
    if not pair or not _NEEDS_QUOTES.search(pair[2]) or _is_left_alone(pair[2], max_depth):
        return line
    escaped = pair[2].replace("\\", "\\\\").replace('"', '\\"')
    return f'{pair[1]}: "{escaped}"'


def _is_left_alone(value: str, max_depth: int) -> bool:
    if value[0] == value[-1] in "\"'":
        return True
    return value[0] in "\"'[" and isinstance(_alone(value, max_depth), str | list)


def _alone(value: str, max_depth: int) -> Value:
    try:
        return load(value, max_depth)
    except YamlError:
        return None
