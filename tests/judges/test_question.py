import json
from typing import Annotated, Literal

import jsonschema
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import Meta, Struct

from skillgauge.judges.material import Citation, Material
from skillgauge.judges.question import Question


class Rating(Struct):
    """For programmers."""

    title: str
    stars: Annotated[int, Meta(ge=1, le=5, description="How good")]
    tone: Literal["dry", "warm"] = "dry"
    evidence: list[Citation] = []


QUESTION = Question("rating", "Rate it.", Material(), Rating, choices={"title": ["a", "b"]})
ANSWER = '{"title": "a", "stars": 3}'


def test_the_schema_is_in_the_strict_subset():
    schema = QUESTION.schema
    jsonschema.validate({"title": "a", "stars": 3, "tone": "dry", "evidence": []}, schema)
    assert schema["required"] == ["title", "stars", "tone", "evidence"]
    assert schema["properties"]["title"] == {"type": "string", "enum": ["a", "b"]}
    assert schema["properties"]["stars"]["description"] == "How good (minimum 1, maximum 5)"
    assert schema["properties"]["evidence"]["items"]["additionalProperties"] is False
    assert not any(word in json.dumps(schema) for word in ("$ref", '"default"', "programmers"))


@pytest.mark.parametrize(
    "reply",
    [
        f"Here it is:\n```json\n{ANSWER}\n```\nAnything {{else}}?",
        f'<think>Perhaps {{"title": </think>{ANSWER}',
        f'A draft: {{"title": "b", "stars": 1}}. Final: {ANSWER}',
        f'The skill holds {{"key": ...}}, so:\n```\n{ANSWER}\n```',
        '{"title": "a", "stars": "3", "comment": "two\nlines \\ud800"}',
    ],
)
def test_an_answer_is_found_as_models_and_people_write_it(reply):
    checked = QUESTION.read(reply)
    assert (checked.answer, checked.problem) == (Rating("a", 3), None)


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (" \n", "empty"),
        ("Three stars.", "no JSON object"),
        ("{“title”: “a”}", "straight double quotes"),
        (f'{{"outer": [{ANSWER},\n', "broken at line 2"),
        (f'{ANSWER} No, wait: {{"title": "b", "sta', "broken"),
        ('{"title": "a", "stars": 9}', "<= 5"),
        ('{"stars": 3}', "title"),
        ('{"a":' * 100_000, "nested"),
    ],
    ids=range(8),
)
def test_an_invalid_answer_gets_its_cause(reply, cause):
    checked = QUESTION.read(reply)
    assert checked.answer is None and cause in checked.problem


@given(st.text('{}[]":,\\ title stars 1a\n`') | st.text())
def test_any_reply_is_an_answer_or_a_problem(reply):
    checked = QUESTION.read(reply)
    assert (checked.answer is None) != (checked.problem is None)
