import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.hosts.codex import HOST
from skillgauge.hosts.codex.budget import Line, fit
from skillgauge.hosts.contract import ListingOptions
from tests.support.codex_scene import CONFIG, SHOW_DESCRIPTIONS, SKILLS, build_scene
from tests.support.trees import DESCRIPTION, skill_md

DEMO = {f"{SKILLS}/demo/SKILL.md": skill_md()}


def test_the_default_is_names_only_and_says_how_to_change_it(tmp_path):
    listing = build_scene(tmp_path, DEMO).listing()

    assert not listing.shows_descriptions
    assert listing.skills[-1].line == "- demo: (file: r1/demo/SKILL.md)"
    assert "omit_skill_descriptions = false" in listing.notes[0]


def test_the_config_decides_the_mode_unless_an_option_does(tmp_path):
    scene = build_scene(tmp_path, {**DEMO, CONFIG: SHOW_DESCRIPTIONS})

    assert scene.listing().skills[-1].description == DESCRIPTION
    assert "omit_skill_descriptions" not in "".join(scene.listing().notes)
    assert scene.listing(descriptions=False).skills[-1].description is None


def test_system_skills_take_budget_and_show_no_text(tmp_path):
    scene = build_scene(tmp_path, DEMO)

    with_system, without = scene.listing(descriptions=True), scene.listing(descriptions=True, bundled=False)

    assert {(skill.path, skill.line, skill.description) for skill in with_system.skills[:-1]} == {(None,) * 3}
    assert [skill.cost for skill in with_system.skills[:-1]] == [153, 168, 40, 71]
    assert [skill.name for skill in without.skills] == ["demo"]
    assert with_system.used > without.used


@pytest.mark.parametrize(
    ("config", "options", "budget"),
    [
        ("", {}, 5_440),
        ('model = "gpt-6.2-sol"', {}, 10_000),
        ('model = "gpt-6.2-sol"', {"model": "unheard-of"}, 5_440),
        ("model_context_window = 800000", {}, 16_000),
        ("model_context_window = 800000", {"model": "gpt-5.5"}, 5_440),
        ("skills.max_context_tokens = 300", {}, 300),
        ("skills.max_context_tokens = 300", {"budget": 99_999}, 10_000),
    ],
)
def test_the_budget_follows_options_then_config_then_model(tmp_path, config, options, budget):
    assert build_scene(tmp_path, {CONFIG: config}).listing(**options).budget == budget


def test_a_skill_given_by_path_is_listed_as_if_it_were_in_the_project(tmp_path):
    scene = build_scene(tmp_path, {"far/away/folder/SKILL.md": skill_md()})
    path = tmp_path / "far/away/folder/SKILL.md"
    inventory = HOST.install([HOST.place(path)], scene.environment)

    skill = HOST.listing(inventory, scene.environment, ListingOptions()).skills[-1]

    assert (skill.line, skill.path) == ("- demo: (file: r1/folder/SKILL.md)", path)


LINES = st.lists(st.builds(Line, st.text("ab", min_size=1), st.text("a茶🍵", max_size=30), st.just("r0/x")))


@given(LINES, st.integers(1, 200))
def test_fitting_stays_in_budget_and_leaves_no_room_for_another_character(lines, budget):
    kept = list(zip(lines, fit(lines, budget), strict=True))

    spare = budget - sum(line.cost(count) for line, count in kept if count is not None)
    assert spare >= 0
    if any(count is None for _, count in kept):
        assert all(line.cost(0) > spare if count is None else count == 0 for line, count in kept)
    else:
        cut = [(line, count) for line, count in kept if count < len(line.description)]
        assert all(line.cost(count + 1) - line.cost(count) > spare for line, count in cut)
