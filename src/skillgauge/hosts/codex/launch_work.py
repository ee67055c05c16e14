"""Lets Codex do a task in its sandbox, which has no network and writes at most in the workspace."""

import re
from pathlib import Path

from msgspec.structs import replace

from skillgauge.hosts.codex.launch import CodexLauncher, scratch_home
from skillgauge.hosts.codex.launch_stream import failure_in, session_log
from skillgauge.hosts.launch import Command, json_object
from skillgauge.hosts.launch_work import MOST_STEPS, Package, Task, Work, new_workspace, tools_in, unpack
from skillgauge.hosts.transcripts.reading import run_in_file, run_in_lines
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import Child

_ARGUMENTS = ("exec", "--json", "--skip-git-repo-check")
_WRITERS = {"Write", "Bash"}  # Codex always has a shell, and either lets it write
_PROFILE = "skillgauge"
_STEPS = ("command_execution", "file_change", "web_search")
# In a tool's output, when no command can run at all: as in a container without user namespaces.
_NO_SANDBOX = re.compile(r'(?:"|\\n)((?:bwrap|sandbox-exec): (?!execvp)[^"\\]{1,200})')
_NO_WRITING = re.compile("Read-only file system|patch rejected|writing is blocked")


class CodexWorker(CodexLauncher):
    logs_invocations = True

    def skills_folder(self, package: Package, folder: Path) -> Path:
        return folder / "project" / ".agents" / "skills"

    def name_of(self, package: Package) -> str:
        return package.reading.name.removeprefix(f"{package.plugin}:")

    def working(self, task: Task, folder: Path, recorder: str | None) -> Command:
        workspace, tools = new_workspace(folder, task.inputs), tools_in(task.granted)
        if task.package:
            unpack(task.package.files, self.skills_folder(task.package, folder) / task.package.folder)
        writable = (workspace, folder / "tmp") if tools & _WRITERS else ()
        access = {":root": "read"} | dict.fromkeys(task.hidden, "deny") | {str(p): "write" for p in writable}
        settings = self._settings | {
            "default_permissions": _PROFILE,
            "permissions": {_PROFILE: {"filesystem": access}},
            "shell_environment_policy": {"ignore_default_excludes": False},  # keeps keys from commands
            "web_search": "live" if tools & {"WebFetch", "WebSearch"} else "disabled",
        }
        command = self._command(folder, workspace, task.prompt, recorder, settings, self._own, _ARGUMENTS)
        return replace(command, variables={**command.variables, "PWD": str(workspace), "OLDPWD": ""})

    def follow(self, task: Task, child: Child, silence: float, folder: Path) -> Work | RunError | None:
        lines, steps, size, has_finished = [], 0, 0, False
        for line in child.lines(silence):
            log = session_log(scratch_home(folder))
            if log and size != (size := log.stat().st_size):
                child.note_progress()
            if not (event := json_object(line)):
                continue
            if failure := failure_in(event):
                return failure
            lines.append(line)
            has_finished |= event.get("type") == "turn.completed"
            steps += event.get("type") == "item.completed" and event["item"].get("type") in _STEPS
            if steps > MOST_STEPS:
                child.end()
                return _whole(task, lines, folder, f"the run was ended after {MOST_STEPS} steps")
        return _whole(task, lines, folder, None) if has_finished else None


def _whole(task: Task, lines: list[str], folder: Path, cut: str | None) -> Work | RunError:
    """The stream omits `$name` and denied commands, and a wrapper can switch the log off."""
    log = session_log(scratch_home(folder))
    run = run_in_file(log) if log else run_in_lines(lines)
    rows = log.read_text(encoding="utf-8", errors="replace").split("\n") if log else lines
    outputs = [row for row in rows if '_call_output"' in row or '"aggregated_output"' in row]
    if outputs and (broken := _NO_SANDBOX.search(outputs[0])):
        return RunError("other", f"Codex's sandbox does not start here, so no command can run ({broken[1]})")
    refused = (
        ("Write",) if not tools_in(task.granted) & _WRITERS and any(map(_NO_WRITING.search, outputs)) else ()
    )
    return Work(replace(run, output=replace(run.output, partial=cut or run.output.partial)), refused)
