import pytest

from skillgauge.analysis.checks.run import run_check
from skillgauge.model.output import Wrote
from skillgauge.parse.checks import parse_check
from tests.support.outputs import output_of, saved

YES, NO, UNSURE = "PASS", "FAIL", "UNKNOWN"
NOTES = "## Added\n\n- A dark theme for every page of the app.\n"

CASES = {
    'not contains "just"': [(YES, "Adjust it."), (NO, "Just do it.")],
    'not contains "leverage"': [(UNSURE, "We are leveraging it.")],
    'not contains "Github"': [(YES, "On GitHub."), (NO, "On GitHub and Github.")],
    'not contains "TODO"': [(YES, "A todo app."), (NO, ["Done.", saved("a.py", "# TODO")])],
    'not contains "eval(" in code': [(YES, "I avoided eval()."), (NO, "```js\neval(x)\n```")],
    'starts with "TL;DR:"': [(YES, ["Looking.", "$ ls", "**TL;DR:** fine"]), (NO, "Hi.\n\nTL;DR: fine")],
    'starts with "Hi"': [(YES, "Hi Ana,"), (NO, "High load.")],
    'ends with "Score: <n>/10"': [(YES, "Fine.\n\nScore: 7/10"), (NO, "Score: 7/10\n\nAnything else?")],
    'matches "^[A-Z]+-\\d+" per item': [
        (YES, "- AB-1 x\n- C-22 y"),
        (NO, "- AB-1 x\n- y"),
        (UNSURE, "None."),
    ],
    "bullets = 0": [
        (YES, "**Bold** - and\n\n---\n\n```diff\n- old\n```\n\n1. One"),
        (NO, "* one"),
        (NO, "• one"),
    ],
    "emoji = 0": [(YES, "A → B ✓ © 2031 ★ 中文"), (NO, "Done ✅"), (NO, "Mind ⚠️"), (NO, "🇫🇷")],
    "emoji = 1": [(YES, "👩🏽‍💻")],
    "emails = 0": [(YES, "@ana, react@18.2.0, git@host.example:a"), (NO, "ana@host.example")],
    "words <= 3": [
        (YES, "- one\n- two — three"),
        (NO, "a b c d"),
        (UNSURE, "# A b\n\nc d"),
        (NO, "这是一个很长的中文句子"),
    ],
    "characters <= 5": [
        (YES, "## 你好世界"),
        (NO, "你好世界你好"),
        (UNSURE, "你好，世界啊。"),
        (NO, "abc def"),
    ],
    "sentences <= 2": [(YES, "Use v1.2, e.g. Today. Ask Dr. Lee."), (NO, "一。二。三。")],
    "words <= 3 per item": [(YES, "A long introduction to it\n\n- a b"), (NO, "- a\n- a b c d")],
    'items <= 1 in section "Risks"': [
        (YES, "## Risks\n- a\n## Plan\n- b\n- c"),
        (NO, "**Risks**\n\n- a\n- b"),
        (UNSURE, "- a"),
    ],
    'heading "## A", "## B" in order': [
        (YES, "# T\n## 1. a\n### x\n## 🚀 B: more"),
        (NO, "## B\n## A"),
        (NO, "## A\n### B"),
        (NO, "## A\n```\n## B\n```\n"),
    ],
    'heading "Summary"': [
        (YES, "**Summary:** ok"),
        (UNSURE, "## Executive summary"),
        (NO, "In summary, ok."),
    ],
    'heading "## A" only': [(YES, "# T\n## A\n### x"), (NO, "## A\n## B")],
    'first heading "## A"': [(YES, "## A\nx"), (NO, "Here it is.\n\n## A"), (UNSURE, "# Title\n\n## A")],
    'last heading "## A"': [(YES, "## B\n## A\n### x"), (NO, "## A\n## B")],
    'table "Name", "Due"': [
        (YES, "| **Name** | Due |\n|-|-|\n|a|b|"),
        (NO, "| Name | Who |\n|-|-|\n|Due|b|"),
    ],
    'block "bash"': [(YES, "```sh\nls\n```"), (NO, "```\nls\n```")],
    'block "*"': [(YES, "```sh\nls\n```"), (NO, "```sh\nls\n```\n\n```\nx\n```")],
    "json object alone": [
        (YES, ' {"a": 1}\n'),
        (NO, 'Here: {"a": 1}'),
        (NO, '{"a": {"b": 1},}'),
        (NO, '{"a": NaN}'),
        (NO, "[1]"),
        (UNSURE, '```json\n{"a": 1}\n```'),
    ],
    'json keys "a", "b" only': [
        (YES, 'See\n[{"a": 1, "b": 2}]'),
        (NO, '{"a": "b"}'),
        (NO, '{"a":1,"b":2,"c":3}'),
    ],
    'json keys "a", "b"': [(YES, '{"x": {"a": 1, "b": 2}}'), (UNSURE, '{"a": {"b": 2}}')],
    "characters <= 9 in commit in title": [
        (YES, "$ git commit -m \"$(cat <<'EOF'\nFix it\n\nA much longer body.\nEOF\n)\""),
        (NO, '$ git commit -am "Fix all of the things"'),
        (UNSURE, "$ git commit -F message.txt"),
        (UNSURE, "Nothing to commit."),
    ],
    'emoji = 0 in document "N.md"': [
        (YES, [saved("N.md", NOTES), "Saved 🎉"]),
        (YES, [saved("N.md", "🎉"), saved("N.md", NOTES)]),
        (NO, ["$ cat > N.md <<'EOF'\nNew 🎉\nEOF", "Saved."]),
        (UNSURE, ["$ render > N.md", "Saved."]),
        (UNSURE, [saved("N.md", "🎉"), "$ sed -i 's/🎉//' N.md"]),
    ],
    'emoji = 0 in output "N.md"': [(UNSURE, [saved("N.md", NOTES), "Saved 🎉"])],
    'starts with "a,b"': [(UNSURE, [saved("x.csv", "a,b"), "Saved."]), (NO, [saved("x.csv", "c"), "Saved."])],
    "numbered = 1": [
        (UNSURE, [saved("q.md", "1. a"), "The quiz is ready for the class."]),
        (NO, [saved("q.md", "a"), "The quiz is ready for the class."]),
    ],
    "bullets = 0 in reply": [(YES, [saved("N.md", NOTES), "Saved."])],
    "words <= 5": [(NO, [saved("N.md", NOTES), "Saved."]), (YES, [saved("a.py", NOTES), "Saved."])],
    'heading "Added" in file "N.md"': [(NO, NOTES), (UNSURE, Wrote("/repo/N.md", "One more line."))],
}


@pytest.mark.parametrize(("check", "verdict", "acts"), [(key, *it) for key in CASES for it in CASES[key]])
def test_verdict(check, verdict, acts):
    outcome = run_check(parse_check(check), output_of(acts))
    assert outcome.verdict == verdict, outcome.evidence


@pytest.mark.parametrize(
    ("check", "verdict"),
    [
        ('contains "one"', YES),
        ('not contains "one"', NO),
        ("words <= 1", NO),
        ('contains "three"', UNSURE),
        ("words <= 9", UNSURE),
        ("emoji = 0", UNSURE),
    ],
)
def test_a_partial_output_decides_only_what_more_text_could_not_change(check, verdict):
    assert run_check(parse_check(check), output_of("one two", partial="cut")).verdict == verdict


def test_evidence_names_the_text_and_quotes_the_line():
    outcome = run_check(
        parse_check("emoji = 0"), output_of([saved("N.md", "One.\nTwo 🎉\nThree."), "Saved."])
    )
    assert outcome.evidence == 'N.md has 1 emoji, from "Two 🎉"'
