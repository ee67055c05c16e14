"""What the estimate weighs. Each feature is a number for one prompt and one skill among its neighbours."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from heapq import nlargest
from math import log1p, sqrt

from msgspec import Struct

from skillgauge.analysis.estimator.model import TermStatistics
from skillgauge.analysis.estimator.wording import Listed, Prompt, dot

_SHORTLIST = 6


class Features(Struct, frozen=True):
    resemblance: float  # of their word fragments
    evidence: float  # rare words in common, worth less in a long description or if neighbours have them too
    coverage: float  # the share of the prompt that the skill accounts for
    phrases: float  # pairs of words in common
    name: float  # the share of the skill's name that the prompt uses
    excluded: float  # the share of the prompt found only where the description says what it is not for
    denied: float  # words in common that the prompt itself rules out
    other_names: float  # products and tools that the prompt names and the skill does not
    other_subjects: float  # words of the prompt that other skills are about
    length: float  # of the prompt: in a long one, much is background
    unspaced: float  # the share of it in Chinese, Japanese or Korean, whose terms match more freely
    behind: float  # how far the closest neighbour's resemblance exceeds this skill's
    ahead: float  # how far it falls short, counted only as far as that neighbour is a contender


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
        shared: Counter[Listed] = Counter()
        for term, rarity in prompt.rarities.items():
            shared.update(dict.fromkeys(self._holders.get(term, ()), rarity**2))
        best = nlargest(_SHORTLIST, shared, key=lambda skill: shared[skill] / sqrt(len(skill.rarities) + 10))
        return {skill.name: _resemblance(prompt, skill) for skill in best}

    def features(self, name: str, prompt: Prompt, contenders: dict[str, float]) -> Features:
        skill = self.skills[name]
        rarity = prompt.rarities
        common = [term for term in rarity if term in skill.rarities]
        others = [term for term in rarity if term not in skill.rarities]
        whole = sum(rarity.values()) + 0.5
        resemblance = _resemblance(prompt, skill)
        rival = max((value for other, value in contenders.items() if other != name), default=0)
        own_name = skill.own_name.rarities
        return Features(
            resemblance=resemblance,
            evidence=log1p(8 * sum(rarity[term] / sqrt(len(self._holders[term])) for term in common)),
            coverage=sum(rarity[term] for term in common) / whole,
            phrases=log1p(len(prompt.phrases & skill.phrases)),
            name=sum(own_name.get(term, 0) for term in common) / (sum(own_name.values()) + 0.01),
            excluded=sum(rarity[term] for term in others if term in skill.excluded) / whole,
            denied=log1p(8 * sum(rarity[term] for term in common if term in prompt.denied)),
            other_names=log1p(sum(term in prompt.proper_names and rarity[term] < 0.9 for term in others)),
            other_subjects=log1p(sum(prompt.topicalities[term] for term in others)),
            length=log1p(len(rarity)),
            unspaced=prompt.unspaced_share,
            behind=max(0, rival - resemblance),
            ahead=min(rival, max(0, resemblance - rival)),
        )


def _resemblance(prompt: Prompt, skill: Listed) -> float:
    return sqrt(dot(prompt.fragments, skill.fragments))
