"""Grades one use of a skill, and records it."""

import datetime
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import asdict, replace

from skillgauge.analysis.conversation.rejection import LONGEST_QUOTED, rejecting
from skillgauge.analysis.conversation.uses import is_evaluator, uses_in
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.contract import Environment
from skillgauge.hosts.transcripts.piped import shown
from skillgauge.hosts.transcripts.stores import current_sessions, project_transcripts
from skillgauge.judges.errors import AnswersPendingError
from skillgauge.model.comply import SCHEMA_VERSION, ComplianceReport, Grades, RequirementList
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.output import Said, Wrote
from skillgauge.model.phrases import join, shorten
from skillgauge.model.score import Basis
from skillgauge.model.transcript import Event, Setting, Use
from skillgauge.rubrics.comply import capped, tally
from skillgauge.skills.installed import current_environment
from skillgauge.system.paths import show
from skillgauge.workflows.comply.grading import Case, grade_cases
from skillgauge.workflows.comply.records import trend_of, write_record
from skillgauge.workflows.comply.requirements import pins_for, requirements_of
from skillgauge.workflows.comply.subjects import (
    Subject,
    events_or_none,
    subject_of_use,
    subject_of_whole,
    text_of,
)
from skillgauge.workflows.comply.wanted import Wanted
from skillgauge.workflows.hook.ledger import begin_evaluation, end_evaluation
from skillgauge.workflows.setup import configuration_for

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel

_MOST_OTHER_SKILLS = 10
_MOST_FILE_NAMES = 10


class ComplyOptions(Struct, frozen=True, kw_only=True):
    skill: str | None = None  # a path or a name; by default, the last one used
    transcript: Path | None = None  # by default, this project's latest
    turns: int = 1
    whole: bool = False  # take all of the transcript as the skill's output
    rejected: bool | None = None  # in place of reading the user's replies
    pins: Path | None = None
    write: bool = True
    config: str | None = None

    def environment(self) -> Environment:
        configuration = configuration_for([self.skill] if self.skill else [], self.config)
        return current_environment(configuration.settings.limits)


class _Rejection(Struct, frozen=True):
    words: str
    basis: Basis


def comply(options: ComplyOptions, panel: "Panel | None" = None) -> ComplianceReport:
    """A skill that was not used gets a report without requirements, and no record."""
    environment = options.environment()
    subject = _subject(options, environment)
    if isinstance(subject, ComplianceReport):
        return subject
    sessions = current_sessions(environment) if options.write else []
    for session in sessions:
        begin_evaluation(session, subject.name)
    try:
        (report,) = reports_on([subject], options, panel)
    except SkillgaugeError:  # such as paid calls that were not agreed to: that is for the user to settle
        end_evaluation(*sessions)
        raise
    report = replace(report, judge=panel.use if panel else None)
    report = replace(report, trend=trend_of(environment.home, report))
    if options.write and report.compliance is not None:
        try:
            report = write_record(environment.home, report)
        except OSError as error:
            return replace(report, notes=(*report.notes, f"The record could not be written: {error}."))
    end_evaluation(*sessions)
    return report


def list_requirements(options: ComplyOptions, panel: "Panel | None" = None) -> RequirementList:
    """It needs no transcript."""
    if options.skill is None:
        raise SkillgaugeError("--requirements needs a skill: give its path or its installed name")
    skill = Wanted(options.skill, options.environment()).the_one()
    (found,) = requirements_of([(text_of(skill), pins_for(skill.source.path, options.pins))], panel)
    return RequirementList(
        skill=redact(skill.name),
        path=skill.source.shown,
        requirements=found.requirements,
        notes=found.notes,
        judge=panel.use if panel else None,
    )


def latest_transcript(environment: Environment) -> Path:
    transcript = next(project_transcripts(environment), None)
    if transcript is None:
        raise SkillgaugeError(
            f"neither Claude Code nor Codex has a transcript from {environment.cwd}; "
            "run this in the project's folder, or give one with --transcript FILE"
        )
    return transcript


def last_use(uses: Iterable[Use], wanted: Wanted | None) -> tuple[Use | None, list[str]]:
    """With the names of the skills passed over. A mere look at a file counts only if nothing else does."""
    last: Use | None = None
    others: dict[str, None] = {}
    for use in uses:
        if not (wanted.is_used_by(use.invoked) if wanted else not is_evaluator(use.invoked)):
            if len(others) < _MOST_OTHER_SKILLS:
                others[shorten(redact(use.invoked.name))] = None
        elif last is None or last.is_incidental or not use.is_incidental:
            last = use
    return last, list(others)


def _subject(options: ComplyOptions, environment: Environment) -> Subject | ComplianceReport:
    wanted = Wanted(options.skill, environment) if options.skill else None
    try:
        transcript = options.transcript or latest_transcript(environment)
    except SkillgaugeError:
        if wanted:
            wanted.must_exist()
        raise
    events = events_or_none(transcript, environment.limits)
    if events is None or options.whole:
        if wanted is None:
            raise SkillgaugeError(f"{shown(transcript)} does not say which skill was used; name it")
        return subject_of_whole(transcript, events, wanted.the_one())
    use, others = last_use(uses_in(events, options.turns), wanted)
    if use:
        return subject_of_use(use, transcript, wanted or Wanted(use.invoked.name, environment, by_name=True))
    if wanted:
        wanted.must_exist()
    name = wanted.name if wanted else ""
    return _unused(name, transcript, others, events_or_none(transcript, environment.limits) or ())


def _unused(name: str, transcript: Path, others: list[str], events: Iterable[Event]) -> ComplianceReport:
    notes = [f"Searched {shown(transcript)}, which uses {join(others) if others else 'no skill'}."]
    first = next(iter(events), None)
    if isinstance(first, Setting) and first.is_stream:
        notes.append("A stream does not show a typed /name or $name. --whole grades all of it as the output.")
    return ComplianceReport(
        schema_version=SCHEMA_VERSION,
        skill=name,
        date=datetime.date.today().isoformat(),
        total_requirements=0,
        **asdict(tally(())),
        used=False,
        notes=tuple(notes),
        requirements=(),
    )


def reports_on(
    subjects: Sequence[Subject], options: ComplyOptions, panel: "Panel | None"
) -> list[ComplianceReport]:
    cases = [Case(s.text.text, s.output, pins_for(s.file, options.pins), s.name) for s in subjects]
    try:
        grades = grade_cases(cases, panel)
    except AnswersPendingError:
        _rejections(subjects, options.rejected, panel)  # so that its question goes out in the same batch
        raise
    return list(map(_report, subjects, grades, _rejections(subjects, options.rejected, panel)))


def _rejections(
    subjects: Sequence[Subject], forced: bool | None, panel: "Panel | None"
) -> list[_Rejection | None]:
    """A judge is asked only where the wordings that we know find nothing."""
    if forced is False:
        return [None] * len(subjects)
    found = [rejecting(subject.replies, _own_names(subject)) for subject in subjects]
    if forced:
        return [_Rejection(reply.text if reply else "", "measured") for reply in found]
    judged: list[str | None] = [None] * len(subjects)
    if panel:
        from skillgauge.judges.questions.comply import judge_rejections

        doubtful = [
            (subject.output, [] if reply else [r.text for r in subject.replies if not r.follows_other_work])
            for subject, reply in zip(subjects, found, strict=True)
        ]
        judged = judge_rejections(panel, doubtful)
    return [
        _Rejection(reply.text, "estimated") if reply else _Rejection(words, "judged") if words else None
        for reply, words in zip(found, judged, strict=True)
    ]


def _own_names(subject: Subject) -> list[str]:
    written = {
        act.path.replace("\\", "/").rpartition("/")[2]
        for act in subject.output.acts
        if isinstance(act, Wrote)
    }
    return [subject.name, *sorted(written)[:_MOST_FILE_NAMES]]


def _report(subject: Subject, grades: Grades, rejection: _Rejection | None) -> ComplianceReport:
    score, text = grades.tally.compliance, subject.text
    compliance = capped(score, rejection is not None)
    words = rejection and (rejection.words or next((reply.text for reply in subject.replies), ""))
    return ComplianceReport(
        schema_version=SCHEMA_VERSION,
        skill=shorten(redact(subject.name), 200),
        date=datetime.date.today().isoformat(),
        total_requirements=len(grades.requirements),
        **asdict(replace(grades.tally, compliance=compliance)),
        user_invalidated=rejection is not None,
        user_invalidation_reason=(_verbatim(words or "") or "stated with --rejected") if rejection else None,
        user_invalidation_basis=rejection.basis if rejection else None,
        uncapped_compliance=score if score != compliance else None,
        used=True,
        use=subject.seen,
        path=show(subject.file) if subject.file else None,
        skill_digest=text.digest,
        skill_changed=text.has_changed,
        partial_output=subject.output.partial and redact(subject.output.partial),
        notes=(*subject.notes, *grades.notes, *_advice(subject, rejection)),
        requirements=tuple(
            replace(graded, line=graded.line and text.line_on_disk(graded.line))
            for graded in grades.requirements
        ),
    )


def _verbatim(words: str) -> str:
    words = redact(words).strip()
    return words if len(words) <= LONGEST_QUOTED else shorten(words, LONGEST_QUOTED)


def _advice(subject: Subject, rejection: _Rejection | None) -> Iterable[str]:
    reply = next((reply for reply in subject.replies if not reply.follows_other_work), None)
    if reply and not rejection and not reply.text.startswith(("/", "$")):
        yield f'The user\'s next message was not taken as a rejection: "{shorten(redact(reply.text), 100)}"'
    last = subject.output.acts[-1] if subject.output.acts else None
    is_answered = reply and last and last.row < reply.row
    if is_answered and isinstance(last, Said) and last.text.rstrip(" *\n").endswith(("?", "？")):
        yield "The output ends with a question. --through-turn also grades the turns after the answer."
