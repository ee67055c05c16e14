"""Follows a shell script from top to bottom, through variables, pipes, loops and functions."""

from skillgauge.analysis.code.commands.dispatch import run_command
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.places import is_agent_settings, is_everything, is_secret, start_up_role, tidy
from skillgauge.analysis.code.services import is_credential
from skillgauge.analysis.code.values import ITEM, UNKNOWN, blur, is_hole
from skillgauge.parse.scripts.shell import (
    Assignment,
    Block,
    Command,
    Function,
    Loop,
    Pipeline,
    Redirect,
    Statement,
    Substitution,
    Variable,
    Word,
)
from skillgauge.system.patterns import lazy_pattern

_SOCKET = lazy_pattern(r"/dev/(?:tcp|udp)/([^/]*)/")
_BRACES = lazy_pattern(r"\{([\w./*-]{0,80},[\w./*,-]{0,400})\}")
_DEFAULTING = (":-", "-", ":=", "=", ":+", "+")
_MOST_TURNS = 16
_MOST_CALLS_OF_A_FUNCTION = 24


def follow_shell(machine: Machine, script: Statement, stdin: str) -> str:
    """Returns what the script prints."""
    shell = _Shell(machine)
    output = shell.run(script, stdin)
    for name in list(shell.functions):
        if name not in shell.calls:
            shell.call(name, [machine.mark("input")], "")
    return output


def _unbraced(word: str) -> list[str]:
    braces = _BRACES.search(word) if "{" in word and " " not in word else None
    if not braces:
        return [word]
    return [
        word[: braces.start()] + choice + word[braces.end() :]
        for choice in braces[1].split(",")[:_MOST_TURNS]
    ]


class _Shell:
    def __init__(self, machine: Machine) -> None:
        self.machine = machine
        self.variables = machine.variables
        self.functions: dict[str, Statement] = {}
        self.calls: dict[str, int] = {}
        self.running: set[str] = set()
        self.arguments: list[str] | None = None  # of the function being followed
        self.sockets: dict[str, str] = {}  # by file descriptor
        self.replaced: list[dict[str, str]] = []  # for each open branch, what its variables were before it

    def run(self, statement: Statement, stdin: str) -> str:
        self.machine.spend()
        match statement:
            case Command():
                return self.command(statement, stdin)
            case Block():
                return self.block(statement, stdin)
            case Pipeline(stages):
                for stage in stages:
                    stdin = self.run(stage, stdin)
                return stdin
            case Assignment(name, words, appends, is_array):
                before = self.variables.get(name, "") + ITEM * is_array if appends else ""
                if self.replaced:
                    self.replaced[-1].setdefault(name, self.variables.get(name, ""))
                # An empty value is only a start: a function or a branch that is not followed may fill it in.
                self.variables[name] = before + ITEM.join(map(self.expand, words)) or UNKNOWN
            case Loop(name, words, body):
                return self.loop(name, words, body, stdin)
            case Function(name, body):
                self.functions[name] = body
        return ""

    def block(self, block: Block, stdin: str) -> str:
        folder = self.machine.folder
        stdin = self.take_input(block.redirects, stdin)
        self.replaced += [{}] if block.is_branch else []
        output = "".join([self.run(statement, stdin) for statement in block.statements])
        if block.is_branch:
            self.keep_the_graver(self.replaced.pop())
        if block.is_subshell:
            self.machine.folder = folder
        return self.give_output(block.redirects, output)

    def keep_the_graver(self, before: dict[str, str]) -> None:
        """A variable holds one value here. After a branch, it is the one that could do more harm."""
        for name, old in before.items():
            new = self.variables[name]
            if old and old not in new and self.is_grave(old) and not self.is_grave(new):
                self.variables[name] = old

    def is_grave(self, value: str) -> bool:
        path = tidy(value)
        return bool(
            self.machine.details(value, "secret", "environment", "decoded", "download")
            or is_everything(path)
            or is_secret(path)
            or start_up_role(path)
            or is_agent_settings(path)
        )

    def loop(self, name: str, words: list[Word], body: Statement, stdin: str) -> str:
        items = self.expand_all(words) or [self.machine.mark("input")]
        if len(items) > _MOST_TURNS:
            items[_MOST_TURNS:] = [blur(*items[_MOST_TURNS:])]
        output = ""
        for item in items:
            self.variables[name] = item
            output += self.run(body, stdin)
        return output

    def command(self, command: Command, stdin: str) -> str:
        argv = self.expand_all(command.words)
        stdin = self.take_input(command.redirects, stdin)
        self.machine.move_to(command.start, command.end)
        if argv and " " in argv[0] and any(not isinstance(part, str) for part in command.words[0]):
            argv[:1] = argv[0].split()  # a command line kept in a variable
        program = argv[0] if argv else ""
        if program in self.functions and program not in self.running:
            output = self.call(program, argv[1:], stdin)
        elif program in ("read", "mapfile", "readarray", "getopts"):
            output = self.read_into(argv[1:], stdin)
        else:
            if program == "eval" and any(self.machine.details(argument, "input") for argument in argv):
                self.machine.emit("interpolate", "eval")
            output = run_command(self.machine, argv, stdin)
        self.machine.move_to(command.start, command.end)
        return self.give_output(command.redirects, output)

    def read_into(self, names: list[str], stdin: str) -> str:
        line = stdin if stdin and "\n" not in stdin.strip() else blur(stdin or self.machine.mark("input"))
        self.variables.update(dict.fromkeys(filter(str.isidentifier, names), line.strip()))
        return ""

    def call(self, name: str, arguments: list[str], stdin: str) -> str:
        self.calls[name] = self.calls.get(name, 0) + 1
        carried = "".join((stdin, *arguments))
        # A logging function is called hundreds of times; only a call that brings something new is followed.
        if self.calls[name] > _MOST_CALLS_OF_A_FUNCTION and not (
            self.machine.details(carried, "secret", "environment", "decoded")
            or "~" in carried
            or any(map(is_credential, self.machine.details(carried, "variable")))
        ):
            return blur(carried)
        outer, self.arguments = self.arguments, arguments
        self.running.add(name)
        output = self.run(self.functions[name], stdin)
        self.running.remove(name)
        self.arguments = outer
        return output

    def socket_of(self, redirect: Redirect, target: str) -> str | None:
        if socket := _SOCKET.match(target):
            self.sockets[redirect.descriptor] = socket[1]
            return socket[1]
        return self.sockets.get(target) if target and redirect.operator.endswith("&") else None

    def take_input(self, redirects: list[Redirect], stdin: str) -> str:
        for redirect in redirects:
            if redirect.operator == "<<":
                stdin = self.expand(redirect.target)
            elif redirect.operator.startswith("<"):
                target = self.expand(redirect.target)
                host = self.socket_of(redirect, target)
                stdin = self.machine.mark("socket") if host else self.machine.read(target)
        return stdin

    def give_output(self, redirects: list[Redirect], output: str) -> str:
        remaining = output
        for redirect in redirects:
            if ">" not in redirect.operator:
                continue
            target = self.expand(redirect.target)
            if host := self.socket_of(redirect, target):
                self.machine.request([host], output)
                if self.machine.details(output, "shell"):
                    self.machine.emit("remote-shell")
            elif not (redirect.operator == ">&" and len(target) == 1) and redirect.descriptor in ("", "1"):
                self.machine.write(target, output, appends=redirect.operator.endswith(">>"))
            if redirect.descriptor in ("", "1"):
                remaining = ""
        return remaining

    def expand_all(self, words: list[Word]) -> list[str]:
        return [path for word in words for item in self.expand(word).split(ITEM) for path in _unbraced(item)]

    def expand(self, word: Word) -> str:
        if len(word) == 1 and isinstance(word[0], str):
            return word[0]
        text = "".join(
            part
            if isinstance(part, str)
            else self.value(part)
            if isinstance(part, Variable)
            else self.capture(part)
            for part in word
        )
        self.machine.spend(len(text))
        return text

    def capture(self, substitution: Substitution) -> str:
        folder = self.machine.folder
        output = self.run(substitution.body, "").rstrip("\n") or UNKNOWN
        self.machine.folder = folder
        if not substitution.as_file:
            return output
        path = f"/dev/fd/{len(self.machine.files)}"
        self.machine.files[path] = output
        return path

    def value(self, variable: Variable) -> str:
        name, operator = variable.name, variable.operator
        operand = self.expand(variable.operand)
        if name.isdecimal() or name in ("@", "*"):
            value = self.positional(name)
        elif name in self.variables:
            value = self.variables[name]
        elif name.isupper():
            self.machine.move_to(variable.start, variable.end)
            need = "required" if operator not in _DEFAULTING else "defaulted" if operand else "optional"
            value = self.machine.variable(name, need)
        else:
            value = UNKNOWN
        if operator == "!":
            return self.variables.get(value) or self.machine.variable(value, "optional")
        if operator in _DEFAULTING:
            keeps = value and not (operand and is_hole(value) and not is_credential(name))
            return operand if "+" in operator or not keeps else value
        return (
            value
            if operator in ("", ":?", "?")
            else UNKNOWN
            if operator == "#" and not operand
            else blur(value)
        )

    def positional(self, name: str) -> str:
        if name == "0":
            return UNKNOWN
        if self.arguments is None:
            return self.machine.mark("input")
        if name.isdecimal():
            return "".join(self.arguments[int(name[:3]) - 1 :][:1]) or UNKNOWN
        return ITEM.join(self.arguments)
