"""The rules that compare skills."""

from pathlib import Path

import pytest

from skillgauge.rules.collection import Collection, Member
from skillgauge.skills.file import Location
from skillgauge.skills.profile import declare_profile
from skillgauge.skills.source import Source
from tests.support.rules import rule_named

REVIEW = "Reviews pull requests for bugs and style problems. Use when asked to review a diff or a branch."
REWORDED = "Checks pull requests for errors and style issues. Use when asked to review a branch or a diff."


def member(name, description, *, profile="portable", explicit_only=False, prompts=()):
    shown = f"{name}/SKILL.md"
    return Member(
        source=Source(path=Path(shown).absolute(), shown=shown, boundary=Path.cwd()),
        name=name,
        profile=declare_profile(profile),
        description=description,
        explicit_only=explicit_only,
        name_at=Location(shown),
        description_at=Location(shown),
        prompts=prompts,
    )


def findings(rule_id, *members):
    found = rule_named(rule_id).check_collection(Collection(list(members), [], []))
    return [(member.name, hit.message) for member, hit in found]


def test_each_of_a_similar_pair_names_its_closest_neighbour():
    found = dict(
        findings(
            "similar-description",
            member("one", REVIEW),
            member("two", REVIEW),
            member("three", REWORDED + " Posts comments."),
            member("four", "Converts CSV exports to Parquet files."),
        )
    )
    assert list(found) == ["one", "two", "three"]
    assert "is the same as that of `two`" in found["one"]
    assert "nearly the same" in found["three"]


@pytest.mark.parametrize(
    "other",
    [
        member("ONE", REVIEW),
        member("two", REVIEW, explicit_only=True),
        member("two", REVIEW, profile="codex"),
        member("two", REVIEW + " Not for small changes: use one."),
    ],
    ids=["a copy", "explicit only", "another host", "defers"],
)
def test_skills_that_never_compete_are_not_similar(other):
    assert not findings("similar-description", member("one", REVIEW, profile="claude-code"), other)


@pytest.mark.parametrize(
    ("template", "subjects"),
    [
        ("Writes unit tests with {}, including fixtures, mocks and assertions.", ("NUnit", "xUnit")),
        ("Runs read-only SQL against the {} database and formats the rows.", ("staging", "production")),
        ("{} 상품 가격과 재고 리뷰 배송 일정을 조회하고 비교한다", ("쿠팡", "다이소")),
    ],
)
def test_siblings_of_one_template_are_told_apart_by_their_subjects(template, subjects):
    first, second = (template.format(subject) for subject in subjects)
    assert not findings("similar-description", member("one", first), member("two", second))
    assert findings("similar-description", member("one", first), member("two", first))


def test_a_lower_case_subject_tells_siblings_apart_when_it_is_in_their_names():
    template = "Extracts totals, dates and vendors from scanned {} and exports a ledger."
    invoices, receipts = template.format("invoices"), template.format("receipts")
    assert not findings("similar-description", member("invoice", invoices), member("receipt", receipts))
    assert findings("similar-description", member("one", invoices), member("two", receipts))
