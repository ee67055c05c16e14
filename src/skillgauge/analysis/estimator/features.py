"""What the estimate weighs. Each feature is a number for one prompt and one skill among its neighbours."""

from collections import defaultdict
from collections.abc import Iterable
from heapq import nlargest
from math import log1p, sqrt, tanh

from msgspec import Struct

from skillgauge.analysis.description.terms import synonyms
from skillgauge.analysis.estimator.model import TermStatistics
from skillgauge.analysis.estimator.wording import Listed, Prompt, dot

_SHORTLIST = 6
_MOST_HOLDERS = 300  # of one term; a term that common picks out nobody
_SYNONYM_WORTH = 0.6
_CONCISE_TERMS = 18
_DILUTION = 0.65
_DECISIVENESS = 15


class Features(Struct, frozen=True):
    evidence: float  # rare words and synonyms in common, each worth less the more the description lists
    resemblance: float  # of their word fragments
    phrases: float  # pairs of words in common
    name: float  # the share of the skill's name that the prompt uses
    name_denied: float  # the prompt uses the name only to rule it out
    excluded: float  # words found only where the description says what it is not for
    other_names: float  # products and tools that the prompt names and the skill does not
    other_subjects: float  # the share of the prompt that other skills are about
    standing: float  # the closest neighbour's resemblance: a gain if this skill beats it, a loss if not
    rival_phrases: float  # how many more pairs of words a neighbour has in common with the prompt


class Comparison(Struct, frozen=True):
    features: Features
    coverage: float  # the share of the prompt's words that the skill has too
    across_languages: bool  # so having no words in common says little


class Field:
    """Skills that are listed together. An index keeps a prompt from being compared with all of them."""

    def __init__(self, candidates: Iterable[tuple[str, str | None]], statistics: TermStatistics) -> None:
        self.statistics = statistics
        self.skills: dict[str, Listed] = {}
        self._holders: dict[str, list[Listed]] = defaultdict(list)
        for name, description in candidates:
            if name not in self.skills:
                skill = self.skills[name] = Listed(name, description, statistics)
                for term in skill.rarities:
                    self._holders[term].append(skill)

    def contenders(self, prompt: Prompt) -> dict[str, float]:
        """The few skills with most in common with the prompt, each with its resemblance."""
        shared: dict[Listed, float] = defaultdict(float)
        for term, rarity in prompt.rarities.items():
            weight = rarity**2
            for holder in self._holders.get(term, [])[:_MOST_HOLDERS]:
                shared[holder] += weight
        best = nlargest(_SHORTLIST, shared, key=lambda skill: shared[skill] / sqrt(len(skill.rarities) + 10))
        return {skill.name: _resemblance(prompt, skill) for skill in best}

    def compare(self, name: str, prompt: Prompt, contenders: dict[str, float]) -> Comparison:
        skill, rarity, fold = self.skills[name], prompt.rarities, synonyms()
        common = [term for term in rarity if term in skill.rarities]
        others = [term for term in rarity if term not in skill.rarities]
        shared = sum(rarity[term] for term in common)
        implied = _SYNONYM_WORTH * sum(rarity[term] for term in others if fold.get(term) in skill.meanings)
        dilution = max(1, len(skill.rarities) / _CONCISE_TERMS) ** _DILUTION
        resemblance = contenders[name] if name in contenders else _resemblance(prompt, skill)
        phrases = _phrases(prompt, skill)
        rivals = [other for other in contenders if other != name]
        closest = max((contenders[other] for other in rivals), default=0)
        features = Features(
            evidence=log1p((shared + implied) / dilution),
            resemblance=resemblance,
            phrases=phrases,
            name=sum(skill.own_name.get(term, 0) for term in common) / (sum(skill.own_name.values()) or 1),
            name_denied=not prompt.denied.isdisjoint(skill.own_name),
            excluded=log1p(sum(rarity[term] for term in others if term in skill.excluded)),
            other_names=log1p(sum(term in prompt.proper_names and rarity[term] < 1 for term in others)),
            other_subjects=sum(prompt.topicalities[term] for term in others) / (len(rarity) + 1),
            standing=closest * tanh(_DECISIVENESS * (resemblance - closest)),
            rival_phrases=max([0, *(_phrases(prompt, self.skills[other]) - phrases for other in rivals)]),
        )
        return Comparison(features, shared / (sum(rarity.values()) or 1), skill.cannot_match(prompt))


def _phrases(prompt: Prompt, skill: Listed) -> float:
    return log1p(len(prompt.phrases & skill.phrases))


def _resemblance(prompt: Prompt, skill: Listed) -> float:
    return sqrt(dot(prompt.fragments, skill.fragments))
