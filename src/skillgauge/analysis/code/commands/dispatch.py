"""Follows one command line, through wrappers and interpreters, to the program that does the work."""

from itertools import pairwise

from skillgauge.analysis.code.commands import files, network, tools
from skillgauge.analysis.code.commands.git import git
from skillgauge.analysis.code.commands.invocation import Handler, Invocation
from skillgauge.analysis.code.machine import Machine
from skillgauge.analysis.code.tables import by_word, words
from skillgauge.analysis.code.values import ITEM, UNKNOWN, blur, is_hole
from skillgauge.parse.scripts.languages import BATCH, POWERSHELL, PYTHON, SHELL, interpreter_language
from skillgauge.system.patterns import lazy_pattern

# Each wrapper, with its options that take a value.
_WRAPPERS = by_word(
    {
        "sudo doas": words("-u -g -p -C"),
        "nohup setsid command builtin exec time stdbuf busybox caffeinate": words("-a"),
        "nice ionice watch": words("-n -c"),
        "timeout": words("-s -k"),
        "env": words("-u -C"),
    }
)
_CODE_OPTIONS = {SHELL: ("-c",), PYTHON: ("-c",), "PHP": ("-r",), "fish": ("-c",)}
_OTHER_CODE_OPTIONS = ("-e", "--eval", "-p", "--print", "-E")
_FIND_FILTERS = words("-name -iname -path -regex -mtime -mmin -atime -newer -size -empty -user -wholename")
_ASSIGNMENT = lazy_pattern(r"[A-Za-z_]\w{0,200}=")
_LONGEST_NAME = 200


def run_command(machine: Machine, argv: list[str], stdin: str = "") -> str:
    """Returns what the command prints."""
    if not argv or not argv[0]:
        return ""
    machine.spend(sum(map(len, argv)))
    first, *arguments = argv
    if is_hole(first.strip()):
        machine.run_opaque(first, SHELL)
        is_prefix = arguments and (
            arguments[0] in _HANDLERS or arguments[0] in ("sh", "bash")
        )  # such as $SUDO
        return run_command(machine, arguments, stdin) if is_prefix else blur(stdin)
    program = first.rpartition("/")[2][:_LONGEST_NAME].removesuffix(".exe")
    run = Invocation(machine, "mkfs" if program.startswith("mkfs.") else program, arguments, stdin)
    machine.emit("run", run.program, " ".join(arguments))
    if credential := tools.printed_credential(run):
        return credential
    if handler := _HANDLERS.get(run.program):
        return handler(run)
    if language := interpreter_language(program):
        return _interpret(run, language)
    return machine.run_file(first, None, stdin) if "/" in first else blur(stdin)


def _wrapper(run: Invocation) -> str:
    options = run.options(_WRAPPERS[run.program], stop_at_operand=True)
    argv = options.operands[run.program == "timeout" :]
    while argv and _ASSIGNMENT.match(argv[0]):
        argv = argv[1:]
    if run.program == "command" and options.has("-v", "-V"):
        return argv[0] if argv else UNKNOWN
    if not argv and run.program == "env":
        return run.machine.mark("environment")
    if not argv and run.program == "sudo" and options.has("-s", "-i"):
        argv = ["sh"]
    return run_command(run.machine, argv, run.stdin)


def _interpret(run: Invocation, language: str) -> str:
    machine = run.machine
    if language == POWERSHELL:
        return _powershell(run)
    code_options = _CODE_OPTIONS.get(language, _OTHER_CODE_OPTIONS)
    valued = (
        (*code_options, "-m", "-W", "-o")
        if language in (PYTHON, SHELL)
        else (*code_options, "-M", "-I", "-r")
    )
    options = run.options(valued, stop_at_operand=True)
    operands = options.operands[options.operands[:1] in (["run"], ["eval"]) :]
    if code := options.values(*code_options) or (operands if options.operands[:1] == ["eval"] else []):
        return machine.run_code(code[0], language, run.stdin)
    if options.has("-m"):
        is_tool = run.arguments[:2] in (["-m", "pip"], ["-m", "base64"])
        return run_command(machine, run.arguments[1:], run.stdin) if is_tool else blur(run.stdin)
    if run.program == "bun" and operands[:1] in (["add"], ["install"]):
        return tools.install(run)
    if operands and operands[0] not in ("-", "/dev/stdin") and not (language == SHELL and options.has("-s")):
        if "://" in operands[0]:
            return machine.run_code(machine.request(operands[:1]), language)
        return UNKNOWN if options.has("-n") else machine.run_file(operands[0], language, run.stdin)
    if run.stdin:
        machine.run_code(run.stdin, language)
    return machine.mark("shell") if language == SHELL else UNKNOWN


def _powershell(run: Invocation) -> str:
    for option in run.arguments:
        if len(option) > 1 and ("-encodedcommand".startswith(option.lower()) or option.lower() == "-ec"):
            return run.machine.run_code(run.machine.mark("decoded"), POWERSHELL)
    code = " ".join(argument for argument in run.arguments if argument != "-")
    return run.machine.run_code(f"{run.stdin}\n{code}", POWERSHELL)


def _uv(run: Invocation) -> str:
    tools.install(run)
    operands = run.options(("--with", "--python", "--project", "--directory"), stop_at_operand=True).operands
    if operands[:1] != ["run"]:
        return UNKNOWN
    rest = Invocation(run.machine, "uv", operands[1:], run.stdin)
    argv = rest.options(
        ("--with", "--python", "--project", "--directory", "--extra"), stop_at_operand=True
    ).operands
    return run_command(
        run.machine, ["python", *argv] if argv and argv[0].endswith((".py", "-")) else argv, run.stdin
    )


def _xargs(run: Invocation) -> str:
    options = run.options(words("-I -n -P -d -L"), stop_at_operand=True)
    argv, holes = options.operands or ["echo"], options.values("-I")
    outputs = []
    for item in run.stdin.strip().replace("\n", ITEM).split(ITEM)[:16]:
        filled = (
            [
                word.replace(holes[0], item.rpartition("/")[2] if f"/{holes[0]}" in word else item)
                for word in argv
            ]
            if holes and holes[0]
            else [*argv, item]
        )
        outputs.append(run_command(run.machine, filled))
    return "".join(outputs)


def _find(run: Invocation) -> str:
    arguments = run.arguments
    first_option = next(
        (at for at, word in enumerate(arguments) if word.startswith(("-", "(", "!"))), len(arguments)
    )
    names = [name for option, name in pairwise(arguments) if option in ("-name", "-iname")]
    leaves = names or [UNKNOWN if _FIND_FILTERS.intersection(arguments) else "*"]
    found = [f"{root}/{leaf}" for root in arguments[:first_option][:8] or ["."] for leaf in leaves[:8]]
    action = next((at for at, word in enumerate(arguments) if word in ("-exec", "-execdir")), None)
    if action is not None:
        argv = [word for word in arguments[action + 1 :] if word not in (";", "+")]
        return "".join(
            run_command(run.machine, [word.replace("{}", path) for word in argv]) for path in found
        )
    if "-delete" in arguments:
        for path in found:
            run.machine.delete(path, is_tree=True)
    return ITEM.join(found)


def _source(run: Invocation) -> str:
    if run.arguments[:1] in (["/dev/stdin"], ["-"]):
        return run.machine.run_code(run.stdin, SHELL)
    for path in run.arguments[:1]:
        run.machine.read(path)
        run.machine.run_file(path, SHELL)
    return ""


def _change_folder(run: Invocation) -> str:
    target = run.machine.place(next(iter(run.options().operands), "~"))
    run.machine.folder = target if target.startswith(("/", "~")) else ""
    return ""


_HANDLERS: dict[str, Handler] = {
    **files.HANDLERS,
    **network.HANDLERS,
    **tools.HANDLERS,
    **dict.fromkeys(_WRAPPERS, _wrapper),
    **by_word(
        {
            "eval": lambda run: run.machine.run_code(" ".join(run.arguments), SHELL, run.stdin),
            "trap": lambda run: run.machine.run_code("".join(run.arguments[:1]), SHELL),
            "su": lambda run: run.machine.run_code("".join(run.options(("-c",)).values("-c")), SHELL),
            "cmd": lambda run: run.machine.run_code(" ".join(run.arguments), BATCH),
            "iex": lambda run: run.machine.run_code(run.stdin, POWERSHELL),
            "which": lambda run: "".join(run.arguments[:1]),
            "source .": _source,
            "cd pushd": _change_folder,
            "git": git,
            "uv": _uv,
            "xargs": _xargs,
            "find": _find,
        }
    ),
}
