"""`optimize`: from a skill and its cases to a description that is shown to be better, or to none."""

from collections.abc import Sequence
from math import comb
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.cases import cases_from, is_placeholder, own_cases
from skillgauge.analysis.diffs import diff_lines
from skillgauge.analysis.secrets import redact
from skillgauge.analysis.statistics import summarise
from skillgauge.judges.panel import Panel
from skillgauge.model.case import Case
from skillgauge.model.change import Change
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.optimize import HeldOut, OptimizeReport, Outcome
from skillgauge.model.phrases import count
from skillgauge.model.trigger import QueryResult
from skillgauge.parse.splice import with_description
from skillgauge.skills.locate import Located
from skillgauge.skills.skill import Skill
from skillgauge.system.changes import write_changes
from skillgauge.workflows.optimize.meter import Bench, Meter, Steps, StoppedError, Work
from skillgauge.workflows.optimize.queries import (
    FEWEST_PER_LABEL,
    MOST_NEIGHBOUR_PROMPTS,
    Split,
    can_hold_out,
    hold_out,
    neighbour_prompts,
    shortfall,
)
from skillgauge.workflows.optimize.search import Search, taken_from_neighbour
from skillgauge.workflows.trigger.generate import GENERATED, PER_LABEL, NoCasesError, generate_cases
from skillgauge.workflows.vet.records import retire_cases
from skillgauge.workflows.writable import why_not_writable

DEFAULT_ROUNDS = 5
_CONVINCING = 0.05


class Optimised(Struct, frozen=True):
    report: OptimizeReport
    change: Change | None = None  # only for an improvement
    held_out: tuple[Case, ...] = ()


def optimize_description(
    located: Located,
    meter: Meter,
    *,
    cases_file: Path | None = None,
    rounds: int = DEFAULT_ROUNDS,
    generate: bool = True,
    apply: bool = False,
) -> OptimizeReport:
    """Writes only with `apply`, and only a description that did better on the held-out queries."""
    skill, bench = located.skill, meter.bench(located)
    if obstacle := why_not_rewritable(bench) or (apply and why_not_editable(skill)):
        raise SkillgaugeError(obstacle)
    if apply and meter.evidence == "estimate":
        raise SkillgaugeError("an estimate cannot show a gain, so --apply needs --via judge, claude or codex")
    cases = _cases(skill, cases_file, generate)
    if bench.listed_text is not None:
        meter.approve([Work(if_rewriting=rewriting_steps(cases, rounds, generate=generate))])
    optimised = optimise(bench, cases, rounds, generate=generate)
    report = applied(optimised) if apply else optimised.report
    if report.applied:
        retire_cases(skill, keep=[case for case in optimised.held_out if case.file == GENERATED])
    if report.is_finished:
        bench.forget()
    return replace(report, calls=meter.budget.spent, judge=meter.panel.use if meter.panel else None)


def why_not_rewritable(bench: Bench) -> str | None:
    skill = bench.skill
    if bench.host not in skill.readings:
        return f"{bench.title} does not load command files such as {skill.source.shown}"
    reading = bench.field.target.reading
    if reading.guarded:
        return f"only a user can invoke {skill.name}, so no model reads its description to choose it"
    if not reading.listed:
        return f"{bench.title} does not list {skill.name}: {reading.trouble}; `skillgauge audit` says more"
    if with_description(skill.main.data, "A description.") is None:
        return f"{skill.source.shown} has no description that can be replaced; `skillgauge audit` says more"
    return None


def why_not_editable(skill: Skill) -> str | None:
    if skill.main.escapes:
        return f"{skill.source.shown} is a link that leads outside the skill, so it is not edited"
    if not skill.source.editable:
        return f"{skill.source.shown} is synced, managed or cached, or not installed; edit a copy"
    return why_not_writable(skill.main.path, state=("backups",))


def rewriting_steps(cases: Sequence[Case], rounds: int, *, generate: bool = True) -> Steps:
    """The most that `optimise` can take."""
    lacking = shortfall(cases) if generate else (0, 0)
    blanks = [
        Case("", label) for label, size in zip((True, False), lacking, strict=True) for _ in range(size)
    ]
    split = hold_out(cases, blanks)
    runs = [len(split.working) + MOST_NEIGHBOUR_PROMPTS] * (rounds + 1) + [len(split.held_out)] * 2
    return Steps(questions=any(lacking) + 2 * rounds, runs=tuple(runs))


def optimise(bench: Bench, cases: Sequence[Case], rounds: int, *, generate: bool = True) -> Optimised:
    skill, panel = bench.skill, bench.meter.panel
    if panel is None:
        raise SkillgaugeError("rewriting a description needs a judge")
    report = OptimizeReport(
        skill=redact(bench.field.name),
        path=skill.source.shown,
        evidence=bench.meter.evidence,
        host=bench.host,
        outcome="names-only",
        reason=f"{bench.title} lists this skill by name only, so its description is not what routes",
        before=redact(skill.description),
        notes=bench.notes,
    )
    if bench.listed_text is None:
        return Optimised(report)
    search = None
    try:
        generated = _lacking_cases(bench, panel, cases) if generate else ()
        split = hold_out(cases, generated)
        report = replace(report, generated_queries=len(generated))
        search = Search(
            bench, panel, split.working, neighbour_prompts(skill, bench.field, [*cases, *generated])
        )
        search.run(rounds)
        return _conclude(bench, panel, search, split, replace(report, rounds=tuple(search.rounds)))
    except (StoppedError, NoCasesError) as error:
        done = tuple(search.rounds) if search else ()
        return Optimised(replace(report, outcome="incomplete", reason=redact(str(error)), rounds=done))


def applied(optimised: Optimised) -> OptimizeReport:
    if optimised.change is None:
        return optimised.report
    return replace(optimised.report, applied=True, backup=write_changes([optimised.change]).name)


def _cases(skill: Skill, file: Path | None, generate: bool) -> list[Case]:
    found = cases_from(file, skill) if file else own_cases(skill)
    if found.problems:
        raise found.problems[0]
    cases = [case for case in found.cases if not is_placeholder(case)]
    if not (generate or can_hold_out(cases)):
        positives = sum(case.should_trigger for case in cases)
        raise SkillgaugeError(
            f"{positives} positive and {len(cases) - positives} negative cases are too few to hold any out: "
            f"it takes {FEWEST_PER_LABEL} of each; add some, or leave out --no-generate"
        )
    return cases


def _lacking_cases(bench: Bench, panel: Panel, cases: Sequence[Case]) -> tuple[Case, ...]:
    """If the judge writes none, those that there are may do. The report then says how few they are."""
    positives, negatives = shortfall(cases)
    if not (positives or negatives):
        return ()
    try:
        return generate_cases(
            bench.skill, bench.field, panel, positives=positives, negatives=negatives, earlier=cases
        )
    except NoCasesError:
        if can_hold_out(cases):
            return ()
        raise


def _conclude(bench: Bench, panel: Panel, search: Search, split: Split, report: OptimizeReport) -> Optimised:
    best = search.best
    if not best.number:
        outcome, reason = _without_a_winner(report)
        return Optimised(replace(report, outcome=outcome, reason=reason))
    fields = (bench.field, best.candidate.field)
    before, after = panel.for_each(lambda field: bench.measure(split.held_out, field).results, fields)
    held_out = _compare(before, after)
    notes = (*report.notes, *_cautions(held_out))
    report = replace(report, chosen_round=best.number, held_out=held_out, notes=notes)
    scores = f"{held_out.after.passed} of {held_out.after.total} held-out queries go right, "
    scores += f"against {held_out.before.passed} before"
    taken = taken_from_neighbour(before, after, len(before))
    if taken or held_out.gained <= held_out.lost:
        return Optimised(replace(report, outcome="no-gain", reason=taken or scores))
    old, new = bench.skill, best.candidate.skill
    report = replace(report, after=redact(new.description), diff=_diff(old, new))
    if report.evidence == "estimate":
        reason = "it is better by an estimate, which rewards shared words; measure it with --via"
        return Optimised(replace(report, outcome="unconfirmed", reason=reason))
    if obstacle := why_not_editable(old):
        report = replace(report, notes=(*report.notes, f"--apply cannot write it: {obstacle}."))
    change = Change(old.main.path, old.main.data, new.main.data)
    return Optimised(replace(report, outcome="improved", reason=scores), change, split.held_out)


def _without_a_winner(report: OptimizeReport) -> tuple[Outcome, str]:
    if report.rewrites:
        return "no-gain", f"no rewrite did better in {count(report.rewrites, 'round')}"
    if report.evidence == "estimate":
        return "unconfirmed", "an estimate finds nothing to fix; measure it with --via"
    return "nothing-to-fix", "every training and validation query already goes right"


def _compare(before: Sequence[QueryResult], after: Sequence[QueryResult]) -> HeldOut:
    changed = [bool(new.passed) for old, new in zip(before, after, strict=True) if old.passed != new.passed]
    gained, flips = sum(changed), len(changed)
    return HeldOut(
        before=summarise(before),
        after=summarise(after),
        gained=gained,
        lost=flips - gained,
        p_value=round(sum(comb(flips, wins) for wins in range(gained, flips + 1)) / 2**flips, 4),
        results=tuple(after),
    )


def _cautions(held_out: HeldOut) -> list[str]:
    cautions = []
    if held_out.after.total < 2 * PER_LABEL:
        cautions.append(f"Only {held_out.after.total} queries were held out, too few for a firm figure.")
    if held_out.gained > held_out.lost and held_out.p_value > _CONVINCING:
        cautions.append(f"A gain this small could be chance (p = {held_out.p_value:.2f}).")
    return cautions


def _diff(old: Skill, new: Skill) -> str:
    return "\n".join(diff_lines(old.source.shown, old.main.data, new.main.data))
