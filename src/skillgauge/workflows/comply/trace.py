"""What a transcript shows of one skill, for a review of that skill."""

from collections import deque
from pathlib import Path

from skillgauge.analysis.checks.run import Checker
from skillgauge.model.check import Did
from skillgauge.model.comply import TracedUse
from skillgauge.skills.skill import Skill
from skillgauge.workflows.comply.run import ComplyOptions, reports_on
from skillgauge.workflows.comply.subjects import Subject, subject_of_use, uses_of
from skillgauge.workflows.comply.wanted import Wanted

MOST_USES = 20
_MOST_FILES = 500


def traced_uses(skill: Skill, transcript: Path) -> list[TracedUse]:
    """The last uses of `skill`, each graded with no judge. It writes no record."""
    options = ComplyOptions(skill=str(skill.source.path), write=False)
    wanted = Wanted(str(skill.source.path), options.environment())
    uses = uses_of(transcript, skill.context.limits)
    own = deque((use for use in uses if wanted.is_used_by(use.invoked) and not use.is_incidental), MOST_USES)
    return [_traced(subject_of_use(use, transcript, wanted), options, skill) for use in own]


def _traced(subject: Subject, options: ComplyOptions, skill: Skill) -> TracedUse:
    checker = Checker(subject.output)
    (report,) = reports_on([subject], options, None)
    files = [file.relative for file in skill.files[1:]]
    # A file at the top is known by its folder too, since the project may have a README.md of its own.
    folder = (subject.output.skill_folder or "").replace("\\", "/").rstrip("/").rpartition("/")[2]
    paths = {
        file: file if "/" in file else f"{folder or skill.root.name}/{file}" for file in files[:_MOST_FILES]
    }
    read = {file: checker.run(Did("read", path)).verdict for file, path in paths.items()}
    ran = {file: checker.run(Did("ran", file)).verdict for file in paths}
    return TracedUse(
        report=report,
        seen=subject.seen,
        output=subject.output,
        read=tuple(file for file in paths if read[file] == "PASS"),
        ran=tuple(file for file in paths if ran[file] == "PASS"),
        doubtful=tuple(file for file in files if file not in paths or "UNKNOWN" in (read[file], ran[file])),
    )
