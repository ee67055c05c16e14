import random
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from skillgauge.hosts.codex import HOST
from skillgauge.model.limits import DEFAULT_LIMITS, Limits
from tests.support.frontmatter_styles import skill_file
from tests.support.trees import Link, skill_md, write_tree

ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))


def read(content, path="/nowhere/demo/SKILL.md", limits=DEFAULT_LIMITS, **placing):
    data = content.encode() if isinstance(content, str) else content
    return HOST.read(data, HOST.place(Path(path).absolute(), **placing), limits)


def fenced(frontmatter):
    return f"---\n{frontmatter}\n---\nBody.\n"


@pytest.mark.parametrize(
    ("content", "cause", "line", "words"),
    [
        ("", "no-frontmatter", 1, "empty"),
        ("---\ndescription: x\n", "no-frontmatter", 1, "closes"),
        (skill_md().encode("utf-8-sig"), "encoding", 1, "byte-order mark"),
        (skill_md().encode("utf-16"), "encoding", 1, "UTF-16"),
        (skill_md().encode("utf-16-le"), "encoding", 1, "UTF-16"),
        (skill_md(body="One.\nCafé.\n").encode("cp1252"), "encoding", 6, "Windows-1252"),
        (skill_md().replace("\n", "\r"), "encoding", 1, "carriage return"),
        (bytes(range(256)) * 4, "encoding", 2, "not UTF-8"),
        (fenced("name: a"), "no-description", 1, "there is no"),
        (fenced("name: a\ndescription: # all comment"), "no-description", 3, "empty"),
        (fenced(f"description: x\nname: {'n' * 65}"), "bad-field", 3, "over 64"),
        (fenced("description: x\nlicense: MIT\ndescription: y"), "bad-field", 4, "twice"),
        (fenced("description: x\nmetadata:\n  - a"), "bad-field", 3, "a list, not a map"),
        (fenced("description: x\nmetadata:\n  short-description: [a]"), "bad-field", 4, "short-description"),
        (fenced("just text"), "invalid-yaml", 2, "not a map"),
        (fenced("name: a\ndescription: 'open\nlicense: MIT"), "invalid-yaml", 3, "end of stream"),
        (fenced("description: one\ntwo\nlicense: MIT"), "invalid-yaml", 3, "':'"),
        (fenced("description: a: b\n  more"), "invalid-yaml", 2, "mapping values"),
        (fenced("description: a: b\nlicense: MIT\npaths: *.py"), "invalid-yaml", 4, "does not parse"),
        (fenced('description: a: b\nmetadata: {"a": "b"}'), "invalid-yaml", 2, "turns `metadata` into text"),
        (fenced('description: "a\u2028b"\npaths: *.py\nz: 1'), "invalid-yaml", 3, "does not parse"),
        (fenced("name: 茶茶茶\ndescription: \a"), "invalid-yaml", 3, "control"),
        (fenced("description: x\ndeep: " + "[" * 200 + "]" * 200), "too-large", 3, "100 levels"),
    ],
    ids=lambda value: value if isinstance(value, str) and 0 < len(value) < 30 else "",
)
def test_a_refusal_names_its_cause_and_line(content, cause, line, words):
    reading = read(content)

    [failure] = reading.failures
    assert (failure.cause, failure.line) == (cause, line)
    assert words in failure.detail
    assert (reading.loaded, reading.listed, reading.description) == (False, False, None)


def test_the_repair_pass_is_reported_and_shapes_the_fields():
    reading = read(fenced("description: Use when: hot # note\nargument-hint: [a] [b]\u3000"))

    assert reading.repaired
    assert reading.fields == {"description": "Use when: hot", "argument-hint": "[a] [b]"}
    assert not read(skill_md()).repaired


def test_the_cap_counts_characters_and_keeps_the_full_length():
    reading = read(skill_md(description="茶" * 1500))

    assert (reading.description, reading.uncapped_length) == ("茶" * 1021 + "...", 1500)


def test_aliases_under_unknown_keys_are_not_expanded():
    reading = read(skill_md(fields=ALIAS_BOMB))

    assert reading.listed
    assert set(reading.fields) == {"name", "description"}


def test_a_character_split_by_the_size_limit_is_not_an_encoding_failure():
    data = skill_md(body="茶" * 100).encode()[:-1]

    assert read(data, limits=Limits(text_bytes=len(data))).loaded
    assert not read(data).loaded


def test_frontmatter_past_the_size_limit_is_too_large():
    assert read(skill_md()[:40], limits=Limits(text_bytes=40)).failures[0].cause == "too-large"


def test_only_the_exact_file_name_is_read():
    assert read(skill_md(), "/nowhere/demo/skill.md").failures[0].cause == "file-name"
    assert read(skill_md(), "/nowhere/commands/demo.md", kind="command").failures[0].cause == "file-name"


def test_standalone_drops_the_plugin_prefix_and_copies_a_link(tmp_path):
    files = {".claude-plugin/plugin.json": '{"name": "kit"}', "a.md": "", "demo/SKILL.md": Link("../a.md")}
    path = write_tree(tmp_path, files) / "demo/SKILL.md"

    in_place, alone = read(skill_md(), path), read(skill_md(), path, standalone=True)

    assert (in_place.name, in_place.failures[0].cause) == ("kit:demo", "linked-file")
    assert (alone.name, alone.listed) == ("demo", True)


@given(st.integers(0, 10_000), st.integers(0, 150), st.text(" \t\r\n:#-[]{}'\"&*!|>?\x85\ufeffa", max_size=8))
def test_any_damage_gives_a_verdict_with_a_line_inside_the_file(seed, position, damage):
    data = skill_file(random.Random(seed), "demo")
    data = data[:position] + damage.encode() + data[position:]

    reading = read(data)

    assert reading.loaded == (not reading.failures) == bool(reading.description)
    assert all(1 <= failure.line <= data.count(b"\n") + 1 for failure in reading.failures)
