"""Finds descriptions so alike that nothing in them tells their skills apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from math import ceil, floor

from msgspec import Struct

from skillgauge.analysis.description import vocabulary
from skillgauge.analysis.description.clauses import claimed_text, clauses_of, excluded_names
from skillgauge.analysis.description.terms import Term, is_unspaced, stem, synonyms, terms_of

LEAST_OVERLAP = 0.6  # shared terms, as a share of the terms in either description
_FEWEST_TERMS = 3
# Each term leads to at most this many comparisons, so the work stays linear even if all share one template.
_MOST_COMPARISONS = 12
_SUBJECT_KINDS = frozenset(("key", "broad"))


class Likeness(Struct, frozen=True):
    other: int  # the index of the closest neighbour
    overlap: float


class _Skill:
    """The closer reading that only a skill with a look-alike needs."""

    def __init__(self, name: str, description: str) -> None:
        clauses, fold = clauses_of(description), synonyms()
        terms = terms_of(claimed_text(clauses))
        self.name = name.lower()
        self.exclusions = excluded_names(clauses)
        self.terms = meanings_of(terms)
        self.counts = Counter(fold.get(term.stem, term.stem) for term in terms)
        self.named = {fold.get(term.stem, term.stem) for term in terms_of(name) if term.kind != "filler"}
        # The terms that would tell it from a neighbour that lacks them.
        self.marks = meanings_of(filter(_is_a_name, terms)) | self.terms & (self.named | _contrasts())

    def stresses_its_name_over(self, other: "_Skill") -> bool:
        return any(self.counts[word] > other.counts[word] for word in self.named - other.named)


def closest_neighbours(
    skills: Sequence[tuple[str, str]],
    compete: Callable[[int, int], bool],
    known: Mapping[str, frozenset[str]] | None = None,
) -> dict[int, Likeness]:
    """For each (name, description) that has a near-identical one under another name, the closest.

    `known` holds the meanings of descriptions that have been read already.
    """
    meanings = cache(lambda description: meanings_of(terms_of(claimed_text(clauses_of(description)))))
    read = cache(_Skill)
    sets = [(known or {}).get(description) or meanings(description) for _, description in skills]
    closest: dict[int, Likeness] = {}
    for one, other, overlap in _overlapping(sets, [name for name, _ in skills]):
        is_closer = one not in closest or overlap > closest[one].overlap
        if is_closer and not _told_apart(read(*skills[one]), read(*skills[other])) and compete(one, other):
            closest[one] = Likeness(other, overlap)
    return closest


def _overlapping(sets: list[frozenset[str]], names: list[str]) -> Iterator[tuple[int, int, float]]:
    """Pairs of differently named sets that overlap enough, both ways round. Copies are compared once."""
    holders: dict[frozenset[str], list[int]] = defaultdict(list)
    for index, terms in enumerate(sets):
        if len(terms) >= _FEWEST_TERMS:
            holders[terms].append(index)
    samples = {
        terms: list({names[index].casefold(): index for index in indexes}.items())[:_MOST_COMPARISONS]
        for terms, indexes in holders.items()
    }
    for first, second, overlap in _similar_sets(list(holders)):
        for terms, others in dict.fromkeys(((first, second), (second, first))):
            for index in holders[terms]:
                own = names[index].casefold()
                yield from ((index, other, overlap) for name, other in samples[others] if name != own)


def _similar_sets(sets: list[frozenset[str]]) -> Iterator[tuple[frozenset[str], frozenset[str], float]]:
    """Prefix filtering: two sets that overlap enough must share one of their rarest terms."""
    frequency = Counter(term for terms in sets for term in terms)
    rank = {term: place for place, term in enumerate(sorted(frequency, key=lambda t: (frequency[t], t)))}
    holders: dict[str, list[int]] = defaultdict(list)
    for index, terms in enumerate(sets):
        yield terms, terms, 1.0
        candidates: set[int] = set()
        for term in sorted(terms, key=rank.__getitem__)[: len(terms) - ceil(LEAST_OVERLAP * len(terms)) + 1]:
            candidates.update(holders[term][-_MOST_COMPARISONS:])
            holders[term].append(index)
        # A set of a very different size cannot overlap enough.
        sizes = range(floor(len(terms) * LEAST_OVERLAP), ceil(len(terms) / LEAST_OVERLAP) + 1)
        for other in [sets[candidate] for candidate in sorted(candidates) if len(sets[candidate]) in sizes]:
            shared = len(terms & other)
            if (overlap := shared / (len(terms) + len(other) - shared)) >= LEAST_OVERLAP:
                yield terms, other, overlap


def _told_apart(first: _Skill, second: _Skill) -> bool:
    """One defers to the other, or they are siblings from one template whose own words name their subjects."""
    if first.name in second.exclusions or second.name in first.exclusions:
        return True
    if first.stresses_its_name_over(second) and second.stresses_its_name_over(first):
        return True
    both_differ = not (first.terms <= second.terms or second.terms <= first.terms)
    return both_differ and bool(first.marks - second.terms or second.marks - first.terms)


def meanings_of(terms: Iterable[Term]) -> frozenset[str]:
    fold = synonyms()
    return frozenset(
        fold.get(term.stem, term.stem)
        for term in terms
        if term.kind in _SUBJECT_KINDS or term.stem in fold or term.stem.isdigit()
    )


def _is_a_name(term: Term) -> bool:
    """Scripts with no capitals do not show which words are names, so any may be."""
    if term.kind != "key":
        return term.text.isdigit()
    return is_unspaced(term.text) or not (term.text if term.start else term.text[1:]).islower()


@cache
def _contrasts() -> frozenset[str]:
    return frozenset(map(stem, vocabulary.CONTRASTS.split()))
