from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.hosts.claude_code import HOST
from skillgauge.hosts.claude_code.strings import units
from skillgauge.hosts.contract import Placement
from skillgauge.model.limits import DEFAULT_LIMITS
from tests.support.claude_model import skill

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


def read(content, folder="demo", file="SKILL.md"):
    data = content.encode() if isinstance(content, str) else content
    return HOST.read(data, Placement(path=Path("/", folder, file), name=folder), DEFAULT_LIMITS)


def failures(reading):
    return [(failure.cause, failure.line) for failure in reading.failures]


def test_a_sound_file_has_no_failure():
    reading = read(skill("Sound.", "license: MIT\n"))
    assert (reading.failures, reading.repaired) == ((), False)
    assert reading.fields == {"description": "Sound.", "license": "MIT"}


@pytest.mark.parametrize(
    ("content", "cause", "line"),
    [
        ("# Title\n", "no-frontmatter", 1),
        ("---\ndescription: Never closed\n", "no-frontmatter", 1),
        (skill().encode("utf-16"), "encoding", 1),
        (skill().replace("\n", "\r"), "encoding", 1),
        ("---\n\n\nname: x\ndescription: Ends in a colon:\n---\n", "invalid-yaml", 5),
        ('---\nname: x\ndescription: "Wrapped\nwithout indent"\n---\n', "invalid-yaml", 4),
        # The repair mends line 2, so line 4 is the one to fix.
        (skill("Use when: asked", "license: MIT\nstep1: do: this\n"), "invalid-yaml", 4),
        # The repair of line 4 breaks line 2, which was sound.
        (skill(">\n  Folded.", "argument-hint: [a] [b]\n"), "invalid-yaml", 4),
        ("---\n- a list\n---\n", "invalid-yaml", 2),
        ("---\nname: x\ndescription: [TODO]\n---\n", "no-description", 3),
        ("---\nname: x\n---\n", "no-description", 1),
    ],
)
def test_a_file_that_loses_its_description_still_loads_and_says_where(content, cause, line):
    reading = read(content)
    assert reading.loaded
    assert failures(reading) == [(cause, line)]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ((skill(), "demo", "skill.md"), "file-name"),
        ((skill().ljust(1_000_001),), "too-large"),
        ((skill("x" * 66_000),), "too-large"),
        ((skill(fields=ALIAS_BOMB),), "too-large"),
        ((skill(fields="loop: &loop [*loop]\n"),), "too-large"),
        ((skill(), "Synced"), "reserved-name"),
        ((skill(), "<name>"), "reserved-name"),
        ((skill(fields="name: claude-api\n"),), "reserved-name"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refused_file_is_not_loaded(arguments, cause):
    reading = read(*arguments)
    assert (reading.loaded, reading.listed, reading.description) == (False, False, None)
    assert reading.failures[0].cause == cause


def test_a_file_at_the_size_limit_loads():
    assert read(skill().ljust(1_000_000)).listed


def test_yaml_past_the_depth_limit_is_a_failure():
    assert "levels deep" in read(skill(fields="deep: " + "[" * 150 + "]" * 150 + "\n")).failures[0].detail


@pytest.mark.parametrize(
    ("value", "with_lf", "with_crlf"),
    [
        ("Use when: asked", "Use when: asked", "Use when: asked"),
        ("[Beta] Formats", "[Beta] Formats", "Body line."),
        ("Use when: bug #1", "Use when: bug #1", "Body line."),
    ],
)
def test_the_repair_is_more_cautious_with_crlf(value, with_lf, with_crlf):
    assert read(skill(value)).repaired
    assert read(skill(value)).description == with_lf
    assert read(skill(value).replace("\n", "\r\n")).description == with_crlf


@pytest.mark.parametrize("prose", ["a &b", "- **Bold** &c.d", "- , [:a:]", r"\ud83d\ude00", "key: *.py &x"])
def test_prose_that_looks_like_yaml_is_left_as_written(prose):
    assert read(skill(f"|\n  R &D\n  {prose}")).description == f"R &D {prose}"


def test_the_repair_can_lose_the_guard():
    guard = "disable-model-invocation: true # by hand\n"
    assert read(skill("Deploys.", guard)).guarded
    assert not read(skill("Use when: asked", guard)).guarded


def test_the_uncapped_length_counts_escapes_and_emoji():
    reading = read(skill("a<" + "😀" * 800))
    assert (reading.uncapped_length, units(reading.description)) == (1605, 1536)


PIECES = [
    "description: ",
    "when_to_use: ",
    "name: ",
    "\n",
    "\r\n",
    "  ",
    "\t",
    ": ",
    "- ",
    "? ",
    "<<: ",
    "a",
    "1e9",
]
PIECES += [
    *"[]{},&*!|>#%@`\"'\\\0\r\x1b\x85\u2028\ufeff\U0010ffff😀",
    "&a ",
    "*a",
    "!!str ",
    "\\ud83d",
    "...",
]


@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join).map(str.encode) | st.binary())
def test_any_frontmatter_gives_one_safe_line_within_the_cap(frontmatter):
    reading = read(b"---\n" + frontmatter + b"\n---\nBody\n")
    listed = reading.description or ""
    assert not set(listed) & set("<>\n\r\0\x1b")
    assert len(listed.encode("utf-16-le")) <= 2 * 1536
    assert all(1 <= failure.line <= frontmatter.count(b"\n") + 2 for failure in reading.failures)
