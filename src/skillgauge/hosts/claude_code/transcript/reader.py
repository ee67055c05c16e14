"""Reads Claude Code's session files and its `stream-json` output."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from pathlib import Path

from skillgauge.hosts.claude_code.facts import FACTS
from skillgauge.hosts.claude_code.transcript.prompts import INJECTED, INTERRUPTED, typed_in
from skillgauge.hosts.claude_code.transcript.subagents import Subagents
from skillgauge.hosts.claude_code.transcript.tools import (
    BODY_OPENING,
    SUBAGENT_TOOLS,
    Call,
    events_of,
    invocation,
)
from skillgauge.hosts.transcripts.acts import UNFINISHED, KnownFiles, damaged
from skillgauge.hosts.transcripts.rows import Fields, Row
from skillgauge.model.output import Said
from skillgauge.model.transcript import Compacted, Event, Gap, Invoked, Prompt, Returned, Setting, Tokens

_MOST_HELD = 8_000_000  # characters of rows behind a call whose result has not come
_TYPED_FORK = "forked-command-"  # in a stream, the parent of the rows of a typed `/name` that forks
_BOOKKEEPING = re.compile(r'"type": ?"(?!user|assistant)[\w-]+"|"duration_api_ms"')
_INPUT_TOKENS = ("input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def recognises(row: Fields) -> bool:
    kind = row.text("type")
    if kind in ("user", "assistant"):
        return "content" in row["message"]
    return kind in ("system", "result") and "subtype" in row and ("session_id" in row or "sessionId" in row)


def events_in(rows: Iterable[Row], path: Path | None = None) -> Iterator[Event]:
    """`path` is the session's file, beside which those of its subagents are kept."""
    subagents: Subagents = Subagents(path, lambda own_rows: _Reader(subagents).read(own_rows))
    return _Reader(subagents).read(rows)


class _Reader:
    """A call's outcome comes rows later, so events wait in a queue behind it and keep their order."""

    def __init__(self, subagents: Subagents) -> None:
        self._subagents = subagents
        self._files = KnownFiles()
        self._queue: deque[Call | Iterable[Event]] = deque()
        self._calls: dict[str, Call] = {}
        self._setting = Setting()
        self._slash: tuple[Prompt, Invoked] | None = None  # a skill only if its text follows
        self._last_prompt_parent: str | None = None  # until the agent answers
        self._last_message = ""
        self._last_said = ""
        self._stop_reason = ""  # of the model's latest message in this turn
        self._names: set[str] = set()
        self._is_sidechain: bool | None = None  # whether the whole file is a subagent's
        self._has_turn_ended = False

    def read(self, rows: Iterable[Row]) -> Iterator[Event]:
        held = 0
        for row in rows:
            if row.fields is not None:
                self._take(row.fields, row.number)
            elif self._stop_reason != "end_turn" and not _BOOKKEEPING.search(
                row.start.partition('"message"')[0]
            ):
                self._emit(damaged(row))
            held = held + row.size if self._queue else 0
            yield from self._release(everything=held > _MOST_HELD)
        yield from self._release(everything=True)
        if self._stop_reason == "tool_use":
            yield UNFINISHED

    def _emit(self, *events: Event) -> None:
        self._names.update(event.name for event in events if isinstance(event, Invoked))
        self._queue.append(events)

    def _release(self, *, everything: bool) -> Iterator[Event]:
        while self._queue:
            item = self._queue[0]
            if isinstance(item, Call) and not (item.is_settled or everything):
                return
            self._queue.popleft()
            yield from events_of(item, self._files) if isinstance(item, Call) else item
        self._calls = {key: call for key, call in self._calls.items() if call.is_forked and not call.result}

    def _take(self, row: Fields, number: int) -> None:
        kind = row.text("type")
        if kind in ("user", "assistant") and self._is_sidechain is None:
            self._is_sidechain = row.flag("isSidechain")
        if kind in ("user", "assistant", "system", "result") and not self._is_nested(row):
            self._note_setting(row)
        if kind == "assistant":
            self._assistant(row, number)
        elif kind == "user":
            self._user(row, number)
        elif kind == "system":
            self._system(row, number)
        elif kind == "attachment":
            self._attachment(row, number)
        elif kind == "result":
            self._result(row, number)

    def _is_nested(self, row: Fields) -> bool:
        return bool(row.text("parent_tool_use_id")) or (row.flag("isSidechain") and not self._is_sidechain)

    def _note_setting(self, row: Fields) -> None:
        known, model = self._setting, row["message"].text("model")
        self._setting = Setting(
            host=FACTS.id,
            version=row.text("version", "claude_code_version") or known.version,
            model=model if model and model != "<synthetic>" else known.model,
            session=row.text("sessionId", "session_id") or known.session,
            cwd=row.text("cwd") or known.cwd,
            is_stream="session_id" in row,
        )
        if self._setting != known:
            self._emit(self._setting)

    def _assistant(self, row: Fields, number: int) -> None:
        message = row["message"]
        if message.text("model") == "<synthetic>" or row.flag("isApiErrorMessage"):
            if row.text("error") or row.flag("isApiErrorMessage"):
                self._emit(Gap("the host's call to the model failed"))
            return
        self._begin_answer(row, number)
        parent = self._calls.get(row.text("parent_tool_use_id"))
        is_heard = not self._is_nested(row) or (parent is not None and parent.is_forked)
        for block in message.each("content") or [Fields({"type": "text", "text": message.text("content")})]:
            if block.text("type") == "tool_use":
                self._start_call(block, row, number)
            elif block.text("type") == "text" and is_heard and block.text("text").strip():
                self._say(block.text("text"), number)
        if not self._setting.is_stream and message.text("id") != self._last_message:
            self._spend(message["usage"])
        self._last_message = message.text("id")
        if not self._is_nested(row):
            self._stop_reason = message.text("stop_reason")

    def _begin_answer(self, row: Fields, number: int) -> None:
        if self._slash:
            self._emit(self._slash[0])
        elif self._has_turn_ended:
            self._emit(Prompt(row=number))
        self._slash, self._last_prompt_parent, self._has_turn_ended = None, None, False
        for call in self._calls.values():
            call.is_settled |= bool(call.result)  # no skill's text will follow now
        name = row.text("attributionSkill")
        if name and not self._names and not self._is_sidechain:
            self._emit(invocation(name, "earlier", None, "", number, _time(row)))

    def _say(self, text: str, number: int) -> None:
        self._last_said = text
        self._emit(Said(text, row=number))

    def _spend(self, usage: Fields) -> None:
        if usage:
            read = sum(usage.number(key) or 0 for key in _INPUT_TOKENS)
            self._emit(Tokens(read, usage.number("output_tokens") or 0))

    def _start_call(self, block: Fields, row: Fields, number: int) -> None:
        call = Call(block.text("name"), block["input"], number, _time(row), self._setting.cwd or "")
        if call.tool == "Skill":
            self._names.add(call.given.text("skill", "command").removeprefix("/"))
        self._calls[block.text("id")] = call
        self._queue.append(call)

    def _user(self, row: Fields, number: int) -> None:
        results = [block for block in row["message"].each("content") if block.text("type") == "tool_result"]
        for block in results:
            if call := self._calls.get(block.text("tool_use_id")):
                call.result, call.result_row = block, row
                self._end_call(call, number)
        text = row["message"].prose("content")
        if results or row.flag("isCompactSummary"):
            return
        if row.flag("isMeta", "isSynthetic") or self._is_nested(row) or text.startswith(BODY_OPENING):
            self._injected(text, row, number)
        elif text.startswith(INTERRUPTED):
            self._emit(Gap("the user interrupted the agent"))
        elif text.lstrip().startswith(INJECTED) or row["origin"].text("kind") not in ("", "human"):
            self._slash = None
            if row.text("turnOrigin") == "human":  # the user's own shell command, which the agent answers
                self._prompt(Prompt(row=number))
        else:
            self._typed(text, row, number)

    def _end_call(self, call: Call, number: int) -> None:
        details = call.details
        is_inline = call.is_forked  # a stream carries the subagent's rows itself
        call.is_forked |= details.text("status") == "forked"
        call.is_settled = call.tool != "Skill" or call.failed or call.is_forked
        answer = "" if details.flag("background") else details.text("result")
        if is_inline:
            if answer and answer != self._last_said:
                self._say(answer, number)
            self._emit(Returned())
        elif call.is_forked:
            agent = self._subagents.named(details.text("agentId"))
            call.body = self._subagents.opening(agent) if agent else None
            self._queue.append(self._subagents.forked(agent, answer, number))
        elif call.tool in SUBAGENT_TOOLS and details.text("agentId") and not self._setting.is_stream:
            self._queue.append(self._subagents.delegated(details.text("agentId"), number))

    def _injected(self, text: str, row: Fields, number: int) -> None:
        is_body = text.startswith(BODY_OPENING)
        parent = self._calls.get(row.text("parent_tool_use_id"))
        if parent and parent.tool == "Skill" and not parent.is_forked:
            parent.body, parent.is_forked, parent.is_settled = text, True, True
        elif call := self._calls.get(row.text("sourceToolUseID")) or self._awaiting_text():
            # A repeated call gets a short note in place of the text.
            call.body, call.is_settled = call.body or (text if is_body else None), True
        elif self._slash and not text.startswith(("<local-command-", "<system-reminder>")):
            prompt, typed = self._slash
            self._prompt(prompt)
            self._emit(invocation(typed.name, "slash", text, typed.arguments, typed.row, typed.time))
        elif (parent_id := row.text("parent_tool_use_id")).startswith(_TYPED_FORK):
            self._emit(invocation(parent_id.removeprefix(_TYPED_FORK), "fork", text, "", number, _time(row)))
        elif is_body and not self._is_nested(row):
            name = re.split(r"[\\/]", text.partition("\n")[0].rstrip("\\/ "))[-1]
            self._emit(
                invocation(name, "fork" if self._is_sidechain else "slash", text, "", number, _time(row))
            )

    def _awaiting_text(self) -> Call | None:
        return next((call for call in self._calls.values() if call.result and not call.is_settled), None)

    def _typed(self, text: str, row: Fields, number: int) -> None:
        words, name, arguments = typed_in(text)
        # Older versions announce a Skill call as if it had been typed.
        if (text and not words) or (name and self._awaiting_text()):
            return
        parent = row.text("parentUuid")
        is_retyped = bool(parent) and parent == self._last_prompt_parent
        self._last_prompt_parent = parent
        prompt = Prompt(text=words, row=number, is_retyped=is_retyped)
        if name:
            self._slash = prompt, invocation(name, "slash", None, arguments, number, _time(row))
        else:
            self._prompt(prompt)

    def _prompt(self, prompt: Prompt) -> None:
        for call in self._calls.values():
            call.is_settled = True
        self._slash, self._has_turn_ended, self._stop_reason = None, False, ""
        self._emit(prompt)

    def _system(self, row: Fields, number: int) -> None:
        if row.text("subtype") == "compact_boundary":
            self._emit(Compacted())
        elif row.text("subtype") == "local_command" and self._slash:
            (prompt, typed), self._slash = self._slash, None
            if agent := self._subagents.next_fork_of(typed.name):
                body = self._subagents.opening(agent)
                self._prompt(prompt)
                self._emit(invocation(typed.name, "fork", body, typed.arguments, typed.row, typed.time))
                self._queue.append(self._subagents.forked(agent, "", number))

    def _attachment(self, row: Fields, number: int) -> None:
        attachment = row["attachment"]
        if attachment.text("type") == "invoked_skills" and not self._names:
            for skill in attachment.each("skills"):
                self._emit(
                    invocation(skill.text("name"), "earlier", skill.text("content"), "", number, _time(row))
                )
        elif attachment.text("type") == "queued_command" and attachment.text("commandMode") in ("", "prompt"):
            text = attachment.prose("prompt")
            is_human = attachment["origin"].text("kind") in ("", "human") and not attachment.flag("isMeta")
            if is_human and not text.startswith(INJECTED):
                self._emit(Gap("the user sent a message before the agent had finished"))
                self._prompt(Prompt(text=text, row=number))

    def _result(self, row: Fields, number: int) -> None:
        if row.flag("is_error") or row.text("subtype").startswith("error"):
            self._emit(Gap(f"the run ended early ({row.text('terminal_reason', 'subtype')})"))
        elif not self._last_said and row.text("result"):
            if self._setting.version is None:  # no `init` row came first
                self._emit(Gap("the transcript holds only the final answer"))
            self._emit(Said(row.text("result"), row=number))
        self._spend(row["usage"])
        self._last_said, self._has_turn_ended, self._stop_reason = "", True, "end_turn"


def _time(row: Fields) -> str | None:
    return row.text("timestamp") or None
