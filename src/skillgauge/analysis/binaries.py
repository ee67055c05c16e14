"""What a binary file is, by its first bytes. A name can lie."""

import re

from skillgauge.skills.file import SkillFile
from skillgauge.system.patterns import lazy_pattern

_PROGRAMS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe", b"\xfe\xed\xfa", b"!<arch>\n")
_BYTECODE = (b"\xca\xfe\xba\xbe", b"\0asm", b"dex\n", b"\x1bLua")
_PICKLES = (b"\x80\x02", b"\x80\x03", b"\x80\x04", b"\x80\x05")
_ARCHIVES = (
    b"PK\x03\x04",
    b"\x1f\x8b",
    b"BZh",
    b"\xfd7zXZ",
    b"7z\xbc\xaf",
    b"Rar!",
    b"\x28\xb5\x2f\xfd",
    b"MSCF",
)
_TAR_MARK = slice(257, 262)
_PROGRAM_SUFFIXES = frozenset((".exe", ".dll", ".so", ".dylib", ".node", ".msi", ".dmg", ".pkg", ".rpm"))
_BYTECODE_SUFFIXES = frozenset((".pyc", ".pyo", ".class", ".jsc", ".wasm"))
_ZIPPED_DOCUMENT = lazy_pattern(
    r"\.(?:(?:doc|dot|xls|xlt|ppt|pot|pps|vsd)x|o[dt][tspg]|epub|key|pages|numbers|thmx)"
)
_DOCUMENT_PARTS = (b"[Content_Types].xml", b"_rels/", b"mimetype", b"Index/")
_SOURCE_SUFFIXES = {".pyc": (".py",), ".pyo": (".py",), ".class": (".java", ".kt"), ".wasm": (".wat",)}


def opaque_kind(file: SkillFile) -> str | None:
    """Such as "a compiled program". None for text, and for media and documents."""
    data = file.data
    if file.text or not data:
        return None
    if data.startswith(_BYTECODE) or file.suffix in _BYTECODE_SUFFIXES:
        return "bytecode"
    if data.startswith(_PROGRAMS) or file.suffix in _PROGRAM_SUFFIXES:
        return "a compiled program"
    if data.startswith(_PICKLES):
        return "a Python pickle"
    if data.startswith(_ARCHIVES) or data[_TAR_MARK] == b"ustar":
        is_document = _ZIPPED_DOCUMENT.fullmatch(file.suffix) and any(
            part in data for part in _DOCUMENT_PARTS
        )
        return None if is_document else "an archive"
    return None


def source_paths(file: SkillFile) -> list[str]:
    """Where the source of a bytecode file would be."""
    folder = file.relative.removesuffix(file.name).removesuffix("__pycache__/")
    stem = re.split(r"[.$]", file.name)[0]
    return [folder + stem + suffix for suffix in _SOURCE_SUFFIXES.get(file.suffix, ())]
