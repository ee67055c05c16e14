"""Whether a skill may be merged, or installed."""

import os
from collections.abc import Sequence
from typing import Unpack, get_args

from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.gate import GateResult, Removal
from skillgauge.model.settings import Required
from skillgauge.model.vet import VetReport
from skillgauge.skills.installed import current_environment
from skillgauge.workflows.gate import run as gating
from skillgauge.workflows.gate.evidence import Hosting
from skillgauge.workflows.library.arguments import (
    Calls,
    PathLike,
    allow,
    at_least_one,
    file,
    names,
    text,
)
from skillgauge.workflows.library.running import Host, Via, open_meter
from skillgauge.workflows.setup import configuration_for
from skillgauge.workflows.vet.run import VetOptions, vet_skills


def gate(
    skill: PathLike | None = None,
    *,
    base: str | None = None,
    via: Host | None = None,
    runs: int | None = None,
    allow_tools: Sequence[str] = (),
    require: Sequence[Required] = (),
    write: bool = False,
    config: PathLike | None = None,
    **calls: Unpack[Calls],
) -> GateResult | Removal:
    """Review a skill for a registry. `write` makes EVAL.md and artifacts/skill-review.json."""
    if not set(require) <= set(get_args(Required)):
        raise SkillgaugeError(f'require takes a list of "judge" and "behaviour", not {require!r}')
    allowance, hosting = allow(calls), None
    if via:
        at_least_one(runs=runs)
        options = allowance.behaviour_options(via, runs, names(allow_tools), baseline=False)
        hosting = Hosting(options, allowance.confirm, allowance.budget)
    subject = gating.Subject(text(skill), base, text(config))
    with allowance.panel() as panel:
        return gating.gate(subject, panel=panel, hosting=hosting, require=require, write=write)


def vet(
    skill: PathLike,
    *,
    cases: PathLike | None = None,
    via: Via | None = None,
    runs: int | None = None,
    registry: PathLike | None = None,
    write: bool = False,
    config: PathLike | None = None,
    **calls: Unpack[Calls],
) -> VetReport:
    """Give a name, path, archive or git URL its trust tier. `write` registers it."""
    target = os.fspath(skill)
    options = VetOptions(config=text(config), cases_file=file(cases), registry=file(registry), write=write)
    environment = current_environment(configuration_for([target], text(config)).settings.limits)
    with open_meter(environment, via, runs, calls) as meter:
        return vet_skills(target, meter, options)
