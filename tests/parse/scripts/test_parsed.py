import contextlib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from skillgauge.parse.scripts.languages import JAVASCRIPT, PYTHON, SHELL, TYPESCRIPT, script_language
from skillgauge.parse.scripts.parsed import parse_script
from skillgauge.parse.scripts.shell_balance import unbalanced_shell
from skillgauge.parse.scripts.syntax import breakage_in
from skillgauge.parse.scripts.trees import TooComplexError


@pytest.mark.parametrize(
    ("path", "suffix", "first_line", "language"),
    [
        ("bin/.run", "", b"#!/usr/bin/env -S python3.12 -u", PYTHON),
        ("notes.txt", ".txt", b"#!/bin/bash", SHELL),
        ("a.ts", ".ts", b"#!/usr/bin/env node", TYPESCRIPT),
        ("a.awk", ".awk", b"#!/usr/bin/awk -f", "awk"),
        ("src/lib.rs", ".rs", b"#![no_std]", None),
        ("LICENSE", "", b"MIT", None),
    ],
)
def test_language_comes_from_the_shebang_or_the_name(path, suffix, first_line, language):
    assert script_language(path, suffix, first_line) == language


@pytest.mark.parametrize(
    ("language", "code", "line"),
    [
        (PYTHON, "a = 1\ndef f(:\n    pass", 2),
        (PYTHON, "def f():\nreturn 1", 2),
        (PYTHON, "def f():\n    a = 1\n      b = 2", 3),
        (PYTHON, "a = 1\n  b = 2", 2),
        (PYTHON, "if a:\n    b = 1\n  c = 2", 3),
        (PYTHON, "if a:\n    b = 1\n  else:\n    c = 2", 3),
        (PYTHON, "try:\n    a()\nb()", 3),
        (PYTHON, 'print "done"', 1),
        (PYTHON, "for a in b\n    print(f'{a}')", 1),
        (SHELL, "a\nif b; then\n  c\n", 2),
        (SHELL, "for a in b; do\n  if c; then d\ndone", 2),
        (SHELL, 'a\necho "open\nb', 2),
        (SHELL, "if [ -f a ]\n  b\nfi", 1),
        (SHELL, "a\nfi", 2),
        (SHELL, "f() {\n  a\n", 1),
        (SHELL, "case $a in\n  b) c ;;\n", 1),
        (SHELL, "f() {\n  a\n  fi\n}", 3),
        (SHELL, "if a; then\n  # later\nfi", 1),
        (SHELL, "if a; then b\nelse\nfi", 2),
        (SHELL, "a\nb >\nc", 2),
        (SHELL, "case $a in\n  b) c\n  d) e ;;\nesac", 3),
        (SHELL, "case $a in\n  b\n    c ;;\nesac", 2),
        (SHELL, "case $a\n  b) c ;;\nesac", 1),
        (JAVASCRIPT, "let a;\nconst b = ;", 2),
        (TYPESCRIPT, "function f(a: string {\n}", 1),
    ],
)
def test_breakage_is_confirmed_at_its_line(language, code, line):
    assert breakage_in(parse_script(code, language)).line == line


@pytest.mark.parametrize(
    ("language", "code"),
    [
        (PYTHON, "type Pair[T = int] = tuple[T, T]\na = 1; b = 2"),
        (PYTHON, 'a = f"{b["c"]}"; d = 1'),
        (PYTHON, "#!/usr/bin/python2\nprint 'done'"),
        (PYTHON, "def {{ name }}():\n    pass"),
        (JAVASCRIPT, "const f = () => {\n  a()\n}\n\n[...b].forEach(f)"),
        (JAVASCRIPT, "#target illustrator\nvar a = 1;"),
    ],
)
def test_newer_syntax_dialects_and_templates_are_not_broken(language, code):
    assert breakage_in(parse_script(code, language)) is None


@pytest.mark.parametrize(
    "code",
    [
        "exec 3<>/tmp/a # it's open",
        "cat <<-'END'\n\tit's \"open\n\tEND\necho if done",
        'a="$(case $b in c) echo "(" ;; esac)"',
        'echo "${a//\\"/}" ${#a} $# $((1 << b))',
        "function f { a; }\nfor ((i = 0; i < 2; i++)); do b; done",
        "case $a in\n  done) b ;;\n  if|fi) c ;;\nesac",
        'case $a in\n  (b | "c)") (d) ;&\n  @(e|f)) g=$(h)\nesac',
        "if a; then :; fi # ->\n[[ a \\> b ]]",
        "for a do\n  if b; then c; fi\ndone",
        'f() {\n  a=${b:-$(c "d")}\n}',
        "words=(\n  if\n  do\n)",
    ],
)
def test_valid_shell_is_balanced(code):
    assert unbalanced_shell(code.encode() + b"\n") is None


PIECES = st.sampled_from(
    [
        *"(){}[]'\"`$|&;<>\\=,.:#\n é",
        "if ",
        "fi",
        "<<E",
        "def f",
        "=>",
        "import ",
        "for a in ",
        "lambda ",
        "a",
    ]
)


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(PIECES, max_size=40).map("".join), st.sampled_from([PYTHON, SHELL, JAVASCRIPT, TYPESCRIPT]))
def test_any_text_parses_and_breakage_lies_within_it(code, language):
    with contextlib.suppress(TooComplexError):
        breakage = breakage_in(parse_script(code, language))
        assert breakage is None or 1 <= breakage.line <= code.count("\n") + 2
