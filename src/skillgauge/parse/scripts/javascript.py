"""JavaScript and TypeScript in the shared program model."""

from collections.abc import Callable
from typing import ClassVar

from msgspec.structs import replace
from tree_sitter import Node

from skillgauge.parse.scripts.escapes import unescape
from skillgauge.parse.scripts.languages import JAVASCRIPT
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

_FUNCTIONS = frozenset(
    [
        "function_declaration",
        "function_expression",
        "arrow_function",
        "method_definition",
        "generator_function",
        "generator_function_declaration",
    ]
)
_WRAPPERS = frozenset(
    [
        "parenthesized_expression",
        "await_expression",
        "spread_element",
        "as_expression",
        "non_null_expression",
        "satisfies_expression",
        "computed_property_name",
    ]
)
_SKIPPED = frozenset(
    ("string", "interface_declaration", "type_alias_declaration", "type_annotation", "regex")
)
_NAMES = frozenset(("identifier", "shorthand_property_identifier", "shorthand_property_identifier_pattern"))
_MOST_DEPTH = 1000
_COMPARISONS = frozenset(("==", "===", "!=", "!==", "<", ">", "<=", ">=", "in", "instanceof"))


class JavaScriptProgram(Program):
    language = JAVASCRIPT
    member_fields: ClassVar = {
        "member_expression": ("object", "property"),
        "subscript_expression": ("object", "index"),
    }
    call_types = ("call_expression", "new_expression")

    def __init__(self, root: Node, source: bytes) -> None:
        super().__init__(root, source)
        self._optional_until = 0
        pending = [(root, self.module, root.end_byte, 0)]
        while pending:
            node, scope, until, depth = pending.pop()
            if depth > _MOST_DEPTH:
                raise RecursionError
            kind = node.type
            if kind in _FUNCTIONS:
                scope = self._index_function(node, scope)
            elif index := _INDEXERS.get(kind):
                index(self, node, scope, until)
            elif kind in ("statement_block", "if_statement", "switch_case"):
                until = node.end_byte
            if kind not in _SKIPPED:
                pending += [
                    (child, scope, until, depth + 1)
                    for child in reversed(node.named_children)
                    if child.child_count
                ]

    def _index_function(self, node: Node, outer: Scope) -> Scope:
        name = self.text(node.child_by_field_name("name"))
        if name:
            self.bind(
                outer, f"this.{name}" if node.type == "method_definition" else name, Binding("assign", node)
            )
        elif node.parent:
            name = self.text(
                node.parent.child_by_field_name("name") or node.parent.child_by_field_name("key")
            )
        scope = self.open_scope(node, outer, name)
        listed = node.child_by_field_name("parameters")
        parameters = listed.named_children if listed else node.children_by_field_name("parameter")
        for position, parameter in enumerate(parameters):
            default = parameter.child_by_field_name("right") or parameter.child_by_field_name("value")
            self._bind_pattern(parameter, scope, Binding("parameter", default, position=position))
        if (body := node.child_by_field_name("body")) and body.type != "statement_block":
            scope.returns.append(body)
        return scope

    def _bind_pattern(self, pattern: Node, scope: Scope, binding: Binding) -> None:
        kind = pattern.type
        if kind in _NAMES:
            name = self.text(pattern)
            self.bind(scope, name, binding if kind == "identifier" else replace(binding, key=name))
        elif kind == "pair_pattern":
            key = self.text(pattern.children[0])
            self.aliases.append((key, self.text(pattern.children[-1])))
            self._bind_pattern(pattern.children[-1], scope, replace(binding, key=key))
        else:
            is_several = kind in ("object_pattern", "array_pattern")
            for child in pattern.named_children[: None if is_several else 1]:
                self._bind_pattern(child, scope, binding)

    def _owner(self, scope: Scope, name: str) -> Scope:
        while scope.parent and name not in scope.bindings:
            scope = scope.parent
        return scope

    def _index_declarator(self, node: Node, scope: Scope, until: int) -> None:
        binding = Binding("assign", node.child_by_field_name("value"), node.end_byte, until)
        self._bind_pattern(node.children[0], scope, binding)

    def _index_assignment(self, node: Node, scope: Scope, until: int) -> None:
        name, keys = self.root_name(node.children[0])
        binding = Binding("assign", node.children[-1], node.end_byte, until, keys)
        if keys or node.type != "assignment_expression":
            binding = replace(binding, how="grow" if keys else "append")
        self.bind(self._owner(scope, name), name, binding)

    def _index_loop(self, node: Node, scope: Scope, _until: int) -> None:
        target, items = node.child_by_field_name("left"), node.child_by_field_name("right")
        if target and items:
            self._bind_pattern(
                target,
                scope,
                Binding("each", items, items.end_byte, node.end_byte, condition=self.condition_in(node)),
            )

    def _index_return(self, node: Node, scope: Scope, _until: int) -> None:
        scope.returns += node.named_children

    def _index_try(self, node: Node, _scope: Scope, _until: int) -> None:
        self._optional_until = max(self._optional_until, node.end_byte)

    def _index_call(self, node: Node, scope: Scope, _until: int) -> None:
        if node.children[0].type != "member_expression":
            first = node.children[-1].named_child(0) if node.children[-1].named_child_count else None
            if first and first.type == "string" and self.text(node.children[0]) in ("require", "import"):
                is_optional = node.start_byte < self._optional_until
                self.imports.append(
                    Import(self.text(first)[1:-1], node.start_byte, node.end_byte, is_optional)
                )
        elif grown := self.growth(node):
            self.bind(self._owner(scope, grown[0]), *grown)

    def _index_import(self, node: Node, scope: Scope, _until: int) -> None:
        module = self.text(node.child_by_field_name("source"))[1:-1]
        self.imports.append(Import(module, node.start_byte, node.end_byte, node.children[1].type == "type"))
        pending = node.named_children[:1]
        while pending:
            item = pending.pop()
            if item.type == "import_specifier":
                name, alias = self.text(item.child_by_field_name("name")), self.text(item.children[-1])
                self.aliases.append((name, alias))
                self.bind(scope, alias, Binding("import", None, key=f"{module}.{name}"))
            elif item.type == "identifier":
                self.bind(scope, self.text(item), Binding("import", None, key=module))
            else:
                pending += item.named_children

    def lower(self, node: Node) -> Expression:
        kind = node.type
        if kind in _NAMES or kind == "import":
            return Name(self.text(node))
        if lowering := _LOWERINGS.get(kind):
            return lowering(self, node)
        if kind in _FUNCTIONS or kind in ("unary_expression", "null", "undefined"):
            return self.scopes.get(node.id)
        parts: list[str | Node] = [child for child in node.named_children if child.type != "comment"]
        if kind in _WRAPPERS:
            return Compound("choice", parts[:1])
        if kind in ("ternary_expression", "sequence_expression"):
            return Compound("choice", parts[1:])
        if kind in ("array", "arguments"):
            return Compound("list", parts)
        return Compound("mix", parts) if parts and kind != "regex" else self.text(node)

    def _string(self, node: Node) -> Expression:
        return unescape(self.text(node)[1:-1])

    def _template(self, node: Node) -> Expression:
        parts: list[str | Node] = []
        for child in node.named_children:
            parts += (
                child.named_children
                if child.type == "template_substitution"
                else [unescape(self.text(child))]
            )
        return Compound("text", parts)

    def _member(self, node: Node) -> Expression:
        owner, key = map(node.child_by_field_name, self.member_fields[node.type])
        if not (owner and key):
            return None
        if owner.type == "this":
            return Name(self.text(node))
        return Member(owner, self.text(key) if node.type == "member_expression" else key)

    def _call(self, node: Node) -> Expression:
        callee = node.child_by_field_name("function") or node.child_by_field_name("constructor")
        # The grammar reads `await f<T>()` as `(await f)<T>()`.
        if callee and callee.type == "await_expression":
            callee = callee.named_child(0)
        listed = node.child_by_field_name("arguments")
        arguments = [] if not listed else listed.named_children if listed.type == "arguments" else [listed]
        return (
            Call(callee, [argument for argument in arguments if argument.type != "comment"])
            if callee
            else None
        )

    def _operation(self, node: Node) -> Expression:
        operator = self.text(node.child_by_field_name("operator"))
        parts: list[str | Node] = [node.children[0], node.children[-1]]
        if operator in ("||", "??", "&&"):
            return Compound("choice", parts[operator == "&&" :])
        return None if operator in _COMPARISONS else Compound("text" if operator == "+" else "mix", parts)

    def _object(self, node: Node) -> Expression:
        mapping = Mapping([])
        for item in node.named_children:
            if item.type == "pair":
                mapping.pairs.append((item.children[0], item.children[-1]))
            elif item.type != "comment":
                mapping.pairs.append((self.text(item) if item.type in _NAMES else "", item))
        return mapping


_INDEXERS: dict[str, Callable[[JavaScriptProgram, Node, Scope, int], None]] = {
    "variable_declarator": JavaScriptProgram._index_declarator,
    "assignment_expression": JavaScriptProgram._index_assignment,
    "augmented_assignment_expression": JavaScriptProgram._index_assignment,
    "for_in_statement": JavaScriptProgram._index_loop,
    "return_statement": JavaScriptProgram._index_return,
    "try_statement": JavaScriptProgram._index_try,
    "call_expression": JavaScriptProgram._index_call,
    "import_statement": JavaScriptProgram._index_import,
}
_LOWERINGS: dict[str, Callable[[JavaScriptProgram, Node], Expression]] = {
    "string": JavaScriptProgram._string,
    "template_string": JavaScriptProgram._template,
    "member_expression": JavaScriptProgram._member,
    "subscript_expression": JavaScriptProgram._member,
    "call_expression": JavaScriptProgram._call,
    "new_expression": JavaScriptProgram._call,
    "binary_expression": JavaScriptProgram._operation,
    "object": JavaScriptProgram._object,
}
