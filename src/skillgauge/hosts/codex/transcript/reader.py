"""Reads Codex's rollout files and the output of `codex exec --json`."""

import posixpath
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from skillgauge.hosts.codex.facts import FACTS
from skillgauge.hosts.codex.transcript import tools
from skillgauge.hosts.transcripts.acts import UNFINISHED, KnownFiles, called, damaged, skills_read_by
from skillgauge.hosts.transcripts.rows import CUT, Fields, Row, parse_json
from skillgauge.model.output import Act, Ran, Said
from skillgauge.model.transcript import Compacted, Event, Gap, Invoked, Prompt, Setting, Tokens

_ROLLOUT_ROWS = ("session_meta", "turn_context", "response_item", "event_msg")
_STREAM_ROWS = ("thread.started", "turn.started", "turn.completed", "item.started", "item.completed")
_CALLS = ("function_call", "custom_tool_call", "local_shell_call")
_TURN_MARKS = {"task_started": True, "turn.started": True, "task_complete": False, "turn.completed": False}
_BOOKKEEPING = re.compile(r'"type": ?"(?:task_complete|turn\.completed|token_count|turn_context|reasoning)"')
_MOST_OPEN_CALLS = 32
_SKILL = re.compile(r"<skill>\s*<name>([^<]*)</name>\s*<path>([^<]*)</path>\n?")
_INJECTED = re.compile(r"\s*(?:<[a-z_ ]{3,40}[ >]|# AGENTS\.md instructions)")
_EDITOR_PREAMBLE_END = "## My request for Codex:"


def recognises(row: Fields) -> bool:
    return row.text("type") in _STREAM_ROWS or (row.text("type") in _ROLLOUT_ROWS and "payload" in row)


def events_in(rows: Iterable[Row], path: Path | None = None) -> Iterator[Event]:
    return _Reader().read(rows)


@dataclass
class _RawCall:
    """A call as the model made it. It counts only where Codex logs no item for it, as for a denied one."""

    payload: Fields
    row: int
    logged: list[str] = field(default_factory=list)  # the commands of its items; "" for a patch


class _Reader:
    def __init__(self) -> None:
        self._files = KnownFiles()
        self._calls: dict[str, _RawCall] = {}
        self._still_running: list[str] = []
        self._last_message: tuple[str, str] | None = None
        self._channels: set[str] = set()
        self._is_in_turn: bool | None = None  # None in a log that does not mark its turns
        self._cwd = ""
        self._row = 0
        self._time: str | None = None

    def read(self, rows: Iterable[Row]) -> Iterator[Event]:
        is_working = False  # its latest act was not an answer
        for row in rows:
            self._row = row.number
            if row.fields is not None:
                self._time = row.fields.text("timestamp") or None
                for event in self._take(row.fields):
                    is_working = not isinstance(event, Said) if isinstance(event, Act) else is_working
                    yield event
            elif self._is_in_turn is not False and not _BOOKKEEPING.search(row.start):
                yield damaged(row)
        yield from self._unanswered_calls()
        if self._is_in_turn and is_working:
            yield UNFINISHED

    def _take(self, row: Fields) -> Iterator[Event]:
        kind, payload = row.text("type"), row["payload"]
        self._is_in_turn = _TURN_MARKS.get(payload.text("type") or kind, self._is_in_turn)
        if kind in ("session_meta", "turn_context"):
            self._cwd = payload.text("cwd") or self._cwd
            yield Setting(
                host=FACTS.id,
                version=payload.text("cli_version") or None,
                model=payload.text("model") or None,
                session=payload.text("id") or None,
                cwd=self._cwd or None,
            )
        elif kind == "response_item":
            yield from self._response_item(payload)
        elif kind == "event_msg":
            yield from self._event(payload)
        elif kind == "compacted":
            yield Compacted()
        else:
            yield from self._streamed(kind, row)

    def _streamed(self, kind: str, row: Fields) -> Iterator[Event]:
        if kind == "thread.started":
            yield Setting(host=FACTS.id, session=row.text("thread_id") or None, is_stream=True)
        elif kind == "turn.started":
            yield Prompt(row=self._row)
        elif kind == "item.completed":
            yield from self._item(row["item"])
        elif kind == "turn.completed":
            yield from _tokens(row["usage"])
        elif kind == "turn.failed":
            yield Gap("the turn ended with an error")

    def _event(self, event: Fields) -> Iterator[Event]:
        kind = event.text("type")
        if kind == "item_completed":
            yield from self._item(event["item"])
        elif kind in ("user_message", "agent_message"):
            yield from self._message(kind.partition("_")[0], event.text("message"), "event")
        elif kind == "patch_apply_end":
            yield from self._patch(event, event.flag("success"))
        elif kind == "token_count":
            yield from _tokens(event["info"]["last_token_usage"])
        elif kind == "turn_aborted":
            yield Gap("the user interrupted the agent")
        elif kind == "task_complete" and event["error"]:
            yield Gap("the turn ended with an error")

    def _item(self, item: Fields) -> Iterator[Event]:
        kind, status = item.text("type").replace("_", "").lower(), item.text("status")
        if kind in ("usermessage", "agentmessage"):
            yield from self._message(
                kind.removesuffix("message"), item.text("text") or item.prose("content"), "item"
            )
        elif kind == "commandexecution":
            script, code = tools.script_of(item), item.number("exit_code")
            self._log(item, script)
            if script in self._still_running:
                self._still_running.remove(script)
                return
            ran = Ran(script, None if code is None else code == 0, status == "declined", row=self._row)
            yield from self._command(ran, item.text("aggregated_output"), tools.folder_of(item.text("cwd")))
        elif kind == "filechange":
            yield from self._patch(item, status in ("", "completed"))
        elif kind == "mcptoolcall":
            self._log(item, "")
            yield called(f"mcp__{item.text('server')}__{item.text('tool')}", item["arguments"], self._row)
        elif kind.startswith("collab"):
            yield Gap("the work of Codex's subagents is in other files")
        elif kind == "websearch":
            yield called("web_search", Fields({"query": item.text("query")}), self._row)

    def _message(self, speaker: str, text: str, channel: str) -> Iterator[Event]:
        """A rollout logs one message in up to three kinds of row, depending on Codex's version."""
        is_repeat = self._last_message == (speaker, text) and channel not in self._channels
        self._last_message = speaker, text
        self._channels = {*self._channels, channel} if is_repeat else {channel}
        if is_repeat:
            return
        if speaker == "user":
            yield from self._unanswered_calls()
            yield Prompt(text=text.rpartition(_EDITOR_PREAMBLE_END)[2].strip(), row=self._row)
        elif text.strip():
            yield Said(text, row=self._row)

    def _command(self, ran: Ran, printed: str, cwd: str) -> Iterator[Event]:
        if not ran.refused:
            yield from skills_read_by(ran.command, printed, cwd or self._cwd, ran.row, self._time)
        yield called("exec_command", Fields({"cmd": ran.command}), ran.row)
        yield ran

    def _patch(self, item: Fields, was_applied: bool) -> Iterator[Event]:
        self._log(item, "")
        yield called("apply_patch", Fields(), self._row)
        if was_applied:
            yield from tools.changes_in(item, self._files, self._row)

    def _log(self, item: Fields, script: str) -> None:
        """An item names its call, unless the call was JavaScript."""
        own = self._calls.get(item.text("call_id", "id"))
        for call in [own] if own else self._calls.values():
            if own or call.payload.text("name") == "exec":
                call.logged.append(script)

    def _response_item(self, item: Fields) -> Iterator[Event]:
        kind, role = item.text("type"), item.text("role")
        if kind in _CALLS:
            if len(self._calls) >= _MOST_OPEN_CALLS:
                yield from self._unanswered_calls()
            self._calls[item.text("call_id")] = _RawCall(item, self._row)
        elif kind.endswith("_output") and (call := self._calls.pop(item.text("call_id"), None)):
            yield from self._raw_call(call, item.prose("output"))
        elif role == "assistant":
            yield from self._message("agent", item.prose("content"), "response")
        elif role == "user":
            yield from self._user_item(item)

    def _user_item(self, item: Fields) -> Iterator[Event]:
        parts = [part.text("text") for part in item.each("content")]
        for part in parts:
            if skill := _SKILL.match(part):
                folder = posixpath.dirname(skill[2].replace("\\", "/"))
                text = None if part.endswith(CUT) else part[skill.end() :].rpartition("\n</skill>")[0]
                yield Invoked(
                    name=skill[1], way="mention", row=self._row, time=self._time, folder=folder, text=text
                )
        kinds = item["internal_chat_message_metadata_passthrough"].words("content_item_kinds")
        if any(parts) and not any(map(_INJECTED.match, parts)) and set(kinds) <= {"user.text"}:
            yield from self._message("user", item.prose("content"), "response")

    def _unanswered_calls(self) -> Iterator[Event]:
        calls, self._calls = self._calls, {}
        for call in calls.values():
            yield from self._raw_call(call, "")

    def _raw_call(self, call: _RawCall, printed: str) -> Iterator[Event]:
        name, source = call.payload.text("name") or "local_shell", call.payload.text("input")
        given = Fields(parse_json(call.payload.text("arguments"))) or call.payload["action"]
        succeeded, refused = tools.outcome(printed)
        if name == "exec":
            scripts = [script for script in tools.scripts_in_javascript(source) if script not in call.logged]
            # Beside commands that were logged, one without an item may lie in a branch that was not taken.
            scripts = scripts if succeeded is False or not call.logged else []
        elif call.logged:
            return
        elif name in tools.SHELL_TOOLS:
            scripts = [tools.script_of(given)]
        else:
            yield called(name, given, call.row)
            if name == "apply_patch" and (succeeded or not printed or printed.startswith("Success")):
                yield from tools.changes_in_patch(
                    source or given.text("input"), self._cwd, self._files, call.row
                )
            return
        for script in scripts:
            if succeeded is None:  # its item may yet come
                self._still_running = [*self._still_running[-_MOST_OPEN_CALLS:], script]
            ran = Ran(script, succeeded, refused, row=call.row)
            yield from self._command(ran, printed.partition("Output:\n")[2], given.text("workdir"))


def _tokens(usage: Fields) -> Iterator[Tokens]:
    if usage:
        yield Tokens(usage.number("input_tokens") or 0, usage.number("output_tokens") or 0)
