"""The estimate itself. It is a guess from wording, and never evidence of what a host does."""

from collections.abc import Iterable, Mapping
from functools import cache
from math import exp
from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict

from skillgauge.analysis.estimator.features import Comparison, Field
from skillgauge.analysis.estimator.model import TermStatistics, load_model
from skillgauge.analysis.estimator.wording import Prompt

Verdict = Literal["likely", "unsure", "unlikely"]

UNLIKELY_BELOW = 0.25
LIKELY_ABOVE = 0.75
_MOST_WORDS = 8
# Of labelled prompts that share no word with the skill, one in ten should fire it: less than the bias gives.
_MOST_IF_UNRELATED = 0.2
# Hosts' models translate and this does not. Too few labelled prompts cross languages to fit the figure.
_TRUST_ACROSS_LANGUAGES = 0.35


class Estimate(Struct, frozen=True):
    probability: float
    verdict: Verdict
    matched: tuple[str, ...]  # words of the prompt that the skill's listing has too, most telling first
    excluded: tuple[str, ...]  # those found only where its description says what it is not for
    rival: str | None  # the neighbour that would win the prompt, if any would


class Estimator:
    def __init__(self, candidates: Iterable[tuple[str, str | None]]) -> None:
        """Each listed skill's name and description, or None for a name alone. Of equal names, the first."""
        self._field = Field(candidates, _statistics())

    def estimate(self, name: str, query: str) -> Estimate:
        """How likely the candidate called `name` is to fire on `query`."""
        skill, prompt = self._field.skills[name], Prompt(query, self._field.statistics)
        chances = self._chances(prompt, name)
        best = max(chances, key=chances.__getitem__)
        return Estimate(
            chances[name],
            verdict_of(chances[name]),
            _words(prompt, skill.rarities),
            _words(prompt, skill.excluded),
            best if best != name and chances[best] >= 0.5 else None,
        )

    def claims(self, query: str) -> dict[str, float]:
        """The probability of each of the few candidates that have most in common with `query`."""
        return self._chances(Prompt(query, self._field.statistics))

    def _chances(self, prompt: Prompt, *also: str) -> dict[str, float]:
        contenders, weights = self._field.contenders(prompt), load_model().weights
        return {
            name: probability_of(self._field.compare(name, prompt, contenders), weights)
            for name in dict.fromkeys((*also, *contenders))
        }


def verdict_of(probability: float) -> Verdict:
    return (
        "likely" if probability > LIKELY_ABOVE else "unlikely" if probability < UNLIKELY_BELOW else "unsure"
    )


def probability_of(comparison: Comparison, weights: Mapping[str, float]) -> float:
    features = asdict(comparison.features)
    score = weights["bias"] + sum(weights[name] * value for name, value in features.items())
    if comparison.across_languages and score < 0:
        score *= _TRUST_ACROSS_LANGUAGES
    is_unrelated = not (comparison.features.evidence or comparison.across_languages)
    return min(1 / (1 + exp(-score)), _MOST_IF_UNRELATED if is_unrelated else 1)


def _words(prompt: Prompt, stems: Iterable[str]) -> tuple[str, ...]:
    """As the prompt writes them. Overlapping pairs of characters are joined up again."""
    wanted = set(stems)
    spans: list[tuple[int, int, float]] = []
    for term in prompt.terms:
        if term.stem in wanted and term.says_something:
            start, _, weight = spans.pop() if spans and term.start < spans[-1][1] else (term.start, 0, 0.0)
            spans.append((start, term.end, weight + prompt.rarities[term.stem]))
    ranked = (prompt.text[start:end] for start, end, _ in sorted(spans, key=lambda span: -span[2]))
    return tuple(dict.fromkeys(ranked))[:_MOST_WORDS]


@cache
def _statistics() -> TermStatistics:
    model = load_model()
    return TermStatistics(model.skills, model.terms)
