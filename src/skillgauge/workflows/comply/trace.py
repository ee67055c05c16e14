"""What a transcript shows of one skill, for a review of that skill."""

from pathlib import Path

from skillgauge.analysis.checks.run import Checker
from skillgauge.model.check import Did
from skillgauge.model.comply import TracedUse
from skillgauge.skills.skill import Skill
from skillgauge.workflows.comply.run import ComplyOptions, reports_on
from skillgauge.workflows.comply.subjects import Subject, subject_of_use, uses_of
from skillgauge.workflows.comply.wanted import Wanted

_MOST_FILES = 500


def traced_uses(skill: Skill, transcript: Path) -> list[TracedUse]:
    """Each use of `skill`, graded with no judge. It writes no record."""
    options = ComplyOptions(skill=str(skill.source.path), write=False)
    wanted = Wanted(str(skill.source.path), options.environment())
    files = [file.relative for file in skill.files if file is not skill.main][:_MOST_FILES]
    return [
        _traced(subject_of_use(use, transcript, wanted), options, files)
        for use in uses_of(transcript, skill.context.limits)
        if wanted.is_used_by(use.invoked) and not use.is_incidental
    ]


def _traced(subject: Subject, options: ComplyOptions, files: list[str]) -> TracedUse:
    checker = Checker(subject.output)
    (report,) = reports_on([subject], options, None)
    return TracedUse(
        report=report,
        read=tuple(file for file in files if checker.run(Did("read", file)).verdict == "PASS"),
        ran=tuple(file for file in files if checker.run(Did("ran", file)).verdict == "PASS"),
    )
