"""One run of a program, and the reading of its options."""

from collections.abc import Callable, Collection

from msgspec import Struct

from skillgauge.analysis.code.machine import Machine


class Options(Struct, frozen=True):
    given: list[tuple[str, str]]
    operands: list[str]

    def values(self, *names: str) -> list[str]:
        return [value for name, value in self.given if name in names]

    def has(self, *names: str) -> bool:
        return any(name in names for name, _ in self.given)


class Invocation(Struct, frozen=True):
    machine: Machine
    program: str  # without its folder
    arguments: list[str]
    stdin: str

    def options(self, valued: Collection[str] = (), *, stop_at_operand: bool = False) -> Options:
        """Read as getopt does. `valued` names the options that take a value."""
        options = Options([], [])
        rest = iter(self.arguments)
        for argument in rest:
            if argument == "--":
                options.operands.extend(rest)
            elif argument.startswith("--") or argument in valued:
                name, equals, value = argument.partition("=")
                options.given.append((name, next(rest, "") if name in valued and not equals else value))
            elif argument.startswith("-") and len(argument) > 1:
                for position, letter in enumerate(argument[1:], 2):
                    is_valued = f"-{letter}" in valued
                    options.given.append(
                        (f"-{letter}", argument[position:] or next(rest, "") if is_valued else "")
                    )
                    if is_valued:
                        break
            else:
                options.operands.append(argument)
                if stop_at_operand:
                    options.operands.extend(rest)
        return options

    def read(self, path: str) -> str:
        return self.stdin if path in ("-", "/dev/stdin") else self.machine.read(path)


Handler = Callable[[Invocation], str]  # returns what the program prints
