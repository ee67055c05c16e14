"""The fitted data: weights, term statistics and measured accuracy. tools/fit_estimator.py writes it."""

from functools import cache
from math import log
from pathlib import Path

import msgspec
from msgspec import Struct

MODEL_FILE = Path(__file__).with_name("model.json")
# Raise it whenever terms or features change their meaning, and refit.
FORMAT_VERSION = 1


class Figures(Struct, frozen=True):
    """How well the estimate agreed with authors' labels, on repositories that it was not fitted on."""

    queries: int
    accuracy: float
    auc: float
    calibration_error: float  # the mean gap between the probability and the share that should fire
    sure_share: float  # of queries whose verdict is not "unsure"
    sure_accuracy: float


class Accuracy(Struct, frozen=True):
    repositories: int
    overall: Figures  # each skill beside the neighbours that it really has, if any
    alone: Figures  # each skill with its neighbours taken away
    name_only: Figures  # each skill alone, and listed without its description
    subsets: dict[str, Figures]


class Model(Struct, frozen=True):
    version: int
    weights: dict[str, float]  # by feature, and "bias"
    accuracy: Accuracy
    skills: int  # how many unlabelled skills the term statistics come from
    terms: dict[str, str]  # from "descriptions/bodies", the counts of each that hold a term, to such terms


class TermStatistics:
    def __init__(self, skills: int, terms: dict[str, str]) -> None:
        self._facts: dict[str, tuple[float, float]] = {}
        for counts, words in terms.items():
            descriptions, bodies = map(int, counts.split("/"))
            rarity = 1 - log(descriptions + 1) / log(skills + 2)
            self._facts.update(
                dict.fromkeys(words.split(), (rarity, min(1, 3 * descriptions / (bodies + 10))))
            )

    def rarity(self, term: str) -> float:
        """From near 0, for a term in every description, to 1."""
        return self._facts.get(term, (1, 0))[0]

    def topicality(self, term: str) -> float:
        """From 0 to 1: how far skills that use the term at all are about it."""
        return self._facts.get(term, (1, 0))[1]


@cache
def load_model() -> Model:
    return msgspec.json.decode(MODEL_FILE.read_bytes(), type=Model)


def measured_accuracy() -> Accuracy:
    return load_model().accuracy
