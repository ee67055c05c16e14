"""The rules' manual, for the terminal and for the docs."""

import re
from collections.abc import Iterable
from itertools import groupby

from skillgauge.reports.excerpts import STYLES
from skillgauge.reports.styled import Page, fit
from skillgauge.rules.registry import Rule

_FENCE = re.compile(r"~~~~ (\S+) ?(.*)")
_PARTS = {"body": "SKILL.md, the body", "frontmatter": "SKILL.md, the frontmatter"}


def write_index(page: Page, rules: Iterable[Rule]) -> None:
    for category, members in groupby(rules, lambda rule: rule.category):
        page.gap()
        page.line((category, "bold"))
        for rule in members:
            summary = fit(rule.summary, max(page.columns - 40, 40))
            page.line(f"  {rule.id:<27} ", (f"{rule.severity:<8}", STYLES[rule.severity]), summary)


def write_manual(page: Page, rule: Rule) -> None:
    page.line((rule.id, "bold"), f" ({rule.category}, ", (rule.severity, STYLES[rule.severity]), ")")
    page.gap()
    in_file = False
    for line in rule.manual.split("\n"):
        if opening := _FENCE.fullmatch(line):
            page.line((f"  {_caption(opening)}", "dim"))
            in_file = True
        elif line == "~~~~":
            in_file = False
        elif in_file:
            page.line(("  | ", "dim"), line)
        else:
            page.line((line.lstrip("# "), "bold") if line.startswith("##") else line)


def reference_markdown(rules: Iterable[Rule]) -> str:
    """The index in docs/rules.md. The pages themselves are one command away, and always current."""
    lines = [
        "# Rules",
        "",
        "`skillgauge explain RULE` prints a rule's page: why it matters, and what it flags and accepts.",
        "The severity here is the usual one; a page says when it differs. A finding about a host outside the",
        "skill's [profile](audit.md#profiles) is only `info`.",
        "",
        "This page is the output of `skillgauge explain --format markdown`.",
    ]
    for category, members in groupby(rules, lambda rule: rule.category):
        lines += ("", f"## {category}", "", "| Rule | Severity | Finds |", "|---|---|---|")
        lines += (f"| `{r.id}` | {r.severity} | {r.summary.replace('|', chr(92) + '|')} |" for r in members)
    return "\n".join(lines) + "\n"


def _caption(opening: re.Match[str]) -> str:
    return _PARTS.get(opening[1], opening[1]) + (f" ({opening[2]})" if opening[2] else "")
