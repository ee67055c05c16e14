import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.analysis.requirements.extract import extract_requirements

SKILL = """\
---
name: digest
description: Always use this for digests.
---

# Digest

The team reads these on Monday. The script writes `cache.json`.

## Steps

1. Run `scripts/collect.py`. It never uses the network.
2. Save the digest to `DIGEST.md`.
3. If nothing was merged, say so.

## Rules

| Rule | Limit |
|---|---|
| Length | At most 200 words |

- Add a `## Risks` section. Keep it under 40 words.
- Be helpful.

## Don't

- Blame a person

## Examples

Never ship on Fridays.

## Notes

> You must always be careful.

```
Always sign out.
```
"""


def test_rules_are_found_with_their_lines_and_nothing_else_is():
    assert [(it.id, it.line, it.kind, it.text, it.method) for it in extract_requirements(SKILL)] == [
        ("R1", 12, "step", "Run `scripts/collect.py`.", 'ran "scripts/collect.py"'),
        ("R2", 13, "step", "Save the digest to `DIGEST.md`.", 'wrote "DIGEST.md"'),
        (
            "R3",
            14,
            "condition",
            "If nothing was merged, say so.",
            "it depends on a condition that no check can establish",
        ),
        ("R4", 20, "format", "Length | At most 200 words", 'words <= 200 in output "DIGEST.md"'),
        ("R5", 22, "format", "Add a `## Risks` section.", 'heading "## Risks" in output "DIGEST.md"'),
        (
            "R6",
            22,
            "format",
            "Keep it under 40 words.",
            'words <= 39 in document "DIGEST.md" in section "## Risks"',
        ),
        ("R7", 23, "imperative", "Be helpful.", "it is too vague to check"),
        ("R8", 27, "prohibition", "Blame a person", "no check covers its wording"),
    ]


def test_only_the_vague_rule_is_underspecified():
    assert [rule.text for rule in extract_requirements(SKILL) if rule.underspecified] == ["Be helpful."]


@pytest.mark.parametrize("saved", ["\ufeff" + SKILL, SKILL.replace("\n", "\r\n")])
def test_how_the_file_was_saved_does_not_matter(saved):
    assert extract_requirements(saved) == extract_requirements(SKILL)


def test_a_secret_in_a_rule_is_masked():
    secret = "ghp_" + "Zx81Kq0vTn" * 3 + "Lm29Rb"
    (rule,) = extract_requirements(f"Run `gh auth login --with-token {secret}`.")
    assert secret[4:] not in repr(rule)


PIECES = [
    *'`"“”*|#:：.。,，()\n\n  \ue000',
    *(
        "- ",
        "1. ",
        "```\n",
        "|-|\n",
        "Never ",
        "run ",
        "use ",
        "`git x` ",
        "`a.md` ",
        "under 3 words",
        " and ",
        "if ",
    ),
    *("## ", "不要", "包含", "三", "字", "before ", "sections", "must ", "the reply "),
]


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_every_quotation_starts_on_its_line(content):
    for rule in extract_requirements(content):
        assert rule.text in content
        assert rule.text.partition("\n")[0] in content.split("\n")[rule.line - 1]
