"""A prompt and a listed skill, each reduced to what the features compare."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from math import hypot, sqrt

from skillgauge.analysis.description.clauses import MOST_CHARACTERS, claimed_text, clauses_of
from skillgauge.analysis.description.terms import Term, is_unspaced, terms_of
from skillgauge.analysis.estimator.model import TermStatistics

_DENIAL = re.compile(
    r"\b(?:not|no|without|don['’]t|never|instead of|rather than|isn['’]t|nothing)\b[^.,;!?—]*"
    r"|(?:不要|不用|不需要|无需|不是)[^，。,；]*",
    re.IGNORECASE,
)
_SENTENCE_MARKS = tuple('.:!?"\n')


class Wording:
    def __init__(self, terms: Iterable[Term], statistics: TermStatistics) -> None:
        self.terms = [term for term in terms if term.kind != "grammar"]
        self.rarities = {term.stem: statistics.rarity(term.stem) for term in self.terms}

    @cached_property
    def phrases(self) -> set[tuple[str, str]]:
        return set(pairwise(term.stem for term in self.terms))

    @cached_property
    def fragments(self) -> dict[str, float]:
        """A unit vector over pieces of words, which match across compounds, endings and typing slips."""
        vector: dict[str, float] = defaultdict(float)
        for term in self.terms:
            weight = self.rarities[term.stem] ** 2
            for fragment in _fragments(term.text):
                vector[fragment] += weight
        length = hypot(*map(sqrt, vector.values()))
        return {fragment: sqrt(weight) / length for fragment, weight in vector.items()}


class Prompt(Wording):
    def __init__(self, text: str, statistics: TermStatistics) -> None:
        self.text = text = text[:MOST_CHARACTERS]
        super().__init__(terms_of(text), statistics)
        self.topicalities = {stem: statistics.topicality(stem) for stem in self.rarities}
        affirmed = {term.stem for term in terms_of(_DENIAL.sub(" ", text))}
        self.denied = self.rarities.keys() - affirmed
        self.proper_names = {
            term.stem
            for term in self.terms
            if term.kind == "key" and term.text[0].isupper() and not _opens_sentence(text, term.start)
        }
        self.unspaced_share = sum(map(is_unspaced, self.rarities)) / max(1, len(self.rarities))


class Listed(Wording):
    def __init__(self, name: str, description: str | None, statistics: TermStatistics) -> None:
        clauses = clauses_of(description or "")
        self.name = name
        self.text = claimed_text(clauses)
        super().__init__(terms_of(name) + terms_of(self.text), statistics)
        # A plugin's prefix is shared by all its skills.
        self.own_name = Wording(terms_of(name.rpartition(":")[2]), statistics)
        exclusions = " ".join(clause.text for clause in clauses if clause.excludes)
        self.excluded = {term.stem for term in terms_of(exclusions)} - self.rarities.keys()


def dot(first: Mapping[str, float], second: Mapping[str, float]) -> float:
    return sum(weight * second[key] for key, weight in first.items() if key in second)


def _opens_sentence(text: str, start: int) -> bool:
    before = text[max(0, start - 3) : start].rstrip(" ")
    return not before or before.endswith(_SENTENCE_MARKS)


@lru_cache(maxsize=20_000)
def _fragments(word: str) -> tuple[str, ...]:
    if is_unspaced(word):
        return (word, *word)
    padded = f" {word[:40].lower()} "
    return tuple(padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1))
