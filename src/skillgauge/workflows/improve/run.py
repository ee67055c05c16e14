"""The entry point of `improve`."""

from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.diffs import diff_lines
from skillgauge.analysis.secrets import redact
from skillgauge.judges.panel import Panel
from skillgauge.model.audit import Verdict
from skillgauge.model.change import Change
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.improve import FileDiff, Improvement, Proposal, Stop
from skillgauge.model.phrases import count, join
from skillgauge.model.version import __version__
from skillgauge.rules.engine import INCOMPLETE_RULES
from skillgauge.skills.skill import Skill
from skillgauge.skills.source import Source
from skillgauge.skills.walk import SKILL_FILE, commands_folder
from skillgauge.system.changes import write_changes
from skillgauge.workflows.audit.fix import Repair, repairs_of
from skillgauge.workflows.audit.run import Audit, Choices
from skillgauge.workflows.improve.edits import changed_files, patched
from skillgauge.workflows.improve.loop import APPROVE_ALL, Loop, summary_of
from skillgauge.workflows.improve.places import objection_to
from skillgauge.workflows.improve.screen import Screen
from skillgauge.workflows.review.reviewer import ReviewChoices, Reviewer
from skillgauge.workflows.setup import Where, find_skill

DEFAULT_ROUNDS = 5

_VERDICTS: dict[Stop, Verdict] = {
    "target-reached": "passed",
    "no-safe-fix": "failed",
    "round-limit": "failed",
}


class ImproveChoices(Struct, frozen=True, kw_only=True):
    target: float  # points out of 100
    rounds: int = DEFAULT_ROUNDS  # patches by the judge
    approve: tuple[str, ...] = ()  # ids of proposals, or "all"
    apply: bool = False
    config: Path | str | None = None
    profile: str | None = None
    run_validators: bool = False


def improve_skill(argument: str, choices: ImproveChoices, panel: Panel | None = None) -> Improvement:
    """`argument` is a path or an installed name. Only `apply` writes, and only after the last question."""
    if choices.approve and not panel:
        raise SkillgaugeError("--approve needs the --judge that made the proposal")
    source, editable = _located(argument, choices)
    paths = (str(source.path),)
    reviewing = ReviewChoices(
        config=choices.config, profile=choices.profile, run_validators=choices.run_validators
    )
    scorer = Reviewer(paths, reviewing, panel)
    skill = Skill(source, scorer.context)
    repairs = _repairs(skill, Audit(Where(paths=paths), Choices(config=choices.config, use_baseline=False)))
    screen = Screen(Reviewer(paths, reviewing))
    if panel:
        panel.expect(1 + bool(repairs) + 2 * choices.rounds + _approved_rounds(choices))
    loop = Loop(skill, choices.target, scorer, screen, panel)
    stop = loop.run(repairs, choices.rounds, choices.approve)
    result = replace(_result(skill, loop, stop, choices, panel), editable=editable)
    unknown = [key for key in choices.approve if key != APPROVE_ALL and key not in loop.approved]
    if unknown and stop not in ("call-cap", "no-answer", "cannot-validate"):
        offered = f"this run proposes {join(loop.held)}" if loop.held else "this run proposes nothing"
        raise SkillgaugeError(
            f"there is no proposal {join(unknown, word='or')}, so nothing was written; {offered}. "
            "An id holds only while the skill and the judge's answers stay the same"
        )
    return _applied(result, skill, loop.skill) if choices.apply and result.changes else result


def _located(argument: str, choices: ImproveChoices) -> tuple[Source, bool]:
    """The skill, and whether it may be written to."""
    skill = find_skill(argument, choices.config)[0].skill
    source = replace(skill.source, entries=None)  # scored alone, as `review` scores a path
    if commands_folder(source.path) and source.path.name != SKILL_FILE:
        source = replace(source, kind="command")
    elif not source.path.name.lower().startswith("skill."):
        raise SkillgaugeError(f"{source.shown} is not a {SKILL_FILE}; give a skill's folder, unpacked")
    if not skill.has_text:
        raise SkillgaugeError(f"{source.shown} {skill.main.problem or 'holds no text'}")
    if choices.apply and not skill.source.editable:
        raise SkillgaugeError(f"{source.shown} is synced, managed or in a plugin cache; improve a copy")
    if skill.main.is_link:
        raise SkillgaugeError(f"{source.shown} is a link; improve the skill that it leads to")
    return source, skill.source.editable


def _repairs(skill: Skill, audit: Audit) -> list[Repair]:
    """A plugin's shared files and whatever a link leads to are not this skill's to change."""
    own = {file.path for file in skill.files if not objection_to(skill, file.relative)}
    return [repair for repair in repairs_of(skill.source, skill.context, audit.policy) if repair.path in own]


def _approved_rounds(choices: ImproveChoices) -> int:
    return choices.rounds if APPROVE_ALL in choices.approve else min(len(choices.approve), choices.rounds)


def _diffs(before: Skill, after: Skill) -> tuple[FileDiff, ...]:
    return tuple(
        FileDiff(new.shown, "\n".join(diff_lines(new.shown, old.data if old else b"", new.data)))
        for old, new in changed_files(before, after)
    )


def _result(
    skill: Skill, loop: Loop, stop: Stop, choices: ImproveChoices, panel: Panel | None
) -> Improvement:
    proposals = tuple(
        Proposal(
            id=key,
            summary=summary_of(held.fix),
            reason=redact(held.reason),
            changes=_diffs(loop.skill, patched(loop.skill, [held.fix])),
        )
        for key, held in loop.held.items()
    )
    return Improvement(
        version=__version__,
        skill=loop.review.name,
        path=skill.source.shown,
        target=choices.target,
        verdict=_VERDICTS.get(stop, "incomplete"),
        stop=stop,
        reason=_reason(loop, stop, choices, panel),
        before=loop.first.score,
        after=loop.review.score,
        confidence=loop.review.confidence,
        rounds=tuple(loop.rounds),
        changes=_diffs(skill, loop.skill),
        proposals=proposals,
        findings=loop.review.findings,
        validation=loop.review.validation,
        judge=panel.use if panel else None,
        notes=tuple(_notes(skill, loop, panel)),
    )


def _reason(loop: Loop, stop: Stop, choices: ImproveChoices, panel: Panel | None) -> str:
    score, failure = loop.review.score, panel.use.error if panel else None
    met = f"{score.points} meets the target of {choices.target:g}"
    short = f"{score.points} is under the target of {choices.target:g}"
    if score.reaches(choices.target):
        short = f"{met}, but {count(loop.blockers, 'P0 finding is', 'P0 findings are')} open"
    if is_uncertain := score.reaches(choices.target) is None:
        short = f"it needs {choices.target:g}, and what is unknown leaves it at {score.low} to {score.high}"
    match stop:
        case "target-reached":
            return met
        case "no-safe-fix":
            return short if panel else f"{short}, and the rest needs you or a --judge"
        case "round-limit":
            return f"{short} after {count(choices.rounds, 'patch', 'patches')}; --rounds allows more"
        case "needs-approval":
            return f"{short}, and {count(len(loop.held), 'proposal waits', 'proposals wait')} for you"
        case "no-answer":
            return f"the judge gave no usable patch: {failure}"
        case "call-cap":
            return "run it again with a higher --max-calls; the answers so far are cached"
        case "cannot-validate":
            unread = join(f.message for f in loop.review.findings if f.rule in INCOMPLETE_RULES)
            is_unscored = not loop.review.is_complete or any(r.outcome == "unscored" for r in loop.rounds)
            unscored = failure or "the judge left a category unknown"
            return unread or (short if is_uncertain and not is_unscored else unscored)


def _notes(skill: Skill, loop: Loop, panel: Panel | None) -> Iterator[str]:
    if skill.description != loop.skill.description:
        yield "The description has changed, and its routing was not measured; `skillgauge trigger` does that."
    if panel and panel.samples == 1 and changed_files(skill, loop.skill):
        yield "Each score is one sample of the judge, so a small gain may be chance; --samples takes more."


def _applied(result: Improvement, before: Skill, after: Skill) -> Improvement:
    changes = [
        Change(new.path, old.data if old else None, new.data) for old, new in changed_files(before, after)
    ]
    backup = write_changes(changes)
    return replace(result, applied=True, backup=backup.name, backup_path=str(backup.folder))
