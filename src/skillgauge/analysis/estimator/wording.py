"""A prompt and a listed skill, each reduced to what the features compare."""

import re
from collections import defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache
from itertools import pairwise
from math import hypot, sqrt

from skillgauge.analysis.description.clauses import MOST_CHARACTERS, claimed_text, clauses_of
from skillgauge.analysis.description.terms import is_unspaced, synonyms, terms_of
from skillgauge.analysis.estimator.model import TermStatistics
from skillgauge.analysis.language import Language, language_of
from skillgauge.system.patterns import lazy_pattern

_DENIAL = lazy_pattern(
    r"\b(?:not|no|without|don['’]t|never|instead of|rather than|isn['’]t|nothing)\b[^.,;!?—]*"
    r"|(?:不要|不用|不需要|无需|不是)[^，。,；]*",
    re.IGNORECASE,
)
_TERMS_OF_A_SECOND_LANGUAGE = 10
_SENTENCE_MARKS = tuple('.:!?"\n')


class Wording:
    def __init__(self, text: str, statistics: TermStatistics) -> None:
        self.text = text
        self.terms = [term for term in terms_of(text) if term.kind != "grammar"]
        self.rarities = {term.stem: statistics.rarity(term.stem) for term in self.terms}

    @cached_property
    def language(self) -> Language:
        return language_of(self.text)

    @cached_property
    def phrases(self) -> set[tuple[str, str]]:
        return set(pairwise(term.stem for term in self.terms))

    @cached_property
    def fragments(self) -> dict[str, float]:
        """A unit vector over pieces of words, which match across compounds, endings and typing slips."""
        vector: dict[str, float] = defaultdict(float)
        for term in {term.stem: term for term in self.terms}.values():  # repeating a word earns nothing
            weight = self.rarities[term.stem] ** 2
            for fragment in _fragments(term.text):
                vector[fragment] += weight
        length = hypot(*map(sqrt, vector.values()))
        return {fragment: sqrt(weight) / length for fragment, weight in vector.items()}


class Prompt(Wording):
    def __init__(self, text: str, statistics: TermStatistics) -> None:
        text = text[:MOST_CHARACTERS]
        super().__init__(text, statistics)
        self.topicalities = {stem: statistics.topicality(stem) for stem in self.rarities}
        affirmed = {term.stem for term in terms_of(_DENIAL.sub(" ", text))}
        self.denied = self.rarities.keys() - affirmed
        self.proper_names = {
            term.stem
            for term in self.terms
            if term.kind == "key" and term.text[0].isupper() and not _opens_sentence(text, term.start)
        }


class Listed(Wording):
    def __init__(self, name: str, description: str | None, statistics: TermStatistics) -> None:
        clauses = clauses_of(description or "")
        self.name = name
        super().__init__(f"{name} {claimed_text(clauses)}", statistics)
        # A plugin's prefix is shared by all its skills.
        self.own_name = Wording(name.rpartition(":")[2], statistics).rarities
        exclusions = " ".join(clause.text for clause in clauses if clause.excludes)
        self.excluded = {term.stem for term in terms_of(exclusions)} - self.rarities.keys()

    @cached_property
    def meanings(self) -> set[str]:
        fold = synonyms()
        return {fold[stem] for stem in self.rarities if stem in fold}

    def cannot_match(self, prompt: Prompt) -> bool:
        """The prompt is in a language that this listing has next to nothing of."""
        if prompt.language == self.language:
            return False
        if prompt.language == "other" or self.language == "other":
            return True
        same_script = sum(is_unspaced(stem) == (prompt.language != "en") for stem in self.rarities)
        return "en" not in (prompt.language, self.language) or same_script < _TERMS_OF_A_SECOND_LANGUAGE


def dot(first: Mapping[str, float], second: Mapping[str, float]) -> float:
    return sum([first[key] * second[key] for key in filter(second.__contains__, first)])


def _opens_sentence(text: str, start: int) -> bool:
    before = text[max(0, start - 3) : start].rstrip(" ")
    return not before or before.endswith(_SENTENCE_MARKS)


@lru_cache(maxsize=20_000)
def _fragments(word: str) -> tuple[str, ...]:
    if is_unspaced(word):
        return (word, *word)
    padded = f" {word[:40].lower()} "
    return tuple(padded[at : at + size] for size in (3, 4, 5) for at in range(len(padded) - size + 1))
