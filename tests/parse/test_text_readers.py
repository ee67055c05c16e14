"""Decoding, frontmatter, Markdown and splicing."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.model.edit import Replace
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.markdown import parse_markdown
from skillgauge.parse.splice import apply_edits
from skillgauge.parse.text import decode
from skillgauge.parse.yaml_nodes import compose, to_value

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-32"]
LINES = st.lists(st.text("ab é表🙂", max_size=6), min_size=1, max_size=6)


def soup(*pieces):
    return st.lists(
        st.sampled_from([*pieces, " ", "\n", "\n\n", "\t", "word", "表", "🙂", "\x85", "\u2028"]), max_size=30
    )


@given(LINES, st.sampled_from(ENCODINGS), st.sampled_from(["\n", "\r\n"]))
def test_text_reads_the_same_however_it_is_saved(lines, encoding, newline):
    assert decode(newline.join(lines).encode(encoding)).lines == lines


def test_binary_is_told_from_text_with_a_stray_byte():
    assert decode(b"\x89PNG\r\n\x1a\n" + bytes(range(256))) is None
    assert decode(b"#!/bin/sh\necho one two three\0\n").lines[0] == "#!/bin/sh"
    assert decode("caf\xe9".encode("cp1252")).content == "café"


@given(LINES, st.sampled_from(ENCODINGS), st.data())
def test_a_splice_changes_only_its_stretch(lines, encoding, data):
    content = "\n".join(lines)
    start = data.draw(st.integers(0, len(content)))
    end = data.draw(st.integers(start, len(content)))
    edited = apply_edits(content.replace("\n", "\r\n").encode(encoding), [Replace(Path(), start, end, "新")])
    assert edited == f"{content[:start]}新{content[end:]}".replace("\n", "\r\n").encode(encoding)


def test_a_file_that_does_not_round_trip_is_not_edited():
    assert apply_edits(b"abc \x81 def", [Replace(Path(), 0, 1, "x")]) is None


def test_yaml_values_follow_version_1_2():
    values = to_value(compose("a: no\nb: 0o17\nc: 1.50\nd: ~\ne: 2026-01-01\nf: 'true'\ng: TRUE"))
    assert values == {"a": "no", "b": 15, "c": 1.5, "d": None, "e": "2026-01-01", "f": "true", "g": True}


@given(
    soup(
        "name",
        "description",
        ": ",
        ":",
        "#",
        " #",
        "'",
        '"',
        "[",
        "]",
        "{",
        "}",
        "|",
        ">",
        "- ",
        "&a",
        "*a",
        "? ",
        "---",
    )
)
def test_every_field_knows_where_it_is(pieces):
    content = f"---\nname: {''.join(pieces)}\n---\nbody"
    frontmatter = parse_frontmatter(content)
    assert frontmatter.present and "name" in frontmatter.fields
    for field in frontmatter.fields.values():
        assert content[field.value_start : field.value_end] == field.raw
        assert field.start <= field.value_start <= field.value_end <= frontmatter.body_start


@pytest.mark.parametrize(
    "content", ["# Title\n\n---\n\nText\n\n---\n", "---\n\nA page that opens with a rule.\n"]
)
def test_a_thematic_break_is_not_frontmatter(content):
    assert not parse_frontmatter(content).present


@given(
    soup(
        "# ",
        "- ",
        "1. ",
        "> ",
        "`code`",
        "```\n",
        "[a](b.md)",
        "| a | b |\n|-|-|\n",
        "<!-- c -->",
        "**",
        "    ",
    )
)
def test_markdown_offsets_are_characters_in_the_file(pieces):
    content = "前言\n" + "".join(pieces)
    document = parse_markdown(content, 3)
    assert all(content[span.start] == content[span.end - 1] == "`" for span in document.code_spans)
    assert all(content[link.start : link.end].endswith("(b.md)") for link in document.links)
    assert all(span.block.start <= span.start < span.end <= span.block.end for span in document.code_spans)


def test_markdown_blocks_know_their_place():
    blocks = parse_markdown("# 一\n\n## 二\n\n3. Run it\n   ```sh\n   ls\n   ```\n4. Stop\n").blocks
    _, _, third, code, fourth = blocks
    assert (third.text, third.number, fourth.number) == ("Run it", 3, 4)
    assert (code.language, code.text, code.parent) == ("sh", "ls\n", third)
    assert [heading.title for heading in code.headings()] == ["二", "一"]
