"""Every use of a skill, across transcripts."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec
from msgspec.structs import replace

from skillgauge.hosts.contract import Environment
from skillgauge.hosts.transcripts.piped import shown
from skillgauge.hosts.transcripts.stores import all_transcripts, project_transcripts
from skillgauge.model.comply import ComplianceReport, ComplianceSummary, Graded, UseList, UseSeen
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.transcript import Use
from skillgauge.rubrics.comply import most_broken, rounded, tally
from skillgauge.workflows.comply.run import ComplyOptions, last_use, latest_transcript, reports_on
from skillgauge.workflows.comply.subjects import Subject, seen_in, subject_of_use, uses_of
from skillgauge.workflows.comply.wanted import Wanted

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel


def list_uses(options: ComplyOptions, *, everywhere: bool = False) -> UseList:
    """In the given transcript, else in this project's, or with `everywhere` in all of the user's."""
    environment = options.environment()
    wanted = Wanted(options.skill, environment) if options.skill else None
    search = _Search(options, environment, everywhere)
    uses = [
        seen_in(transcript, use.invoked.name, use.setting, use.output.request, use)
        for transcript, use in search.uses()
        if wanted is None or wanted.is_used_by(use.invoked)
    ]
    return UseList(
        transcripts=len(search.transcripts),
        uses=tuple(sorted(uses, key=_when)),
        unreadable=tuple(search.unreadable),
    )


def comply_all(options: ComplyOptions, panel: "Panel | None" = None) -> ComplianceSummary:
    """It writes no record. A mere look at the skill's file is not graded."""
    environment = options.environment()
    wanted = Wanted(options.skill, environment) if options.skill else _last_used(options, environment)
    search = _Search(options, environment, everywhere=True)
    subjects = search.subjects(wanted)
    # A judge's calls are planned together. Without one, only one output is held at a time.
    batches: Iterable[Sequence[Subject]] = [list(subjects)] if panel else ([each] for each in subjects)
    reports = [report for batch in batches for report in reports_on(batch, options, panel)]
    if not reports:
        wanted.must_exist()
    reports.sort(key=lambda report: _when(report.use))
    scores = [report.compliance for report in reports if report.compliance is not None]
    return ComplianceSummary(
        skill=reports[-1].skill if reports else wanted.name,
        transcripts=len(search.transcripts),
        compliance=rounded(sum(scores), len(scores)) if scores else None,
        coverage=tally([graded for report in reports for graded in report.requirements]).coverage,
        most_broken=most_broken(_keyed_rules(reports)),
        uses=tuple(reports),
        unreadable=tuple(search.unreadable),
        judge=panel.use if panel else None,
    )


def _keyed_rules(reports: Sequence[ComplianceReport]) -> Iterator[tuple[str, Graded]]:
    """A rule is known by its words. Arguments change them, so within one version its place decides."""
    first_words: dict[tuple[str | None, int, str], str] = {}
    for report in reports:
        for graded in report.requirements:
            place = report.skill_digest, report.total_requirements, graded.id
            yield first_words.setdefault(place, graded.text), graded


def _when(seen: UseSeen | None) -> str:
    return (seen and seen.time) or ""


def _last_used(options: ComplyOptions, environment: Environment) -> Wanted:
    transcript = options.transcript or latest_transcript(environment)
    use, _ = last_use(uses_of(transcript, environment.limits), None)
    if use is None:
        raise SkillgaugeError(f"{shown(transcript)} uses no skill; name the one to grade")
    return Wanted(use.invoked.name, environment, by_name=True)


class _Search:
    """One transcript that cannot be read does not hide the others."""

    def __init__(self, options: ComplyOptions, environment: Environment, everywhere: bool) -> None:
        self._options = options
        self._limits = environment.limits
        self.unreadable: list[str] = []
        if options.transcript:
            self.transcripts = [options.transcript]
        else:
            newest_first = all_transcripts(environment) if everywhere else project_transcripts(environment)
            self.transcripts = list(newest_first)[::-1]

    def uses(self) -> Iterator[tuple[Path, Use]]:
        """A conversation that was forked repeats its history, and each use in that counts once."""
        met: set[bytes] = set()
        for transcript in self.transcripts:
            with self._tolerating(transcript):
                for use in uses_of(transcript, self._limits, self._options.turns):
                    if (digest := _digest(use)) not in met or not use.invoked.time:
                        met.add(digest)
                        yield transcript, use

    def subjects(self, wanted: Wanted) -> Iterator[Subject]:
        for transcript, use in self.uses():
            if wanted.is_used_by(use.invoked) and not use.is_incidental:
                with self._tolerating(transcript):
                    yield subject_of_use(use, transcript, wanted)

    @contextmanager
    def _tolerating(self, transcript: Path) -> Iterator[None]:
        try:
            yield
        except (SkillgaugeError, OSError) as error:
            if self._options.transcript:
                raise
            cause = str(error).partition("\n")[0]
            self.unreadable.append(cause if shown(transcript) in cause else f"{shown(transcript)}: {cause}")


def _digest(use: Use) -> bytes:
    acts = [replace(act, row=0) for act in use.output.acts]
    return hashlib.sha256(msgspec.json.encode((use.invoked.name, use.invoked.time, acts))).digest()
