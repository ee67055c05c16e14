"""Divides a conversation into uses of skills."""

import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from msgspec.structs import replace

from skillgauge.analysis.conversation.rejection import asks_for_new_work
from skillgauge.hosts.transcripts.output import Collector, updated
from skillgauge.model.output import Act, Said, Wrote
from skillgauge.model.transcript import Compacted, Event, Gap, Invoked, Prompt, Reply, Returned, Setting, Use

EVERY_TURN = 1_000_000

_EVALUATORS = frozenset({"skillgauge", "skill-eval"})
_MOST_LISTENING = 4  # uses that have ended and still collect the user's replies
_MOST_AT_ONCE = 20
_MOST_REPLIES = 12
_LONGEST_PROMPT = 20_000
_INSTALLED = re.compile(r"(?:^|/)(?:\.[\w-]+|codex)/(?:skills|plugins)/")


@dataclass
class _Draft:
    invoked: Invoked
    turn: int
    last_turn: int
    request: str
    setting: Setting
    is_incidental: bool
    collector: Collector = field(default_factory=Collector)
    replies: list[Reply] = field(default_factory=list)
    written: set[str] = field(default_factory=set)  # paths; writing one again is the same work
    is_open: bool = True
    has_begun: bool = False  # the agent has done more than load skills
    follows_other_work: bool = False
    was_compacted: bool = False
    was_edited: bool = False

    def finished(self) -> Iterator[Use]:
        if not (self.was_edited and self.invoked.way == "read"):
            yield Use(
                invoked=self.invoked,
                turn=self.turn,
                output=self.collector.output(self.request, self.setting.cwd, self.invoked.folder),
                setting=self.setting,
                replies=tuple(self.replies),
                was_compacted=self.was_compacted,
                is_incidental=self.is_incidental,
            )


def is_evaluator(invoked: Invoked) -> bool:
    """Whether it is a skill through which an agent evaluates other skills."""
    return bool(invoked.names & _EVALUATORS)


def uses_in(events: Iterable[Event], turns: int = 1) -> Iterator[Use]:
    """In order. An output ends at the next skill, or after `turns` turns, counting its own."""
    divider = _Divider(turns)
    for event in events:
        divider.take(event)
        while divider.has_one_ready():
            yield from divider.drafts.popleft().finished()
    for draft in divider.drafts:
        yield from draft.finished()


class _Divider:
    def __init__(self, turns: int) -> None:
        self.drafts: deque[_Draft] = deque()
        self._open: list[_Draft] = []
        self._turns = turns
        self._turn = 0
        self._request = ""
        self._setting = Setting()
        self._loading_row = 0
        self._loaded: dict[str, Invoked] = {}

    def has_one_ready(self) -> bool:
        if len(self.drafts) <= _MOST_LISTENING:
            return False
        if len(self.drafts) > _MOST_AT_ONCE and self.drafts[0].is_open:
            self.drafts[0].collector.add(Gap("the agent opened many other skills"))
            self._close([self.drafts[0]])
        return not self.drafts[0].is_open

    def take(self, event: Event) -> None:
        if isinstance(event, Act):
            self._act(event)
        elif isinstance(event, Prompt):
            self._prompt(event)
        elif isinstance(event, Invoked):
            self._invoke(event)
        elif isinstance(event, Returned):
            self._close(self._open)
        elif isinstance(event, Setting):
            self._setting = updated(self._setting, event)
            for draft in self._open:
                draft.setting = updated(self._setting, Setting(cwd=draft.setting.cwd))
        elif isinstance(event, Gap):
            for draft in self._open:
                draft.collector.add(event)
        elif isinstance(event, Compacted):
            for draft in self._open:
                draft.was_compacted = True

    def _act(self, act: Act) -> None:
        for draft in self.drafts:
            if draft.is_open:
                draft.collector.add(act)
                draft.has_begun |= act.row != self._loading_row or isinstance(act, Said | Wrote)
                if isinstance(act, Wrote):
                    draft.was_edited |= _is_file_of(act.path, draft.invoked)
                    draft.written.add(act.path)
            elif draft.replies and isinstance(act, Wrote) and act.path not in draft.written:
                draft.follows_other_work = True

    def _prompt(self, prompt: Prompt) -> None:
        self._turn += not prompt.is_retyped
        self._request = text = prompt.text[:_LONGEST_PROMPT]
        self._close([draft for draft in self._open if self._turn > draft.last_turn])
        for draft in self.drafts:
            if prompt.is_retyped and draft.replies:
                draft.follows_other_work = draft.replies.pop().follows_other_work
            if text and len(draft.replies) < _MOST_REPLIES:
                draft.replies.append(Reply(text, prompt.row, draft.follows_other_work))
            draft.follows_other_work |= not draft.is_open and asks_for_new_work(text)

    def _invoke(self, invoked: Invoked) -> None:
        if invoked.way == "read" and any(is_evaluator(draft.invoked) for draft in self._open):
            return
        self._turn = self._turn or 1
        self._loading_row = invoked.row
        invoked = self._with_earlier_text(invoked)
        if same := next((draft for draft in self._open if self._continues(draft, invoked)), None):
            same.invoked = replace(same.invoked, text=same.invoked.text or invoked.text)
            return
        is_incidental = self._is_incidental(invoked)
        if not is_incidental:
            # Skills that are loaded together, before any work, share the output.
            self._close([draft for draft in self._open if draft.has_begun or draft.turn < self._turn])
            for draft in self.drafts:
                draft.follows_other_work |= not (draft.is_open or is_evaluator(invoked))
        draft = _Draft(
            invoked, self._turn, self._turn + self._turns - 1, self._request, self._setting, is_incidental
        )
        if invoked.way == "earlier":
            draft.collector.add(
                Gap("the transcript starts after the skill was invoked, as after a compaction")
            )
        self.drafts.append(draft)
        self._open.append(draft)

    def _continues(self, draft: _Draft, invoked: Invoked) -> bool:
        is_reloaded = draft.turn == self._turn or invoked.way == "read"
        is_promoted = draft.is_incidental and invoked.way != "read"
        return is_reloaded and invoked.name in draft.invoked.names and not is_promoted

    def _with_earlier_text(self, invoked: Invoked) -> Invoked:
        """A host does not repeat the text of a skill that is already in the context."""
        earlier = self._loaded.pop(invoked.name, None)
        if earlier and invoked.way in ("tool", "slash") and not invoked.folder:
            invoked = replace(invoked, folder=earlier.folder, text=invoked.text or earlier.text)
        self._loaded[invoked.name] = invoked
        if len(self._loaded) > _MOST_AT_ONCE:
            del self._loaded[next(iter(self._loaded))]
        return invoked

    def _is_incidental(self, invoked: Invoked) -> bool:
        """An agent that has a tool for skills, and is using one, reads another's file to look at it."""
        if invoked.way != "read":
            return False
        is_busy = any(draft.invoked.way in ("tool", "slash", "fork") for draft in self._open)
        return is_busy or not _INSTALLED.search(f"{invoked.folder}/")

    def _close(self, drafts: list[_Draft]) -> None:
        for draft in drafts:
            draft.is_open = False
        self._open = [draft for draft in self._open if draft.is_open]


def _is_file_of(path: str, invoked: Invoked) -> bool:
    return f"/{path}".replace("\\", "/").endswith(f"/{invoked.name}/SKILL.md")
