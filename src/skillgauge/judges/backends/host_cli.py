"""What the two host CLIs have in common as judges."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TypeVar

from skillgauge.hosts.contract import Environment
from skillgauge.hosts.launch import Command, Launcher
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import Supervisor
from skillgauge.trials.session import HostCli

Result = TypeVar("Result")


class CliRuns:
    def __init__(
        self, launcher: Launcher, environment: Environment, supervisor: Supervisor, timeout: float
    ) -> None:
        cli = HostCli(launcher, environment, supervisor)
        self.program = cli.program
        # A new version may bring a new default model.
        self.identity = (cli.version(), launcher.configuration)
        self._name = launcher.facts.program
        self._supervisor = supervisor
        self._timeout = timeout

    def run(
        self,
        prepare: Callable[[Path], Command],
        read: Callable[[Iterator[str], Path], Result | RunError | None],
    ) -> Result | RunError:
        """One run in a folder of its own. `read` gives None when the output ends too soon."""
        with self._supervisor.folder() as folder:
            command = prepare(folder)
            arguments = [self.program, *command.arguments]
            with self._supervisor.child(arguments, command.cwd, command.variables, command.stdin) as child:
                try:
                    result = read(child.lines(self._timeout), folder)
                except TimeoutError:
                    return RunError("timeout", f"timed out with no answer (--timeout {self._timeout:g})")
                return RunError("other", f"{self._name} {child.ending()}") if result is None else result
