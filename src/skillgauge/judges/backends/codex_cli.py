"""`codex`: the user's Codex and its login, with no tool at all."""

import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from skillgauge.hosts.codex.launch import CodexLauncher, scratch_home
from skillgauge.hosts.codex.launch_stream import events_in_row, failure_in, session_log
from skillgauge.hosts.launch import Answering, Command, json_object, new_project, write_file
from skillgauge.judges.backends.host_cli import CliRuns
from skillgauge.judges.contract import CUT_OFF, REFUSED, Completion, Connection, Request
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.trigger import RunError

_ARGUMENTS = ("exec", "--json", "--skip-git-repo-check", "--sandbox", "read-only")
_FEATURES_OFF = ("shell_tool", "unified_exec", "view_image", "goals", "sleep_tool", "tool_suggest")
_BARE: dict[str, Any] = {
    "agents": {"enabled": False},
    "tools": {"experimental_request_user_input": {"enabled": False}, "update_plan": {"enabled": False}},
    "skills": {"bundled": {"enabled": False}, "include_instructions": False},
    "include_environment_context": False,
    "include_permissions_instructions": False,
    "project_doc_max_bytes": 0,
}
# No setting removes the JavaScript and patch tools. They come with a model's entry in the catalogue.
_NO_TOOLS: dict[str, Any] = {
    "tool_mode": None,
    "multi_agent_version": None,
    "apply_patch_tool_type": None,
    "experimental_supported_tools": [],
    "supports_search_tool": False,
    "shell_type": "disabled",
}
_FLAWS = {"max_output_tokens": CUT_OFF, "content_filter": REFUSED}


class CodexCliModel(CodexLauncher):
    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.environment, connection.model)
        self._runs = CliRuns(self, connection.environment, connection.supervisor, connection.timeout)
        self.identity = self._runs.identity
        models = self._runs.run(
            self._listing_models, lambda lines, _: json_object("".join(lines)).get("models")
        )
        if isinstance(models, RunError):
            raise SkillgaugeError(
                f"Codex's tools cannot be switched off, since `codex debug models` failed ({models.detail}); "
                "update Codex"
            )
        self._catalogue = json.dumps({"models": [model | _NO_TOOLS for model in models]})

    def complete(self, request: Request) -> Completion | RunError:
        return self._runs.run(partial(self._asking, request), _reply)

    def _listing_models(self, folder: Path) -> Command:
        return replace(self.staged((), folder, "", None), arguments=["debug", "models"])

    def _asking(self, request: Request, folder: Path) -> Command:
        catalogue, system, schema = folder / "models.json", folder / "system.md", folder / "schema.json"
        write_file(catalogue, self._catalogue)
        write_file(system, request.system)
        write_file(schema, json.dumps(request.schema))
        settings = (self._settings | _BARE) | {
            "features": self._settings["features"] | dict.fromkeys(_FEATURES_OFF, False),
            "model_catalog_json": str(catalogue),
            "model_instructions_file": str(system),
        }
        session = [*_ARGUMENTS, "--output-schema", str(schema)]
        return self._command(folder, new_project(folder), request.prompt, None, settings, self._own, session)


def _reply(lines: Iterable[str], folder: Path) -> Completion | RunError | None:
    text = ""
    for event in map(json_object, lines):
        if failure := failure_in(event):
            flaw = next((flaw for reason, flaw in _FLAWS.items() if reason in failure.detail), None)
            return Completion(text, flaw=flaw) if flaw else failure
        if event.get("type") == "item.completed" and event["item"].get("type") == "agent_message":
            text = str(event["item"].get("text"))
        elif event.get("type") == "turn.completed":
            usage = event.get("usage") or {}
            return Completion(
                text, _model(folder), usage.get("input_tokens", 0), usage.get("output_tokens", 0)
            )
    return None


def _model(folder: Path) -> str | None:
    """Only the session's log names it."""
    log = session_log(scratch_home(folder))
    rows = log.read_text(encoding="utf-8", errors="replace").split("\n") if log else []
    events = (event for row in rows for event in events_in_row(row, ()))
    return next((event.model for event in events if isinstance(event, Answering)), None)
