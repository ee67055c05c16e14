"""Reads what a running Codex prints, logs and sends."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from skillgauge.hosts.codex.facts import SKILL_FILE
from skillgauge.hosts.contract import Entry
from skillgauge.hosts.launch import (
    MOST_TURNS,
    Answering,
    Chose,
    Event,
    Finished,
    Seen,
    classify,
    json_object,
    marker,
    reading_commands,
)
from skillgauge.model.trigger import RunError
from skillgauge.system.processes import Child

_CALLS = ("custom_tool_call", "function_call")
_SYSTEM_SKILL = re.compile(rf"\.system/([\w-]+)/{SKILL_FILE}")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})")


def events_of(child: Child, silence: float, skills: Sequence[Entry], codex_home: Path) -> Iterator[Event]:
    """The event stream omits `$name` and denied commands, and a wrapper can switch the log off: read both."""
    log, calls, commands = _Log(codex_home), 0, 0
    for line in child.lines(silence):
        for row in log.new_rows():
            child.note_progress()
            yield from events_in_row(row, skills)
            calls += json_object(row).get("payload", {}).get("type") in _CALLS
        event = json_object(line)
        if event.get("type") == "item.completed" and event["item"].get("type") == "command_execution":
            yield from map(Chose, _skills_read(str(event["item"].get("command")), skills))
            yield from _bodies_in(line, skills)
            commands += 1
        if (calls or commands) >= MOST_TURNS:
            yield Finished()
        elif failure := failure_in(event):
            yield failure
        elif event.get("type") == "turn.completed":
            break
    else:
        return
    for _ in child.lines(silence):  # the log is whole only once Codex has ended
        pass
    for row in log.new_rows():
        yield from events_in_row(row, skills)
    yield Finished()


def failure_in(event: Mapping[str, Any]) -> RunError | None:
    if event.get("type") == "turn.failed":
        return classify(str(event.get("error", {}).get("message")))
    if event.get("type") == "error" and "401 Unauthorized" in str(event.get("message")):
        return classify(event["message"])  # anything else may yet be cured by Codex's own retries
    return None


def session_log(codex_home: Path) -> Path | None:
    """The first log is the session's own. Any later one is a subagent's."""
    return min(codex_home.glob("sessions/*/*/*/rollout-*.jsonl"), default=None)


class _Log:
    """The whole lines that have been added to the session's log since the last look."""

    def __init__(self, codex_home: Path) -> None:
        self._codex_home = codex_home
        self._offset = 0

    def new_rows(self) -> list[str]:
        path = session_log(self._codex_home)
        if path is None:
            return []
        with path.open("rb") as file:
            file.seek(self._offset)
            whole, newline, _ = file.read().rpartition(b"\n")
        self._offset += len(whole + newline)
        return whole.decode("utf-8", "replace").split("\n") if whole else []


def events_in_row(row: str, skills: Sequence[Entry]) -> Iterator[Event]:
    record = json_object(row)
    payload = record.get("payload", {})
    if record.get("type") == "turn_context":
        yield Answering(str(payload.get("model")))
    elif payload.get("type") in _CALLS:
        yield from map(Chose, _skills_read(str(payload.get("input") or payload.get("arguments")), skills))
    elif record.get("type") == "response_item":
        yield from _bodies_in(row, skills)


def _bodies_in(text: str, skills: Sequence[Entry]) -> Iterator[Event]:
    return (Chose(entry.reading.name) for at, entry in enumerate(skills) if marker(at) in text)


def _skills_read(call: str, skills: Sequence[Entry]) -> Iterator[str]:
    """An attempt to read counts even when the sandbox refuses it."""
    for command in reading_commands(_ESCAPE.sub(lambda escape: chr(int(escape[1], 16)), call)):
        yield from (f"{name} (bundled)" for name in _SYSTEM_SKILL.findall(command))
        own = _SYSTEM_SKILL.sub("", command)
        for entry, folder in zip(skills, staged_folders(skills), strict=True):
            if f"/{folder}/{SKILL_FILE}" in own:
                yield entry.reading.name


def staged_folders(skills: Sequence[Entry]) -> list[str]:
    """The model sees each path, so a stand-in keeps its folder's name unless an earlier one has it."""
    taken: dict[str, str] = {}
    for position, entry in enumerate(skills):
        name = entry.placement.path.parent.name.lstrip(".") or "skill"
        name = f"{name}-{position}" if name.casefold() in taken else name
        taken[name.casefold()] = name
    return list(taken.values())


def listing_in(request: Mapping[str, Any]) -> list[Seen]:
    texts = (part.get("text", "") for item in request.get("input", ()) for part in item.get("content") or ())
    listing = next((text for text in texts if text.startswith("<skills_instructions>")), "")
    seen = []
    for line in listing.split("\n"):
        entry, has_path, _ = line.rpartition("(file: ")
        if has_path and entry.startswith("- "):
            name, _, description = entry[2:].partition(": ")
            seen.append(Seen(name, description[:-1] or None))
    return seen
