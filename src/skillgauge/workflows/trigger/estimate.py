"""Scores trigger cases from wording alone, on the text that a host would list."""

from collections.abc import Iterator, Sequence

from msgspec import Struct
from msgspec.structs import replace

from skillgauge.analysis.estimator.estimate import Estimate, Estimator
from skillgauge.analysis.estimator.model import measured_accuracy
from skillgauge.hosts.contract import Environment, ListingOptions
from skillgauge.hosts.registry import HOSTS
from skillgauge.model.case import Case
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.trigger import FIRES_AT, QueryResult
from skillgauge.skills.locate import Located
from skillgauge.trials.field import Field

# The fitted figures flatter a new skill, since the features were chosen while looking at most of their data.
# This one, from docs/estimator.md, is for the repositories that played no part in that.
UNTOUCHED_ACCURACY = 0.75


class Estimates(Struct, frozen=True):
    results: list[QueryResult]
    listed: str | None
    notes: list[str]


def estimate_cases(
    located: Located, field: Field, cases: Sequence[Case], environment: Environment, model: str | None
) -> Estimates:
    reading = field.target.reading
    host = HOSTS[reading.host]
    if not reading.loaded:
        raise SkillgaugeError(
            f"{host.facts.title} does not load {located.skill.source.shown}: {reading.trouble}"
        )
    # Only installed skills spend the budget. Those in folders beside this one compete with their whole text.
    inventory = (located.installed.inventories or {})[reading.host]
    installed = {entry.placement.path for entry in (*inventory.entries, field.target)}
    entries = [entry for entry in field.everyone if entry.placement.path in installed]
    listing = host.listing(
        replace(inventory, entries=tuple(entries)), environment, ListingOptions(model=model)
    )
    texts = {entry.reading.name: entry.reading.description for entry in field.everyone}
    texts |= {skill.name: skill.description for skill in listing.skills if skill.path}
    if not listing.shows_descriptions:
        texts = dict.fromkeys(texts)
    if not reading.listed:
        texts[field.name] = located.skill.description
    estimator = Estimator(texts.items())
    results = [_result(case, estimator.estimate(field.name, case.query)) for case in cases]
    listed = texts[field.name]
    names_only = () if listing.shows_descriptions else listing.notes
    return Estimates(results, listed if reading.listed else None, [*names_only, *_notes(field, listed)])


def _result(case: Case, estimate: Estimate) -> QueryResult:
    rate = round(estimate.probability, 4)
    return QueryResult(
        query=case.query,
        should_trigger=case.should_trigger,
        trigger_rate=rate,
        passed=(rate >= FIRES_AT) == case.should_trigger,
        file=case.file,
        line=case.line,
        taken_by=estimate.rival,
        likelihood=estimate.verdict,
        matched=estimate.matched,
    )


def _notes(field: Field, listed: str | None) -> Iterator[str]:
    reading, accuracy = field.target.reading, measured_accuracy()
    title = HOSTS[reading.host].facts.title
    if not reading.listed:
        yield f"It is estimated as if listed, though {title} does not list it: {reading.unlisted_because}."
    elif listed is None:
        yield f"{title} would list this skill by name only, so its description plays no part."
    elif listed != reading.description:
        yield f"The listing is over budget, and keeps {len(listed)} characters of the description."
    figures = (
        accuracy.name_only if listed is None else accuracy.overall if field.neighbours else accuracy.alone
    )
    agreed = f"{figures.accuracy:.0%} of {figures.queries:,} queries"
    if figures.accuracy > UNTOUCHED_ACCURACY:
        agreed += f", but on {UNTOUCHED_ACCURACY:.0%} in repositories that played no part in its design"
    yield (
        f"This is an estimate, not routing evidence. It agreed with authors' labels on {agreed}. "
        "It misses paraphrases. To measure, use --via claude or --via codex."
    )
