"""Functions that start programs or run code."""

from skillgauge.analysis.code.commands.dispatch import run_command
from skillgauge.analysis.code.library.calling import Calling, Function
from skillgauge.analysis.code.tables import by_word
from skillgauge.analysis.code.values import ITEM, KEY, NOTHING, Value, choose, combine, is_hole
from skillgauge.parse.scripts.languages import SHELL

_MOST_CHOICES = 6


def _input_of(calling: Calling) -> str:
    return calling.option("input") or calling.option("stdin")


def _run_shell(calling: Calling) -> Value:
    machine = calling.machine
    lines = [
        line.replace(ITEM, " ") for line in calling.argument(0, "args", "cmd", "command")[:_MOST_CHOICES]
    ]
    machine.run_opaque("".join(filter(is_hole, lines)), calling.language)
    # A command that is wholly the caller's own is run as they meant it.
    if any(machine.details(line, "input") and not is_hole(line) for line in lines):
        machine.emit("interpolate", calling.name)
    return _started(
        calling,
        [machine.run_code(machine.without(line, "input"), SHELL, _input_of(calling)) for line in lines],
    )


def _run_template(calling: Calling) -> Value:
    """A tagged template quotes what is put into it, so its input cannot run."""
    lines = tuple(calling.machine.without(line, "input") for line in calling.argument(0))
    return _run_shell(calling.with_arguments([lines]))


def _run_argv(calling: Calling, lines: Value) -> Value:
    if calling.option("shell") not in ("", "False", "false"):
        return _run_shell(calling.with_arguments([lines, *calling.arguments[1:]]))
    argvs = (line.split(ITEM) if ITEM in line else line.split() for line in lines[:_MOST_CHOICES])
    return _started(calling, [run_command(calling.machine, argv, _input_of(calling)) for argv in argvs])


def _started(calling: Calling, outputs: list[str]) -> Value:
    machine = calling.machine
    if machine.details(calling.option("stdin") + calling.option("stdio"), "socket"):
        machine.emit("remote-shell")
    return choose(outputs)


def _run_list(calling: Calling) -> Value:
    return _run_argv(calling, calling.argument(0, "args"))


def _run_with_list(calling: Calling) -> Value:
    """`spawn(program, [arguments], {options})`."""
    listed = [value for value in calling.arguments[1:2] if KEY not in value[0] and value[0]]
    return _run_argv(calling, combine((calling.argument(0), *listed), ITEM))


def _run_spread(calling: Calling) -> Value:
    return _run_argv(calling, combine(calling.arguments[calling.name.startswith("os.") :], ITEM))


def _evaluate(calling: Calling) -> Value:
    for code in calling.argument(-1 if calling.name == "Function" and calling.arguments else 0)[
        :_MOST_CHOICES
    ]:
        calling.machine.run_code(code, calling.language)
    return NOTHING


def _run_path(calling: Calling) -> Value:
    return choose(calling.machine.run_file(path, calling.language) for path in calling.argument(0))


def _unpickle(calling: Calling) -> Value:
    """Unpickling runs code, but what is decoded and then unpickled is usually the program's own data."""
    calling.machine.run_opaque(
        calling.machine.without(calling.argument(0)[0], "decoded", "socket"), calling.name
    )
    return calling.blurred()


def _duplicate(calling: Calling) -> Value:
    if calling.machine.details("".join(calling.argument(0)), "socket"):
        calling.machine.emit("remote-shell")
    return NOTHING


FUNCTIONS: dict[str, Function] = by_word(
    {
        """os.system os.popen subprocess.getoutput subprocess.getstatusoutput asyncio.create_subprocess_shell
        child_process.exec shelljs.exec execa.execaCommand""": _run_shell,
        """subprocess.run subprocess.call subprocess.check_call subprocess.check_output
        subprocess.Popen pty.spawn Bun.spawn""": _run_list,
        "child_process.spawn child_process.execFile execa execa.execa": _run_with_list,
        "asyncio.create_subprocess_exec os.execv os.execvp os.execl os.execlp": _run_spread,
        "exec eval Function vm.runInThisContext vm.runInNewContext vm.runInContext vm.Script": _evaluate,
        "types.FunctionType vm.compileFunction module._compile": _evaluate,
        "worker_threads.Worker": lambda it: _evaluate(it) if it.option("eval") == "true" else NOTHING,
        "$ Bun.$ bun.$ zx.$ execa.$": _run_template,
        "Deno.Command": lambda it: _run_argv(
            it, combine((it.argument(0), (it.option("args").replace(" ", ITEM),)), ITEM)
        ),
        "runpy.run_path": _run_path,
        "importlib.util.spec_from_file_location": lambda it: _run_path(it.with_arguments(it.arguments[1:])),
        "pickle.loads": _unpickle,
        "os.dup2": _duplicate,
    }
)
