"""One file of a skill, read and parsed on first use."""

import hashlib
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from msgspec import Struct

from skillgauge.model.limits import Limits
from skillgauge.parse.frontmatter import Frontmatter, parse_frontmatter
from skillgauge.parse.markdown import Document, parse_markdown
from skillgauge.parse.text import Text, decode
from skillgauge.system.files import UnreadableError, read_bytes

_MARKDOWN_SUFFIXES = frozenset((".md", ".markdown", ".mdx", ".mdc"))
_SNIFFED_BYTES = 4096
_KEPT_OF_BINARY = 32_768

# What a link leads to outside the skill's repository may be private, so it is not read or quoted.
LinkKind = Literal["inside", "outside", "outside-readable"]


class Location(Struct, frozen=True):
    file: str  # as shown to the user
    line: int = 1
    column: int = 1
    end_column: int = 1
    source_line: str | None = None


class _Content(Struct, frozen=True):
    data: bytes = b""
    text: Text | None = None
    problem: str | None = None


class Quota:
    """The bytes that one skill's files may hold in memory together."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits
        self.used = 0


class SkillFile:
    def __init__(
        self, path: str, relative: str, shown: str, quota: Quota, *, link: LinkKind | None = None
    ) -> None:
        self.os_path = path
        self.relative = relative  # from the skill's folder, with forward slashes
        self.shown = shown
        self.limits = quota.limits
        self._quota = quota
        self.is_link = link is not None  # a link to a file, to a folder or to nothing
        self.escapes = link in ("outside", "outside-readable")
        self._withheld = link == "outside"
        self.name = relative.rpartition("/")[2]
        stem, _, extension = self.name.rpartition(".")
        self.suffix = f".{extension.lower()}" if stem else ""
        self.derived: dict[object, Any] = {}

    def withhold(self) -> None:
        self._withheld = True

    def draft(self, data: bytes) -> None:
        """Stand `data` in for what is on disk. Only before the file is first used."""
        self._loaded = _Content(data, decode(data))

    @cached_property
    def path(self) -> Path:
        return Path(self.os_path)

    @cached_property
    def _loaded(self) -> _Content:
        if self._withheld:
            return _Content()
        if self._quota.used > self.limits.skill_bytes:
            return _Content(
                problem=f"comes after the limit of {self.limits.skill_bytes:,} bytes for one skill"
            )
        content = self._read()
        self._quota.used += len(content.data)
        return content

    def _read(self) -> _Content:
        limit = self.limits.text_bytes
        try:
            data = read_bytes(self.os_path, limit + 1, truncate=True)
        except UnreadableError as error:
            return _Content(problem=str(error))
        text = decode(data if len(data) <= limit else data[:_SNIFFED_BYTES])
        if text is None:
            return _Content(data[:_KEPT_OF_BINARY] + data[_KEPT_OF_BINARY:][-_KEPT_OF_BINARY:])
        if len(data) > limit:
            return _Content(data[:limit], problem=f"is over the limit of {limit:,} bytes for a text file")
        return _Content(data, text)

    @property
    def data(self) -> bytes:
        """The file's bytes, cut at the size limit. Of binary data, only the two ends."""
        return self._loaded.data

    @property
    def problem(self) -> str | None:
        """Why the file cannot be analysed, completing "This file ...". Binary data is no problem."""
        return self._loaded.problem

    @cached_property
    def text(self) -> Text | None:
        """None when the file is binary, has a `problem`, or links to something outside the skill."""
        return self._loaded.text

    @cached_property
    def digest(self) -> bytes:
        """Of all that it holds, however its lines end."""
        if self.text or not self.data:
            return hashlib.sha256(self.content.encode("utf-8", "replace")).digest()
        with open(self.os_path, "rb") as file:
            return hashlib.file_digest(file, "sha256").digest()

    @cached_property
    def content(self) -> str:
        """What offsets count in. Empty when there is no text."""
        return self.text.content if self.text else ""

    @property
    def is_markdown(self) -> bool:
        return self.suffix in _MARKDOWN_SUFFIXES

    @cached_property
    def frontmatter(self) -> Frontmatter:
        return parse_frontmatter(self.content, self.limits.yaml_depth)

    @cached_property
    def markdown(self) -> Document:
        """Everything after the frontmatter."""
        return parse_markdown(self.content, self.frontmatter.body_start)

    def at(self, start: int, end: int | None = None) -> Location:
        """A stretch of `content`. Only the part on its first line is underlined."""
        if not self.text:
            return Location(self.shown)
        line, column = self.text.position(start)
        line_end = self.content.find("\n", start)
        source_line = self.content[start - column + 1 : line_end if line_end >= 0 else None]
        end_column = min(column + max((end or start) - start, 0), len(source_line) + 1)
        return Location(self.shown, line, column, end_column, source_line)

    def at_line(self, line: int) -> Location:
        return self.at(self.text.offset(max(line, 1))) if self.text else Location(self.shown)

    def whole(self) -> Location:
        """The file itself, with no excerpt."""
        return Location(self.shown)
