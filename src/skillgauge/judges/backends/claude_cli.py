"""`claude`: the user's Claude Code and its login, with no tool but the one that carries the answer."""

import json
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from skillgauge.hosts.claude_code.launch import SESSION_ARGUMENTS, ClaudeLauncher
from skillgauge.hosts.claude_code.launch_stream import events_in
from skillgauge.hosts.launch import Command, json_object, new_project, write_file
from skillgauge.judges.backends.anthropic_api import FLAWS, input_tokens
from skillgauge.judges.backends.host_cli import CliRuns
from skillgauge.judges.contract import Completion, Connection, Request
from skillgauge.model.trigger import RunError

_ARGUMENTS = ("--tools", "", "--setting-sources", "", "--disable-slash-commands")
# An `@path` in the material would attach that file, and a refusal would bring calls outside the cap.
_SWITCHED_OFF = ("ATTACHMENTS", "CLAUDE_MDS", "REFUSAL_RETRY", "REFUSAL_FALLBACK")
_VARIABLES = {f"CLAUDE_CODE_DISABLE_{feature}": "1" for feature in _SWITCHED_OFF}
_ANSWER_TOOL = "StructuredOutput"


class ClaudeCliModel(ClaudeLauncher):
    def __init__(self, connection: Connection) -> None:
        super().__init__(connection.environment, connection.model)
        self._runs = CliRuns(self, connection.environment, connection.supervisor, connection.timeout)
        self.identity = self._runs.identity

    def complete(self, request: Request) -> Completion | RunError:
        return self._runs.run(partial(self._asking, request), lambda lines, _: _first_reply(lines))

    def _asking(self, request: Request, folder: Path) -> Command:
        write_file(folder / "system.md", request.system)
        arguments = [*_ARGUMENTS, "--system-prompt-file", str(folder / "system.md")]
        # cmd.exe would read the schema's quotes and signs. The prompt holds the schema too.
        if not self._runs.program.lower().endswith((".cmd", ".bat")):
            arguments += ["--json-schema", json.dumps(request.schema)]
        model = self._config.settings.model
        session = [*SESSION_ARGUMENTS, "--max-turns", "1"]
        command = self._command(
            folder,
            new_project(folder),
            request.prompt,
            None,
            {"model": model} if model else {},
            arguments,
            session,
        )
        return replace(command, variables={**command.variables, **_VARIABLES})


def _first_reply(lines: Iterable[str]) -> Completion | RunError | None:
    """After a cut-off the CLI goes on by itself, outside the cap, so it is ended at the first reply."""
    reply, answer = Completion(""), None
    for line in lines:
        event = json_object(line)
        streamed = event.get("event", {}) if event.get("type") == "stream_event" else {}
        if streamed.get("type") == "message_start":
            message = streamed["message"]
            reply = Completion("", message.get("model"), input_tokens(message.get("usage") or {}))
        elif event.get("type") == "assistant" and not event.get("error"):
            for block in event["message"]["content"]:
                answer = json.dumps(block.get("input")) if block.get("name") == _ANSWER_TOOL else answer
                reply = replace(reply, text=reply.text + block.get("text", ""))
        elif stop_reason := streamed.get("delta", {}).get("stop_reason"):
            tokens = streamed.get("usage", {}).get("output_tokens") or 0
            return replace(
                reply, text=answer or reply.text, output_tokens=tokens, flaw=FLAWS.get(stop_reason)
            )
        elif error := next((sign for sign in events_in([line], ()) if isinstance(sign, RunError)), None):
            return error
        elif event.get("type") == "result":  # after a reply that was not streamed
            return replace(reply, text=answer or reply.text)
    return None
