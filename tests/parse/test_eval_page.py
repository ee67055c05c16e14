from hypothesis import given
from hypothesis import strategies as st

from skillgauge.parse.eval_page import CASES_HEADING, END, HISTORY_HEADING, STARTERS, EvalPage
from skillgauge.parse.text import Text
from tests.support.registry import CASES

SECTIONS = {
    "checks": "## Automated Checks\n\nchecks",
    "assessment": "## Manual Assessment\n\n3/4",
    "results": "### Results\n\nresults",
    "fixes": "## Priority Fixes\n\n### P0 — Fix\n\nNone.",
    "verdict": "## Final Verdict\n\napproved",
}
PIECES = [
    *(
        "",
        "Prose.",
        "# Mine",
        "# x Evaluation",
        "## Mine",
        "### Mine",
        "### P1 mine",
        "**Date:** then",
        "| a | b |",
    ),
    *("```\n## Final Verdict\n```", END, CASES_HEADING, HISTORY_HEADING, CASES, "\n".join(STARTERS["zh"])),
    *SECTIONS.values(),
]


def reviewed(text):
    page = EvalPage(Text(text))
    page.set_top("# notes Evaluation", "**Date:** now")
    page.set_cases({}, None if any(line.case for line in page.lines) else "en")
    for part, section in SECTIONS.items():
        page.set_section(part, section)
    page.add_history("2026-01-02", 90, "approved")
    return page.encode().decode()


@given(st.lists(st.sampled_from(PIECES), max_size=8), st.sampled_from(["\n\n", "\r\n\r\n"]))
def test_a_review_keeps_what_the_author_wrote_and_a_second_changes_nothing(pieces, gap):
    text = gap.join(pieces)

    once = reviewed(text)

    assert EvalPage(Text(once)).authored_text() == EvalPage(Text(text)).authored_text()
    assert reviewed(once) == once
    assert EvalPage(Text(once)).parts().keys() >= SECTIONS.keys()


def test_cases_under_one_of_our_headings_are_still_the_authors():
    table = CASES.partition("\n")[2]

    assert table in reviewed(f"## Manual Assessment\n{table}")
