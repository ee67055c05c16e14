"""Confirms that a script which its grammar stumbled on is really broken. Nothing is run."""

import ast
import re
import warnings

from msgspec import Struct

from skillgauge.parse.scripts.languages import PYTHON, SHELL
from skillgauge.parse.scripts.parsed import Parsed
from skillgauge.parse.scripts.shell_balance import unbalanced_shell
from skillgauge.parse.scripts.trees import errors_in
from skillgauge.system.patterns import lazy_pattern

_TEMPLATE = lazy_pattern(
    rb"\{\{[ .]?[A-Za-z_][\w .|-]{0,60}\}\}|\{%[- ]|<%[= ]|<[A-Z][A-Z_]{2,40}>|@[A-Z_]{3,40}@"
)
# Syntax that a later Python than the running one accepts.
_NEWER_DECLARATION = lazy_pattern(r"""^\s*(?:type \w|lazy |(?:async )?(?:def|class) \w+\[)|\bt["']""")
_FORMATTED = lazy_pattern(r"""\b[rR]?f[rR]?["']|^\s*except\b.*,""")
# An operator with nothing after it, or a line with one quote and no comment, pattern or template.
_SLIP = lazy_pattern(rb""" [=+*] ?;|^[^'"`/]*(?:'[^'`/]*|"[^"`/]*)$""")
_DIALECT = lazy_pattern(rb"@flow\b|^#(?:target|include|script)| assert \{", re.MULTILINE)


class Breakage(Struct, frozen=True):
    problem: str
    line: int


def breakage_in(parsed: Parsed) -> Breakage | None:
    if not parsed.looks_broken:
        return None
    if parsed.language == PYTHON:
        found = _python_breakage(parsed)
    elif parsed.language == SHELL:
        unbalanced = unbalanced_shell(parsed.source)
        found = unbalanced and Breakage(unbalanced[0], parsed.source.count(b"\n", 0, unbalanced[1]) + 1)
    else:
        found = _javascript_breakage(parsed)
    is_template = found and _TEMPLATE.search(
        b"".join(parsed.source.split(b"\n")[found.line - 1 : found.line])
    )
    return None if is_template else found


def _python_breakage(parsed: Parsed) -> Breakage | None:
    if b"python2" in parsed.source[:80]:
        return None
    try:
        with warnings.catch_warnings(action="ignore"):
            ast.parse(parsed.source.decode())
    except SyntaxError as error:
        line = (error.text or "")[:500]
        is_newer = _NEWER_DECLARATION.search(line) or (_FORMATTED.search(line) and not parsed.root.has_error)
        if isinstance(error, IndentationError) or not is_newer:
            return Breakage(error.msg, error.lineno or 1)
    except (ValueError, RecursionError, MemoryError):
        return None
    return None


def _javascript_breakage(parsed: Parsed) -> Breakage | None:
    """These grammars too fail on valid code, so only unpaired brackets, or a plain slip, count."""
    if _DIALECT.search(parsed.source):
        return None
    is_unpaired = any(
        parsed.source.count(it[:1]) != parsed.source.count(it[1:]) for it in (b"()", b"{}", b"[]")
    )
    for node in errors_in(parsed.root)[:1]:
        row = node.start_point[0]
        if is_unpaired or _SLIP.search(parsed.source.split(b"\n")[row][:500]):
            problem = (
                f"a closing `{node.type}` is missing" if node.type in (")", "]", "}") else "invalid syntax"
            )
            return Breakage(problem, row + 1)
    return None
