"""Whether a skill fires, and whether it helps."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, Unpack, get_args

from skillgauge.analysis.behaviour_cases import own_suite, suite_at
from skillgauge.hosts.contract import Environment
from skillgauge.model.behaviour import BehaviourReport
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.optimize import OptimizeReport
from skillgauge.model.phrases import join
from skillgauge.model.trigger import TriggerReport
from skillgauge.workflows.behaviour.run import evaluate_behaviour
from skillgauge.workflows.library.arguments import (
    Allowance,
    Calls,
    PathLike,
    allow,
    at_least_one,
    file,
    names,
    text,
)
from skillgauge.workflows.optimize.meter import Meter
from skillgauge.workflows.optimize.run import DEFAULT_ROUNDS, optimize_description
from skillgauge.workflows.setup import find_skill
from skillgauge.workflows.trigger.run import run_triggers

Host = Literal["claude", "codex"]
Via = Literal["estimate", "judge", Host]


def trigger(
    skill: PathLike,
    *,
    cases: PathLike | None = None,
    via: Via | None = None,
    runs: int | None = None,
    alone: bool = False,
    model: str | None = None,
    config: PathLike | None = None,
    **calls: Unpack[Calls],
) -> TriggerReport:
    """Whether a skill fires on its cases: an estimate, unless `judge` or `via` asks for more."""
    located, environment = find_skill(os.fspath(skill), text(config))
    at_least_one(runs=runs)
    allowance = allow(calls)
    with allowance.panel() as panel:
        return run_triggers(
            located,
            environment,
            _means(via, allowance),
            panel,
            allowance.trial_options(runs),
            allowance.confirm,
            judge_runs=runs,
            cases_file=file(cases),
            alone=alone,
            model=model,
        )


def optimize(
    skill: PathLike,
    *,
    cases: PathLike | None = None,
    via: Via | None = None,
    runs: int | None = None,
    rounds: int = DEFAULT_ROUNDS,
    apply: bool = False,
    config: PathLike | None = None,
    **calls: Unpack[Calls],
) -> OptimizeReport:
    """Have `judge` rewrite a description. `apply` writes one that proves better, after a backup."""
    at_least_one(rounds=rounds)
    if not calls.get("judge"):
        raise SkillgaugeError("a judge writes the new description: pass judge")
    located, environment = find_skill(os.fspath(skill), text(config))
    with open_meter(environment, via, runs, calls) as meter:
        return optimize_description(located, meter, cases_file=file(cases), rounds=rounds, apply=apply)


def test(
    skill: PathLike,
    *,
    cases: PathLike | None = None,
    via: Host | None = None,
    runs: int | None = None,
    against: str | None = None,
    allow_tools: Sequence[str] = (),
    model: str | None = None,
    config: PathLike | None = None,
    **calls: Unpack[Calls],
) -> BehaviourReport:
    """Run a skill's cases on the host `via`, with and without it. With no host, grade the saved runs."""
    allowance = allow(calls)
    located, environment = find_skill(os.fspath(skill), text(config))
    path = file(cases)
    suite = suite_at(path, located.skill) if path else own_suite(located.skill)
    at_least_one(runs=runs)
    options = via and allowance.behaviour_options(via, runs, names(allow_tools), against=against, model=model)
    with allowance.panel() as panel:
        return evaluate_behaviour(
            located.skill,
            environment,
            options,
            allowance.confirm,
            suite=suite,
            panel=panel,
            budget=allowance.budget,
        )


vars(test)["__test__"] = False  # or pytest would collect it from every module that imports it


@contextmanager
def open_meter(environment: Environment, via: Via | None, runs: int | None, calls: Calls) -> Iterator[Meter]:
    at_least_one(runs=runs)
    allowance = allow(calls)
    means = _means(via, allowance)
    with allowance.panel() as panel:
        yield allowance.meter(
            environment, means, allowance.choice.runs(means, runs), panel, allowance.confirm
        )


def _means(via: Via | None, allowance: Allowance) -> str:
    means = allowance.choice.means(via)
    if means not in get_args(Via):
        raise SkillgaugeError(f"via takes {join(get_args(Via), word='or')}, not {via!r}")
    if means == "judge" and allowance.choice.judge is None:
        raise SkillgaugeError('via="judge" needs judge')
    return means
