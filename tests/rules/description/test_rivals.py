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


NOTES = "Drafts release notes and a changelog from merged pull requests."
SHIP = "Tags a version, writes the changelog and release notes, and uploads the wheel."
PROMPT = "Write the changelog and release notes for version 2"


def shared(*members):
    found = rule_named("shared-prompt").check_collection(Collection(list(members), [], []))
    return {member.name: hit for member, hit in found}


def test_a_prompt_that_a_neighbour_claims_is_named():
    found = shared(member("notes", NOTES, prompts=(PROMPT,)), member("ship", SHIP), member("one", REVIEW))
    assert list(found) == ["notes"]
    assert found["notes"].severity is None
    assert found["notes"].message.startswith("`ship`")
    assert PROMPT in found["notes"].message


def test_one_estimated_overlap_among_many_prompts_is_only_noted():
    prompts = (PROMPT, "Summarise the merged pull requests", "Draft something from the pull requests")
    assert shared(member("notes", NOTES, prompts=prompts), member("ship", SHIP))["notes"].severity == "info"


def test_a_prompt_in_both_skills_cases_needs_no_estimate():
    found = shared(
        member("notes", NOTES, prompts=("Get it out",)), member("one", REVIEW, prompts=("get it out!",))
    )
    assert [(name, "both list" in hit.message) for name, hit in found.items()] == [
        ("notes", True),
        ("one", True),
    ]


@pytest.mark.parametrize(
    "other",
    [
        member("notes", SHIP, prompts=(PROMPT,)),
        member("ship", SHIP, explicit_only=True),
        member("ship", SHIP + " For a draft alone, see notes."),
    ],
    ids=["a copy", "explicit only", "defers"],
)
def test_a_neighbour_that_does_not_compete_shares_no_prompt(other):
    assert not shared(member("notes", NOTES, prompts=(PROMPT,)), other)
