"""Single runs of the user's own host CLI."""

import os
import re
import shutil
from collections.abc import Callable, Iterable, Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Any

from skillgauge.hosts.contract import Entry, Environment
from skillgauge.hosts.launch import Answering, Chose, Command, Event, Finished, Launcher
from skillgauge.hosts.recorder import Recorder
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.trigger import Choice, RunError
from skillgauge.system.processes import Child, Supervisor

# For steps that wait on no model, and so should not be held to the user's limit for one.
_LOCAL_SECONDS = 30
_VERSION = re.compile(r"\d+\.\d+[\w.+-]*")


class HostCli:
    def __init__(self, launcher: Launcher, environment: Environment, supervisor: Supervisor) -> None:
        self._name = launcher.facts.program
        found = shutil.which(self._name, path=environment.variables.get("PATH", os.defpath))
        if found is None:
            raise SkillgaugeError(f"`{self._name}` is not on PATH; install {launcher.facts.title} first")
        self.launcher = launcher
        self.program = os.path.abspath(found)
        self._supervisor = supervisor

    def version(self) -> str:
        with self._supervisor.folder() as folder:
            # Even this makes a host write in its home, so it gets the variables of a staged run.
            command = self.launcher.staged((), folder, "", "http://127.0.0.1")
            with self.start(Command(["--version"], command.cwd, command.variables, "")) as child:
                try:
                    found = _VERSION.search("".join(child.lines(_LOCAL_SECONDS)))
                except TimeoutError:
                    raise SkillgaugeError(f"`{self.program} --version` did not finish") from None
                if found is None:
                    raise SkillgaugeError(f"`{self.program} --version` gave no version: it {child.ending()}")
                return found[0]

    def record(self, prepare: Callable[[Path, str], Command]) -> dict[str, Any] | RunError:
        """The first request of a free run, which `prepare` makes from a folder and the recorder's URL."""
        with (
            Recorder() as recorder,
            self._supervisor.folder() as folder,
            self.start(prepare(folder, recorder.url)) as child,
        ):
            try:
                for _ in child.lines(_LOCAL_SECONDS):
                    if recorder.requests:
                        break
            except TimeoutError:
                return RunError("timeout", f"{self._name} was silent for {_LOCAL_SECONDS} seconds")
            if recorder.requests:
                return recorder.requests[0]
            return RunError("other", f"{self._name} sent the recorder no request and {child.ending()}")

    def ask(self, skills: Sequence[Entry], name: str, query: str, timeout: float) -> Choice | RunError:
        """One paid run in a project of its own, which ends as soon as the skill called `name` is chosen."""
        with (
            self._supervisor.folder() as folder,
            self.start(self.launcher.staged(skills, folder, self.launcher.as_text(query), None)) as child,
        ):
            try:
                outcome = _choice(self.launcher.events(child, timeout, skills, folder), name)
            except TimeoutError:
                return RunError("timeout", f"timed out with no answer (--timeout {timeout:g})")
            return outcome or RunError("other", f"{self._name} {child.ending()}")

    def start(self, command: Command) -> AbstractContextManager[Child]:
        arguments = [self.program, *command.arguments]
        return self._supervisor.child(arguments, command.cwd, command.variables, command.stdin)


def _choice(events: Iterable[Event], name: str) -> Choice | RunError | None:
    """None when the host ends without saying that it has finished."""
    others: dict[str, None] = {}
    model = None
    for event in events:
        if isinstance(event, RunError):
            return event
        if isinstance(event, Answering):
            model = event.model
        elif isinstance(event, Chose) and event.skill != name:
            others[event.skill] = None
        else:
            return Choice(not isinstance(event, Finished), tuple(others), model)
    return None
