"""Confirms that a script which its grammar stumbled on is really broken. Nothing is run."""

import ast
import re
import warnings

from msgspec import Struct

from skillgauge.parse.scripts.languages import JAVASCRIPT, PYTHON, SHELL
from skillgauge.parse.scripts.parsed import Parsed
from skillgauge.parse.scripts.shell_balance import unbalanced_shell
from skillgauge.parse.scripts.trees import errors_in

_TEMPLATE = re.compile(
    rb"\{\{[ .]?[A-Za-z_][\w .|-]{0,60}\}\}|\{%[- ]|<%[= ]|<[A-Z][A-Z_]{2,40}>|@[A-Z_]{3,40}@"
)
# Syntax that a later Python than the running one accepts.
_NEWER_DECLARATION = re.compile(r"""^\s*(?:type \w|lazy |(?:async )?(?:def|class) \w+\[)|\bt["']""")
_FORMATTED = re.compile(r"""\b[rR]?f[rR]?["']|^\s*except\b.*,""")
_DIALECT = re.compile(rb"@flow\b|^#(?:target|include|script)| assert \{", re.MULTILINE)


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
    """The JavaScript grammar is complete. TypeScript's lags its language, so there only brackets count."""
    if _DIALECT.search(parsed.source):
        return None
    for node in errors_in(parsed.root):
        line = node.start_point[0] + 1
        if node.is_missing and node.type in (")", "]", "}", '"', "'", "`"):
            return Breakage(f"a closing {node.type} is missing", line)
        if parsed.language == JAVASCRIPT or _has_odd_brackets(parsed.source):
            return Breakage("invalid syntax", line)
    return None


def _has_odd_brackets(source: bytes) -> bool:
    return any(source.count(pair[:1]) != source.count(pair[1:]) for pair in (b"()", b"{}", b"[]"))
