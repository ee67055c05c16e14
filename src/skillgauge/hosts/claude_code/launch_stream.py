"""Reads what a running Claude Code prints and sends."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from skillgauge.hosts.claude_code.facts import SKILL_FILE
from skillgauge.hosts.contract import Entry
from skillgauge.hosts.launch import (
    Answering,
    Chose,
    Event,
    Finished,
    Seen,
    classify,
    json_object,
    reading_commands,
)
from skillgauge.model.trigger import RunError

_LISTING_HEADER = "The following skills are available for use with the Skill tool:\n\n"
_ALIAS = re.compile(r" \([^\s()]+\)$")


def events_in(lines: Iterable[str], skills: Sequence[Entry]) -> Iterator[Event]:
    for event in map(json_object, lines):
        kind, subtype = event.get("type"), event.get("subtype")
        if subtype == "init":
            yield Answering(str(event.get("model")))
        elif subtype == "model_fallback":
            yield classify(str(event.get("content")))  # another model's choice must not be scored
        elif kind == "assistant":
            calls = (block for block in _blocks(event.get("message", {})) if block.get("type") == "tool_use")
            yield from (Chose(name) for call in calls for name in _skills_of(call, skills) if name)
        elif kind == "result":
            yield _ending(event)


def _skills_of(call: Mapping[str, Any], skills: Sequence[Entry]) -> list[str]:
    """Every call is denied, so it is the attempt that counts."""
    given = call["input"] if isinstance(call.get("input"), dict) else {}
    if call.get("name") == "Skill":
        spelling = str(given.get("skill", "")).strip().removeprefix("/")
        named = [entry for entry in skills if spelling == entry.reading.name]
        named += [entry for entry in skills if spelling == entry.reading.alias]
        return [named[0].reading.name if named else spelling]
    path = str(given.get("file_path")).replace("\\", "/")
    reads = [path] if call.get("name") == "Read" else reading_commands(str(given.get("command")))
    return [
        entry.reading.name
        for read in reads
        for entry in skills
        if f"/{entry.placement.name}/{SKILL_FILE}" in read
    ]


def _ending(result: Mapping[str, Any]) -> Finished | RunError:
    # An API failure has the subtype "success".
    if result.get("subtype") == "error_max_turns" or not result.get("is_error"):
        return Finished()
    message = str(result.get("result") or result.get("errors") or result.get("subtype"))
    status = str(result.get("api_error_status") or "")
    return classify(message if status in message else f"{status} {message}")


def _blocks(message: Mapping[str, Any]) -> list[dict[str, Any]]:
    content = message.get("content") or []
    return [{"text": content}] if isinstance(content, str) else content


def listing_in(request: Mapping[str, Any]) -> list[Seen]:
    texts = (block.get("text", "") for message in request.get("messages", ()) for block in _blocks(message))
    listing = next((text.partition(_LISTING_HEADER)[2] for text in texts if _LISTING_HEADER in text), "")
    seen = []
    for line in listing.partition("\n\n")[0].split("\n"):
        if line.startswith("- "):  # only a bundled description can go on to further lines
            name, _, description = line[2:].partition(": ")
            seen.append(Seen(_ALIAS.sub("", name), description or None))
    return seen
