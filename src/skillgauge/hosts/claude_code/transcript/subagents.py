"""The files in which Claude Code keeps what a session's subagents did."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from skillgauge.hosts.claude_code.transcript.tools import invocation
from skillgauge.hosts.transcripts.rows import Fields, Row, rows_in
from skillgauge.model.output import Act, Said
from skillgauge.model.transcript import Event, Gap, Invoked, Prompt, Returned, Setting

_AGENT_ID = re.compile(r"[\w-]{1,100}")


class Subagents:
    """Each file is handed out once, so one that names itself cannot make a reader loop."""

    def __init__(self, transcript: Path | None, read: Callable[[Iterable[Row]], Iterator[Event]]) -> None:
        self._read = read
        self._folder = transcript.parent / transcript.stem / "subagents" if transcript else None
        self._taken: set[Path] = set()

    def named(self, agent_id: str) -> Path | None:
        if self._folder is None or not _AGENT_ID.fullmatch(agent_id):
            return None
        return self._take(self._folder / f"agent-{agent_id}.jsonl")

    def next_fork_of(self, name: str) -> Path | None:
        """A typed `/name` does not say which subagent ran it: it is the earliest that is left."""
        wanted = name.rpartition(":")[2]
        return next((file for _, skill, file in self._forks if skill == wanted and self._take(file)), None)

    def opening(self, agent: Path) -> str:
        """The subagent's task, which for a fork is the skill's text."""
        return self._first_row(agent)["message"].prose("content")

    def forked(self, agent: Path | None, answer: str, number: int) -> Iterator[Event]:
        if agent:
            yield from self._work_of(agent, number)
        else:
            yield Gap("the skill ran in a subagent whose file is not beside the transcript")
            yield from [Said(answer, row=number)] if answer else ()
        yield Returned()

    def delegated(self, agent_id: str, number: int) -> Iterator[Event]:
        """A subagent's deeds are the agent's. Its words are for the agent, unless it uses a skill itself."""
        agent = self.named(agent_id)
        if agent is None:
            yield Gap("a subagent's file is not beside the transcript")
            return
        uses_a_skill = False
        for event in self._work_of(agent, number):
            uses_a_skill |= isinstance(event, Invoked) and event.way != "read"
            if uses_a_skill or not isinstance(event, Said):
                yield event
        yield from [Returned()] if uses_a_skill else ()

    def _work_of(self, agent: Path, number: int) -> Iterator[Event]:
        for event in self._read(islice(self._rows(agent), 1, None)):
            if isinstance(event, Act | Invoked):
                yield replace(event, row=number)
            elif not isinstance(event, Prompt | Setting):
                yield event

    @cached_property
    def _forks(self) -> list[tuple[str, str, Path]]:
        forks = []
        for file in filter(_is_plain_file, self._folder.glob("agent-*.jsonl") if self._folder else ()):
            if folder := invocation("", "fork", self.opening(file), "", 0, None).folder:
                forks.append((self._first_row(file).text("timestamp"), re.split(r"[\\/]", folder)[-1], file))
        return sorted(forks)

    def _take(self, file: Path) -> Path | None:
        if file in self._taken or not _is_plain_file(file):
            return None
        self._taken.add(file)
        return file

    def _first_row(self, agent: Path) -> Fields:
        return next((row.fields for row in self._rows(agent)), None) or Fields()

    @staticmethod
    def _rows(agent: Path) -> Iterator[Row]:
        with suppress(OSError), agent.open(encoding="utf-8", errors="replace", newline="\n") as file:
            yield from rows_in(file)
            return
        yield Row(1, None)


def _is_plain_file(path: Path) -> bool:
    return os.path.isfile(path) and not os.path.islink(path)
