"""From the bytes of a SKILL.md to the frontmatter that Codex ends up with."""

import codecs
import re

from msgspec import Struct
from yaml.nodes import MappingNode, Node, ScalarNode

from skillgauge.hosts.codex.repair import repair
from skillgauge.hosts.codex.shapes import SPACES, Record, ShapeError, line_of, load
from skillgauge.hosts.contract import Failure
from skillgauge.model.limits import Limits
from skillgauge.parse.text import decode
from skillgauge.parse.yaml_nodes import Value, YamlError, YamlLimitError, to_value
from skillgauge.system.patterns import lazy_pattern

_SHAPE = Record(
    {"name": "text", "description": "text", "metadata": Record({"short-description": "text"}, nullable=False)}
)
_FENCE = lazy_pattern(f"^[{SPACES}]*+---[{SPACES}]*+$", re.MULTILINE)
_KEY = lazy_pattern(r"[\w-]++:")


class Frontmatter(Struct, frozen=True):
    nodes: dict[str, Node]
    repaired: bool = False

    def line(self, key: str) -> int:
        """The line of the file on which a top-level key's value starts, or 1 if there is none."""
        return line_of(self.nodes[key]) + 1 if key in self.nodes else 1

    def values(self, max_depth: int) -> dict[str, Value]:
        pairs = [(ScalarNode("", key), node) for key, node in self.nodes.items()]
        try:
            values = to_value(MappingNode("", pairs), max_depth)
        except YamlLimitError:
            # Codex never expands the aliases under keys that it does not know, so the skill still loads.
            values = {key: to_value(node) for key, node in self.nodes.items() if isinstance(node, ScalarNode)}
        return values if isinstance(values, dict) else {}


def read_frontmatter(data: bytes, limits: Limits) -> Frontmatter | Failure:
    was_cut = len(data) >= limits.text_bytes
    try:
        text, _ = codecs.utf_8_decode(data, "strict", not was_cut)
    except UnicodeDecodeError as error:
        decoded = decode(data)
        found = f"is saved as {decoded.encoding_name}, not UTF-8" if decoded else "is not UTF-8 text"
        return Failure("encoding", f"the file {found}", data.count(b"\n", 0, error.start) + 1)
    opening = _FENCE.match(text)
    if not opening:
        return _unopened(text)
    closing = _FENCE.search(text, opening.end() + 1)
    if not closing:
        if was_cut:
            return Failure("too-large", f"the frontmatter runs past the first {limits.text_bytes:,} bytes")
        return Failure("no-frontmatter", "no `---` line closes the frontmatter")
    body = text[opening.end() + 1 : closing.start()].replace("\r\n", "\n").removesuffix("\n")
    try:
        return _parse(body, limits.yaml_depth)
    except YamlError as error:
        return _failure(error)


def _unopened(text: str) -> Failure:
    if text.startswith("\ufeff"):
        return Failure("encoding", "the file starts with a byte-order mark, which hides the opening `---`")
    if text.startswith(("-\0-\0-", "\0-\0-\0-")):
        return Failure("encoding", "the file is saved as UTF-16, not UTF-8")
    if text.startswith("---\r"):
        return Failure("encoding", "its lines end in a bare carriage return")
    return Failure("no-frontmatter", "the first line is not `---`" if text else "the file is empty")


def _parse(text: str, max_depth: int) -> Frontmatter:
    try:
        return Frontmatter(load(text, _SHAPE, max_depth))
    except YamlLimitError:
        raise
    except YamlError as first:
        repaired = repair(text, max_depth)
        if repaired == text:
            raise
        try:
            return Frontmatter(load(repaired, _SHAPE, max_depth), repaired=True)
        except YamlError as second:
            raise _decisive(first, second, text, repaired) from None


def _decisive(first: YamlError, second: YamlError, text: str, repaired: str) -> YamlError:
    """The error to show when the repair did not help: the first, unless it was mended and another remains."""
    before, after = (lines.split("\n")[second.line - 1] for lines in (text, repaired))
    if before == after:
        return second if isinstance(second, ShapeError) or _KEY.match(after) else first
    if isinstance(second, ShapeError) and not isinstance(first, ShapeError):
        return YamlError(f"{first.problem}, and the repair pass turns `{second.field}` into text", first.line)
    return first


def _failure(error: YamlError) -> Failure:
    line = error.line + 1
    if isinstance(error, YamlLimitError):
        return Failure("too-large", f"the frontmatter cannot be analysed: {error.problem}", line)
    if isinstance(error, ShapeError) and error.field:
        return Failure("bad-field", error.problem, line, error.field.partition(".")[0])
    return Failure("invalid-yaml", f"the frontmatter does not parse: {error.problem}", line)
