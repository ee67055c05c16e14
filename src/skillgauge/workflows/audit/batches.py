"""Shares out the examining of skills, and of the files around them, among processes."""

from collections.abc import Callable, Sequence
from functools import partial

from skillgauge.model.finding import SECURITY, Finding
from skillgauge.rules.engine import check_skills, crash, to_finding
from skillgauge.rules.registry import all_rules
from skillgauge.skills.file import Location
from skillgauge.skills.scope import Extras
from skillgauge.skills.skill import Context, Skill, Surroundings
from skillgauge.skills.source import Source
from skillgauge.system.lookups import remembering
from skillgauge.system.parallel import map_in_order
from skillgauge.workflows.audit.examine import KILLED, Examined, examine, unexamined


def examine_all(
    sources: Sequence[Source],
    surroundings: Sequence[Extras],
    context: Context,
    extra: Callable[[Skill], object] | None,
    jobs: int,
    progress: Callable[[int, int], None] | None,
) -> tuple[list[Examined], list[Finding]]:
    """The record of each skill, and the security findings in `surroundings`."""
    all_rules()  # imported once here, for forked workers to inherit
    examined, around = [], []
    batch, if_killed = partial(_examine_batch, context, extra), partial(_killed, context)
    items: list[Source | Extras] = [*sources, *surroundings]
    for outcome in map_in_order(batch, items, jobs, if_killed):
        if isinstance(outcome, Examined):
            examined.append(outcome)
            if progress:
                progress(len(examined), len(sources))
        else:
            around += outcome
    return examined, around


def _examine_batch(
    context: Context, extra: Callable[[Skill], object] | None, items: Sequence[Source | Extras]
) -> list[Examined | list[Finding]]:
    with remembering():  # a worker that is not forked starts outside its parent's block
        sources = [item for item in items if isinstance(item, Source)]
        surroundings = (Surroundings(item, context) for item in items if isinstance(item, Extras))
        return [
            *examine(sources, context, extra),
            *(check_skills([files], SECURITY)[0] for files in surroundings),
        ]


def _killed(context: Context, item: Source | Extras) -> Examined | list[Finding]:
    if isinstance(item, Source):
        return unexamined(item, context)
    return [to_finding(*crash("the files around the skills", RuntimeError(KILLED), Location(item.shown)))]
