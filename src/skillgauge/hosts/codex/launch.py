"""Runs the user's Codex in a scratch CODEX_HOME, with their provider and login and nothing that executes."""

import json
import os
import shutil
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from skillgauge.hosts.codex import facts
from skillgauge.hosts.codex.config import load_config, mcp_server_names
from skillgauge.hosts.codex.discovery import discover, system_skills
from skillgauge.hosts.codex.launch_stream import events_of, listing_in, staged_folders
from skillgauge.hosts.contract import Entry, Environment
from skillgauge.hosts.launch import (
    Command,
    Event,
    new_project,
    only_through,
    share,
    write_file,
    write_stand_in,
)
from skillgauge.hosts.plugins import manifest_in
from skillgauge.model.errors import SkillgaugeError
from skillgauge.system.processes import Child

_ARGUMENTS = ("exec", "--json", "--skip-git-repo-check", "--sandbox", "read-only")
# Only these settings carry over, so a new kind of hook or server is left out without being known here.
_INHERITED = (
    "model",
    "oss_provider",
    "service_tier",
    "openai_base_url",
    "chatgpt_base_url",
    "forced_",
    "cli_auth",
)
_INHERITED_FILES = ("model_catalog_json", "model_instructions_file")
_LOGIN_FILES = ("auth.json", ".env")
_FEATURES_OFF = (
    *("hooks", "apps", "browser_use", "computer_use", "image_generation", "multi_agent", "remote_plugin"),
    *("shell_snapshot", "skill_mcp_dependency_install", "unbounded_connection_retries"),
)
_NO_RETRIES = {"request_max_retries": 0, "stream_max_retries": 0}
_VARIABLES = ("CODEX_", "OPENAI_", "AZURE_", "AWS_")
_DUMMY_KEY = "SKILLGAUGE_DUMMY_KEY"


class CodexLauncher:
    facts = facts.FACTS
    login_advice = "run `codex login`, or set the key that your provider needs (a keyring login is not found)"
    listing_in = staticmethod(listing_in)

    def __init__(self, environment: Environment, model: str | None) -> None:
        self._environment = environment
        self._config = config = load_config(environment)
        if broken := next((notice for notice in config.notices if notice.path == config.user_file), None):
            raise SkillgaugeError(f"{broken.path}:{broken.line}: the file {broken.detail}")
        self._entries = discover(environment).entries
        # HOME stays the user's, since a provider may log in through it, so its skills are switched off.
        self._own = [entry.placement.path for entry in self._entries if entry.scope in ("personal", "admin")]
        self._settings: dict[str, Any] = (
            self._inherited() | self._isolation() | ({"model": model} if model else {})
        )

    @property
    def configuration(self) -> object:
        variables = self._environment.variables
        named = repr(self._settings)  # a provider names the variables that hold its key and headers
        relevant = sorted(name for name in variables if name.startswith(_VARIABLES) or f"'{name}'" in named)
        return named, [(name, variables[name]) for name in relevant]

    def _inherited(self) -> dict[str, Any]:
        file, effective = self._config.user_file, self._config.settings
        own = tomllib.loads(file.read_text(encoding="utf-8-sig")) if file.is_file() else {}
        own |= _tables(own.get("profiles")).get(str(own.get("profile")), {})
        kept = {key: value for key, value in own.items() if key.startswith(_INHERITED)}
        for key in own.keys() & _INHERITED_FILES:
            kept[key] = str(file.parent / os.path.expanduser(str(own[key])))
        for provider in _tables(kept.get("model_providers")).values():
            provider |= _NO_RETRIES if "base_url" in provider else {}
        return kept | {
            "model": effective.model or kept.get("model"),
            "model_context_window": effective.model_context_window,
        }

    def _isolation(self) -> dict[str, Any]:
        effective = self._config.settings
        nobody = replace(self._environment, variables={"CODEX_HOME": os.devnull})
        return {
            "approval_policy": "never",
            "allow_login_shell": False,
            "web_search": "disabled",
            "notify": [],
            "check_for_update_on_startup": False,
            "analytics": {"enabled": False},
            "mcp_servers": {name: {"enabled": False} for name in sorted(mcp_server_names(nobody))},
            "features": dict.fromkeys((*_FEATURES_OFF, "plugins"), False)
            | {"omit_skill_descriptions": effective.features.omit_skill_descriptions},
            "skills": {
                "bundled": {"enabled": effective.skills.bundled.enabled},
                "include_instructions": effective.skills.include_instructions,
                "max_context_tokens": effective.skills.max_context_tokens,
            },
        }

    def staged(self, skills: Sequence[Entry], folder: Path, prompt: str, recorder: str | None) -> Command:
        project = new_project(folder)
        for position, (entry, name) in enumerate(zip(skills, staged_folders(skills), strict=True)):
            is_personal = entry.scope == "personal" or (entry.scope == "plugin" and entry.read_only)
            root = scratch_home(folder) if is_personal else project / ".agents"
            _stage(entry, position, root / "skills" / name)
        return self._command(folder, project, prompt, recorder, self._settings, self._own)

    def installed(self, folder: Path, recorder: str) -> Command:
        codex_home, effective = self._config.codex_home, self._config.settings
        for child in (codex_home / "skills").glob("*"):
            if child.name != ".system":
                share(child, scratch_home(folder) / "skills" / child.name)
        hidden = []
        for entry in self._entries:
            path = entry.placement.path
            if entry.scope == "plugin" and entry.placement.plugin_root:
                path = _copy_plugin_skill(path, entry.placement.plugin_root, codex_home, scratch_home(folder))
            hidden += [path] if entry.state == "disabled" else []
        settings = self._settings | {
            "features": self._settings["features"] | {"plugins": effective.features.plugins},
            "plugins": {key: {"enabled": switch.enabled} for key, switch in effective.plugins.items()},
            "project_root_markers": effective.project_root_markers,
        }
        return self._command(folder, self._environment.cwd, "hello", recorder, settings, hidden)

    def _command(
        self,
        folder: Path,
        cwd: Path,
        prompt: str,
        recorder: str | None,
        settings: dict[str, Any],
        hidden: Sequence[Path],
        session: Sequence[str] = _ARGUMENTS,
    ) -> Command:
        home = scratch_home(folder)
        variables = {**self._environment.variables, "CODEX_HOME": str(home), "CODEX_SQLITE_HOME": str(home)}
        (folder / "tmp").mkdir()
        variables["TMPDIR"] = str(folder / "tmp")  # the sandbox leaves files there
        arguments = list(session)
        off = sorted(facts.LISTED_SYSTEM_SKILLS.keys() - system_skills(self._config).keys())
        paths = [*hidden, *(home / "skills" / ".system" / name / facts.SKILL_FILE for name in off)]
        switches = [{"path": str(path), "enabled": False} for path in paths]
        settings = settings | {"skills": settings["skills"] | {"config": switches}}
        if recorder:
            provider = {
                "name": "recorder",
                "base_url": f"{recorder}/v1",
                "env_key": _DUMMY_KEY,
                **_NO_RETRIES,
            }
            settings = {
                key: value for key, value in settings.items() if not key.startswith(("forced", "cli_"))
            }
            # As arguments, to outrank those of a wrapper script that names the real provider.
            arguments += ["-c", "model_provider=recorder"]
            for key, value in provider.items():
                arguments += ["-c", f"model_providers.recorder.{key}={value}"]
            variables |= {_DUMMY_KEY: "dummy", "CODEX_API_KEY": "dummy", **only_through(recorder)}
        else:
            for name in _LOGIN_FILES:
                share(self._config.codex_home / name, home / name)
        write_file(home / "config.toml", "\n".join(_toml_pairs(settings)))
        return Command([*arguments, "-"], cwd, variables, prompt)

    def as_text(self, query: str) -> str:
        return query

    def invocation(self, name: str) -> str:
        return f"${name}"

    def events(self, child: Child, silence: float, skills: Sequence[Entry], folder: Path) -> Iterator[Event]:
        return events_of(child, silence, skills, scratch_home(folder))


def scratch_home(folder: Path) -> Path:
    return folder / "codex"


def _tables(value: object) -> dict[str, dict[str, Any]]:
    """Anything else is left for Codex to complain of."""
    pairs = value.items() if isinstance(value, dict) else ()
    return {key: table for key, table in pairs if isinstance(table, dict)}


def _stage(entry: Entry, position: int, folder: Path) -> None:
    reading, plugin = entry.reading, entry.placement.plugin
    name = reading.name.removeprefix(f"{plugin}:") if plugin else reading.name
    fields = {"name": name, "description": reading.description or name}
    write_stand_in(folder / facts.SKILL_FILE, position, fields)
    if plugin:
        write_file(folder / facts.MANIFESTS[0], json.dumps({"name": plugin}))
    if reading.guarded:
        write_file(folder / facts.SIDECAR_FILE, "policy:\n  allow_implicit_invocation: false\n")


def _copy_plugin_skill(path: Path, plugin_root: Path, codex_home: Path, scratch: Path) -> Path:
    """Only what the listing needs, so that the plugin's servers and hooks are not there to start."""

    def moved(original: Path) -> Path:
        return scratch / original.relative_to(codex_home)

    if manifest := manifest_in(plugin_root, facts.MANIFESTS):
        kept = {key: manifest.values[key] for key in ("name", "version", "skills") if key in manifest.values}
        write_file(moved(manifest.path), json.dumps(kept))
    for file in filter(os.path.isfile, (path, path.parent / facts.SIDECAR_FILE)):
        moved(file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, moved(file))
    return moved(path)


def _toml_pairs(table: Mapping[str, Any]) -> list[str]:
    return [f"{_toml(key)} = {_toml(value)}" for key, value in table.items() if value is not None]


def _toml(value: object) -> str:
    if isinstance(value, dict):
        return f"{{{', '.join(_toml_pairs(value))}}}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_toml, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)
