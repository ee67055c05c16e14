"""Collects events into an output of bounded size."""

from collections import deque
from collections.abc import Iterable

from msgspec.structs import asdict, replace

from skillgauge.hosts.transcript_rows import CUT
from skillgauge.model.output import Act, Output, Said, Wrote
from skillgauge.model.transcript import Event, Gap, Invoked, Prompt, Run, Setting, Tokens

# In characters, for words and files and again for calls, so that one kind cannot crowd out the other.
_MOST_KEPT = 2_000_000
_COST_OF_AN_ACT = 100


class _Ends:
    """The first and the last acts of a series that may be too long to keep."""

    def __init__(self) -> None:
        self.first: list[tuple[int, Act]] = []
        self.last: deque[tuple[int, Act]] = deque()
        self.has_dropped = False
        self._first_size = self._last_size = 0

    def add(self, position: int, act: Act) -> None:
        size = _size(act)
        if not self.last and self._first_size + size <= _MOST_KEPT // 2:
            self.first.append((position, act))
            self._first_size += size
            return
        self.last.append((position, act))
        self._last_size += size
        while self._last_size > _MOST_KEPT // 2 and len(self.last) > 1:
            self._last_size -= _size(self.last.popleft()[1])
            self.has_dropped = True


def _texts(act: Act) -> list[str]:
    return [value for value in asdict(act).values() if isinstance(value, str)]


def _size(act: Act) -> int:
    return _COST_OF_AN_ACT + max(map(len, _texts(act)))


class Collector:
    def __init__(self) -> None:
        self.count = 0
        self._words, self._calls = _Ends(), _Ends()
        self._gap: str | None = None

    def add(self, event: Act | Gap) -> None:
        if isinstance(event, Gap):
            self._gap = self._gap or event.reason
            return
        if any(text.endswith(CUT) for text in _texts(event)):
            self.add(Gap(f"line {event.row} of the transcript is too long to read whole"))
        self.count += 1
        (self._words if isinstance(event, Said | Wrote) else self._calls).add(self.count, event)

    def output(self, request: str, cwd: str | None, skill_folder: str | None) -> Output:
        words, calls = self._words, self._calls
        acts = tuple(act for _, act in sorted((*words.first, *words.last, *calls.first, *calls.last)))
        dropped = "it is so long that only its start and its end were read"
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
