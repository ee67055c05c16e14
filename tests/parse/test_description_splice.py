import codecs
import random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.splice import with_description
from skillgauge.parse.text import decode
from tests.support.frontmatter_styles import ODD_VALUES, ODD_WORDS, WORDS, skill_file

# What stands before the value, the value, and what follows it.
STYLES = [
    (" ", "Old text", ""),
    (" ", "Old text.", "  # why"),
    (" ", "Old bug #42 text", ""),
    (" ", "Old\n  wrapped text", "\n# a comment"),
    ("\n  ", "Old text", ""),
    ("   ", '"Old # \\"text\\""', " # why"),
    (" ", "'Old''s\n  text'", "  "),
    (" ", ">-\n    Old\n    # text", "\n"),
    (" ", "|+ # why\n  Old\n\n  text", "\n\n"),
    (" ", "|2\n    Old text", ""),
    (" ", "[old, text]", ""),
    ("", "", ""),
]
ENCODINGS = [(b"", "utf-8"), (codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be"), (b"", "cp1252")]
descriptions = st.lists(st.sampled_from([*WORDS, *ODD_WORDS, *ODD_VALUES]), min_size=1, max_size=6).map(
    lambda words: " ".join(" ".join(words).split()) or "x"
)


@given(st.sampled_from(STYLES), st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n"]), descriptions)
def test_only_the_value_changes(style, encoding, newline, description):
    def encoded(text):
        return text.replace("\n", newline).encode(encoding[1])

    opening = encoding[0] + encoded(f"---\nname:  café # x\ndescription:{style[0]}")
    closing = encoded(f"{style[2]}\nmetadata: {{description: inner}}\n---\ndescription: body \n")

    edited = with_description(opening + encoded(style[1]) + closing, description)

    assert edited.startswith(opening) and edited.endswith(closing)
    frontmatter = decode(edited).content.removeprefix("---\n").rpartition("---\n")[0]
    assert yaml.safe_load(frontmatter)["description"].strip() == description


@given(st.integers(0, 10**6), descriptions)
def test_files_as_people_write_them_round_trip_or_are_refused(seed, description):
    data = skill_file(random.Random(seed), "demo")
    before = parse_frontmatter(decode(data).content)

    there = with_description(data, description)

    if there is None:
        assert before.error or not before.text("description")
        return
    back = with_description(there, before.text("description") or description)
    for edited, text in ((there, description), (back, before.text("description") or description)):
        after = parse_frontmatter(decode(edited).content)
        assert after.text("description") == text
        assert decode(edited).content[after.body_start :] == decode(data).content[before.body_start :]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Old", "New text"),
        ("'Old'", "'New text'"),
        ('"Old"', '"New text"'),
        (">- # x\n  Old", ">- # x\n  New text"),
    ],
)
def test_the_style_is_kept(old, new):
    edited = with_description(f"---\ndescription: {old}\n---\n".encode(), "New\ntext")

    assert edited == f"---\ndescription: {new}\n---\n".encode()


@pytest.mark.parametrize(
    "data",
    [b"No frontmatter.", b"---\nname: x\n---\n", b"---\ndescription: &d Old\nsummary: *d\n---\n", b"\0\1\2"],
)
def test_what_cannot_be_changed_alone_is_refused(data):
    assert with_description(data, "New") is None
