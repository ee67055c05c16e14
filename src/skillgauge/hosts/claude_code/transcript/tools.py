"""What a call of one of Claude Code's tools amounts to."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from skillgauge.hosts.transcripts.acts import KnownFiles, called, skill_read_at, skills_read_by
from skillgauge.hosts.transcripts.rows import CUT, Fields
from skillgauge.model.output import Ran, Read
from skillgauge.model.transcript import Event, Invoked, Way

BODY_OPENING = "Base directory for this skill: "
SUBAGENT_TOOLS = ("Task", "Agent")

_SHELLS = ("Bash", "PowerShell")
_NEVER_RAN = re.compile(
    r"<tool_use_error>|doesn't want to|(?:was|been) (?:denied|rejected|blocked)|requires? approval"
    r"|requested permissions|hook (?:error|blocked)|blocked by",
    re.IGNORECASE,
)
_LINE_NUMBER = re.compile(r"(?m)^ {0,8}\d{1,9}[\t→]")


@dataclass
class Call:
    """A call, filled in from the rows that follow it."""

    tool: str
    given: Fields
    row: int
    time: str | None
    cwd: str
    result: Fields = field(default_factory=Fields)  # the `tool_result` block
    result_row: Fields = field(default_factory=Fields)
    body: str | None = None  # of a skill
    is_forked: bool = False
    is_settled: bool = False

    @property
    def details(self) -> Fields:
        return self.result_row["toolUseResult"] or self.result_row["tool_use_result"]

    @property
    def failed(self) -> bool:
        return self.result.flag("is_error")

    @property
    def was_refused(self) -> bool:
        printed = self.result.prose("content")
        if not self.failed or printed.startswith("Exit code"):
            return False
        decision = self.result_row["permissionDecision"].text("decision")
        return decision not in ("", "accept") or bool(_NEVER_RAN.search(printed[:1000]))


def invocation(name: str, way: Way, body: str | None, arguments: str, row: int, time: str | None) -> Invoked:
    folder = None
    if body and body.startswith(BODY_OPENING):
        first_line, _, body = body.partition("\n")
        folder, body = first_line.removeprefix(BODY_OPENING).strip(), body.removeprefix("\n")
    if body and arguments:
        body = body.removesuffix(f"\n\nARGUMENTS: {arguments}")
    text = body if body and not body.endswith(CUT) else None
    name = name.strip().removeprefix("/")
    return Invoked(name=name, way=way, row=row, time=time, folder=folder, text=text, arguments=arguments)


def events_of(call: Call, files: KnownFiles) -> Iterator[Event]:
    if call.tool == "Skill" and not call.failed:
        name = call.details.text("commandName") or call.given.text("skill", "command")
        way: Way = "fork" if call.is_forked else "tool"
        yield invocation(name, way, call.body, call.given.text("args"), call.row, call.time)
        return
    yield from _skills_read(call)
    yield called(call.tool, call.given, call.row)
    if call.tool in _SHELLS:
        is_known = call.result and not call.given.flag("run_in_background")
        succeeded = not call.failed if is_known else None
        yield Ran(call.given.text("command"), succeeded, call.was_refused, row=call.row)
    elif not call.failed and (path := call.given.text("file_path", "notebook_path")):
        yield from _file_acts(call, path, files)


def _skills_read(call: Call) -> Iterator[Invoked]:
    printed = call.result.prose("content")
    if call.tool in _SHELLS and not call.was_refused:
        yield from skills_read_by(call.given.text("command"), printed, call.cwd, call.row, call.time)
    elif call.tool == "Read" and not call.failed:
        yield from skill_read_at(call.given.text("file_path"), _whole_file(call), call.row, call.time)


def _whole_file(call: Call) -> str | None:
    if file := call.details["file"]:
        return file.text("content") if file.number("numLines") == file.number("totalLines") else None
    printed = call.result.prose("content").partition("\n<system-reminder>")[0]
    is_whole = _LINE_NUMBER.match(printed) and "offset" not in call.given and "limit" not in call.given
    return _LINE_NUMBER.sub("", printed) if is_whole else None


def _file_acts(call: Call, path: str, files: KnownFiles) -> Iterator[Event]:
    if call.tool == "Read":
        yield Read(path, row=call.row)
    elif call.tool == "Write":
        yield files.created(path, call.given.text("content"), call.row)
    elif call.tool in ("Edit", "MultiEdit", "NotebookEdit"):
        edits = [
            (edit.text("old_string"), edit.text("new_string", "new_source"), edit.flag("replace_all"))
            for edit in call.given.each("edits") or [call.given]
        ]
        added = "\n".join(new for _, new, _ in edits)
        if call.tool == "Edit" and not edits[0][0]:
            yield files.created(path, added, call.row)
        else:
            yield files.edited(path, edits, added, call.row, call.details.text("originalFile"))
