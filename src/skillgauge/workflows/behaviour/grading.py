"""Grades runs: in code where a check compiles, by the judge where it does not, and else not at all."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.checks.run import Checker
from skillgauge.analysis.graders import is_ban, last_message, run_grader
from skillgauge.analysis.secrets import redact
from skillgauge.hosts.claude_code.facts import FACTS as CLAUDE_CODE
from skillgauge.judges.grading import grade
from skillgauge.judges.panel import Panel
from skillgauge.judges.questions.behaviour import MET, grading_of, on_the_work
from skillgauge.model.behaviour import Arm, BehaviourCase, CaseResult, Checkpoint, Grade, RunResult
from skillgauge.model.check import Outcome, Refusal
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.judge import Judgement
from skillgauge.model.output import Called
from skillgauge.model.phrases import code, count
from skillgauge.model.requirement import Pin
from skillgauge.model.saved_runs import Attempt, SavedRuns
from skillgauge.model.score import Basis
from skillgauge.rubrics.behaviour import case_result
from skillgauge.skills.skill import Skill
from skillgauge.workflows.behaviour.checkpoints import bans_text, compile_point
from skillgauge.workflows.behaviour.outcome import with_outcome
from skillgauge.workflows.comply.grading import Case, grade_cases
from skillgauge.workflows.comply.requirements import pins_for

_FIRES = {
    True: Checkpoint("The skill fires", "deterministic", is_compared=False),
    False: Checkpoint("The skill does not fire", "deterministic", is_compared=False),
}


class _Marking(Struct):
    """One run of one case, while it is graded."""

    case: BehaviourCase
    arm: Arm
    number: int
    attempt: Attempt
    grades: list[Grade]
    for_judge: list[int]  # positions in `grades`
    compliance: float | None = None
    violations: tuple[str, ...] = ()


class Grader:
    def __init__(self, skill: Skill, cases: Sequence[BehaviourCase], panel: Panel | None) -> None:
        self._skill = skill
        self._cases = cases
        self._panel = panel
        self._pins: tuple[Pin, ...] = ()
        self.notes: list[str] = []
        try:
            self._pins = pins_for(skill.source.path, None)
        except SkillgaugeError as error:  # compliance decides nothing, so this need not stop a test
            self.notes.append(redact(f"Compliance is graded without the skill's pins: {error}"))
        self._compiled = {
            point: compile_point(point) for case in cases for point in case.checkpoints if not point.grader
        }

    def warnings(self) -> Iterator[str]:
        """What the user should know before paying for runs."""
        points = [point for case in self._cases for point in case.checkpoints]
        open_points = sum(isinstance(self._compiled.get(point), Refusal) for point in points)
        if open_points and self._panel is None:
            yield (
                f"{open_points} of {count(len(points), 'check')} can be decided only with --judge. "
                "The runs are saved, so it can be added afterwards."
            )
        if skipped := [case for case in self._cases if case.unrunnable]:
            yield f"{count(len(skipped), 'case')} cannot be run; {skipped[0].id}: {skipped[0].unrunnable}."

    def grade(self, runs: SavedRuns, tasks: Mapping[str, str]) -> list[CaseResult]:
        """`tasks` gives, by case id, the task of the runs that belong to it."""
        series = {case.id: [s for s in runs.series if s.task == tasks.get(case.id)] for case in self._cases}
        markings = [
            self._mark(case, each.arm, number, attempt, runs.host)
            for case in self._cases
            for each in series[case.id]
            for number, attempt in enumerate(each.attempts, 1)
        ]
        self._judge([marking for marking in markings if marking.for_judge])
        self._grade_compliance([each for each in markings if each.case.kind != "negative"])
        results = []
        for case in self._cases:
            own = series[case.id]
            error = next(
                (f"every run failed: {s.error}" for s in own if s.error and s.arm == "with_skill"), None
            )
            unrun = case.unrunnable or runs.stopped or "no saved run has its prompt and input files"
            result = case_result(
                replace(case, id=redact(case.id), prompt=redact(case.prompt)),
                [replace(point, text=redact(point.text)) for point in _checkpoints(case)],
                [self._result(marking) for marking in markings if marking.case is case],
                sum(each.errors for each in own),
                error or f"not run: {unrun}",
            )
            results.append(result)
        return results

    def _mark(self, case: BehaviourCase, arm: Arm, number: int, attempt: Attempt, host: str) -> _Marking:
        marking, checker = _Marking(case, arm, number, attempt, [], []), Checker(with_outcome(attempt))
        for position, point in enumerate(_checkpoints(case)):
            if point.ungradable or not (point.is_compared or arm == "with_skill"):
                outcome = Outcome("UNKNOWN", point.ungradable or "it is not graded in the baseline")
            elif point is _FIRES.get(bool(case.should_trigger)):
                evidence = "it was loaded" if attempt.fired else "it was not loaded"
                outcome = Outcome("PASS" if attempt.fired == case.should_trigger else "FAIL", evidence)
            else:
                outcome = self._in_code(point, attempt, checker, host)
                marking.for_judge += [position] if outcome.verdict == "UNKNOWN" and not point.grader else []
            passed = None if outcome.verdict == "UNKNOWN" else outcome.verdict == "PASS"
            evidence = redact(outcome.evidence)
            basis: Basis = "unknown" if passed is None else "measured"
            marking.grades.append(
                Grade(text=redact(point.text), passed=passed, basis=basis, evidence=evidence)
            )
        return marking

    def _in_code(self, point: Checkpoint, attempt: Attempt, checker: Checker, host: str) -> Outcome:
        if point.grader:
            outcome, bans = run_grader(point.grader, attempt, host == CLAUDE_CODE.id), is_ban(point.grader)
        elif isinstance(check := self._compiled[point], Refusal):
            return Outcome("UNKNOWN", check.reason + ("" if self._panel else "; add --judge"))
        else:
            outcome, bans = checker.run(check), bans_text(check)
        if attempt.is_masked and ((bans and outcome.verdict == "PASS") or redact(point.text) != point.text):
            return Outcome(
                "UNKNOWN", "the run held a secret, which was masked before this check could see it"
            )
        return outcome

    def _judge(self, markings: Sequence[_Marking]) -> None:
        if self._panel is None:
            return
        gradings = [
            grading_of(each.case, [each.grades[position].text for position in each.for_judge], each.attempt)
            for each in markings
        ]
        # By content, so that a question's place in the queue does not give its arm away.
        order = sorted(range(len(gradings)), key=lambda at: gradings[at].material.marker)
        for at, judgements in zip(order, grade(self._panel, [gradings[at] for at in order]), strict=True):
            grades = markings[at].grades
            for number, position in enumerate(markings[at].for_judge, 1):
                grades[position] = _judged(
                    grades[position].text, on_the_work(judgements[str(number)], gradings[at])
                )

    def _grade_compliance(self, markings: Sequence[_Marking]) -> None:
        """In code only, so that it costs nothing. The baseline shows what the agent does untold."""
        text = self._skill.main.content
        graded = grade_cases([Case(text, with_outcome(marking.attempt), self._pins) for marking in markings])
        for marking, grades in zip(markings, graded, strict=True):
            score = grades.tally.compliance
            marking.compliance = None if score is None else score / 100
            marking.violations = tuple(rule.text for rule in grades.requirements if rule.verdict == "FAIL")

    def _result(self, marking: _Marking) -> RunResult:
        attempt = marking.attempt
        return RunResult(
            arm=marking.arm,
            number=marking.number,
            fired=attempt.fired,
            grades=tuple(marking.grades),
            answer=last_message(attempt),
            files=tuple(file.path for file in attempt.files),
            tokens=attempt.tokens,
            seconds=attempt.seconds,
            tool_calls=sum(isinstance(act, Called) for act in attempt.output.acts),
            refused=attempt.refused,
            compliance=marking.compliance,
            violations=marking.violations,
        )


def _checkpoints(case: BehaviourCase) -> tuple[Checkpoint, ...]:
    return (
        case.checkpoints if case.should_trigger is None else (_FIRES[case.should_trigger], *case.checkpoints)
    )


def _judged(text: str, judgement: Judgement) -> Grade:
    quoted = [f"Quoted: {code(quotation.text)}" for quotation in judgement.evidence[:1]]
    missing = [f"Not found: {judgement.missing}"] if judgement.missing else []
    evidence = " ".join((judgement.reason, *(quoted or missing)))
    if judgement.level is None:
        return Grade(text=text, passed=None, basis="unknown", evidence=evidence)
    return Grade(text=text, passed=judgement.level == MET, basis="judged", evidence=evidence)
