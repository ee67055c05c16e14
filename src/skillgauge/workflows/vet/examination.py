"""The paid part of vetting: getting queries, measuring, and rewriting a description that falls short."""

import os
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.cases import cases_from, is_placeholder, own_cases
from skillgauge.analysis.secrets import redact
from skillgauge.analysis.statistics import summarise
from skillgauge.hosts.launchers import LAUNCHERS
from skillgauge.judges.errors import JudgeUnavailableError
from skillgauge.model.case import Case
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import count, shorten
from skillgauge.model.trigger import Summary
from skillgauge.model.vet import Measurement
from skillgauge.rubrics.trust import falls_short
from skillgauge.skills.locate import Located
from skillgauge.workflows.optimize.meter import Meter, Steps, StoppedError, Work
from skillgauge.workflows.optimize.run import Optimised, optimise, rewriting_steps, why_not_rewritable
from skillgauge.workflows.trigger.generate import EVAL_SET, GENERATED, PER_LABEL, NoCasesError, generate_cases
from skillgauge.workflows.vet.inspection import Subject
from skillgauge.workflows.vet.records import own_files, real_folder

_FULL_SET = tuple(Case("", label) for label in (True, False) for _ in range(PER_LABEL))


class Examined(Struct, frozen=True, kw_only=True):
    cases: tuple[Case, ...] = ()  # on which the prompt triggers are scored
    generated: tuple[Case, ...] = ()  # to be kept for next time
    measurement: Measurement | None = None
    estimate: Summary | None = None
    optimised: Optimised | None = None
    stopped: str | None = None
    notes: tuple[str, ...] = ()


def now() -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}"


class Examination:
    """Nothing is written here, since with a `files:` judge it is run again after each answer."""

    def __init__(
        self, subject: Subject, located: Located, meter: Meter, cases_file: Path | None, rounds: int
    ) -> None:
        self._subject = subject
        self._meter = meter
        self._rounds = rounds if meter.panel else 0
        self.bench = meter.bench(located)
        self._notes: list[str] = []
        self._kept = subject.record.cases if subject.record else ()
        self._shipped = _shipped_cases(subject)
        self._reading = subject.skill.readings[self.bench.host]
        self._is_explicit = self._reading.guarded
        if cases_file:
            self._cases = self._given(cases_file)
        elif self._is_explicit:
            self._cases = self._invocations()
        else:
            self._cases = () if meter.options.fresh and meter.panel else self._kept

    def work(self) -> Work:
        """An explicit invocation calls no model."""
        if self._obstacle() or self._is_explicit or not (self._cases or self._meter.panel):
            return Work()
        cases, questions = self._cases or _FULL_SET, int(not self._cases)
        if self._meter.evidence == "estimate":
            return Work(Steps(questions))
        rewriting = rewriting_steps(cases, self._rounds) if self._rounds else Steps()
        return Work(Steps(questions, (len(cases),)), rewriting)

    def run(self) -> Examined:
        examined = Examined(cases=self._cases or self._shipped)
        try:
            if obstacle := self._obstacle():
                self._notes.append(obstacle)
            else:
                examined = self._with_cases(examined)
                examined = self._measured(examined)
        except (StoppedError, NoCasesError, JudgeUnavailableError, SkillgaugeError) as error:
            examined = replace(examined, stopped=redact(str(error)))
        return replace(examined, notes=tuple(self._notes))

    def _obstacle(self) -> str | None:
        reading = self._reading
        if self._is_explicit and self._meter.evidence != "host":
            return "Only a user can invoke it. --via claude or --via codex tests that, and calls no model."
        if not (reading.listed or self._is_explicit):
            return f"It cannot be measured, since {self.bench.title} does not list it: {reading.trouble}."
        return None

    def _with_cases(self, examined: Examined) -> Examined:
        if self._cases or not self._meter.panel:
            return examined
        skill, field, panel = self.bench.skill, self.bench.field, self._meter.panel
        self._cases = generate_cases(skill, field, panel, positives=PER_LABEL, negatives=PER_LABEL)
        return replace(examined, cases=self._cases, generated=self._cases)

    def _measured(self, examined: Examined) -> Examined:
        evidence = self._meter.evidence
        if evidence == "estimate" or len({case.should_trigger for case in self._cases}) < 2:
            if self._subject.standing.measurement and evidence == "estimate":
                return examined
            self._notes.append(self._how_to_measure())
            results = self.bench.estimate(examined.cases).results if examined.cases else []
            return replace(examined, estimate=summarise(results) if results else None)
        run, earlier = self.bench.measure(self._cases), self._subject.standing.measurement
        measurement = Measurement(
            evidence=evidence,
            host=self.bench.host,
            model=run.model,
            invocation="explicit" if self._is_explicit else "automatic",
            date=now(),
            optimization_rounds=earlier.optimization_rounds if earlier else 0,
            summary=summarise(run.results),
            results=run.results,
        )
        examined = replace(examined, measurement=measurement)
        if self._is_explicit:
            return examined
        self._notes += self.bench.notes
        return self._rewritten(examined, measurement) if falls_short(measurement.summary) else examined

    def _rewritten(self, examined: Examined, measurement: Measurement) -> Examined:
        if obstacle := why_not_rewritable(self.bench):
            self._notes.append(f"It was not optimised: {obstacle}.")
        elif not self._meter.panel:
            self._notes.append("With --judge, vet tries to write a better description.")
        elif self._rounds:
            optimised = optimise(self.bench, self._cases, self._rounds)
            stopped = optimised.report.reason if optimised.report.outcome == "incomplete" else None
            measurement = replace(measurement, rewrites_tried=optimised.report.rewrites)
            return replace(examined, measurement=measurement, optimised=optimised, stopped=stopped)
        return examined

    def _how_to_measure(self) -> str:
        own = "The cases that it ships earn no tier. " if self._shipped and not self._cases else ""
        if not self._cases:
            return (
                f"{own}To measure it, add --judge to write queries, or give your own with --cases and --via."
            )
        if self._meter.evidence == "estimate":
            return "An estimate earns no tier. To measure it, add --via claude, --via codex or --judge."
        return "A tier needs both queries that should fire the skill and queries that should not."

    def _given(self, file: Path) -> tuple[Case, ...]:
        found = cases_from(file, self.bench.skill)
        if found.problems:
            raise found.problems[0]
        given = [case for case in found.cases if not is_placeholder(case)]
        if not given:
            raise SkillgaugeError(f"{file} holds no case that says whether {self._subject.name} should fire")
        folder, kept = real_folder(self.bench.skill), {case.query for case in self._kept}
        # Those that were generated for it are in the skill too, as its eval_set.json.
        theirs = [
            c for c in given if c.query not in kept and Path(os.path.realpath(c.file)).is_relative_to(folder)
        ]
        self._shipped += tuple(theirs)
        if theirs:
            self._notes.append(
                f"{count(len(theirs), 'query', 'queries')} inside the skill did not count. "
                "To vouch for them, give --cases a copy that is outside it."
            )
        return tuple(case for case in given if case not in theirs)

    def _invocations(self) -> tuple[Case, ...]:
        """It must load when it is called by name, and not when its subject merely comes up."""
        launcher = LAUNCHERS[self.bench.host](self._meter.environment, None)
        subject = shorten(self.bench.skill.description.replace("$", ""), 200)
        return Case(launcher.invocation(self.bench.field.name), True, GENERATED), Case(
            subject, False, GENERATED
        )


def _shipped_cases(subject: Subject) -> tuple[Case, ...]:
    skill = subject.skill
    ours = skill.shown(EVAL_SET) if own_files(skill, subject.record) else None
    files = (file for file in own_cases(skill).files if file.file != ours)
    return tuple(case for file in files for case in file.cases if not is_placeholder(case))
