"""The repairs that a rule can offer."""

from pathlib import Path
from typing import TypeAlias

from msgspec import Struct


class Replace(Struct, frozen=True):
    """Offsets are into the file's decoded text, with every line ending counted as one character."""

    path: Path
    start: int
    end: int
    text: str


class SaveAsUtf8(Struct, frozen=True):
    path: Path


class UseUnixLineEndings(Struct, frozen=True):
    path: Path


Edit: TypeAlias = Replace | SaveAsUtf8 | UseUnixLineEndings
