"""Fits the weights, and measures them on repositories that they were not fitted on."""

from collections import Counter
from collections.abc import Callable

import numpy as np
from msgspec.structs import astuple
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score

from estimator_fitting.labelled import Example, Setting
from skillgauge.analysis.estimator.estimate import probability_of, verdict_of
from skillgauge.analysis.estimator.features import Features
from skillgauge.analysis.estimator.model import Accuracy, Figures

Scored = list[tuple[Example, float]]

# The labels assume that the description is listed, so a name-only listing is measured but never fitted.
_SETTING_WEIGHTS: dict[Setting, float] = {"real": 1, "alone": 0.6, "crowded": 0.2, "off-topic": 0.3}
_LOW_COVERAGE = 0.25
_BINS = 10
_SUBSETS: dict[str, Callable[[Example], bool]] = {
    "with neighbours": lambda each: each.setting == "real" and each.has_neighbours,
    "among unrelated skills": lambda each: each.setting == "crowded",
    "Chinese, Japanese or Korean": lambda each: each.setting == "real" and each.is_cjk,
    "few words in common": lambda each: each.setting == "real" and each.comparison.coverage < _LOW_COVERAGE,
}


def fit(examples: list[Example]) -> dict[str, float]:
    """A repository counts as the square root of its size: two of them hold over half of the queries."""
    used = [each for each in examples if each.setting in _SETTING_WEIGHTS]
    sizes = Counter(each.repo for each in used)
    weights = np.array([_SETTING_WEIGHTS[each.setting] / sizes[each.repo] ** 0.5 for each in used])
    regression = LogisticRegression(solver="newton-cholesky").fit(
        [astuple(each.comparison.features) for each in used],
        [each.should_trigger for each in used],
        sample_weight=weights / weights.mean(),
    )
    fitted = {"bias": regression.intercept_[0]} | dict(
        zip(Features.__struct_fields__, regression.coef_[0], strict=True)
    )
    return {name: round(float(value), 3) for name, value in fitted.items()}


def cross_validate(examples: list[Example]) -> Scored:
    """Each repository is scored by weights fitted on all the others."""
    scored: Scored = []
    for repo in sorted({each.repo for each in examples}):
        weights = fit([each for each in examples if each.repo != repo])
        scored += score([each for each in examples if each.repo == repo], weights)
    return scored


def score(examples: list[Example], weights: dict[str, float]) -> Scored:
    return [(each, probability_of(each.comparison, weights)) for each in examples]


def accuracy_of(scored: Scored) -> Accuracy:
    def setting(name: Setting) -> Figures:
        return _figures([pair for pair in scored if pair[0].setting == name])

    subsets = {name: [pair for pair in scored if holds(pair[0])] for name, holds in _SUBSETS.items()}
    return Accuracy(
        len({each.repo for each, _ in scored}),
        setting("real"),
        setting("alone"),
        setting("name-only"),
        {
            name: _figures(subset)
            for name, subset in subsets.items()
            if len({each.should_trigger for each, _ in subset}) == 2
        },
    )


def _figures(scored: Scored) -> Figures:
    labels = np.array([each.should_trigger for each, _ in scored])
    chances = np.array([chance for _, chance in scored])
    right = (chances >= 0.5) == labels
    sure = np.array([verdict_of(chance) != "unsure" for chance in chances])
    gaps = np.bincount((chances * _BINS).astype(int), weights=chances - labels)
    shares = (
        right.mean(),
        roc_auc_score(labels, chances),
        np.abs(gaps).sum() / len(scored),
        sure.mean(),
        right[sure].sum() / max(1, sure.sum()),
    )
    return Figures(len(scored), *(round(float(share), 3) for share in shares))
