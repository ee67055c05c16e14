"""What it takes to let a host really do a task, inside its own sandbox and permissions."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from skillgauge.hosts.contract import Reading
from skillgauge.hosts.launch import Command, Launcher, new_project
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import code, join
from skillgauge.model.transcript import Run
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import Child

MOST_STEPS = 50
GRANTABLE = ("Write", "Bash", "WebFetch", "WebSearch")

_ALWAYS = ("Skill", "Read", "Glob", "Grep")
_SAME_AS_WRITE = ("Edit", "MultiEdit", "NotebookEdit")
_RULE = re.compile(r"([^\s,(]+)(\([^()]*\))?")


class PackedFile(Struct, frozen=True):
    relative: str
    data: bytes
    is_executable: bool = False


class Package(Struct, frozen=True, kw_only=True):
    """A skill as it is installed for a run."""

    folder: str
    reading: Reading
    files: tuple[PackedFile, ...]  # SKILL.md first
    plugin: str | None = None
    plugin_files: tuple[PackedFile, ...] = ()  # those that it names, relative to the plugin's root


class Task(Struct, frozen=True, kw_only=True):
    prompt: str
    package: Package | None
    inputs: tuple[PackedFile, ...] = ()
    granted: tuple[str, ...] = ()  # from `parse_grants`
    hidden: tuple[str, ...] = ()  # real paths that the agent must not read


class Work(Struct, frozen=True):
    run: Run
    refused: tuple[str, ...] = ()  # the grants that it lacked


class Worker(Launcher, Protocol):
    logs_invocations: bool  # whether a run shows that a skill which the prompt invokes was loaded

    def skills_folder(self, package: Package, folder: Path) -> Path:
        """Where in a run's folder the package is installed."""

    def name_of(self, package: Package) -> str:
        """As the host lists it once it is installed."""

    def working(self, task: Task, folder: Path, recorder: str | None) -> Command:
        """Build a workspace in `folder`, with the task's skill and no other of the user's."""

    def follow(self, task: Task, child: Child, silence: float, folder: Path) -> Work | RunError | None:
        """All that the agent does. None when the host ends without saying that it has finished."""


def parse_grants(given: Iterable[str]) -> tuple[str, ...]:
    """Tools, or rules such as `Bash(git *)`, in Claude Code's names. Reading needs no grant."""
    known = {tool.casefold(): tool for tool in (*GRANTABLE, *_ALWAYS)}
    known |= {tool.casefold(): "Write" for tool in _SAME_AS_WRITE}
    rules = []
    for name, scope in _RULE.findall(",".join(given)):
        tool = known.get(name.casefold())
        if tool is None or (scope and tool not in ("Bash", "WebFetch")):
            raise SkillgaugeError(
                f"{code(name + scope)} cannot be granted; --allow-tools takes {join(GRANTABLE, word='or')}"
            )
        rules += [tool + scope] if tool in GRANTABLE else []
    return tuple(sorted(set(rules)))


def tools_in(rules: Iterable[str]) -> set[str]:
    """Those that need a grant, among rules that are granted or asked for."""
    names = (name for name, _ in _RULE.findall(",".join(rules)))
    return {"Write" if name in _SAME_AS_WRITE else name for name in names} & set(GRANTABLE)


def new_workspace(folder: Path, inputs: Sequence[PackedFile]) -> Path:
    """The skill goes in the project above it, where the agent cannot change it."""
    workspace = new_project(folder) / "work"
    workspace.mkdir()
    unpack(inputs, workspace)
    return workspace


def unpack(files: Iterable[PackedFile], folder: Path) -> None:
    for file in files:
        path = folder / file.relative
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(file.data)
        if file.is_executable:
            path.chmod(0o755)
