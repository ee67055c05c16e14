"""Shell as commands, pipelines and words. Branches are flattened: any of them may run."""

from itertools import pairwise
from typing import TypeAlias

from msgspec import Struct
from tree_sitter import Node

from skillgauge.parse.scripts.escapes import unescape
from skillgauge.parse.scripts.trees import text_of
from skillgauge.system.patterns import lazy_pattern


class Variable(Struct, frozen=True):
    name: str
    start: int
    end: int
    operator: str = ""  # such as ":-"
    operand: "Word" = ()


class Substitution(Struct, frozen=True):
    body: "Statement"
    as_file: bool = False  # <(...)


Word: TypeAlias = "tuple[str | Variable | Substitution, ...]"


class Redirect(Struct, frozen=True):
    operator: str  # "<<" for here-documents and here-strings, whose target is their text
    target: Word
    descriptor: str = ""


class Command(Struct):
    words: list[Word]
    redirects: list[Redirect]
    start: int
    end: int


class Assignment(Struct, frozen=True):
    name: str
    words: list[Word]  # several for an array
    appends: bool = False
    is_array: bool = False


class Pipeline(Struct):
    stages: "list[Statement]"


class Block(Struct):
    statements: "list[Statement]"
    redirects: list[Redirect] = []
    is_chain: bool = False  # joined by && or ||, so that a redirect after it belongs to its last statement
    is_subshell: bool = False
    is_branch: bool = False  # it may not run


class Loop(Struct, frozen=True):
    name: str
    words: list[Word]
    body: "Statement"


class Function(Struct, frozen=True):
    name: str
    body: "Statement"


Statement: TypeAlias = Command | Assignment | Pipeline | Block | Loop | Function

_WORD_ESCAPE = lazy_pattern(r"\\\n|\\(.)")
_STRING_ESCAPE = lazy_pattern(r'\\\n|\\([$`"\\])')
_EXPANSIONS = frozenset(("simple_expansion", "expansion", "command_substitution", "process_substitution"))
_REDIRECTS = frozenset(("file_redirect", "heredoc_redirect", "herestring_redirect"))
_BRANCHES = frozenset(("if_statement", "elif_clause", "else_clause", "case_item", "list"))
_OPENERS = ("then", "else", "do")
_ENDS = ("fi", "done", "else_clause", "elif_clause")
_STRAYS = [(word,) for word in ("then", "else", "elif", "fi", "do", "done", "esac", "}")]
_LOOSE_WORDS = frozenset(("word", "string", "raw_string", "concatenation", "number", "command_name"))


def lower_shell(root: Node, source: bytes) -> tuple[Statement, bool]:
    """The script, and whether it has a keyword or a redirect out of place."""
    lowering = _Lowering(source)
    return lowering.statement(root), lowering.has_stray_word


class _Lowering:
    def __init__(self, source: bytes) -> None:
        self.source = source
        self.has_stray_word = False

    def text(self, node: Node | None) -> str:
        return text_of(node, self.source)

    def statement(self, node: Node) -> Statement:
        kind = node.type
        if kind == "command":
            return self.command(node)
        if kind == "pipeline":
            return Pipeline(self.statements(node))
        if kind == "redirected_statement":
            return self.redirected(node)
        if kind == "variable_assignment":
            return self.assignment(node)
        if kind in ("for_statement", "function_definition") and (body := node.child_by_field_name("body")):
            if name := node.child_by_field_name("name"):
                return Function(self.text(name), self.statement(body))
            words = [self.word(value) for value in node.children_by_field_name("value")]
            return Loop(self.text(node.child_by_field_name("variable")), words, self.statement(body))
        if kind in _EXPANSIONS:  # in a test or a case: evaluated, but not run
            return Assignment("_", [self.word(node)])
        if kind == "declaration_command" and self.text(node).split()[1:] in ([], ["-p"], ["-x"]):
            return Command([(word,) for word in self.text(node).split()], [], node.start_byte, node.end_byte)
        if kind in ("if_statement", "elif_clause", "else_clause", "do_group"):
            kinds = [child.type for child in node.children if child.type != "comment"]
            self.has_stray_word |= any(a in _OPENERS and b in _ENDS for a, b in pairwise((*kinds, "fi")))
        if kind == "ERROR":
            return self.salvage(node)
        return Block(
            self.statements(node),
            is_chain=kind == "list",
            is_subshell=kind == "subshell",
            is_branch=kind in _BRANCHES,
        )

    def statements(self, node: Node) -> list[Statement]:
        return [self.statement(child) for child in node.named_children if child.child_count]

    def salvage(self, node: Node) -> Block:
        """Where the grammar gave up, each run of loose words on a line is still read as a command."""
        statements: list[Statement] = []
        loose: Command | None = None
        for child in node.children:
            if child.type not in _LOOSE_WORDS:
                loose = None
                statements.append(self.statement(child))
            elif loose and b"\n" not in self.source[loose.end : child.start_byte]:
                loose.words.append(self.word(child))
                loose.end = child.end_byte
            else:
                loose = Command([self.word(child)], [], child.start_byte, child.end_byte)
                statements.append(loose)
        return Block(statements)

    def assignment(self, node: Node) -> Assignment:
        value = node.child_by_field_name("value")
        values = [] if not value else value.named_children if value.type == "array" else [value]
        name, bracket, _ = self.text(node.child_by_field_name("name")).partition("[")
        appends = bool(bracket) or node.children[1].type == "+="
        return Assignment(
            name,
            [self.word(item) for item in values if item.type != "comment"],
            appends,
            bool(bracket) or bool(value and value.type == "array"),
        )

    def command(self, node: Node) -> Statement:
        command = Command([], [], node.start_byte, node.end_byte)
        before: list[Statement] = []
        for child in node.named_children:
            kind = child.type
            if kind in _REDIRECTS:
                self.redirect(child, command.redirects, command.words)
            elif kind in ("variable_assignment", "subshell"):
                before.append(self.statement(child))
            elif kind != "comment" and not self.is_descriptor(child):
                command.words.append(self.word(child))
        self.has_stray_word |= bool(command.words) and command.words[0] in _STRAYS
        return Block([*before, command], is_chain=True) if before else command

    def redirected(self, node: Node) -> Statement:
        body = node.child_by_field_name("body")
        whole = self.statement(body) if body else Command([], [], node.start_byte, node.end_byte)
        last = whole
        # The grammar hangs a redirect on a whole list or pipeline, and takes later arguments for its targets.
        while parts := _chained(last):
            last = parts[-1]
        if not isinstance(last, Command | Block):
            whole = last = Block([whole])
        if body and isinstance(last, Command) and self.source.startswith(b" - <<", body.end_byte):
            last.words.append(("-",))  # which the grammar drops
        for child in node.named_children:
            if child.type in _REDIRECTS:
                self.redirect(child, last.redirects, last.words if isinstance(last, Command) else [])
            if child.type == "heredoc_redirect":
                whole = self.after_heredoc(child, whole)
        return whole

    def after_heredoc(self, node: Node, before: Statement) -> Statement:
        """The rest of the line that opens a here-document, which the grammar puts inside the redirect."""
        for child in node.named_children:
            if child.type == "pipeline":
                before = Pipeline([before, *self.statements(child)])
        right = node.child_by_field_name("right")
        return Block([before, self.statement(right)]) if right else before

    def redirect(self, node: Node, redirects: list[Redirect], arguments: list[Word]) -> None:
        if node.type == "herestring_redirect":
            redirects += [Redirect("<<", self.word(child)) for child in node.named_children[-1:]]
        elif node.type == "heredoc_redirect":
            self.heredoc(node, redirects, arguments)
        elif targets := node.children_by_field_name("destination"):
            self.has_stray_word |= targets[0].start_point[0] > node.start_point[0]
            operator = next((child.type for child in node.children if not child.is_named), ">")
            redirects.append(
                Redirect(operator, self.word(targets[0]), self.text(node.child_by_field_name("descriptor")))
            )
            arguments += [self.word(target) for target in targets[1:] if not self.is_descriptor(target)]

    def is_descriptor(self, node: Node) -> bool:
        """The grammar takes the 0 of `0>&1` for an argument."""
        return node.type == "number" and self.source.startswith((b"<", b">"), node.end_byte)

    def heredoc(self, node: Node, redirects: list[Redirect], arguments: list[Word]) -> None:
        is_quoted = False
        arguments += map(self.word, node.children_by_field_name("argument"))
        for child in node.named_children:
            if child.type == "heredoc_start":
                is_quoted = self.text(child).startswith(("'", '"', "\\"))
            elif child.type == "heredoc_body":
                body = (
                    (self.text(child),) if is_quoted else self.quoted(child, child.start_byte, child.end_byte)
                )
                redirects.append(Redirect("<<", body))
            elif child.type in _REDIRECTS:
                self.redirect(child, redirects, arguments)

    def word(self, node: Node) -> Word:
        kind = node.type
        if kind in ("command_name", "concatenation", "translated_string"):
            return tuple(part for child in node.children for part in self.word(child))
        if kind == "string":
            return self.quoted(node, node.start_byte + 1, node.end_byte - 1)
        if kind in ("simple_expansion", "expansion"):
            return (self.variable(node),)
        if kind in _EXPANSIONS:
            return (self.substitution(node),)
        text = self.text(node)
        if kind == "raw_string":
            return (text[1:-1],)
        if kind == "ansi_c_string":
            return (unescape(text[2:-1]),)
        return (_WORD_ESCAPE.sub(r"\1", text) if "\\" in text else text,)

    def quoted(self, node: Node, start: int, end: int) -> Word:
        parts: list[str | Variable | Substitution] = []
        for child in node.named_children:
            if child.type in _EXPANSIONS:
                # The grammar counts the blanks before an expansion as part of it.
                text = self.source[child.start_byte : child.end_byte]
                parts += (self.between(start, child.end_byte - len(text.lstrip())), *self.word(child))
                start = child.end_byte
        return (*parts, self.between(start, end))

    def between(self, start: int, end: int) -> str:
        text = self.source[start:end].decode("utf-8", "replace")
        return _STRING_ESCAPE.sub(r"\1", text) if "\\" in text else text

    def variable(self, node: Node) -> Variable:
        name, *rest = node.named_children or [node]
        operator = self.text(node.child_by_field_name("operator"))
        operand = tuple(part for child in rest for part in self.word(child))
        return Variable(self.text(name).partition("[")[0], node.start_byte, node.end_byte, operator, operand)

    def substitution(self, node: Node) -> Substitution:
        if redirect := node.child_by_field_name("redirect"):  # $(<file)
            command = Command([("cat",)], [], node.start_byte, node.end_byte)
            self.redirect(redirect, command.redirects, command.words)
            return Substitution(command)
        return Substitution(Block(self.statements(node)), as_file=node.type == "process_substitution")


def _chained(statement: Statement) -> list[Statement]:
    if isinstance(statement, Pipeline):
        return statement.stages
    return statement.statements if isinstance(statement, Block) and statement.is_chain else []
