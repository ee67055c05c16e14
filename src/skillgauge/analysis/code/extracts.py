"""Takes the code out of files that are not scripts themselves: Makefiles and notebooks."""

import re
from collections.abc import Iterator
from itertools import accumulate, chain, repeat
from typing import TypeAlias

import msgspec
from msgspec import Struct

from skillgauge.model.phrases import shorten
from skillgauge.parse.scripts.languages import PYTHON, SHELL, fence_language
from skillgauge.system.patterns import lazy_pattern

# Where each stretch of the code starts, in its own bytes and in the file's content.
Anchors: TypeAlias = tuple[tuple[int, int], ...]

_MAKE_LINE = lazy_pattern(r"(?>[^\n\\]|\\.)++", re.DOTALL)
_MAKE_LEAD = lazy_pattern(r"[ \t]+[@+-]*|[^:=#]*+:(?![:=])[^;#]*+;[ @]*")
_MAKE_SETTING = lazy_pattern(r"(?:export )?(\w+)[ \t]*[:?]*=[ \t]*+([^\"]*)")
_MAKE_EXPANSION = lazy_pattern(r"\$\$|\$\(shell |\$\((\w+)\)|\$[@<^?*]")
_SOURCE_KEY = lazy_pattern(r'"source"\s*+:')
_STRING = lazy_pattern(r'"(?>[^"\\]|\\.)*+"?')
_MAGIC = lazy_pattern(r"([ \t]*+)(?:\w+ ?= ?)?(?:(!(?!=)|%sx |%system |%(?=pip |conda ))|%(?=[%a-z]))")


def has_recipes(name: str) -> bool:
    return name.lower() in ("makefile", "gnumakefile", "justfile") or name.endswith(".mk")


def recipes_as_shell(makefile: str) -> tuple[str, Anchors]:
    """Recipes and plain settings as one script."""
    lines = ((_command(line[0]), line.start()) for line in _MAKE_LINE.finditer(makefile))
    return _joined([(_MAKE_EXPANSION.sub(_expansion, line), offset) for line, offset in lines if line])


def _command(line: str) -> str:
    if setting := _MAKE_SETTING.fullmatch(line.rstrip()):
        return f'{setting[1]}="{setting[2]}"'
    if lead := _MAKE_LEAD.match(line):
        return line[lead.end() :]
    return line[line.index("$(shell ") :] if "$(shell " in line and not line.startswith("#") else ""


def _expansion(found: re.Match[str]) -> str:
    return f"${{{found[1]}}}" if found[1] else {"$$": "$", "$(shell ": "$( "}.get(found[0], "${_}")


def _joined(lines: list[tuple[str, int]]) -> tuple[str, Anchors]:
    starts = accumulate((len(line.encode("utf-8", "replace")) + 1 for line, _ in lines), initial=0)
    anchors = tuple(zip(starts, (offset for _, offset in lines), strict=False))
    return "\n".join(line for line, _ in lines), anchors


class _Cell(Struct):
    cell_type: str = ""
    source: str | list[str] = ""


class _Kernel(Struct):
    language: str = "python"


class _Metadata(Struct):
    kernelspec: _Kernel = msgspec.field(default_factory=_Kernel)


class _Notebook(Struct):
    cells: list[_Cell]
    metadata: _Metadata = msgspec.field(default_factory=_Metadata)


def notebook_code(content: str) -> Iterator[tuple[str, str, Anchors]]:
    """For each language in the notebook, all its code, since the cells share their variables."""
    try:
        notebook = msgspec.json.decode(content.encode("utf-8", "replace"), type=_Notebook)
    except (msgspec.DecodeError, RecursionError):
        yield "an unknown notebook format", content, ()
        return
    by_language: dict[str, list[tuple[str, int]]] = {}
    for language, line, offset in _notebook_lines(notebook, content):
        by_language.setdefault(language, []).append((line, offset))
    for language, lines in by_language.items():
        yield language, *_joined(lines)


def _notebook_lines(notebook: _Notebook, content: str) -> Iterator[tuple[str, str, int]]:
    kernel = _language(notebook.metadata.kernelspec.language)
    keys = chain((key.end() for key in _SOURCE_KEY.finditer(content)), repeat(len(content)))
    for cell, key in zip(notebook.cells, keys, strict=False):
        if cell.cell_type != "code":
            continue
        pieces = [cell.source] if isinstance(cell.source, str) else cell.source
        offsets = chain((found.start() + 1 for found in _STRING.finditer(content, key)), repeat(0))
        places = [
            at for piece, at in zip(pieces, offsets, strict=False) for _ in piece.split("\n")[:-1] or [""]
        ]
        lines = "".join(pieces).split("\n")
        magic = lines[0][2:].split() if lines[0].startswith("%%") else []
        language = (
            fence_language(magic[magic[0] == "script" and len(magic) > 1]) if magic else None
        ) or kernel
        for line, offset in zip(lines, chain(places, repeat(places[-1] if places else 0)), strict=False):
            escape = _MAGIC.match(line) if language == PYTHON or line.startswith("%%") else None
            if escape and escape[2]:
                yield SHELL, line[escape.end() :], offset
            yield language, f"{escape[1]}{'pass' if language == PYTHON else ''}" if escape else line, offset


def _language(label: str) -> str:
    return fence_language(label.lower()) or shorten(label, 20)
