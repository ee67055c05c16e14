"""The labelled file, and the examples that are made from it."""

import lzma
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from skillgauge.analysis.description.terms import is_unspaced
from skillgauge.analysis.estimator.features import Comparison, Field
from skillgauge.analysis.estimator.model import TermStatistics
from skillgauge.analysis.estimator.wording import Prompt

# "real": beside its own neighbours. "crowded": beside unrelated skills.
# "off-topic": alone, with prompts from other repositories.
Setting = Literal["real", "alone", "crowded", "name-only", "off-topic"]

_CROWD_SIZES = (3, 15, 60, 200)
_QUERIES_TO_AN_OFF_TOPIC_ONE = 4


class Query(Struct, frozen=True):
    query: str
    should_trigger: bool


class Neighbour(Struct, frozen=True):
    name: str
    description: str | None = None


class Row(Struct, frozen=True):
    repo: str
    commit: str
    licence: str
    path: str
    name: str
    description: str
    queries: list[Query]
    when_to_use: str | None = None
    neighbours: list[Neighbour] = []


class Example(Struct, frozen=True):
    repo: str
    setting: Setting
    comparison: Comparison
    should_trigger: bool
    has_neighbours: bool
    is_cjk: bool


def read_rows(path: Path) -> list[Row]:
    data = lzma.decompress(path.read_bytes()) if path.suffix == ".xz" else path.read_bytes()
    return msgspec.json.Decoder(Row).decode_lines(data)


def examples_of(
    rows: list[Row], strangers: list[tuple[str, str]], stats: TermStatistics
) -> Iterator[Example]:
    """Every query in every setting, so that one set of weights is calibrated for all of them."""
    chance = random.Random(0)
    for row in rows:
        skill = (row.name, " - ".join(filter(None, (row.description, row.when_to_use))))
        crowd = chance.sample(strangers, min(len(strangers), chance.choice(_CROWD_SIZES)))
        alone = Field([skill], stats)
        elsewhere = [query.query for other in rows if other.repo != row.repo for query in other.queries]
        off_topic = chance.sample(
            elsewhere, min(len(elsewhere), len(row.queries) // _QUERIES_TO_AN_OFF_TOPIC_ONE)
        )
        trials: dict[Setting, tuple[Field, list[Query]]] = {
            "real": (Field([skill, *((n.name, n.description) for n in row.neighbours)], stats), row.queries),
            "alone": (alone, row.queries),
            "crowded": (Field([skill, *crowd], stats), row.queries),
            "name-only": (Field([(row.name, None)], stats), row.queries),
            "off-topic": (alone, [Query(text, False) for text in off_topic]),
        }
        for setting, (field, queries) in trials.items():
            for query in queries:
                prompt = Prompt(query.query, stats)
                comparison = field.compare(row.name, prompt, field.contenders(prompt))
                is_cjk = any(map(is_unspaced, prompt.rarities))
                yield Example(
                    row.repo, setting, comparison, query.should_trigger, len(field.skills) > 1, is_cjk
                )
