"""The model that Python and JavaScript share: scopes, the names they bind, and expressions.

Most of a script is of no interest, so only its statements are indexed. An expression is lowered when asked
for.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, Literal, TypeAlias

from msgspec import Struct
from tree_sitter import Node

from skillgauge.parse.scripts.trees import text_of
from skillgauge.system.patterns import lazy_pattern


class Name(Struct, frozen=True):
    name: str  # also "self.name" and "this.name"


class Member(Struct, frozen=True):
    """`owner.key` or `owner[key]`."""

    owner: Node
    key: str | Node


class Call(Struct, frozen=True):
    callee: Node
    arguments: list[Node]
    keywords: dict[str, Node] = {}


class Compound(Struct, frozen=True):
    """Parts joined as text or a path, formatted, listed, chosen between, or mixed in some other way."""

    how: Literal["text", "path", "format", "list", "choice", "scramble", "mix"]
    parts: "list[str | Node]"


class Mapping(Struct, frozen=True):
    pairs: "list[tuple[str | Node, Node]]"


class Scope(Struct, eq=False):
    """A module or a function."""

    node: Node
    parent: "Scope | None" = None
    name: str = ""
    bindings: "dict[str, list[Binding]]" = {}
    returns: list[Node] = []


Expression: TypeAlias = str | Name | Member | Call | Compound | Mapping | Scope | None


class Binding(Struct, frozen=True, eq=False):
    """One place where a name gets its value, or has something added to it."""

    how: Literal["assign", "each", "append", "grow", "load", "import", "parameter"]
    node: Node | None  # the value; a parameter's default
    after: int = 0  # where it takes effect
    until: int = 0  # the end of the block in which it surely has
    key: str = ""  # the member taken from the value, the member grown, or what is imported
    position: int = 0  # of a parameter
    condition: str = ""  # the test that a loop puts to its items, as it is written


class Import(Struct, frozen=True):
    module: str
    start: int
    end: int
    is_optional: bool = False  # inside a `try`, or only for a type checker


# Methods that put their arguments into their owner.
_GROWING_METHODS = lazy_pattern(
    "append|extend|insert|add|update|setdefault|push|unshift|set|write|writestr|read|connect|add_header"
    "|setRequestHeader|attach|set_content|add_attachment|addLocalFolder|directory|pop|clear"
)
_SELECTION = lazy_pattern(rb"\bif\b[^\n]{0,80}(?:s[wW]ith\(|==|match|suffix|\bin\b|includes)[^\n]{0,80}")


class Program(ABC):
    """A parsed file. Subclasses index its statements and lower its expressions."""

    language: str
    member_fields: ClassVar[
        dict[str, tuple[str, str]]
    ]  # for each type of member node, its owner and key fields
    call_types: tuple[str, ...]

    def __init__(self, root: Node, source: bytes) -> None:
        self.root = root
        self.source = source
        self.module = Scope(root)
        self.scopes: dict[int, Scope] = {}
        self.imports: list[Import] = []
        self.aliases: list[tuple[str, str]] = []  # an imported name and the one it goes by
        self._pending: list[tuple[Callable[..., None], tuple[object, ...]]] | None = []

    @abstractmethod
    def lower(self, node: Node) -> Expression: ...

    def bind_names(self, *, are_needed: bool) -> None:
        """Fill in the scopes. For the many scripts that do nothing of note, the work is only dropped."""
        pending, self._pending = self._pending or [], None
        for step, arguments in pending if are_needed else ():
            step(*arguments)

    def defer(self, step: Callable[..., None], *arguments: object) -> None:
        if self._pending is None:
            step(*arguments)
        else:
            self._pending.append((step, arguments))

    def text(self, node: Node | None) -> str:
        return text_of(node, self.source)

    def scope_of(self, node: Node) -> Scope:
        # From the top down, because finding a node's parent is itself a walk from the top.
        scope, above = self.module, self.root
        while (below := above.child_with_descendant(node)) and below.id != node.id:
            scope, above = self.scopes.get(below.id) or self.late_scope(below, scope), below
        return scope

    def late_scope(self, node: Node, outer: Scope) -> Scope:
        """The scope inside a node that was not indexed as one."""
        return outer

    def token_at(self, offset: int) -> Node | None:
        return self.root.descendant_for_byte_range(offset, offset + 1)

    def call_opened_at(self, offset: int) -> Node | None:
        """The call whose arguments open with the bracket or backtick at `offset`."""
        token = self.token_at(offset)
        call = token.parent.parent if token and token.type in ("(", "`") and token.parent else None
        return call if call and call.type in self.call_types else None

    def call_with_keyword_at(self, offset: int) -> Node | None:
        """The call that has a keyword, or a key of its options object, at `offset`."""
        token = self.token_at(offset)
        keyword = token.parent if token else None
        if not keyword or keyword.type not in ("keyword_argument", "pair"):
            return None
        argument = keyword.parent if keyword.type == "pair" else keyword
        call = argument.parent.parent if argument and argument.parent else None
        return call if call and call.type in self.call_types else None

    def calls_named(self, name: str, most: int) -> list[Node]:
        opening = name.encode() + b"("
        calls: list[Node] = []
        offset = self.source.find(opening)
        while offset >= 0 and len(calls) < most:
            before = self.source[max(offset - 1, 0) : offset]
            if not (before.isalnum() or before == b"_") and (
                call := self.call_opened_at(offset + len(opening) - 1)
            ):
                calls.append(call)
            offset = self.source.find(opening, offset + 1)
        return calls

    def calls_handed(self, name: str) -> list[Node]:
        """The calls that are given a function to call later, as threads and promises are."""
        calls = []
        for lead in (b"target=", b"submit(", b"then(", b"forEach(", b"map("):
            offset = self.source.find(lead + name.encode())
            token = self.token_at(offset + len(lead)) if offset >= 0 else None
            if token and self.text(token) == name:
                opener = self.call_opened_at if lead.endswith(b"(") else self.call_with_keyword_at
                calls.append(opener(offset + len(lead) - 1))
        return list(filter(None, calls))

    def condition_in(self, loop: Node) -> str:
        test = _SELECTION.search(self.source, loop.start_byte, min(loop.end_byte, loop.start_byte + 400))
        return test[0].decode("utf-8", "replace") if test else ""

    def open_scope(self, node: Node, parent: Scope, name: str = "") -> Scope:
        scope = self.scopes[node.id] = Scope(node, parent, name)
        return scope

    def bind(self, scope: Scope, name: str, binding: Binding) -> None:
        owner = self.module if "." in name else scope
        if binding.how in ("grow", "load") and "." not in name and name not in owner.bindings:
            return  # a built-in, as in `open(path).write(text)`
        bindings = owner.bindings.setdefault(name, [])
        if binding.how == "grow" and bindings and bindings[0].how == "assign":
            # After `part = whole["key"]`, what goes into the part goes into the whole.
            whole, keys = self.root_name(bindings[0].node)
            if (
                keys
                and whole != name
                and whole in owner.bindings
                and owner.bindings[whole][0].how != "import"
            ):
                owner.bindings[whole].append(binding)
        bindings.append(binding)

    def root_name(self, node: Node | None) -> tuple[str, str]:
        """For `settings["a"].b`, the name `settings` and the keys below it."""
        keys: list[str] = []
        while node:
            if fields := self.member_fields.get(node.type):
                keys.append(self.text(node.child_by_field_name(fields[1])).strip("'\""))
                node = node.child_by_field_name(fields[0])
            elif node.type in self.call_types:
                keys.append(self.text(node.child_by_field_name("arguments"))[:80])
                node = node.child_by_field_name("function")
            else:
                break
        name = self.text(node) if node and not node.child_count else ""
        if name in ("self", "this") and keys:
            name = f"{name}.{keys.pop()}"
        return name, " ".join(reversed(keys))

    def growth(self, call: Node) -> tuple[str, Binding] | None:
        """What a statement such as `found.append(x)` does to `found`."""
        callee = call.child_by_field_name("function")
        fields = self.member_fields.get(callee.type) if callee else None
        method = self.text(callee.child_by_field_name(fields[1])) if callee and fields else ""
        if not (callee and fields and _GROWING_METHODS.fullmatch(method)):
            return None
        name, keys = self.root_name(callee.child_by_field_name(fields[0]))
        return name, Binding(
            "load" if method == "read" else "grow",
            call.child_by_field_name("arguments"),
            call.end_byte,
            key=f"{keys} remove" if method in ("pop", "clear") else keys,
        )
