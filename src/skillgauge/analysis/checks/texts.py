"""The texts of an output, and which of them a rule is about."""

import posixpath
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.checks.events import Event
from skillgauge.analysis.checks.paths import names, relative
from skillgauge.analysis.checks.shell import Call
from skillgauge.analysis.secrets import redact
from skillgauge.model.check import Scope
from skillgauge.model.output import Output, Said

_DOCUMENT_SUFFIXES = (".md", ".markdown", ".mdx", ".txt", ".rst", ".adoc", ".eml")
_SIGN_OFF_SHARE = 4  # a last message under a quarter of an earlier one's length only signs off


class Piece(Struct, frozen=True):
    kind: Literal["message", "document", "code", "commit"]
    name: str
    text: str  # redacted
    row: int = 0
    extent: Literal["whole", "added", "unknown"] = "whole"
    path: str = ""


class Selection(Struct, frozen=True):
    main: list[Piece]
    aside: list[Piece] = []  # what else the rule could be taken to cover


class Texts:
    def __init__(self, output: Output, events: list[Event]) -> None:
        self._is_bare = output.is_bare
        self._messages = _messages(output)
        self._files = _files(events, output.cwd)
        commits = [(event, _commit_message(event.call)) for event in events if event.call]
        self._commits = [
            Piece("commit", "the commit message", redact(text), event.row, "whole" if text else "unknown")
            for event, text in commits
            if text is not None
        ]

    def select(self, scope: Scope, *, wants_data: bool = False) -> Selection:
        if scope.source == "commit":
            return Selection(self._commits)
        named = [file for file in self._files if scope.path and names(scope.path, file.path)]
        if scope.source == "file":
            # Of "any file", one that was only copied or generated is not the agent's writing.
            return Selection([it for it in named if scope.path == "*" and it.extent != "unknown"] or named)
        named = [
            file for file in named if file.kind == "document" or wants_data or not scope.path.endswith("/")
        ]
        if scope.path.endswith(".json") and not wants_data and named:
            named, scope = [], replace(scope, path="")
        reply, narration = self._messages[:1], self._messages[1:]
        if scope.source == "reply":
            return Selection(reply, narration)
        if scope.part == "code":
            return Selection([*self._messages, *self._files])
        main = named or self._deliverables(scope, wants_data) or reply
        if scope.source == "document":
            return Selection(main, self._files if main == reply else [])
        return Selection(main, [piece for piece in (*self._messages, *self._files) if piece not in main])

    def _deliverables(self, scope: Scope, wants_data: bool) -> list[Piece]:
        """The files that are the work, where the reply only announces them."""
        files = [
            file
            for file in self._files
            if file.kind == "document" or (wants_data and file.path.endswith(".json"))
        ]
        if scope.path:
            return files
        reply = self._messages[0].text if self._messages else ""
        return [
            file
            for file in files
            if (file.extent != "unknown" and len(file.text) >= len(reply))
            or (posixpath.basename(file.path) in reply and len(reply) < max(2 * len(file.text), 200))
        ]


def _messages(output: Output) -> list[Piece]:
    """The reply comes first, and then whatever else was said along the way."""
    runs: list[list[Said]] = [[]]
    for act in output.acts:
        if isinstance(act, Said) and act.text.strip():
            runs[-1].append(act)
        elif runs[-1]:
            runs.append([])
    said = [(redact("\n\n".join(act.text for act in run)), run[0].row) for run in runs if run]
    if not said:
        return []
    longest = max(said, key=lambda message: len(message[0]))
    reply = longest if len(said[-1][0]) * _SIGN_OFF_SHARE < len(longest[0]) > 120 else said[-1]
    others = [Piece("message", "another message", *message) for message in said if message is not reply]
    return [Piece("message", "the reply", *reply), *others]


def _files(events: list[Event], cwd: str | None) -> list[Piece]:
    files: dict[str, Piece] = {}
    for event in events:
        if event.verb == "deleted":
            files.pop(event.target, None)
        if event.verb != "wrote":
            continue
        earlier, text = files.get(event.target), redact(event.added or "")
        extent: Literal["whole", "added", "unknown"]
        if event.added is None:
            extent, text = "unknown", ""
        elif event.is_whole or not earlier:
            extent = "whole" if event.is_whole else "added"
        elif event.appends:
            extent, text = earlier.extent, earlier.text + text
        elif earlier.extent == "added":
            extent, text = "added", f"{earlier.text}\n{text}"
        else:  # an edit may have taken out any of what was there
            extent = "unknown"
        is_document = event.target.lower().endswith(_DOCUMENT_SUFFIXES)
        name = redact(relative(event.target, cwd))
        files[event.target] = Piece(
            "document" if is_document else "code", name, text, event.row, extent, event.target
        )
    return list(files.values())


def _commit_message(call: Call) -> str | None:
    """None if this is no commit, and empty if its message is not on the command line."""
    if call.program != "git" or "commit" not in call.argv[1:6]:
        return None
    paragraphs = []
    rest = iter(call.argv[call.argv.index("commit") + 1 :])
    for word in rest:
        if word == "--message" or (word.startswith("-") and word[1:].isalpha() and word.endswith("m")):
            paragraphs.append(next(rest, ""))
        elif word.startswith(("--message=", "-m")):
            paragraphs.append(word.removeprefix("--message=").removeprefix("-m"))
    message = "\n\n".join(paragraphs) or call.stdin or ""
    return "" if message == "*" else message
