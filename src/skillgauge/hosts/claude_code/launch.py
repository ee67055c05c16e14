"""Runs the user's Claude Code with their login and endpoint, and with every tool call denied."""

import json
import re
import shutil
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import msgspec

from skillgauge.hosts.claude_code import facts
from skillgauge.hosts.claude_code.launch_stream import events_in, listing_in
from skillgauge.hosts.claude_code.settings import Settings, load_configuration, read_checked
from skillgauge.hosts.contract import Entry, Environment
from skillgauge.hosts.launch import (
    MOST_TURNS,
    Command,
    Event,
    new_project,
    only_through,
    share,
    write_file,
    write_stand_in,
)
from skillgauge.system.processes import Child

SESSION_ARGUMENTS = (
    *("-p", "--input-format", "stream-json", "--output-format", "stream-json", "--verbose"),
    *("--include-partial-messages", "--permission-mode", "dontAsk"),
    *("--strict-mcp-config", "--no-session-persistence"),
)
_PROBE = (*SESSION_ARGUMENTS, "--max-turns", str(MOST_TURNS))
# With only the Skill tool on offer, a model could not choose to do the task unaided.
TOOLS = ("Skill", "Bash", "Read", "Edit", "Write", "Glob", "Grep")
_INERT = {
    "disableAllHooks": True,
    "disableSkillShellExecution": True,
    # `ask` is a denial here. The `deny` rule also stops an `@path` in a query from attaching that file.
    "permissions": {"ask": TOOLS, "deny": ["Read(//**)"]},
}
_QUIET = {
    "CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC": "1",
    "CLAUDE_CODE_DISABLE_AUTO_MEMORY": "1",
    "CLAUDE_CODE_MAX_RETRIES": "0",  # it would retry ten times, even after a 401
}
_HELPERS = ("apiKeyHelper", "awsAuthRefresh", "awsCredentialExport", "gcpAuthRefresh", "proxyAuthHelper")
_INHERITED = (*_HELPERS, "effortLevel", "alwaysThinkingEnabled", "modelOverrides")
_CREDENTIALS = re.compile(
    r"ANTHROPIC_(?:API_KEY|AUTH_TOKEN)|CLAUDE_CODE_(?:OAUTH_TOKEN|USE_(?:BEDROCK|VERTEX|FOUNDRY|MANTLE))"
)
_ROUTES = re.compile(r"ANTHROPIC_(?:CUSTOM_HEADERS|UNIX_SOCKET)|CLAUDE_CODE_USE_\w+")
# Set when skillgauge itself is run by Claude Code, or able to load plugins whole.
_DROPPED = ("CLAUDECODE", "CLAUDE_CODE_ENTRYPOINT", "CLAUDE_CODE_PLUGIN_DIRS")
_VARIABLES = ("ANTHROPIC_", "CLAUDE_", "SLASH_COMMAND_", "AWS_", "CLOUD_ML_", "MAX_THINKING_")
_PER_SESSION = ("SESSION", "PID", "PORT")
_UNSAFE_IN_PATH = re.compile(r"[/\\\0]|^\.{0,2}$")


class ClaudeLauncher:
    facts = facts.FACTS
    login_advice = "run `claude` and log in, or check ANTHROPIC_API_KEY"
    listing_in = staticmethod(listing_in)

    def __init__(self, environment: Environment, model: str | None) -> None:
        self._environment = environment
        self._config = config = load_configuration(environment)
        self._model = ("--model", model) if model else ()
        # A project's settings can name a command to run and a place to send the key, so they need its trust.
        project = [environment.cwd / ".claude" / name for name in ("settings.json", "settings.local.json")]
        files = [
            config.personal / "settings.json",
            *(project if config.state.trusts(environment.cwd) else ()),
        ]
        self._inherited: dict[str, Any] = {}
        variables = dict(environment.variables)
        for values in (read_checked(file, Settings, []) for file in files):
            self._inherited |= {key: values[key] for key in _INHERITED if key in values}
            variables |= {name: str(value) for name, value in values.get("env", {}).items()}
        self._variables = {name: value for name, value in variables.items() if name not in _DROPPED} | _QUIET

    @property
    def configuration(self) -> object:
        relevant = [
            (name, value)
            for name, value in sorted(self._variables.items())
            if name.startswith(_VARIABLES) and not any(word in name for word in _PER_SESSION)
        ]
        return relevant, self._model, self._inherited, self._config.settings

    def staged(self, skills: Sequence[Entry], folder: Path, prompt: str, recorder: str | None) -> Command:
        # The host lists from the working folder upwards, which puts the personal skills first, as usual.
        project = new_project(folder)
        cwd = project / "work"
        cwd.mkdir()
        plugins: dict[str, Path] = {}
        for position, entry in enumerate(skills):
            root = (cwd if entry.scope in ("enterprise", "personal") else project) / ".claude"
            if plugin := entry.placement.plugin:
                root = plugins.setdefault(plugin, folder / f"plugin-{len(plugins)}")
                write_file(root / facts.MANIFEST, json.dumps({"name": plugin}))
            _stage(entry, position, root)
        settings = self._listing_settings()
        settings["enabledPlugins"] = {
            key: value for key, value in settings["enabledPlugins"].items() if key.endswith("@builtin")
        }
        names = {entry.reading.name: "name-only" if entry.name_only else "on" for entry in skills}
        settings["skillOverrides"] |= {
            name: names[name] for name in settings["skillOverrides"] if name in names
        }
        arguments = ["--setting-sources", "project", "--tools", ",".join(TOOLS)]
        arguments += [part for root in plugins.values() for part in ("--plugin-dir", str(root))]
        return self._command(folder, cwd, prompt, recorder, settings, arguments)

    def installed(self, folder: Path, recorder: str) -> Command:
        personal, scratch = self._config.personal, folder / "claude"
        for name in ("skills", "commands"):
            share(personal / name, scratch / name)
        for name in ("installed_plugins.json", "known_marketplaces.json"):
            if (personal / "plugins" / name).is_file():
                (scratch / "plugins").mkdir(parents=True, exist_ok=True)
                shutil.copyfile(personal / "plugins" / name, scratch / "plugins" / name)
        environment = self._environment
        arguments = [part for path in environment.add_dirs for part in ("--add-dir", str(path))]
        arguments += [part for path in environment.plugin_dirs for part in ("--plugin-dir", str(path))]
        return self._command(folder, environment.cwd, "hello", recorder, self._listing_settings(), arguments)

    def _listing_settings(self) -> dict[str, Any]:
        settings = msgspec.to_builtins(self._config.settings)
        return {key: value for key, value in settings.items() if key != "env" and value is not None}

    def _command(
        self,
        folder: Path,
        cwd: Path,
        prompt: str,
        recorder: str | None,
        settings: dict[str, Any],
        arguments: Sequence[str],
        session: Sequence[str] = _PROBE,
        limits: dict[str, Any] = _INERT,
    ) -> Command:
        variables = self._variables | {"CLAUDE_CODE_TMPDIR": str(folder)}
        if recorder:
            # Given as settings too, which outrank those of the project.
            settings |= {
                "env": self._diverted(recorder),
                **dict.fromkeys((*_HELPERS, "otelHeadersHelper"), ""),
            }
            variables |= settings["env"]
        else:
            settings |= self._inherited
        # A subscription's login is tied to the user's own folder. With any other, that folder is left alone.
        has_key = any(value and _CREDENTIALS.fullmatch(name) for name, value in variables.items())
        if has_key or settings.get("apiKeyHelper"):
            variables["CLAUDE_CONFIG_DIR"] = str(folder / "claude")
            state = self._config.state
            saved = {"skillUsage": state.skill_usage, "projects": state.projects}
            write_file(folder / "claude" / ".claude.json", json.dumps(msgspec.to_builtins(saved)))
        write_file(folder / "settings.json", json.dumps(settings | limits))
        message = {"type": "user", "message": {"role": "user", "content": prompt}}
        arguments = [*session, *self._model, "--settings", str(folder / "settings.json"), *arguments]
        return Command(arguments, cwd, variables, json.dumps(message) + "\n")

    def _diverted(self, recorder: str) -> dict[str, str]:
        known = {*self._variables, *self._config.variables}
        blanked = {name: "" for name in known if _CREDENTIALS.fullmatch(name) or _ROUTES.fullmatch(name)}
        dummy = {"ANTHROPIC_API_KEY": "dummy", "ANTHROPIC_BASE_URL": recorder}
        return blanked | dummy | _QUIET | only_through(recorder)

    def as_text(self, query: str) -> str:
        # A leading slash makes a command of the query or, if there is no such command, drops the listing.
        return f" {query}" if query.startswith("/") else query

    def invocation(self, name: str) -> str:
        return f"/{name}"

    def events(self, child: Child, silence: float, skills: Sequence[Entry], folder: Path) -> Iterator[Event]:
        return events_in(child.lines(silence), skills)


def _stage(entry: Entry, position: int, root: Path) -> None:
    reading, plugin = entry.reading, entry.placement.plugin
    name = reading.name.removeprefix(f"{plugin}:") if plugin else reading.name
    fields: dict[str, str | bool] = {
        "name": reading.alias or name,
        "description": reading.description or name,
        "disable-model-invocation": reading.guarded,
        "user-invocable": reading.user_invocable,
    }
    *parents, leaf = (_UNSAFE_IN_PATH.sub("-", part) for part in name.split(":"))
    # Only a command file can get a name with a colon on every system.
    if parents or entry.placement.kind == "command":
        write_stand_in(root.joinpath("commands", *parents, f"{leaf}.md"), position, fields)
    else:
        write_stand_in(root / "skills" / leaf / facts.SKILL_FILE, position, fields)
