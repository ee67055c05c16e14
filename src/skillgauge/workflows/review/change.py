"""Reviews what a commit, a range or a patch does to the skills that it touches."""

import os
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec.structs import replace

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import Limits
from skillgauge.model.review import Change, ReviewFinding, ReviewResult, SkillChange, SkillReview
from skillgauge.skills.given import STANDARD_INPUT
from skillgauge.skills.skill import Context, Skill
from skillgauge.skills.source import Source
from skillgauge.skills.walk import SKILL_FILE
from skillgauge.system.files import UnreadableError, read_bytes
from skillgauge.system.paths import absolute, show
from skillgauge.workflows.review.reviewer import DEFAULT_CHOICES, ReviewChoices, Reviewer
from skillgauge.workflows.review.snapshots import Snapshots, of_patch, of_revisions, skill_folder_of

if TYPE_CHECKING:
    from skillgauge.judges.panel import Panel

ChangeKind = Literal["diff", "commit", "patch"]

_APART = "It was reviewed apart from its repository, so neighbours and files outside its folder are unknown."


def review_change(
    kind: ChangeKind,
    source: str,
    paths: Sequence[str] = (),
    choices: ReviewChoices = DEFAULT_CHOICES,
    panel: "Panel | None" = None,
) -> ReviewResult:
    """`source` is a git range, a commit or a patch file. `paths` narrow the review to the skills there."""
    reviewer = Reviewer(paths, choices, panel)
    context = reviewer.context
    with tempfile.TemporaryDirectory(prefix="skillgauge-") as scratch:
        sides = _snapshots(kind, source, paths, Path(os.path.realpath(scratch)), context.limits)
        _refuse_unknown(paths, sides)
        folders = {new: old for new, old in sides.folders.items() if _is_wanted(sides.top / new, paths)}
        olds = {new: _open(sides, sides.before, old, context) for new, old in folders.items()}
        news = {new: _open(sides, sides.after, new, context) for new in folders}
        kept = [new for new in folders if news[new]]
        opened = [skill for new in kept for skill in (olds[new], news[new]) if skill]
        reviews = dict(zip(opened, reviewer.of_skills(opened), strict=True))
    skills = [
        _with_change(reviews[after], reviews[before] if (before := olds[new]) else None, _files(sides, new))
        for new in kept
        if (after := news[new])
    ]
    covered = {*folders, *folders.values()}
    change = Change(
        source=source,
        removed=tuple(old.source.shown for new, old in olds.items() if old and not news[new]),
        uninspected=tuple(show(sides.top / p) for p in sides.changed if skill_folder_of(p, covered) is None),
    )
    return reviewer.result(skills, change=change)


def _snapshots(
    kind: ChangeKind, source: str, paths: Sequence[str], scratch: Path, limits: Limits
) -> Snapshots:
    if kind != "patch":
        start = absolute(paths[0]) if paths else Path.cwd()
        return of_revisions(start, source, scratch, limits, is_commit=kind == "commit")
    try:
        patch = (
            sys.stdin.buffer.read() if source == STANDARD_INPUT else read_bytes(source, limits.archive_bytes)
        )
    except UnreadableError as error:
        raise SkillgaugeError(f"{source} {error}") from error
    return of_patch(patch, source, paths, scratch)


def _refuse_unknown(paths: Sequence[str], sides: Snapshots) -> None:
    """A mistyped path would narrow the review to nothing, and pass."""
    changed = [Path(os.path.realpath(sides.top / file)) for file in sides.changed]
    for path in paths:
        real = os.path.realpath(path)
        if not os.path.lexists(path) and not any(file.is_relative_to(real) for file in changed):
            raise SkillgaugeError(f"{path}: no such file or folder, on disk or in the change")


def _is_wanted(folder: Path, paths: Sequence[str]) -> bool:
    real, targets = Path(os.path.realpath(folder)), [Path(os.path.realpath(path)) for path in paths]
    return not paths or any(real.is_relative_to(target) or target.is_relative_to(real) for target in targets)


def _open(sides: Snapshots, side: Path, folder: str, context: Context) -> Skill | None:
    path, shown = side / folder / SKILL_FILE, show(sides.top / folder / SKILL_FILE)
    source = Source(path=path, shown=shown, boundary=side, temporary=True)
    return Skill(source, context) if os.path.lexists(path) else None


def _files(sides: Snapshots, folder: str) -> tuple[str, ...]:
    return tuple(
        show(sides.top / path) for path in sides.changed if skill_folder_of(path, sides.folders) == folder
    )


def _with_change(after: SkillReview, before: SkillReview | None, files: tuple[str, ...]) -> SkillReview:
    earlier = before.findings if before else ()
    change = SkillChange(
        status="modified" if before else "added",
        files=files,
        before=before.score if before else None,
        introduced=tuple(_beyond(after.findings, earlier)),
        resolved=tuple(_beyond(earlier, after.findings)),
    )
    return replace(after, change=change, unknowns=(*after.unknowns, _APART))


def _beyond(findings: Sequence[ReviewFinding], others: Sequence[ReviewFinding]) -> Iterator[ReviewFinding]:
    """Lines move and a judge rewords, so findings are matched by kind and by what they quote."""

    def key(finding: ReviewFinding) -> tuple[str | None, ...]:
        return finding.rule, finding.rubric_category, finding.priority, finding.excerpt

    unmatched = Counter(map(key, others))
    for finding in findings:
        unmatched[key(finding)] -= 1
        if unmatched[key(finding)] < 0:
            yield finding
