"""Python in the shared program model."""

from collections.abc import Callable
from typing import ClassVar, Literal

from msgspec.structs import replace
from tree_sitter import Node

from skillgauge.parse.scripts.escapes import unescape
from skillgauge.parse.scripts.languages import PYTHON
from skillgauge.parse.scripts.program import (
    Binding,
    Call,
    Compound,
    Expression,
    Import,
    Mapping,
    Member,
    Name,
    Program,
    Scope,
)

_CLAUSES = frozenset(
    (
        *(f"{word}_statement" for word in ("if", "for", "while", "try", "with", "match")),
        *(f"{word}_clause" for word in ("elif", "else", "except", "finally", "case")),
        *("decorated_definition", "class_definition", "ERROR"),
    )
)
_CONTINUATIONS = frozenset(("elif_clause", "else_clause", "except_clause", "finally_clause"))
_LISTS = frozenset(("list", "tuple", "set", "expression_list", "argument_list"))
_WRAPPERS = frozenset(
    ("parenthesized_expression", "await", "list_splat", "dictionary_splat", "keyword_argument")
)
_PATTERNS = frozenset(("pattern_list", "tuple_pattern", "list_pattern", "tuple", "as_pattern_target"))
_COMPREHENSIONS = frozenset(
    ("list_comprehension", "set_comprehension", "dictionary_comprehension", "generator_expression")
)
_TRUTHS = frozenset(("comparison_operator", "not_operator", "none"))
_OPERATORS: dict[str, Literal["text", "path", "format", "scramble"]] = {
    "+": "text",
    "/": "path",
    "%": "format",
    "^": "scramble",
}


class PythonProgram(Program):
    language = PYTHON
    member_fields: ClassVar = {"attribute": ("object", "attribute"), "subscript": ("value", "subscript")}
    call_types = ("call",)

    def __init__(self, root: Node, source: bytes) -> None:
        super().__init__(root, source)
        self.looks_broken = root.has_error  # the grammar also lets bad indentation and Python 2 through
        self._globals: set[tuple[Scope, str]] = set()
        self._optional_until = 0
        self._index_block(root, self.module)

    def _index_block(self, block: Node, scope: Scope) -> None:
        until, statements = block.end_byte, block.named_children
        indent = 0 if block is self.root else None
        for node in statements:
            kind = node.type
            if kind == "comment":
                continue
            column = node.start_point[1]
            if column != indent:
                self.looks_broken |= indent is not None
                indent = column
            if kind == "expression_statement":
                self.defer(self._index_expression, node, scope, until)
            else:
                self._index_statement(node, kind, scope)
        self.looks_broken |= indent is None

    def _index_statement(self, node: Node, kind: str, scope: Scope) -> None:
        if kind == "return_statement":
            scope.returns += node.named_children
        elif kind in _CLAUSES:
            self._index_clause(node, kind, scope)
        elif kind == "function_definition":
            self._index_function(node, scope)
        elif kind in ("import_statement", "import_from_statement"):
            self._index_import(node, scope)
        elif kind in ("global_statement", "nonlocal_statement"):
            self._globals.update((scope, self.text(name)) for name in node.named_children)
        elif kind == "delete_statement":
            self.defer(self._index_deletion, node, scope)
        elif kind in ("print_statement", "exec_statement"):
            self.looks_broken = True

    def _index_clause(self, node: Node, kind: str, scope: Scope) -> None:
        if kind == "try_statement" or self.source.startswith(b"if TYPE_CHECKING", node.start_byte):
            self._optional_until = max(self._optional_until, node.end_byte)
        elif kind == "for_statement":
            self.defer(self._index_loop, node, node, scope)
        children = node.named_children
        self.looks_broken |= kind == "try_statement" and not children[-1].type.endswith("_clause")
        for child in children:
            child_kind = child.type
            if child_kind in _CONTINUATIONS:
                self.looks_broken |= child.start_point[1] != node.start_point[1]
            if child_kind == "block":
                self._index_block(child, scope)
            elif child_kind == "with_clause":
                self.defer(self._index_with, child, scope, node.end_byte)
            elif child_kind in ("named_expression", "expression_statement", "assignment"):
                self.defer(self._index_expression, child, scope, node.end_byte)
            else:
                self._index_statement(child, child_kind, scope)

    def _index_deletion(self, node: Node, scope: Scope) -> None:
        name, keys = self.root_name(node.named_child(0))
        self.bind(self._owner(scope, name), name, Binding("grow", None, node.end_byte, key=f"{keys} remove"))

    def _index_with(self, clause: Node, scope: Scope, until: int) -> None:
        for item in clause.named_children:
            pattern = item.child_by_field_name("value")
            if pattern and (target := pattern.child_by_field_name("alias")):
                self._bind_target(target, scope, Binding("assign", pattern.children[0], item.end_byte, until))

    def _index_loop(self, header: Node, loop: Node, scope: Scope) -> None:
        target, items = header.child_by_field_name("left"), header.child_by_field_name("right")
        if target and items:
            after = items.end_byte if header is loop else 0
            binding = Binding("each", items, after, loop.end_byte, condition=self.condition_in(loop))
            self._bind_target(target, scope, binding)

    def _index_expression(self, node: Node, scope: Scope, until: int) -> None:
        node = (node.type == "expression_statement" and node.child(0)) or node
        kind = node.type
        if kind == "call":
            if grown := self.growth(node):
                self.bind(self._owner(scope, grown[0]), *grown)
        elif kind in ("assignment", "augmented_assignment", "named_expression"):
            value = node.child_by_field_name("value" if kind == "named_expression" else "right")
            if value:
                how: Literal["append", "assign"] = "append" if kind == "augmented_assignment" else "assign"
                self._bind_target(node.children[0], scope, Binding(how, value, node.end_byte, until))
        elif kind == "yield":
            scope.returns += node.named_children

    def _owner(self, scope: Scope, name: str) -> Scope:
        return scope if name in scope.bindings else self.module if name in self.module.bindings else scope

    def _bind_target(self, target: Node, scope: Scope, binding: Binding) -> None:
        kind = target.type
        if kind == "identifier":
            name = self.text(target)
            self.bind(
                self.module if self._globals and (scope, name) in self._globals else scope, name, binding
            )
        elif kind in _PATTERNS:
            targets = target.named_children
            is_paired = binding.how == "assign" and binding.node and binding.node.type in _LISTS
            values = binding.node.named_children if binding.node and is_paired else []
            for position, child in enumerate(targets):
                value = values[position] if len(values) == len(targets) else binding.node
                self._bind_target(child, scope, replace(binding, node=value))
        else:
            name, keys = self.root_name(target)
            grown = Binding("grow" if keys else binding.how, binding.node, binding.after, key=keys)
            self.bind(self._owner(scope, name), name, grown)

    def _index_function(self, node: Node, outer: Scope) -> Scope:
        name = self.text(node.child_by_field_name("name"))
        scope = self.open_scope(node, outer, name)
        self.defer(self._index_signature, node, scope, outer)
        if (body := node.child_by_field_name("body")) and name:
            self._index_block(body, scope)
        elif body:
            scope.returns.append(body)
        return scope

    def _index_signature(self, node: Node, scope: Scope, outer: Scope) -> None:
        name = scope.name
        self.bind(outer, name, Binding("assign", node))
        if name == "__init__" and node.parent and node.parent.parent:
            scope.name = self.text(node.parent.parent.child_by_field_name("name"))  # as its callers know it
        parameters = node.child_by_field_name("parameters")
        position = 0
        for parameter in parameters.named_children if parameters else ():
            own = self.text((parameter.children or [parameter])[0]).lstrip("*") or self.text(
                parameter
            ).lstrip("*")
            if own in ("self", "cls"):
                self.bind(outer, f"self.{name}", Binding("assign", node))
            else:
                self.bind(
                    scope,
                    own,
                    Binding("parameter", parameter.child_by_field_name("value"), 0, 0, own, position),
                )
                position += 1

    def _index_import(self, node: Node, scope: Scope) -> None:
        package = self.text(node.child_by_field_name("module_name"))
        modules = [package] if package else []
        for item in node.children_by_field_name("name"):
            name = self.text(item.child_by_field_name("name") or item)
            alias = self.text(item.child_by_field_name("alias"))
            if alias:
                self.aliases.append((name, alias))
            if not package:
                modules.append(name)
                name = name if alias else name.partition(".")[0]
            self.defer(
                self.bind,
                scope,
                alias or name,
                Binding("import", None, key=f"{package}.{name}" if package else name),
            )
        if node.children[-1].type == "wildcard_import":
            self.defer(self.bind, self.module, "*", Binding("import", None, key=package))
        is_optional = node.start_byte < self._optional_until
        self.imports += [Import(module, node.start_byte, node.end_byte, is_optional) for module in modules]

    def late_scope(self, node: Node, outer: Scope) -> Scope:
        """Comprehensions and lambdas get their scopes on first use."""
        kind = node.type
        if kind == "lambda":
            return self._index_function(node, outer)
        if kind not in _COMPREHENSIONS:
            return outer
        scope = self.open_scope(node, outer)
        for clause in node.named_children:
            if clause.type == "for_in_clause":
                self._index_loop(clause, node, scope)
        return scope

    def lower(self, node: Node) -> Expression:
        kind = node.type
        if kind == "identifier":
            return Name(self.text(node))
        if lowering := _LOWERINGS.get(kind):
            return lowering(self, node)
        if kind in _TRUTHS:
            return None
        parts: list[str | Node] = [child for child in node.named_children if child.type != "comment"]
        if kind in _WRAPPERS:
            return Compound("choice", parts[-1:])
        if kind in _LISTS or kind == "concatenated_string":
            return Compound("list" if kind in _LISTS else "text", parts)
        if kind in ("boolean_operator", "conditional_expression"):
            return Compound("choice", [parts[0], parts[-1]])
        return Compound("mix", parts) if parts else self.text(node)

    def _string(self, node: Node) -> Expression:
        opening, *children = node.children
        is_raw = "r" in self.text(opening).lower()
        parts: list[str | Node] = []
        for child in children:
            if child.type == "string_content":
                parts.append(self.text(child) if is_raw else unescape(self.text(child)))
            elif expression := child.child_by_field_name("expression"):
                parts.append(expression)
        return parts[0] if len(parts) == 1 and isinstance(parts[0], str) else Compound("text", parts)

    def _member(self, node: Node) -> Expression:
        owner, key = map(node.child_by_field_name, self.member_fields[node.type])
        if not (owner and key):
            return None
        if node.type == "subscript":
            return Member(owner, self.text(key) if key.type == "slice" else key)
        return Name(self.text(node)) if self.text(owner) == "self" else Member(owner, self.text(key))

    def _call(self, node: Node) -> Expression:
        listed = node.children[-1]
        call = Call(node.children[0], [])
        for argument in listed.named_children if listed.type == "argument_list" else [listed]:
            if argument.type == "keyword_argument":
                call.keywords[self.text(argument.children[0])] = argument.children[-1]
            elif argument.type != "comment":
                call.arguments.append(argument)
        return call

    def _operation(self, node: Node) -> Expression:
        how = _OPERATORS.get(self.text(node.child_by_field_name("operator")))
        return Compound(how or "mix", [node.children[0], node.children[-1]])

    def _dictionary(self, node: Node) -> Expression:
        items = (child for child in node.named_children if child.type != "comment")
        return Mapping(
            [(item.children[0], item.children[-1]) if item.type == "pair" else ("", item) for item in items]
        )

    def _comprehension(self, node: Node) -> Expression:
        if node.id not in self.scopes:
            self.late_scope(node, self.scope_of(node))
        body = node.child_by_field_name("body")
        return Compound("list", [body] if body else [])

    def _function(self, node: Node) -> Expression:
        return self.scopes.get(node.id) or self._index_function(node, self.scope_of(node))


_LOWERINGS: dict[str, Callable[[PythonProgram, Node], Expression]] = {
    "string": PythonProgram._string,
    "attribute": PythonProgram._member,
    "subscript": PythonProgram._member,
    "call": PythonProgram._call,
    "binary_operator": PythonProgram._operation,
    "dictionary": PythonProgram._dictionary,
    **dict.fromkeys(_COMPREHENSIONS, PythonProgram._comprehension),
    "function_definition": PythonProgram._function,
    "lambda": PythonProgram._function,
}
