"""Runs tree-sitter within bounds of time and memory."""

import importlib
import time
from functools import cache

from tree_sitter import Language, Node, Parser

from skillgauge.parse.scripts.languages import JAVASCRIPT, PYTHON, SHELL, TSX, TYPESCRIPT

_GRAMMARS = {
    SHELL: ("tree_sitter_bash", "language"),
    PYTHON: ("tree_sitter_python", "language"),
    JAVASCRIPT: ("tree_sitter_javascript", "language"),
    TYPESCRIPT: ("tree_sitter_typescript", "language_typescript"),
    TSX: ("tree_sitter_typescript", "language_tsx"),
}
_MOST_BYTES = 1_000_000
_MOST_SECONDS = 2.0
_CHUNK_BYTES = 4096
# The bash grammar's memory grows with the square of a pipeline's length, in a step that cannot be stopped.
_MOST_PIPES = 2500
# Its scanner keeps open here-documents in a buffer of fixed size.
_MOST_HEREDOCS_A_LINE = 20


class TooComplexError(Exception):
    """The code cannot be analysed. The message completes "This code ..."."""


@cache
def _grammar(language: str) -> Language:
    module, function = _GRAMMARS[language]
    return Language(getattr(importlib.import_module(module), function)())


def parse_tree(source: bytes, language: str) -> Node:
    if len(source) > _MOST_BYTES:
        raise TooComplexError(f"is over the limit of {_MOST_BYTES:,} bytes for a script")
    if language == SHELL:
        _check_shell(source)
    parser = Parser(_grammar(language))
    if len(source) <= _CHUNK_BYTES:
        return parser.parse(source).root_node
    deadline = time.thread_time() + _MOST_SECONDS
    is_late = False

    def read(offset: int, _point: object) -> bytes:
        # Ending the input also stops a scanner that keeps reading ahead, which a progress callback cannot.
        nonlocal is_late
        is_late = is_late or (offset > 0 and time.thread_time() > deadline)
        return b"" if is_late else source[offset : offset + _CHUNK_BYTES]

    tree = parser.parse(read)
    if is_late:
        raise TooComplexError("takes too long to parse")
    return tree.root_node


def _check_shell(source: bytes) -> None:
    if source.count(b"|") - 2 * source.count(b"||") > _MOST_PIPES:
        raise TooComplexError(f"has over {_MOST_PIPES:,} pipes, more than the shell parser can bear")
    if source.count(b"<<") > _MOST_HEREDOCS_A_LINE and any(
        line.count(b"<<") > _MOST_HEREDOCS_A_LINE for line in source.split(b"\n")
    ):
        raise TooComplexError("opens more here-documents at once than the shell parser can bear")


def text_of(node: Node | None, source: bytes) -> str:
    return source[node.start_byte : node.end_byte].decode("utf-8", "replace") if node else ""


def errors_in(root: Node) -> list[Node]:
    """The outermost nodes that the grammar could not place, or had to invent."""
    found, pending = [], [root]
    while pending:
        node = pending.pop()
        if node.is_error or node.is_missing:
            found.append(node)
        elif node.has_error:
            pending += reversed(node.children)
    return found
