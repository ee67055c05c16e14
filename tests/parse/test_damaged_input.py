"""Each reader, on a sound sample with seeded damage: a result or a message, and a line that exists."""

import contextlib
import io
import os
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from skillgauge.model.case import CaseError
from skillgauge.model.errors import SkillgaugeError
from skillgauge.model.limits import DEFAULT_LIMITS
from skillgauge.parse.cases.reader import read_cases
from skillgauge.parse.frontmatter import parse_frontmatter
from skillgauge.parse.patch import patched_paths
from skillgauge.parse.settings import load_settings
from skillgauge.system.archives import unpack
from skillgauge.system.files import UnreadableError

LONG_NUMBER = b"9" * 5000
SCRAPS = st.sampled_from([b"", LONG_NUMBER, *(bytes([byte]) for byte in b"\0\n\xff\"'\\[]{}:,=#&*01")])
CASES = {
    "a.json": b'[{"query": "chart",\n"should_trigger": true}]',
    "a.yaml": b"- query: chart\n  should_trigger: true",
    "a.csv": b'query,should_trigger\n"a\nchart",true',
}
SETTINGS = b'fail-on = "error"\n[limits]\nfiles = 10\n[[waivers]]\nrule = "home-wipe"\nreason = "why"\n'


@st.composite
def damaged(draw, data):
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        data = data[:at] + draw(SCRAPS) + data[at + draw(st.integers(0, 2)) :]
    return data


def archive():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as opened:
        for name in ("demo/SKILL.md", "demo/../../é.sh"):
            opened.writestr(zipfile.ZipInfo(name), "text " * 9, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


@given(st.one_of(st.tuples(st.just(name), damaged(data)) for name, data in CASES.items()))
@example(("a.json", CASES["a.json"] + b"01"))
@example(("a.yaml", b"{"))
@example(("a.yaml", b"? &a [*a]"))
def test_a_case_or_its_problem_is_on_a_line_of_the_file(file):
    name, data = file
    try:
        lines = [case.line for case in read_cases(data, name).cases]
    except CaseError as error:
        lines = [error.line]
    assert all(1 <= line <= data.count(b"\n") + 1 for line in lines)


@pytest.mark.parametrize("separator", ["\x85", "\u2028"])
def test_only_line_breaks_count_as_lines(separator):
    first = f'- query: "a{separator}b"\n  should_trigger: true\n'
    cases = read_cases(f"{first}- query: c\n  should_trigger: false\n".encode(), "a.yaml").cases
    assert [case.line for case in cases] == [1, 3]
    assert parse_frontmatter(f'---\nname: "a{separator}b"\ndescription: c: d\n---\n').error.line == 3


@given(damaged(SETTINGS))
@example(b"min-score = " + LONG_NUMBER)
def test_settings_are_read_or_their_file_is_named(data):
    Path("mine.toml").write_bytes(data)
    try:
        named = load_settings("mine.toml", lambda _: False).file.name
    except SkillgaugeError as error:
        named = str(error)
    assert named.startswith("mine.toml")


@given(st.text(st.characters(codec="utf-8", exclude_characters="/"), min_size=1))
def test_a_name_that_git_quotes_is_read_back(name):
    short = {ord("\t"): b"\\t", ord('"'): b'\\"', ord("\\"): b"\\\\"}
    quoted = b"".join(short.get(byte, b"\\%03o" % byte) for byte in name.encode())
    assert patched_paths(b'--- /dev/null\n+++ "b/%b"\n' % quoted, 1) == [os.fsdecode(name.encode())]


@pytest.mark.filterwarnings("error")
def test_an_unknown_escape_in_a_patch_stands_for_itself():
    assert patched_paths(b'rename to "a\\:b"\n', 1) == ["a:b"]


@given(damaged(archive()))
def test_a_damaged_archive_writes_only_into_its_folder(data):
    top = Path(tempfile.mkdtemp(dir=Path.cwd()))
    (top / "a.zip").write_bytes(data)
    with contextlib.suppress(UnreadableError):
        unpack(top / "a.zip", top / "out", DEFAULT_LIMITS)
    assert {path.name for path in top.iterdir()} <= {"a.zip", "out"}
