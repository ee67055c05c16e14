"""The way in: code to its model."""

from msgspec import Struct
from tree_sitter import Node

from skillgauge.parse.scripts.javascript import JavaScriptProgram
from skillgauge.parse.scripts.languages import PYTHON, SHELL
from skillgauge.parse.scripts.program import Program
from skillgauge.parse.scripts.python import PythonProgram
from skillgauge.parse.scripts.shell import Statement, lower_shell
from skillgauge.parse.scripts.trees import parse_tree


class Parsed(Struct, frozen=True):
    language: str
    source: bytes
    root: Node
    model: Program | Statement
    has_stray_word: bool = False  # such as a lone `fi`, which the bash grammar lets through

    @property
    def looks_broken(self) -> bool:
        """Only a suspicion: the grammars also fail on valid code."""
        if isinstance(self.model, PythonProgram):
            return self.model.looks_broken
        return self.root.has_error or self.has_stray_word


def parse_script(code: str, language: str) -> Parsed:
    """Raises TooComplexError, or RecursionError for code that nests very deeply."""
    source = code.encode("utf-8", "replace") + b"\n"
    root = parse_tree(source, language)
    if language == SHELL:
        return Parsed(language, source, root, *lower_shell(root, source))
    return Parsed(
        language, source, root, (PythonProgram if language == PYTHON else JavaScriptProgram)(root, source)
    )
