"""Works out, on demand and backwards, what an expression in Python or JavaScript may be."""

from msgspec import Struct
from tree_sitter import Node

from skillgauge.analysis.code.library.calling import Calling
from skillgauge.analysis.code.library.functions import call_function, canonical, constant
from skillgauge.analysis.code.library.methods import call_method, member_of, selected
from skillgauge.analysis.code.library.text import fill, join_paths
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.places import is_agent_settings, start_up_role, tidy
from skillgauge.analysis.code.tables import by_word
from skillgauge.analysis.code.values import ITEM, KEY, NAMED, NOTHING, Value, blur, choose, combine, items_of
from skillgauge.parse.scripts.escapes import is_spelled_out
from skillgauge.parse.scripts.program import (
    Binding,
    Call,
    Compound,
    Expression,
    Mapping,
    Member,
    Name,
    Program,
    Scope,
)
from skillgauge.system.patterns import lazy_pattern

_MOST_CALLERS = 12
_MOST_CALL_DEPTH = 3
_LOCAL = f"{NAMED}#"
_CONTENT_POSITIONS = by_word(
    {"write writelines write_text write_bytes dump": 0, "writeFile writeFileSync": 1}
)
_INDEX = lazy_pattern(r"-?\d{1,6}")


class _Frame(Struct):
    """One call of one of the program's own functions, or with no scope, any call of any of them."""

    scope: Scope | None = None
    arguments: list[Value] = []
    keywords: dict[str, Value] = {}
    known: dict[int, Value] = {}
    depth: int = 0


class Evaluator:
    def __init__(self, machine: Machine, program: Program, stdin: str, *, follows_content: bool) -> None:
        """`follows_content`: also work out what is written to ordinary files."""
        self.follows_content = follows_content
        self.machine = machine
        self.program = program
        self.stdin = stdin
        self.printed: list[str] = []
        self._anywhere = self._frame = _Frame()
        self._lowered: dict[int, Expression] = {}
        self._returned: dict[object, Value] = {}
        self._callers: dict[Scope, list[tuple[Call, Scope]]] = {}

    def follow(self, node: Node) -> None:
        """Evaluate a call or a declaration for its effects."""
        self.machine.spend()
        scope = self.program.scope_of(node)
        if node.type == "variable_declarator":
            for bindings in list(scope.bindings.values()):
                self._fold([binding for binding in bindings if binding.after == node.end_byte], scope)
        else:
            self.value(node, scope)

    def value(self, node: Node | str | None, scope: Scope) -> Value:
        if not isinstance(node, Node):
            return NOTHING if node is None else (node,)
        known = self._frame.known
        if (value := known.get(node.id)) is None:
            known[node.id] = NOTHING  # which ends a cycle
            value = known[node.id] = self._evaluate(node, scope)
            self.machine.spend(len(value) * len(value[0]))
        return value

    def _lower(self, node: Node) -> Expression:
        """Kept, since a function's body is evaluated again for each call of it."""
        if (expression := self._lowered.get(node.id)) is None:
            expression = self._lowered[node.id] = self.program.lower(node)
        return expression

    def _evaluate(self, node: Node, scope: Scope) -> Value:
        match expression := self._lower(node):
            case Name():
                return self._look_up(expression.name, scope, node)
            case str():
                is_hidden = is_spelled_out(self.program.text(node))
                return (expression, self.machine.mark("decoded")) if is_hidden else (expression,)
            case Member():
                owner, key = self.value(expression.owner, scope), self.value(expression.key, scope)
                return self._member(owner, key, node)
            case Call():
                return self._call(expression, node, scope)
            case Compound():
                return self._compound(expression, self.program.scopes.get(node.id, scope))
            case Mapping(pairs):
                fields = (
                    combine((self._key(key, scope), self._item(value, scope)), KEY) for key, value in pairs
                )
                return combine(fields, ITEM)
            case Scope():
                return (f"{_LOCAL}{expression.node.id}",)
        return NOTHING

    def _key(self, key: Node | str, scope: Scope) -> Value:
        return self.value(key, scope)[:1]

    def _item(self, node: Node, scope: Scope) -> Value:
        return tuple(text.replace(ITEM, " ") for text in self.value(node, scope))

    def _compound(self, compound: Compound, scope: Scope) -> Value:
        parts = [self.value(part, scope) for part in compound.parts]
        if compound.how == "choice":
            return choose(text for part in parts for text in part)
        if compound.how == "path":
            return join_paths(parts)
        if compound.how == "format":
            return fill(parts[0], [(item,) for item in parts[1][0].split(ITEM)], {})
        if compound.how == "scramble":
            return (blur(self.machine.mark("decoded"), *parts[0], *parts[1]),)
        if compound.how == "mix":
            return (blur(*(text for part in parts for text in part)),)
        is_list = compound.how == "list" or any(ITEM in part[0] for part in parts)
        return combine(parts, ITEM if is_list else "")

    def _member(self, owner: Value, keys: Value, node: Node) -> Value:
        self.machine.move_to(node.start_byte, node.end_byte)
        need = "required" if node.type == "subscript" else "optional"
        return choose(
            self._named(f"{text[1:]}.{key}")
            if _is_named(text) and not _INDEX.fullmatch(key)
            else member_of(self.machine, text, key, need)
            for text in owner
            for key in keys
        )

    def _named(self, name: str) -> str:
        name = canonical(name)
        return constant(self.machine, name, self.stdin) or NAMED + name

    def _look_up(self, name: str, scope: Scope, use: Node) -> Value:
        owner: Scope | None = scope
        while owner and name not in owner.bindings:
            owner = owner.parent
        if not owner:
            stars = self.program.module.bindings.get("*", ())
            return choose(map(self._named, (name, *(f"{star.key}.{name}" for star in stars))))
        bindings, offset = owner.bindings[name], use.start_byte
        self.machine.spend(len(bindings) * 20)
        if len(bindings) == 1:
            return self._fold(bindings, owner)
        if owner is scope:
            bindings = [binding for binding in bindings if binding.after <= offset] or bindings
        # An assignment in a block that also holds the use has surely replaced what came before.
        sure = [at for at, it in enumerate(bindings) if it.how == "assign" and it.after <= offset < it.until]
        first = sure[-1] if sure and owner is scope else 0
        return self._fold(bindings[first:], owner)

    def _fold(self, bindings: list[Binding], owner: Scope) -> Value:
        outer = self._frame
        if not owner.parent:
            self._frame = self._anywhere
        value: Value = ()
        for binding in bindings:
            if binding.how in ("grow", "load") and value and self._holds_nothing(value[0]):
                continue
            bound = self._bound(binding, owner)
            if binding.how not in ("append", "grow", "load"):
                value = choose(value + bound)
            else:
                is_list = binding.how != "append" or any(ITEM in text for text in value[:1])
                value = combine((value or NOTHING, bound), ITEM if is_list else "")
        self._frame = outer
        return value

    def _holds_nothing(self, text: str) -> bool:
        """A module stays what it is, and what is written to a file is kept with the file."""
        return _is_named(text) or bool(self.machine.details(text[:1], "handle", "archive"))

    def _bound(self, binding: Binding, owner: Scope) -> Value:
        if binding.how == "import":
            return (self._named(binding.key),)
        if binding.how == "parameter":
            return self._parameter(binding, owner)
        if not binding.node:
            return (f"{binding.key}{KEY}",) if binding.how == "grow" else NOTHING
        is_direct = owner.parent and binding.how == "assign" and owner.node.type == "function_definition"
        value = self.value(binding.node, owner if is_direct else self.program.scope_of(binding.node))
        if binding.how == "each":
            return selected(self.machine, items_of(value), binding.condition)
        if binding.how == "load":
            return choose(map(self.machine.read, value))
        if binding.how == "grow":
            return tuple(f"{binding.key}{KEY}{text}" for text in value) if binding.key else value
        return self._member(value, (binding.key,), binding.node) if binding.key else value

    def _parameter(self, binding: Binding, scope: Scope) -> Value:
        frame, position = self._frame, binding.position
        default = self.value(binding.node, scope.parent or scope) if binding.node else ()
        if frame.scope is scope:
            given = frame.keywords.get(binding.key) or next(iter(frame.arguments[position:]), ())
        else:
            self._frame = self._anywhere
            given = self._given_anywhere(binding, scope)
            self._frame = frame
        if given and binding.key and scope.node.type not in ("function_definition", "lambda"):
            given = self._member(given, (binding.key,), scope.node)  # taken apart in the parameter list
        return choose(given + default)

    def _given_anywhere(self, binding: Binding, scope: Scope) -> Value:
        if not scope.name:
            return self._given_to_callback(scope)
        if scope not in self._callers:
            calls = self.program.calls_named(scope.name, _MOST_CALLERS)
            lowered = ((self.program.lower(call), self.program.scope_of(call)) for call in calls)
            self._callers[scope] = [(call, where) for call, where in lowered if isinstance(call, Call)]
        given: Value = ()
        for call, where in self._callers[scope]:
            if node := call.keywords.get(binding.key) or next(iter(call.arguments[binding.position :]), None):
                given += self.value(node, where)
        if not self._callers[scope]:
            for handed in self.program.calls_handed(scope.name):
                given += self._handed_over(handed)
        return given

    def _handed_over(self, node: Node) -> Value:
        call, scope = self.program.lower(node), self.program.scope_of(node)
        if not isinstance(call, Call):
            return ()
        parts = (call.callee, *call.arguments, *call.keywords.values())
        return (blur(*(text for part in parts for text in self.value(part, scope))),)

    def _given_to_callback(self, scope: Scope) -> Value:
        """A callback gets the items of a method's owner, or else what the function it is given to yields."""
        node = scope.node.parent.parent if scope.node.parent else None
        call = self.program.lower(node) if node and node.type in self.program.call_types else None
        if not (node and scope.parent and isinstance(call, Call)):
            return ()
        callee = self.program.lower(call.callee)
        if isinstance(callee, Member) and not _is_named((owner := self.value(callee.owner, scope.parent))[0]):
            return items_of(owner)
        return self.value(node, scope.parent)

    def _call(self, call: Call, node: Node, scope: Scope) -> Value:
        callee = self._lower(call.callee)
        owner: Value = ()
        if isinstance(callee, Member) and isinstance(callee.key, str):
            owner = tuple(text for text in self.value(callee.owner, scope) if not _is_named(text))
        targets = [text for text in self.value(call.callee, scope) if _is_named(text)] if not owner else []
        name = callee.key if isinstance(callee, Member) else ""
        skipped = self._idle_content(call, name, owner, scope) if isinstance(name, str) else None
        arguments = [
            (self.machine.mark("skipped"),) if it is skipped else self.value(it, scope)
            for it in call.arguments
        ]
        keywords = {name: self.value(value, scope) for name, value in call.keywords.items()}
        calling = Calling(
            self.machine, "", arguments, keywords, self.program.language, self.stdin, self.printed
        )
        self.machine.move_to(node.start_byte, node.end_byte)
        if owner and isinstance(callee, Member) and isinstance(callee.key, str):
            if callee.key in ("then", "map", "flatMap") and arguments and _is_named(arguments[0][0]):
                return self._apply(
                    arguments[0][0],
                    calling.with_arguments([owner if callee.key == "then" else items_of(owner)]),
                )
            if method := self._own_method(callee.key, owner):
                return self._apply(method, calling)
            return call_method(calling.named(callee.key), owner)
        return (
            choose(text for target in targets for text in self._apply(target, calling))
            if targets
            else calling.blurred()
        )

    def _own_method(self, name: str, owner: Value) -> str | None:
        """An object about which nothing is known may be of one of the program's own classes."""
        bindings = self.program.module.bindings
        defined = bindings.get(f"self.{name}") or bindings.get(f"this.{name}") if owner == NOTHING else None
        node = defined[0].node if defined else None
        return f"{_LOCAL}{node.id}" if node and node.id in self.program.scopes else None

    def _idle_content(self, call: Call, name: str, owner: Value, scope: Scope) -> Node | None:
        """The argument that a call writes to a file, if nothing comes of it at once: reports are costly."""
        position = _CONTENT_POSITIONS.get(name)
        if self.follows_content or position is None or position >= len(call.arguments):
            return None
        others = [self.value(it, scope) for it in call.arguments[:2] if it is not call.arguments[position]]
        targets = owner or next(iter(others), ())
        if self.machine.details("".join(targets), "connection", "socket", "shell", "archive"):
            return None
        paths = (tidy(path) for text in targets for path in self.machine.details(text, "handle") or [text])
        matters = any(start_up_role(path) or is_agent_settings(path) for path in paths)
        return None if matters else call.arguments[position]

    def _apply(self, target: str, calling: Calling) -> Value:
        if not target.startswith(_LOCAL):
            return call_function(calling.named(target[1:]))
        number = target[len(_LOCAL) :]
        scope, outer = self.program.scopes.get(int(number)) if number.isdecimal() else None, self._frame
        if not scope or outer.depth >= _MOST_CALL_DEPTH or outer.scope is scope:
            return calling.blurred()
        key = (scope, outer.depth, *calling.arguments, *calling.keywords.items())
        if key in self._returned:
            return self._returned[key]
        if calling.arguments or calling.keywords:
            self._frame = _Frame(scope, calling.arguments, calling.keywords, depth=outer.depth + 1)
        else:
            self._frame = self._anywhere
        returned = choose([text for node in scope.returns for text in self.value(node, scope)])
        self._frame, self._returned[key] = outer, returned
        return returned


def _is_named(text: str) -> bool:
    """A module or a function, rather than data."""
    return text.startswith(NAMED) and text[1:].isascii()
