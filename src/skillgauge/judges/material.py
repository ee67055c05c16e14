"""What a judge reads: redacted text between markers that the text cannot contain."""

import hashlib
import json
import posixpath
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self

from msgspec import Meta, Struct

from skillgauge.analysis.secrets import redact
from skillgauge.judges.quotations import Passages, is_short
from skillgauge.judges.reading_order import reading_order
from skillgauge.model.judge import Quotation, Unread
from skillgauge.model.phrases import code
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill

# In UTF-8, about 40,000 tokens in any language.
MOST_BYTES = 120_000
_MOST_LISTED_FILES = 200
_SHORTEST_PART = 4000
_FILE_LIST = "(list of files)"
# A person may read a question in a terminal.
_CONTROLS = {point: 0x2400 + point for point in range(32) if chr(point) not in "\t\n"} | dict.fromkeys(
    range(0x7F, 0xA0), 0xFFFD
)


class Source(Struct, frozen=True):
    name: str  # as the judge sees it; it is part of the cache key, so never an absolute path
    text: str
    file: str | None = None  # as the user knows it; by default, the name
    first_line: int = 1


class Citation(Struct, frozen=True):
    """Put this in an answer Struct wherever the judge must quote."""

    source: Annotated[str, Meta(description="The name of the source that holds the words")]
    quote: Annotated[str, Meta(description="One unbroken passage, copied exactly")]


class Material:
    """Sources, most important first. What does not fit in `most_bytes` is cut, and listed in `unread`.

    Put every untrusted text here, not in the prompt: a skill, a transcript, queries, a model's output.
    """

    def __init__(
        self, sources: Iterable[Source] = (), unread: Iterable[Unread] = (), most_bytes: int = MOST_BYTES
    ) -> None:
        self.sources: tuple[Source, ...] = ()
        self.unread = tuple(unread)
        self.folders: tuple[Path, ...] = ()  # a new file in one of these would change the material
        self.is_first_whole = True  # without that, no verdict may rest on something being absent
        for source in sources:
            most_bytes -= self._add(source, most_bytes)

    @classmethod
    def of_texts(cls, texts: Mapping[str, str], most_bytes: int = MOST_BYTES) -> Self:
        return cls([Source(name, text) for name, text in texts.items()], most_bytes=most_bytes)

    @classmethod
    def of_skill(
        cls, skill: Skill, *, keep: Callable[[SkillFile], bool] | None = None, most_bytes: int = MOST_BYTES
    ) -> Self:
        """SKILL.md, a list of the files, then the files by priority. `keep` picks among the other files."""
        files = [file for file in reading_order(skill) if file is skill.main or not keep or keep(file)]
        sources = [Source(file.relative, file.content, file.shown) for file in files if file.text]
        if skill.has_folder:
            sources.insert(1, Source(_FILE_LIST, _file_list(files), skill.shown("")))
        unread = [
            Unread(file.shown, file.problem or "is a link that leads outside the skill")
            for file in files
            if file.problem or (file.escapes and not file.text)
        ]
        material = cls(sources, unread, most_bytes)
        material.folders = (skill.root,) if skill.has_folder else ()
        return material

    def __add__(self, other: "Material") -> "Material":
        """Both, each as it was fitted. Give their sources different names."""
        both = Material(unread=(*self.unread, *other.unread))
        both.sources = (*self.sources, *other.sources)
        both.folders = (*self.folders, *other.folders)
        both.is_first_whole = self.is_first_whole and other.is_first_whole
        return both

    def _add(self, source: Source, room: int) -> int:
        """Take what fits, and return its size."""
        file = redact(source.file or source.name)
        size = len(source.text.encode("utf-8", "replace"))
        if size > room and room < _SHORTEST_PART and self.sources:
            self.unread += (Unread(file, "did not fit"),)
            return 0
        # Redacted before it is cut, since half a secret is not recognised.
        data = redact(source.text).replace("\r\n", "\n").encode("utf-8", "replace")
        text, name = data[: max(room, 0)].decode("utf-8", "ignore"), redact(source.name)
        if len(data) > room:
            text = text.rpartition("\n")[0] or text
            last = source.first_line + text.count("\n")
            self.unread += (Unread(file, f"did not fit after line {last:,}"),)
            self.is_first_whole &= bool(self.sources)
            name += " (only its start)"
        self.sources += (Source(name, text.translate(_CONTROLS), file, source.first_line),)
        return min(len(data), room)

    @cached_property
    def marker(self) -> str:
        """No text can hold its own digest."""
        content = json.dumps([(source.name, source.text) for source in self.sources])
        return f"source-{hashlib.sha256(content.encode()).hexdigest()[:20]}"

    @cached_property
    def text(self) -> str:
        return "\n\n".join(
            f"<{self.marker} name={json.dumps(source.name, ensure_ascii=False)}>\n"
            f"{source.text.removesuffix(chr(10))}\n</{self.marker}>"
            for source in self.sources
        )

    @cached_property
    def _passages(self) -> list[tuple[Source, Passages]]:
        return [(source, Passages(source.text)) for source in self.sources]

    def find(self, quote: str, source: str = "") -> Quotation | None:
        """Where the words are, looking first in the source of that name. None if invented or too short."""
        for candidate, passages in sorted(self._passages, key=lambda pair: pair[0].name != source):
            if (line := passages.line_of(quote)) is not None:
                return Quotation(redact(quote.strip()), *_place(candidate, line))
        return None

    def quotations(self, citations: Iterable[Citation]) -> tuple[Quotation, ...]:
        """The citations that are found."""
        return tuple(dict.fromkeys(filter(None, (self.find(c.quote, c.source) for c in citations))))

    def problems(self, citations: Iterable[Citation]) -> list[str]:
        """What to tell the judge about each citation that is not found. For a question's `check`."""
        return [
            f"the quotation {code(c.quote)} is too short to be evidence; quote a whole line or sentence"
            if is_short(c.quote)
            else f"the quotation {code(c.quote)} is not in the sources; copy one unbroken passage exactly"
            for c in citations
            if not self.find(c.quote, c.source)
        ]


def _place(source: Source, line: int) -> tuple[str, int]:
    """A line of the list of files stands for that file."""
    file = source.file or source.name
    if source.name == _FILE_LIST:
        return posixpath.normpath(posixpath.join(file, source.text.split("\n")[line])), 1
    return file, source.first_line + line


def _file_list(files: Sequence[SkillFile]) -> str:
    names = sorted(file.relative.replace("\n", " ") for file in files[:_MOST_LISTED_FILES])
    more = len(files) - len(names)
    return "\n".join([*names, f"and {more:,} more"] if more else names)
