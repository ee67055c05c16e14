"""Which queries train, which choose, and which are held out to report."""

import hashlib
from collections.abc import Iterator, Sequence
from itertools import cycle, islice

from msgspec import Struct

from skillgauge.analysis.cases import is_placeholder, own_cases
from skillgauge.analysis.description.echo import plain_form
from skillgauge.analysis.language import sentences
from skillgauge.hosts.contract import Entry
from skillgauge.model.case import Case
from skillgauge.model.trigger import QueryResult
from skillgauge.skills.skill import Skill
from skillgauge.skills.source import Source
from skillgauge.trials.field import Field
from skillgauge.workflows.trigger.generate import GENERATED, PER_LABEL, closest_first

FEWEST_PER_LABEL = 3  # one for each part
MOST_NEIGHBOUR_PROMPTS = 6

_PROMPTS_PER_NEIGHBOUR = 2
_TRAINS = (True, False, True, False, True)


class Split(Struct, frozen=True):
    working: tuple[Case, ...]  # for training and validation
    held_out: tuple[Case, ...]


def shortfall(cases: Sequence[Case]) -> tuple[int, int]:
    """The positives and near misses that are lacking for a full set to work on and another to hold out."""
    positives = sum(case.should_trigger for case in cases)
    return max(2 * PER_LABEL - positives, 0), max(2 * PER_LABEL - (len(cases) - positives), 0)


def can_hold_out(cases: Sequence[Case]) -> bool:
    positives = sum(case.should_trigger for case in cases)
    return min(positives, len(cases) - positives) >= FEWEST_PER_LABEL


def hold_out(given: Sequence[Case], generated: Sequence[Case] = ()) -> Split:
    """The same split for the same queries in any order. Those that are new in this run are held out first."""
    working: list[Case] = []
    held_out: list[Case] = []
    for label in (True, False):
        ordered = [
            case for cases in (generated, given) for case in _shuffled(cases) if case.should_trigger == label
        ]
        size = max(len(ordered) // 3, PER_LABEL if len(ordered) >= 2 * PER_LABEL else 1)
        held_out += ordered[:size]
        working += ordered[size:]
    return Split(tuple(working), tuple(held_out))


def training_positions(baseline: Sequence[QueryResult]) -> frozenset[int]:
    """Three in five of each label. Failures are dealt first, so that the writer has some to learn from."""
    positions: set[int] = set()
    for label in (True, False):
        same = [position for position, result in enumerate(baseline) if result.should_trigger == label]
        same.sort(key=lambda position: bool(baseline[position].passed))
        positions.update(position for position, trains in zip(same, cycle(_TRAINS)) if trains)
    return frozenset(positions)


def neighbour_prompts(skill: Skill, field: Field, own: Sequence[Case]) -> tuple[Case, ...]:
    """Requests that belong to the closest neighbours, as cases that must not fire this skill."""
    taken = {plain_form(case.query) for case in own}
    prompts = (prompt for entry in closest_first(skill, field) for prompt in _prompts_of(entry, skill))
    fresh = (prompt for prompt in prompts if plain_form(prompt) not in taken)
    chosen = dict.fromkeys(islice(fresh, MOST_NEIGHBOUR_PROMPTS))
    return tuple(Case(prompt, False, GENERATED) for prompt in chosen)


def _prompts_of(entry: Entry, beside: Skill) -> Iterator[str]:
    """Those of its own cases or, with none, the opening of its description."""
    path, kind = entry.placement.path, entry.placement.kind
    neighbour = Skill(Source(path=path, shown=str(path), boundary=path.parent, kind=kind), beside.context)
    cases = own_cases(neighbour).cases
    prompts = [case.query for case in cases if case.should_trigger and not is_placeholder(case)]
    opening = [sentence for _, sentence in islice(sentences(entry.reading.description or ""), 1)]
    return islice(prompts or opening, _PROMPTS_PER_NEIGHBOUR)


def _shuffled(cases: Sequence[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: hashlib.sha256(case.query.encode("utf-8", "replace")).digest())
