"""Lets Claude Code do a task: files only in its workspace, and commands only in its sandbox."""

import json
import re
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from skillgauge.hosts.claude_code import facts
from skillgauge.hosts.claude_code.launch import SESSION_ARGUMENTS, TOOLS, ClaudeLauncher
from skillgauge.hosts.claude_code.launch_stream import events_in
from skillgauge.hosts.claude_code.reading import read
from skillgauge.hosts.contract import Placement
from skillgauge.hosts.launch import Command, Finished, json_object, write_file
from skillgauge.hosts.launch_work import MOST_STEPS, Package, Task, Work, new_workspace, tools_in, unpack
from skillgauge.hosts.transcripts.reading import run_in_lines
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import shorten
from skillgauge.model.transcript import Run, Tokens
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import Child

_INPUT_TOKENS = ("inputTokens", "cacheReadInputTokens", "cacheCreationInputTokens")
_OWN_GRANT = "allowed-tools"
_OWN_GRANT_KEY = re.compile(rb"(?m)^([ \t]*[\"']?)allowed-tools(?=[\"']?[ \t]*:)")
_SECRET_VARIABLE = re.compile(r"(?i)^(?=[a-z_]\w*$)\w*(?:KEY|SECRET|TOKEN)", re.ASCII)  # as Codex has it


class ClaudeWorker(ClaudeLauncher):
    logs_invocations = False

    def skills_folder(self, package: Package, folder: Path) -> Path:
        return folder / ("plugin" if package.plugin else "project/.claude") / "skills"

    def name_of(self, package: Package) -> str:
        return package.reading.name

    def working(self, task: Task, folder: Path, recorder: str | None) -> Command:
        workspace, tools = new_workspace(folder, task.inputs), tools_in(task.granted)
        # Tools that are not granted stay on offer, so that the report can say which were missed.
        arguments = ["--setting-sources", "project", "--tools", ",".join(sorted({*TOOLS, *tools}))]
        package = task.package
        root = self.skills_folder(package, folder).parent if package else workspace
        if package and package.plugin:
            unpack(package.plugin_files, root)
            write_file(root / facts.MANIFEST, json.dumps({"name": package.plugin}))
            arguments += ["--plugin-dir", str(root)]
        if package:
            main = replace(package.files[0], data=self._without_own_grants(package))
            unpack((main, *package.files[1:]), root / "skills" / package.folder)
        settings: dict[str, Any] = self._listing_settings() | {"skillOverrides": {}, "enabledPlugins": {}}
        secrets = sorted(filter(_SECRET_VARIABLE.search, self._variables))
        session = [*SESSION_ARGUMENTS, "--max-turns", str(MOST_STEPS)]
        command = self._command(
            folder,
            workspace,
            task.prompt,
            recorder,
            settings,
            arguments,
            session,
            _limits(task, workspace, root, secrets),
        )
        return replace(command, variables={**command.variables, "PWD": str(workspace), "OLDPWD": ""})

    def _without_own_grants(self, package: Package) -> bytes:
        """Once a skill is loaded, its `allowed-tools` would grant what the user has not."""
        data = package.files[0].data
        if _OWN_GRANT not in package.reading.fields:
            return data
        placement = Placement(path=Path(package.folder, facts.SKILL_FILE), name=package.folder)
        data = _OWN_GRANT_KEY.sub(rb"\1requested-tools", data)
        if _OWN_GRANT in read(data, placement, self._environment.limits).fields:
            raise SkillgaugeError(
                f"the `{_OWN_GRANT}` of {package.folder} cannot be switched off for the run; "
                "write that key plainly, on a line of its own"
            )
        return data

    def follow(self, task: Task, child: Child, silence: float, folder: Path) -> Work | RunError | None:
        lines = []
        for line in child.lines(silence):
            event = json_object(line)
            if not event or event.get("type") == "stream_event":
                continue
            lines.append(line)
            for sign in events_in([line], ()):
                if isinstance(sign, RunError):
                    return sign
                if isinstance(sign, Finished):
                    return _answered(task, run_in_lines(lines), event)
        return None


def _answered(task: Task, run: Run, result: dict[str, Any]) -> Work | RunError:
    """When a command inside an invoked skill is denied, the host reports success and calls no model."""
    if run.output.acts and (result.get("num_turns") or result.get("modelUsage")):
        denied = (str(denial.get("tool_name")) for denial in result.get("permission_denials") or ())
        return Work(_completed(run, result), tuple(sorted(tools_in(denied) - set(task.granted))))
    said = shorten(str(result.get("result") or "it gave no reason"), 300)
    return RunError("other", f"claude ended without an answer from the model: {said}")


def _completed(run: Run, result: dict[str, Any]) -> Run:
    """Only `modelUsage` counts subagents. Of an invoked skill that forks, the stream has just the answer."""
    by_model = result.get("modelUsage") or {}
    usages = by_model.values()
    tokens = Tokens(
        sum(usage.get(key, 0) for usage in usages for key in _INPUT_TOKENS),
        sum(usage.get("outputTokens", 0) for usage in usages),
    )
    unseen = (
        None
        if result.get("num_turns")
        else "the skill ran in a subagent, whose steps the host does not print"
    )
    output = replace(run.output, partial=unseen or run.output.partial)
    setting = replace(run.setting, model=run.setting.model or next(iter(by_model), None))
    return replace(run, output=output, setting=setting, tokens=tokens if by_model else run.tokens)


def _limits(task: Task, workspace: Path, installed: Path, secrets: list[str]) -> dict[str, Any]:
    """Anything that no rule allows is denied, since nobody is there to ask."""
    tools = tools_in(task.granted)
    allowed = ["Skill", f"Read({_rule_path(installed)}/**)"]
    allowed += [f"Edit({_rule_path(workspace)}/**)" if rule == "Write" else rule for rule in task.granted]
    denied = [f"Read({_rule_path(Path(path))}{below})" for path in task.hidden for below in ("", "/**")]
    sandbox = {
        "enabled": True,
        "failIfUnavailable": True,
        "allowUnsandboxedCommands": False,
        "autoAllowBashIfSandboxed": False,
        "filesystem": {"denyRead": task.hidden},
        "credentials": {"envVars": [{"name": name, "mode": "deny"} for name in secrets]},
    }
    return {
        "disableAllHooks": True,
        "disableSkillShellExecution": "Bash" not in tools,
        # Without the `ask` rule, commands that the host takes for harmless would run outside a sandbox.
        "permissions": {"allow": allowed, "deny": denied, "ask": [] if "Bash" in tools else ["Bash"]},
        **({"sandbox": sandbox} if "Bash" in tools else {}),
    }


def _rule_path(path: Path) -> str:
    """Absolute, as rules write it: `//home/x`, or `//c/Users/x` on Windows."""
    posix = re.sub(r"^([A-Za-z]):", lambda drive: f"/{drive[1].lower()}", path.as_posix())
    return "/" + re.sub(r"[][*?\\()]", r"\\\g<0>", posix)
