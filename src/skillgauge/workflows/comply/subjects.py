"""What is graded: an output from a transcript, and the skill's text as it was loaded."""

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.conversation.loaded_text import SkillText, as_loaded, as_on_disk
from skillgauge.analysis.conversation.uses import uses_in
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.transcripts.acts import UNFINISHED
from skillgauge.hosts.transcripts.output import whole_run
from skillgauge.hosts.transcripts.piped import recorded, shown
from skillgauge.hosts.transcripts.reading import events_in_file
from skillgauge.hosts.transcripts.rows import parse_json
from skillgauge.hosts.transcripts.stores import current_sessions
from skillgauge.model.comply import UseSeen
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.output import Output, Said, Wrote
from skillgauge.model.phrases import join, shorten
from skillgauge.model.transcript import Event, Reply, Setting, Use
from skillgauge.parse.text import decode
from skillgauge.skills.skill import Skill
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.paths import repository_root
from skillgauge.system.patterns import lazy_pattern
from skillgauge.workflows.comply.wanted import Wanted

_MOST_FILES_READ = 20
_LARGEST_FILE_READ = 500_000
# How a host's first row starts, even if it is cut off.
_HOST_ROW = lazy_pattern(
    r'[\[\s]{0,20}\{[^\n]{0,400}?\s{0,20}"(?:(?:parentUuid|leafUuid|sessionId)"\s?:'
    r'|type"\s?:\s?"(?:user|assistant|system|session_meta|thread\.started)")'
)


class Subject(Struct, frozen=True, kw_only=True):
    name: str
    file: Path | None  # the skill's file, if it is on this machine
    text: SkillText
    output: Output
    seen: UseSeen
    replies: tuple[Reply, ...] = ()
    notes: tuple[str, ...] = ()


def text_of(skill: Skill) -> str:
    if skill.main.text is None:
        raise SkillgaugeError(f"{skill.source.shown} {skill.main.problem or 'is not a text file'}")
    return skill.main.content


def events_or_none(transcript: Path, limits: Limits) -> Iterator[Event] | None:
    """None for a file that is no host's transcript. Markdown is never one, whatever it quotes."""
    events = events_in_file(transcript, limits)
    first = None if transcript.suffix.lower() == ".md" else next(events, None)
    return None if first is None else chain([first], events)


def uses_of(transcript: Path, limits: Limits, turns: int = 1) -> Iterator[Use]:
    return uses_in(events_in_file(transcript, limits), turns)


def seen_in(transcript: Path, name: str, setting: Setting, request: str, use: Use | None = None) -> UseSeen:
    def plain(text: str | None) -> str | None:
        return shorten(redact(text[:2000]), 120) if text else None

    return UseSeen(
        transcript=recorded(transcript),
        skill=plain(name) or "",
        way=use.invoked.way if use else None,
        turn=use.turn if use else None,
        row=use.invoked.row if use else None,
        time=plain(use.invoked.time) if use else None,
        host=setting.host,
        host_version=plain(setting.version),
        model=plain(setting.model),
        session=plain(setting.session),
        request=plain(request) or "",
    )


def subject_of_use(use: Use, transcript: Path, wanted: Wanted) -> Subject:
    skill, loaded = wanted.skill_for(use), use.invoked.text
    on_disk = text_of(skill) if skill else None
    text = as_loaded(loaded, on_disk) if loaded else as_on_disk(on_disk or "")
    output, files = (use.output, []) if use.replies else _with_files_from_disk(use.output, transcript)
    is_under_way = output.partial == UNFINISHED.reason and use.setting.session in current_sessions(
        wanted.environment
    )
    notes = {
        "The turn is still under way, and was graded as far as it has come.": is_under_way,
        "The skill's file has changed since this use. It was graded as it was loaded.": text.has_changed,
        "The skill's file is not on this machine. It was graded as it was loaded.": not skill,
        "The transcript does not hold the skill's whole text. It was graded as it is now.": not loaded,
        "The agent read the skill's file, perhaps only to look at it.": use.is_incidental,
        "The host compacted the context during this use; the transcript kept the output.": use.was_compacted,
        f"The transcript does not hold all of {join(files)}, so the file on disk was read.": files,
    }
    name = skill.name if skill else wanted.name.rpartition(":")[2]
    return Subject(
        name=name,
        file=skill.source.path if skill else None,
        text=text,
        output=replace(output, partial=None) if is_under_way else output,
        seen=seen_in(transcript, use.invoked.name, use.setting, use.output.request, use),
        replies=use.replies,
        notes=tuple(note for note, applies in notes.items() if applies),
    )


def subject_of_whole(transcript: Path, events: Iterator[Event] | None, skill: Skill) -> Subject:
    """All of a file as the skill's output: a run that shows no invocation, or plain text."""
    setting, note = Setting(), "Only text was given, so rules about commands and files cannot be checked."
    if events is None:
        output = Output(acts=(Said(_bare_text(transcript, skill.context.limits), row=1),), is_bare=True)
    else:
        run = whole_run(events)
        output, files = _with_files_from_disk(run.output, transcript)
        setting, note = run.setting, "The whole transcript was taken as the skill's output."
        note += f" It does not hold all of {join(files)}, so the file on disk was read." if files else ""
    return Subject(
        name=skill.name,
        file=skill.source.path,
        text=as_on_disk(text_of(skill)),
        output=output,
        seen=seen_in(transcript, skill.name, setting, output.request),
        notes=(note,),
    )


def _bare_text(file: Path, limits: Limits) -> str:
    try:
        text = decode(read_bytes(file, limits.text_bytes))
    except UnreadableError as error:
        raise SkillgaugeError(f"{shown(file)} holds no rows of a transcript, and {error}") from error
    content = text.content if text else ""
    if not content.strip():
        raise SkillgaugeError(f"{shown(file)} {'is empty' if text else 'is not a text file'}")
    lines = content.strip().split("\n", 3)[:3]
    is_rows = len(lines) > 1 and all(isinstance(parse_json(line), dict) for line in lines)
    may_be_rows = file.suffix.lower() not in (".md", ".txt")
    if may_be_rows and _HOST_ROW.match(content):
        raise SkillgaugeError(
            f"{shown(file)} starts like a transcript, but no message in it can be read: it is cut off, "
            "or is one long line. To grade it as plain output, save it with the ending .txt"
        )
    if file.suffix.lower() == ".jsonl" or (is_rows and may_be_rows):
        raise SkillgaugeError(
            f"{shown(file)} holds no conversation of Claude Code or Codex; "
            "to grade it as plain output, save it with the ending .txt"
        )
    return content


def _with_files_from_disk(output: Output, transcript: Path) -> tuple[Output, list[str]]:
    """Completes the files that a transcript only names or patches."""
    last = {act.path: act for act in output.acts if isinstance(act, Wrote)}
    wanting = [act for act in last.values() if act.content is None and not act.deleted][:_MOST_FILES_READ]
    texts = {id(act): text for act in wanting if (text := _as_left(act, output.cwd, transcript))}
    acts = [
        replace(act, content=texts[id(act)]) if isinstance(act, Wrote) and id(act) in texts else act
        for act in output.acts
    ]
    names = [redact(os.path.basename(act.path)) for act in wanting if id(act) in texts]
    return replace(output, acts=tuple(acts)), names


def _as_left(wrote: Wrote, cwd: str | None, transcript: Path) -> str | None:
    """A transcript may name any path, so only a file of this project that is no newer than it is read."""
    project = os.path.realpath(repository_root(Path.cwd()) or Path.cwd())
    with suppress(OSError, ValueError, UnreadableError):
        file = Path(os.path.realpath(os.path.join(cwd or "", wrote.path)))
        is_ours = file.is_relative_to(project) and Path(project) != Path.home().resolve()
        if is_ours and file.stat().st_mtime <= transcript.stat().st_mtime:
            text = decode(read_bytes(file, _LARGEST_FILE_READ))
            return text.content if text else None
    return None
