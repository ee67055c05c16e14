"""What a transcript showed, in words."""

from collections.abc import Iterator, Sequence

from skillgauge.model.comply import Graded
from skillgauge.model.phrases import code, count, join
from skillgauge.model.trace import FailedCommand, FileUse, ObservedUse, Trace
from skillgauge.model.transcript import Way

_WAYS: dict[Way | None, str] = {
    "tool": "the model invoked it",
    "read": "the model read its file",
    "slash": "the user typed /name, which says nothing of its triggering",
    "mention": "the user typed $name, which says nothing of its triggering",
    "fork": "it ran in a subagent",
}
_FILE_USES: dict[FileUse, str] = {
    "ran": "Run",
    "read": "Read",
    "unknown": "Perhaps used",
    "unused": "Never read or run",
}
_MOST_LISTED = 12


def trace_lines(trace: Trace) -> Iterator[str]:
    if not trace.used:
        yield f"The skill was not used in {trace.transcript}, so nothing of it was observed."
    for each in trace.uses:
        yield from _use_lines(each, trace.transcript)
    for use, label in _FILE_USES.items():
        if files := [f.file + (f" (line {f.line})" if f.line else "") for f in trace.files if f.use == use]:
            yield f"{label}: {join(files, most=_MOST_LISTED)}."
    yield from trace.notes


def _use_lines(each: ObservedUse, transcript: str) -> Iterator[str]:
    request = f' The request: "{each.use.request}"' if each.use.request else ""
    way = _WAYS.get(each.use.way, "it was invoked before the transcript starts")
    yield f"Used at {transcript}:{each.use.row}: {way}.{request}"
    followed, broken, open_ = (
        [rule for rule in each.requirements if rule.verdict == verdict]
        for verdict in ("PASS", "FAIL", "UNKNOWN")
    )
    yield (
        f"Of {count(len(each.requirements), 'instruction')}, {len(followed)} followed{_lines(followed)}, "
        f"{len(broken)} broken{_lines(broken)}, and {len(open_)} that no check decides."
    )
    yield from map(_failure, each.failed_commands[-_MOST_LISTED:])


def _lines(rules: Sequence[Graded]) -> str:
    lines = [str(line) for line in sorted({rule.line for rule in rules if rule.line})]
    return f" (line{'s' * (len(lines) > 1)} {join(lines, most=_MOST_LISTED)})" if lines else ""


def _failure(failed: FailedCommand) -> str:
    origin = f"from line {failed.line}" if failed.line else "which SKILL.md does not give"
    later = " It succeeded later." if failed.recovered else ""
    return f"Failed at row {failed.row}: {code(failed.command)}, {origin}.{later}"
