"""The evidence that costs something: a judge's grades, and runs on a host."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.behaviour_cases import is_placeholder, own_suite
from skillgauge.judges.contract import ShowProgress
from skillgauge.judges.grading import grade
from skillgauge.judges.panel import Panel
from skillgauge.judges.questions.gate import gate_grading, gate_item
from skillgauge.model.behaviour import Suite
from skillgauge.model.case import CaseError
from skillgauge.model.gate import CriterionScore, SkillType
from skillgauge.rubrics.gate.criteria import BY_ID
from skillgauge.rubrics.gate.scores import with_judgement
from skillgauge.skills.installed import current_environment
from skillgauge.skills.skill import Skill
from skillgauge.trials.behaviour import BehaviourOptions, BehaviourPlan
from skillgauge.trials.budget import Budget
from skillgauge.workflows.behaviour.run import NoSavedRunsError, evaluate_behaviour

_ABOUT_HARM = (
    "recoverability",
    "forgiveness",
    "credentials",
    "data-safety",
    "idempotency",
    "appropriateness",
)


class Hosting(Struct, frozen=True):
    """For runs on a host. `confirm` sees the plan before anything is spent, and raises to refuse."""

    options: BehaviourOptions
    confirm: Callable[[BehaviourPlan], None]
    budget: Budget | None = None
    progress: ShowProgress | None = None


class Behaviour(Struct, frozen=True):
    suite: Suite
    outcomes: dict[str, bool | None] = {}  # of the cases that were run, by id
    host: str | None = None
    notes: tuple[str, ...] = ()

    def by_line_of(self, file: str) -> dict[int, bool | None]:
        return {case.line: self.outcomes.get(case.id) for case in self.suite.cases if case.file == file}


def judged(
    skill: Skill, skill_type: SkillType, scores: Sequence[CriterionScore], panel: Panel
) -> list[CriterionScore]:
    items = [
        gate_item(s.id, s.label, BY_ID[s.id].levels_for(skill_type), is_about_harm=s.id in _ABOUT_HARM)
        for s in scores
        if s.basis != "measured"
    ]
    [judgements] = grade(panel, [gate_grading(skill, skill_type, items)])
    return [with_judgement(score, judgements.get(score.id)) for score in scores]


def behaviour_of(skill: Skill, hosting: Hosting | None, panel: Panel | None) -> Behaviour:
    """From new runs, or from those saved outside the skill. Results inside it count for nothing."""
    found = own_suite(skill)
    suite = replace(found, cases=tuple(case for case in found.cases if not is_placeholder(case)))
    if not suite.cases or not skill.has_text:
        return Behaviour(suite)
    try:
        report = evaluate_behaviour(
            skill,
            current_environment(skill.context.limits),
            hosting.options if hosting else None,
            hosting.confirm if hosting else lambda _: None,
            suite=replace(suite, problems=()),
            panel=panel,
            budget=hosting.budget if hosting else None,
            progress=hosting.progress if hosting else None,
        )
    except NoSavedRunsError:
        return Behaviour(suite)
    except CaseError as problem:
        return Behaviour(replace(suite, problems=(*suite.problems, problem)))
    outcomes = {case.id: case.passed for case in report.cases if case.runs or hosting}
    stopped = (f"The runs ended early: {report.stopped}",) if report.stopped else ()
    return Behaviour(suite, outcomes, report.host, (*stopped, *report.notes))
