"""The programs that a command line starts, through wrappers, pipes and inner shells."""

import re
from collections.abc import Collection, Iterator
from itertools import pairwise

from msgspec import Struct

from skillgauge.analysis.checks.paths import resolved
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.parse.scripts import shell
from skillgauge.parse.scripts.languages import SHELL, interpreter_language
from skillgauge.parse.scripts.parsed import parse_script
from skillgauge.parse.scripts.trees import TooComplexError

_DEEPEST = 6
_LONGEST_VALUE = 200_000
_MOST_LOOP_ITEMS = 20
_MOST_CALLS = 2000
# Each program that starts another, with its options that take a value.
_WRAPPERS = by_word(
    {
        "sudo doas": words("-u -g -p -C"),
        "nohup setsid command builtin exec time stdbuf caffeinate": words("-a"),
        "nice ionice watch": words("-n -c"),
        "timeout": words("-s -k"),
        "env": words("-u -C"),
        "xargs": words("-I -n -P -d -L"),
        "npx bunx uvx": words("-p --package --from --with --python"),
    }
)
_RUNNERS = by_word(
    {
        "uv poetry pipenv pdm hatch pipx conda": words("run"),
        "bundle npm": words("exec"),
        "pnpm yarn": words("exec dlx"),
    }
)
_RUNNER_OPTIONS = words("--with --python --project --directory --extra --group -n -p")
_NEVER_FAILS = words("cd pushd export set source . echo printf mkdir pwd true")
_ASSIGNMENT = re.compile(r"[A-Za-z_]\w{0,200}=")
_VERSIONED = re.compile(r"(python|pip)[\d.]{1,6}")


class Call(Struct, frozen=True):
    """One start of a program. A `*` in a word stands for what only the shell knew."""

    argv: tuple[str, ...]
    folder: str = ""
    stdin: str | None = None  # where it is known
    redirects: tuple[tuple[str, str], ...] = ()
    is_certain: bool = True  # not on a branch that may have been skipped
    wraps: bool = False  # the next call is the program that it starts

    @property
    def program(self) -> str:
        return program_name(self.argv[0]) if self.argv else ""

    @property
    def printed(self) -> str | None:
        operands = operands_of(self.argv[1:])
        if self.program == "cat" and not operands:
            return self.stdin
        if self.program == "echo":
            text = " ".join(word for word in self.argv[1:] if word not in ("-e", "-n"))
            return (text.replace("\\n", "\n") if "-e" in self.argv else text) + "\n"
        if self.program == "printf" and len(self.argv) > 1:
            template, values = self.argv[1].replace("\\n", "\n"), self.argv[2:]
            if template.count("%") == template.count("%s") == min(len(values), 1):
                return "".join(template.replace("%s", value) for value in values) or template
        return None


def program_name(word: str) -> str:
    name = word.replace("\\", "/").rpartition("/")[2].removesuffix(".exe")
    return versioned[1] if (versioned := _VERSIONED.fullmatch(name)) else name


def operands_of(arguments: Collection[str], valued: Collection[str] = ()) -> list[str]:
    operands, rest = [], iter(arguments)
    for argument in rest:
        if argument in valued:
            next(rest, "")
        elif not argument.startswith("-"):
            operands.append(argument)
    return operands


def calls_in(command: str, folder: str = "", *, has_failed: bool = False) -> list[Call] | None:
    """In the order that they start; None if the command cannot be parsed."""
    walk = _Walk(folder, has_failed)
    try:
        walk.source(command, True)
    except (TooComplexError, RecursionError):
        return None
    return walk.calls


class _Walk:
    def __init__(self, folder: str, has_failed: bool) -> None:
        self.calls: list[Call] = []
        self._folder = folder
        self._has_failed = has_failed
        self._variables: dict[str, str] = {}
        self._functions: dict[str, shell.Statement] = {}
        self._sources: list[bytes] = []

    def source(self, code: str, is_certain: bool) -> None:
        parsed = parse_script(code, SHELL)
        if len(self._sources) > _DEEPEST or not isinstance(parsed.model, shell.Statement):
            raise TooComplexError
        self._sources.append(parsed.source)
        self._statement(parsed.model, is_certain)
        self._sources.pop()

    def _statement(self, statement: shell.Statement, is_certain: bool, stdin: str | None = None) -> None:
        match statement:
            case shell.Command():
                self._command(statement, is_certain, stdin)
            case shell.Assignment(name, values):
                self._variables[name] = " ".join(self._text(value, is_certain) for value in values)
            case shell.Pipeline(stages):
                for stage in stages:
                    self._statement(stage, is_certain, stdin)
                    stdin = self.calls[-1].printed if self.calls else None
            case shell.Loop(name, values, body):
                for value in [self._text(value, is_certain) for value in values[:_MOST_LOOP_ITEMS]] or ["*"]:
                    self._variables[name] = value
                    self._statement(body, is_certain)
            case shell.Function(name, body):
                self._functions[name] = body
            case shell.Block():
                self._block(statement, is_certain)

    def _block(self, block: shell.Block, is_certain: bool) -> None:
        folder, first = self._folder, len(self.calls)
        for position, statement in enumerate(block.statements):
            is_skippable = bool(position and block.is_branch) and (
                not block.is_chain
                or (self._has_failed and any(call.program not in _NEVER_FAILS for call in self.calls[first:]))
            )
            self._statement(statement, is_certain and not is_skippable)
        if block.redirects:
            self._command(shell.Command([], block.redirects, 0, 0), is_certain, None)
        if block.is_subshell:
            self._folder = folder

    def _command(self, command: shell.Command, is_certain: bool, stdin: str | None) -> None:
        before = self._sources[-1][max(command.start - 20, 0) : command.start]
        is_certain &= not before.rstrip(b" \\\n({").endswith(b"||")
        argv = [self._text(word, is_certain) for word in command.words]
        if argv and isinstance(command.words[0][0] if command.words[0] else "", shell.Variable):
            argv[:1] = argv[0].split()
        redirects = []
        for redirect in command.redirects:
            target = self._text(redirect.target, is_certain)
            if redirect.operator == "<<":
                stdin = target
            elif not redirect.operator.endswith("&") and not target.startswith("/dev/"):
                redirects.append((redirect.descriptor.replace("1", "") + redirect.operator, target))
        if argv and (body := self._functions.pop(argv[0], None)):  # taken out, so that recursion ends
            self._statement(body, is_certain)
            self._functions[argv[0]] = body
        self._start(tuple(argv), stdin, tuple(redirects), is_certain)

    def _start(
        self, argv: tuple[str, ...], stdin: str | None, redirects: tuple[tuple[str, str], ...], sure: bool
    ) -> None:
        if len(self.calls) > _MOST_CALLS:
            raise TooComplexError
        inner = _inner_command(argv) if argv else ()
        code = _inner_shell(argv, stdin) if argv and not inner else None
        call = Call(argv, self._folder, stdin, () if inner else redirects, sure, bool(inner or code))
        self.calls.append(call)
        if inner:
            self._start(inner, stdin, redirects, sure)
        elif code:
            self.source(code, sure)
        elif call.program in ("cd", "pushd"):
            self._folder = resolved(next(iter(operands_of(argv[1:])), "~"), self._folder)

    def _text(self, word: shell.Word, is_certain: bool) -> str:
        return "".join(self._parts(word, is_certain))[:_LONGEST_VALUE]

    def _parts(self, word: shell.Word, is_certain: bool) -> Iterator[str]:
        for part in word:
            if isinstance(part, str):
                yield part
            elif isinstance(part, shell.Variable):
                yield self._variables.get(part.name, "~" if part.name == "HOME" else "*")
            else:
                known = len(self.calls)
                self._statement(part.body, is_certain)
                printed = self.calls[-1].printed if len(self.calls) > known else None
                yield "*" if printed is None else printed.rstrip("\n")


def _after_options(arguments: tuple[str, ...], valued: Collection[str]) -> tuple[str, ...]:
    position = 0
    while position < len(arguments) and (
        arguments[position].startswith("-") or _ASSIGNMENT.match(arguments[position])
    ):
        position += 2 if arguments[position] in valued else 1
    return arguments[position:]


def _inner_command(argv: tuple[str, ...]) -> tuple[str, ...]:
    program, arguments = program_name(argv[0]), argv[1:]
    if program in _WRAPPERS:
        if program == "command" and arguments[:1] in (("-v",), ("-V",)):
            return ()
        return _after_options(arguments, _WRAPPERS[program])[program == "timeout" :]
    if arguments and arguments[0] in _RUNNERS.get(program, ()):
        return _after_options(arguments[1:], _RUNNER_OPTIONS)
    if program == "find" and "-exec" in arguments:
        return arguments[arguments.index("-exec") + 1 :]
    if program in ("source", ".") or interpreter_language(program):
        script = _after_options(arguments, ("-W", "-X", "-o", "-euo", "-eo"))
        options = arguments[: len(arguments) - len(script)]
        is_shell = interpreter_language(program) == SHELL
        takes_code = any(
            option in ("-", "-n", "-c")
            or (option.endswith("c") if is_shell else option in ("-e", "-p", "--eval", "-pi", "-pe"))
            for option in options
        )
        if not takes_code and script and ("-m" in options or "." in script[0] or "/" in script[0]):
            return script
    return ()


def _inner_shell(argv: tuple[str, ...], stdin: str | None) -> str | None:
    program = program_name(argv[0])
    if program == "eval":
        return " ".join(argv[1:])
    if interpreter_language(program) != SHELL or "-n" in argv:
        return None
    for option, code in pairwise(argv[1:]):
        if option.startswith("-") and not option.startswith("--") and "c" in option:
            return code
    return stdin
