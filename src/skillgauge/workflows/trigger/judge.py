"""Scores trigger cases by a model's choice from the listing that a host would send."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.hosts.contract import Entry, Environment, ListingOptions
from skillgauge.hosts.registry import HOSTS
from skillgauge.judges.panel import Panel
from skillgauge.judges.questions.routing import Routed, route
from skillgauge.model.case import Case
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.trigger import FIRES_AT, QueryResult
from skillgauge.skills.locate import Located
from skillgauge.trials.field import Field


class Judged(Struct, frozen=True):
    results: list[QueryResult]  # one for each case, in order
    listed: str | None
    notes: list[str]


def judge_cases(
    panel: Panel,
    located: Located,
    field: Field,
    cases: Sequence[Case],
    environment: Environment,
    *,
    runs: int | None = None,
    model: str | None = None,
) -> Judged:
    """`model` is the host's, and sets its budget.

    Each batch of cases is one question, asked `runs` times; by default, as often as the panel samples.
    """
    reading = field.target.reading
    host, shown = HOSTS[reading.host], located.skill.source.shown
    if not reading.loaded:
        raise SkillgaugeError(f"{host.facts.title} does not load {shown}: {reading.trouble}")
    if not reading.listed:
        raise SkillgaugeError(
            f"{host.facts.title} does not list {shown}, so no model could choose it: {reading.trouble}; "
            f"to test invoking it by name, use --via {host.facts.program}"
        )
    inventory = replace((located.installed.inventories or {})[reading.host], entries=tuple(field.everyone))
    options = ListingOptions(model=model or host.facts.own_model(located.skill.context.model))
    listing = host.listing(inventory, environment, options)
    texts = {
        skill.name: skill.description if listing.shows_descriptions else None
        for skill in listing.skills
        if skill.fate != "omitted"
    }
    if field.name not in texts:
        raise SkillgaugeError(f"{host.facts.title}'s listing has no room for {shown}; try --alone")
    routed = route(panel, texts, [case.query for case in cases], runs)
    results = [_result(case, field.name, routed[case.query]) for case in cases]
    names_only = () if listing.shows_descriptions else listing.notes
    return Judged(results, texts[field.name], [*names_only, *_notes(field.target, texts[field.name])])


def _result(case: Case, name: str, routed: Routed) -> QueryResult:
    runs, fired = len(routed.chosen), sum(name in skills for skills in routed.chosen)
    rate = fired / runs if runs else None
    takers = Counter(skills[0] for skills in routed.chosen if skills and name not in skills)
    return QueryResult(
        query=case.query,
        should_trigger=case.should_trigger,
        trigger_rate=rate,
        errors=routed.errors,
        passed=None if rate is None else (rate >= FIRES_AT) == case.should_trigger,
        file=case.file,
        line=case.line,
        runs=runs,
        triggers=fired,
        error=routed.error,
        other_skills=dict(Counter(other for skills in routed.chosen for other in skills if other != name)),
        taken_by=takers.most_common(1)[0][0] if takers and fired < runs * FIRES_AT else None,
    )


def _notes(target: Entry, listed: str | None) -> Iterator[str]:
    facts = HOSTS[target.reading.host].facts
    if listed is None:
        yield f"{facts.title} would list this skill by name only, so its description plays no part."
    elif listed != target.reading.description:
        yield f"The listing is over budget, and keeps {len(listed)} characters of the description."
    yield (
        "A model said what it would load; a host's agent may do the task unaided instead. "
        f"For routing evidence, use --via {facts.program}."
    )
