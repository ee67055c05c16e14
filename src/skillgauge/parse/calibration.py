"""Reading `problems.json` and `answer-key.json`."""

from collections import Counter
from pathlib import Path
from typing import Annotated, Generic, Literal, TypeVar

import msgspec
from msgspec import Meta, Struct

from skillgauge.model.calibration import Expectation, Fixture
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.phrases import join
from skillgauge.parse.text import read_text
from skillgauge.system.paths import show

Row = TypeVar("Row", Fixture, Expectation)


class _File(Struct, Generic[Row]):
    fixtures: Annotated[list[Row], Meta(min_length=1)]
    version: Literal[1] = 1


def read_problems(path: Path) -> list[Fixture]:
    return _read(path, _File[Fixture])


def read_answer_key(path: Path, fixtures: list[Fixture]) -> dict[str, Expectation]:
    key = {row.id: row for row in _read(path, _File[Expectation])}
    if unpaired := sorted(key.keys() ^ {fixture.id for fixture in fixtures}):
        raise SkillgaugeError(f"{show(path)} and the problems differ in their ids: {join(unpaired)}")
    for row in key.values():
        if row.expected_score_band[0] > row.expected_score_band[1]:
            raise SkillgaugeError(f"{show(path)}: the band of {row.id} must be [lowest, highest]")
    return key


def _read(path: Path, kind: type[_File[Row]]) -> list[Row]:
    try:
        rows = msgspec.json.decode(read_text(path), type=kind).fixtures
    except (ValueError, RecursionError) as error:
        raise SkillgaugeError(f"{show(path)}: {error}") from None
    if repeated := [name for name, times in Counter(row.id for row in rows).items() if times > 1]:
        raise SkillgaugeError(f"{show(path)}: more than one fixture has the id {join(repeated)}")
    return rows
