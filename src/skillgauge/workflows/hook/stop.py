"""Decides whether a turn may end."""

import datetime
import sys
import time
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from skillgauge.analysis.conversation.uses import is_evaluator
from skillgauge.hosts.transcripts.output import Collector
from skillgauge.hosts.transcripts.reading import events_in_file
from skillgauge.hosts.transcripts.rows import Fields
from skillgauge.model.check import AnyOf, Did
from skillgauge.model.limits import Limits
from skillgauge.model.output import Output, Ran
from skillgauge.model.transcript import Event, Invoked, Prompt
from skillgauge.workflows.comply.records import Record, folder_of, read_record, record_files, records_folder
from skillgauge.workflows.hook.ledger import Entry, end_evaluation, is_recent, read_entry, write_entry

_READ_BYTES = 8_000_000  # of the transcript's end, so that a long conversation does not slow every turn
_TICK, _COARSE_TICK = 0.02, 2  # seconds by which a file's time may lag the clock
_COMPLY = AnyOf((Did("ran", "skillgauge comply"), Did("ran", "python -m skillgauge comply")))


class _Debt(Struct, frozen=True):
    since: float
    skill: str | None
    advice: str
    invocation: str | None = None


def reason_to_block(event: Fields, home: Path) -> str | None:
    """What to tell the agent, if the conversation in the host's Stop `event` owes a record."""
    session = event.text("session_id")
    if not session:
        return None
    entry = read_entry(session)
    if entry and entry.skill:
        end_evaluation(session)
    if event.flag("stop_hook_active"):
        return None
    debt = _unfinished(entry) or _never_begun(event.text("transcript_path"), entry)
    if debt is None or (fault := _fault(debt, session, home)) is None:
        return None
    # If this cannot be written, the error lets the turn end: it could otherwise be held again.
    write_entry(session, Entry(since=time.time(), reminded_of=debt.invocation))
    return (
        f"A compliance evaluation was started in this conversation, but {fault}. {debt.advice} "
        "If there is nothing to evaluate, say so and stop; you will not be held again."
    )


def _unfinished(entry: Entry | None) -> _Debt | None:
    if entry is None or entry.skill is None:
        return None
    advice = "Answer any questions that `skillgauge comply` left open, then run the same command again."
    return _Debt(entry.since, entry.skill, advice)


def _never_begun(transcript: str, entry: Entry | None) -> _Debt | None:
    """An evaluating skill was invoked in this turn, and `comply` was not run."""
    if not transcript:
        return None
    limits = Limits(transcript_bytes=sys.maxsize)
    asked = _evaluation_asked(events_in_file(Path(transcript), limits, last_bytes=_READ_BYTES))
    if asked is None or asked.time is None:
        return None
    since, invocation = datetime.datetime.fromisoformat(asked.time).timestamp(), f"{asked.name} {asked.time}"
    if not is_recent(since) or (entry and entry.reminded_of == invocation):
        return None
    return _Debt(
        since, None, "Run `skillgauge comply`, with the skill's name: it writes the record.", invocation
    )


def _evaluation_asked(events: Iterable[Event]) -> Invoked | None:
    asked, request, commands = None, "", Collector()
    used: set[str] = set()
    for event in events:
        if isinstance(event, Prompt):
            asked, request, commands = None, event.text, Collector()
        elif isinstance(event, Ran) and "skillgauge" in event.command:
            commands.add(event)
        elif isinstance(event, Invoked) and not is_evaluator(event):
            used |= event.names
        elif isinstance(event, Invoked) and _has_a_subject(event, request, used):
            asked = event
    return None if asked is None or _ran_comply(commands.output("", None, None)) else asked


def _ran_comply(output: Output) -> bool:
    from skillgauge.analysis.checks.run import run_check  # late: the hook runs at the end of every turn

    return run_check(_COMPLY, output).verdict == "PASS"


def _has_a_subject(invoked: Invoked, request: str, used: set[str]) -> bool:
    """Our own skill has other jobs too, and a skill that was never used is owed no record."""
    words = (
        invoked.arguments or (request.partition(f"${invoked.name}")[2] if invoked.way == "mention" else "")
    ).split()
    if "skillgauge" in invoked.names:
        if words[:1] != ["comply"]:
            return False
        words = words[1:]
    is_one_name = len(words) == 1
    return invoked.way != "read" and (words[0].lstrip("/$") in used if is_one_name else bool(used))


def _fault(debt: _Debt, session: str, home: Path) -> str | None:
    """None if a valid record has been written since. One that names another conversation does not count."""
    fault = f"no record has been written in {records_folder(home)}"
    for folder in [folder_of(home, debt.skill)] if debt.skill else records_folder(home).glob("*"):
        for file in record_files(folder):
            if not _is_written_since(file, debt.since):
                continue
            record = read_record(file)
            if not isinstance(record, Record):
                fault = f"{file} is not a valid record: {record}"
            elif record.use is None or record.use.session == session:
                return None
    return fault


def _is_written_since(file: Path, moment: float) -> bool:
    written = file.stat().st_mtime
    return written + (_COARSE_TICK if written.is_integer() else _TICK) >= moment
