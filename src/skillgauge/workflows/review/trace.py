"""Maps what a transcript shows to the lines of each skill under review."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path

from msgspec import Struct

from skillgauge.analysis.conversation.failures import failed_commands
from skillgauge.analysis.conversation.uses import uses_in
from skillgauge.analysis.resources import resources
from skillgauge.analysis.secrets import redact
from skillgauge.judges.questions.review_trace import Account, account_of
from skillgauge.model.comply import TracedUse
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.phrases import join, shorten
from skillgauge.model.trace import FileUse, ObservedFile, ObservedUse, Trace
from skillgauge.model.transcript import Setting
from skillgauge.skills.skill import Skill
from skillgauge.system.paths import absolute, show
from skillgauge.workflows.comply.subjects import events_or_none
from skillgauge.workflows.comply.trace import MOST_USES, traced_uses


class Traced(Struct, frozen=True):
    trace: Trace
    account: Account | None = None  # for a judge


class Tracer:
    """It reads the transcript at once, so that a bad one is an error and not a fault of some skill."""

    def __init__(self, transcript: Path, limits: Limits) -> None:
        self._transcript, self._shown = transcript, show(absolute(transcript))
        events = events_or_none(transcript, limits)
        if events is None:
            raise SkillgaugeError(
                f"{self._shown} holds no conversation of Claude Code or Codex; "
                "`skillgauge comply --list` shows this project's transcripts"
            )
        self._invoked: dict[str, set[str]] = {}  # each skill, with what a user may call it
        self._looked_at: set[str] = set()
        first = next(events)
        self._is_stream = isinstance(first, Setting) and bool(first.is_stream)
        for use in uses_in(chain([first], events)):
            if use.is_incidental:
                self._looked_at |= use.invoked.names
            else:
                self._invoked.setdefault(use.invoked.name, set()).update(use.invoked.names)

    def of_skill(self, skill: Skill) -> Traced:
        names = {skill.name, skill.source.name_on_disk}
        may_be_used = skill.has_text and any(names & known for known in self._invoked.values())
        try:
            uses = traced_uses(skill, self._transcript) if may_be_used else []
        except SkillgaugeError as error:  # such as its pinned requirements being unreadable
            return Traced(Trace(transcript=self._shown, used=True, notes=(redact(f"Not graded: {error}"),)))
        if not uses:
            return Traced(Trace(transcript=self._shown, used=False, notes=tuple(self._why_unused(names))))
        trace = Trace(
            transcript=self._shown,
            used=True,
            uses=tuple(_observed(skill, use) for use in uses),
            files=tuple(_files(skill, uses)),
            notes=tuple(dict.fromkeys(_notes(uses))),
        )
        return Traced(trace, account_of(trace, [use.output for use in uses]))

    def _why_unused(self, names: set[str]) -> Iterator[str]:
        others = [shorten(redact(name)) for name in self._invoked]
        yield f"That transcript uses {join(others) or 'no skill'}."
        if names & self._looked_at:
            yield "The agent read this skill's file, but only to look at it."
        if self._is_stream:
            yield "A stream does not show a typed /name or $name; the host's own transcript does."


def _observed(skill: Skill, traced: TracedUse) -> ObservedUse:
    report = traced.report
    return ObservedUse(
        use=traced.seen,
        requirements=report.requirements,
        failed_commands=tuple(failed_commands(skill, traced.output)),
        rejection=report.user_invalidation_reason,
    )


def _files(skill: Skill, uses: Sequence[TracedUse]) -> Iterator[ObservedFile]:
    """Those that the skill points at, and any other that the agent used."""
    lines: dict[str, int | None] = {}
    for reference in resources(skill):
        if reference.path in skill.by_path and reference.path != skill.main.relative:
            in_main = reference.mention.file is skill.main
            lines.setdefault(reference.path, reference.mention.at.line if in_main else None)
    seen: dict[str, FileUse] = {file: "unknown" for use in uses for file in use.doubtful if file in lines}
    seen |= {file: "read" for use in uses for file in use.read}
    seen |= {file: "ran" for use in uses for file in use.ran}
    for file in sorted(lines.keys() | seen.keys()):
        yield ObservedFile(file=redact(file), use=seen.get(file, "unused"), line=lines.get(file))


def _notes(uses: Sequence[TracedUse]) -> Iterator[str]:
    if len(uses) == MOST_USES:
        yield f"Only the last {MOST_USES} uses were read; `skillgauge comply --all` grades every one."
    for use in uses:
        yield from use.report.notes
        if use.report.partial_output:
            yield f"Part of a use is missing: {use.report.partial_output}."
