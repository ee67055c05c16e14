"""Collects events into an output of bounded size."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import TypeAlias

from msgspec.structs import asdict, astuple, replace

from skillgauge.hosts.transcripts.rows import CUT
from skillgauge.model.output import Act, Output, Said, Wrote
from skillgauge.model.transcript import Event, Gap, Invoked, Prompt, Run, Setting, Tokens

# Characters in each of the three parts of a series.
_ROOM_FOR_WORDS = 400_000
_ROOM_FOR_CALLS = 2_000_000
_COST_OF_AN_ACT = 100

_Placed: TypeAlias = tuple[int, Act]


class _Series:
    """Acts that may be too many to keep. Its start and its end are whole.

    In between, an act that repeats is kept only where it first and last happens, as checks need.
    """

    def __init__(self, room: int) -> None:
        self.has_dropped = False
        self._room = room
        self._start: list[_Placed] = []
        self._middle: dict[Act, list[_Placed]] = {}
        self._end: deque[tuple[int, Act, int]] = deque()
        self._start_size = self._middle_size = self._end_size = 0

    def add(self, position: int, act: Act, size: int) -> None:
        if not self._end and self._start_size + size <= self._room:
            self._start.append((position, act))
            self._start_size += size
            return
        self._end.append((position, act, size))
        self._end_size += size
        while self._end_size > self._room and len(self._end) > 1:
            self._end_size -= self._end[0][2]
            self._to_middle(*self._end.popleft())

    def _to_middle(self, position: int, act: Act, size: int) -> None:
        deed = replace(act, row=0)
        if times := self._middle.get(deed):
            times[1:] = [(position, act)]
        elif self._middle_size + size <= self._room:
            self._middle[deed] = [(position, act)]
            self._middle_size += size
        else:
            self.has_dropped = True

    def kept(self) -> Iterator[_Placed]:
        yield from self._start
        yield from chain.from_iterable(self._middle.values())
        yield from ((position, act) for position, act, _ in self._end)


class Collector:
    """Words and files are kept apart from calls, so that neither can crowd the other out."""

    def __init__(self) -> None:
        self._count = 0
        self._words, self._calls = _Series(_ROOM_FOR_WORDS), _Series(_ROOM_FOR_CALLS)
        self._gap: str | None = None

    def add(self, event: Act | Gap) -> None:
        if isinstance(event, Gap):
            self._gap = self._gap or event.reason
            return
        texts = [value for value in astuple(event) if isinstance(value, str)]
        if any(text.endswith(CUT) for text in texts):
            self.add(Gap(f"line {event.row} of the transcript is too long to read whole"))
        self._count += 1
        series = self._words if isinstance(event, (Said, Wrote)) else self._calls
        series.add(self._count, event, _COST_OF_AN_ACT + max(map(len, texts)))

    def output(self, request: str, cwd: str | None, skill_folder: str | None) -> Output:
        words, calls = self._words, self._calls
        acts = tuple(act for _, act in sorted((*words.kept(), *calls.kept())))
        dropped = "it is so long that part of its middle was not read"
        partial = dropped if words.has_dropped or calls.has_dropped else self._gap
        return Output(acts=acts, request=request, cwd=cwd, skill_folder=skill_folder, partial=partial)


def updated(setting: Setting, news: Setting) -> Setting:
    return replace(setting, **{key: value for key, value in asdict(news).items() if value is not None})


def whole_run(events: Iterable[Event], request: str = "") -> Run:
    collector, setting = Collector(), Setting()
    invoked: dict[str, Invoked] = {}
    tokens: Tokens | None = None
    cwd = None
    for event in events:
        if isinstance(event, Act | Gap):
            collector.add(event)
        elif isinstance(event, Setting):
            setting, cwd = updated(setting, event), cwd or event.cwd
        elif isinstance(event, Prompt):
            request = request or event.text
        elif isinstance(event, Invoked):
            invoked.setdefault(event.name, event)
        elif isinstance(event, Tokens):
            so_far = tokens or Tokens()
            tokens = Tokens(so_far.input + event.input, so_far.output + event.output)
    folder = next((use.folder for use in invoked.values()), None)
    output = collector.output(request, cwd, folder)
    return Run(output=output, setting=setting, invoked=tuple(invoked.values()), tokens=tokens)
