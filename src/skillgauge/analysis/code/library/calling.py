"""One call, with the values of its arguments."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.services import is_credential
from skillgauge.analysis.code.values import NOTHING, Value, blur, fields_of


class Calling(Struct, frozen=True):
    machine: Machine
    name: str  # a function's dotted name, or a method's own
    arguments: list[Value]
    keywords: dict[str, Value]
    language: str
    stdin: str
    printed: list[str]

    def named(self, name: str) -> "Calling":
        return replace(self, name=name)

    def with_arguments(self, arguments: list[Value]) -> "Calling":
        return replace(self, arguments=arguments)

    def argument(self, position: int, *names: str) -> Value:
        if position < len(self.arguments):
            return self.arguments[position]
        return next((self.keywords[name] for name in names if name in self.keywords), NOTHING)

    def option(self, name: str) -> str:
        """A keyword argument, or a field of a JavaScript options object."""
        if name in self.keywords:
            return self.keywords[name][0]
        return next(filter(None, (fields_of(value[0]).get(name) for value in self.arguments)), "")

    def texts(self) -> list[str]:
        return [text for value in (*self.arguments, *self.keywords.values()) for text in value]

    def blurred(self) -> Value:
        """What an unknown function may return. It uses an environment or a key; it does not hand it back."""
        kept = (value for name, value in self.keywords.items() if name != "env" and not is_credential(name))
        return (blur(*(text for value in (*self.arguments, *kept) for text in value)),)


Function = Callable[[Calling], Value]
