import re
from pathlib import Path

import pytest
from msgspec.structs import replace

from skillgauge.model.audit import AuditResult
from skillgauge.reports.html import audit_html, behaviour_html, comply_html, page, trigger_html
from tests.reports.html import samples
from tests.reports.html.hostile import BIDI, MARKUP, PAYLOAD, poisoned
from tests.support.trees import skill_md, write_tree

SURVEY = """() => {
  return {
    foreign: document.querySelectorAll("img, [onerror], [src], [style], a:not([href^='#'])").length,
    code: document.querySelectorAll("script:not(.pack), style").length,
    comments: document.evaluate("count(//comment())", document).numberValue,
    lastWords: document.querySelector("body > footer").textContent.includes("Made by skillgauge"),
  };
}"""
UNTOUCHED = {"foreign": 0, "code": 2, "comments": 0, "lastWords": True}
OPEN_ALL = """() => {
  document.querySelectorAll("tbody:not(.open) .opener").forEach((opener) => opener.click());
  document.querySelectorAll("details").forEach((details) => (details.open = true));
}"""
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
WORST_FIRST = ["env-doctor", "pdf-helper", "triage"]


def names(tab):
    return tab.locator("[aria-label=Skills] > tbody:visible .opener").all_inner_texts()


def column(tab, number):
    return tab.locator(
        f"table:has(.opener) > tbody > tr:first-child > :nth-child({number})"
    ).all_inner_texts()


def focused(tab):
    return tab.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent")


def assert_inert(tab):
    assert tab.evaluate(SURVEY) == UNTOUCHED
    assert not set(BIDI) & set(tab.content())
    assert MARKUP + "\ufffd" * len(BIDI) in tab.inner_text("body")


def multiplied(result, number):
    skill = next(skill for skill in result.skills if skill.name == "triage")
    copies = [
        replace(skill, name=f"skill-{n}", path=f"skills/{n}/SKILL.md", profile=f"profile-{n}.")
        for n in range(number)
    ]
    return replace(result, skills=(*result.skills, *copies))


@pytest.mark.parametrize("sample", samples.RENDERERS, ids=lambda sample: sample.__name__)
def test_every_field_stays_text_and_fits_a_phone(sample, show):
    result, render = sample(), samples.RENDERERS[sample]
    for fill in (False, True):
        tab = show(render(poisoned(result, fill=fill)))
        tab.evaluate(OPEN_ALL)
        assert_inert(tab)
    tab.set_viewport_size({"width": 360, "height": 700})
    assert tab.evaluate(OVERFLOW) == 0


def test_packed_details_stay_text(show):
    result = poisoned(samples.audit(), fill=True)
    tab = show(
        audit_html(replace(result, skills=result.skills * (page.MOST_UNPACKED // len(result.skills) + 1)))
    )
    tab.locator(".opener").first.click()
    assert MARKUP in tab.locator(".details:has(.sheet)").inner_text()
    assert_inert(tab)


def test_a_hostile_skill_on_disk_stays_text_and_its_secret_is_redacted(show):
    token = "ghp_" + "a1B2c3D4e5F6g7H8i9J0" + "k1L2m3N4o5P6q7R8"
    quoted = "'" + PAYLOAD.replace("'", "''")
    body = f"Run `python scripts/gone.py` {PAYLOAD}\n\nSee [this](javascript:alert(1)), with {token}\n"
    write_tree("demo", {"SKILL.md": skill_md(f"{quoted}'", f"{quoted} {token}'", body)})
    html = audit_html(samples.result_of(AuditResult, "audit", "demo"))
    assert "leaked-secret" in html
    assert token[8:] not in html
    assert_inert(show(html))


def test_the_policy_would_stop_markup_that_got_through(show):
    html = trigger_html(samples.estimate())
    intruders = "<script>window.ran = 1</script><img src=data:, onerror='window.ran = 1'><footer"
    tab = show(html.replace("<footer", intruders))
    assert tab.evaluate("window.ran") is None
    assert sum("Content Security Policy" in complaint for complaint in show.complaints) == 3
    show.complaints.clear()


def test_sorting(show):
    tab = show(audit_html(samples.audit()))
    assert names(tab)[:3] == WORST_FIRST
    by_name = sorted(names(tab))
    heading = tab.get_by_role("columnheader", name="Skill", exact=True)
    for order, expected in (("ascending", by_name), ("descending", by_name[::-1])):
        heading.get_by_role("button").click()
        assert (heading.get_attribute("aria-sort"), names(tab)) == (order, expected)
    tab.get_by_role("button", name="Errors").click()
    assert (heading.get_attribute("aria-sort"), names(tab)[0]) == (None, "triage")
    tab.get_by_role("button", name="Score").click()
    # 21 of 21 is better than 23 of 25.
    assert (names(tab)[0], names(tab)[-1]) == ("pdf-helper", "deploy-preview")


def test_a_missing_value_is_not_sorted_as_zero(show):
    tab = show(behaviour_html(samples.behaviour()))
    for expected in (["+0", "+25", "+50", "+50", "+50", "-"], ["+50", "+50", "+50", "+25", "+0", "-"]):
        tab.get_by_role("button", name="Gain").click()
        assert column(tab, 6) == expected


def test_filtering(show):
    tab = show(audit_html(samples.audit()))
    search = tab.get_by_label("Filter the skills")
    search.fill("REVIEW pr-")
    assert names(tab) == ["pr-review"]
    search.fill("missing-script")
    assert (names(tab), tab.locator("output").first.inner_text()) == (["triage"], "1 of 7")
    tab.get_by_label("Kind").select_option("security")
    assert tab.get_by_text("No skills match").is_visible()
    search.fill("")
    assert names(tab) == ["env-doctor"]
    tab.get_by_role("link", name="similar-description").click()
    assert names(tab) == ["diff-review", "pr-review"]


def test_the_keyboard_reaches_everything(show):
    tab = show(audit_html(samples.audit()))
    press = tab.keyboard.press
    press("Tab")
    assert focused(tab) == "Skip to the results"
    press("Enter")
    press("Tab")
    assert focused(tab) == "Filter the skills"
    for _ in range(3):
        press("Tab")
    press("Enter")
    assert (focused(tab), names(tab)[0]) == ("Skill", "changelog-writer")
    for _ in range(7):
        press("Tab")
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        press(key)
    assert focused(tab) == "env-doctor"
    assert tab.evaluate("getComputedStyle(document.activeElement).outlineStyle") == "solid"
    excerpt = tab.locator("mark", has_text="curl")
    for key, is_open in (("Enter", True), ("Space", False)):
        press(key)
        assert excerpt.is_visible() == is_open
        assert tab.locator(":focus").get_attribute("aria-expanded") == str(is_open).lower()
    press("/")
    tab.keyboard.type("skills/tri")
    assert names(tab) == ["triage"]


def test_many_skills_come_a_batch_at_a_time_with_their_own_details(show):
    tab = show(audit_html(multiplied(samples.audit(), page.MOST_UNPACKED)))
    assert (len(names(tab)), tab.locator(".details").count()) == (page.ROWS_AT_A_TIME, 0)
    tab.get_by_role("button", name="Show 50 more of 157").click()
    assert (len(names(tab)), focused(tab)) == (100, names(tab)[50])
    tab.get_by_role("button", name="Skill", exact=True).click()
    tab.get_by_label("Filter the skills").fill("skill-17")
    assert names(tab)[:3] == ["skill-17", "skill-170", "skill-171"]
    tab.get_by_role("button", name="skill-171").click()
    assert "profile-171." in tab.locator(".details:has(.sheet)").inner_text()
    tab.get_by_role("link", name="pr-review").click()
    assert (focused(tab), names(tab)) == ("pr-review", ["pr-review"])
    tab.locator(".details:visible", has_text="so both claim the same prompts").wait_for()


def test_without_a_script_everything_is_shown(browser):
    file = Path("report.html").absolute()
    file.write_text(audit_html(samples.audit()), encoding="utf-8")
    tab = browser.new_page(java_script_enabled=False)
    tab.goto(file.as_uri())
    assert tab.locator(".details:visible").count() == 7
    assert tab.locator(":is(input, select, button):enabled:visible").count() == 0
    tab.close()


def test_the_theme_follows_the_system_until_it_is_chosen(show):
    tab = show(trigger_html(samples.estimate()))

    def is_dark():
        return (
            int(re.findall(r"\d+", tab.evaluate("getComputedStyle(document.body).backgroundColor"))[0]) < 99
        )

    assert not is_dark()
    tab.emulate_media(color_scheme="dark")
    assert is_dark()
    tab.get_by_role("button", name="Theme: auto").click()
    assert not is_dark()


def test_each_basis_differs_in_more_than_colour(show):
    looks = show(trigger_html(samples.estimate())).eval_on_selector_all(
        "footer .basis", "(all) => all.map((each) => getComputedStyle(each, '::before').content)"
    )
    assert len(set(looks)) == 4


def test_errors_are_apart_from_the_scored_queries(show):
    tab = show(trigger_html(samples.trigger()))
    scored, errors = (tab.get_by_role("region", name=re.compile(name)) for name in ("^Queries", "^Errors"))
    assert "Compress it" not in scored.inner_text()
    assert "Compress it\t3 failed\ttimed out after 60 s" in errors.inner_text()


def test_the_gain_is_drawn_where_it_lies(show):
    report = samples.behaviour()
    chart = show(behaviour_html(report)).get_by_role("img", name="points of pass rate")
    axis, dot, span = (
        each.bounding_box() for each in (chart, chart.locator(".dot"), chart.locator(".span").first)
    )
    places = (dot["x"] + dot["width"] / 2, span["x"], span["x"] + span["width"])
    drawn = [2 * (x - axis["x"]) / axis["width"] - 1 for x in places]
    assert drawn == pytest.approx([report.summary.gain, *report.summary.gain_interval], abs=0.01)


@pytest.mark.parametrize("sample", [samples.comply, samples.comply_all])
def test_only_comparable_scores_are_drawn(sample, show):
    history = show(comply_html(sample())).get_by_role("region", name="Over time")
    scores = re.findall(r"(\d+)% on \d{4}-", history.get_by_role("img").get_attribute("aria-label"))
    assert (scores, history.locator("circle").count()) == (["33", "67", "100", "67"], 4)
    assert "2 others are left out" in history.inner_text()
