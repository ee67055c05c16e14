import re
import subprocess
import sys

import pytest

from tests.support.cli import skillgauge
from tests.support.command_lines import every_command, flags_of, problem_with

COMMANDS = {" ".join(path): command for path, command in every_command()}


def help_of(name):
    return skillgauge(*name.split(), "--help").stdout


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_has_examples_that_parse(name):
    block = help_of(name).partition("  Examples:\n")[2].partition("\n\n")[0]
    examples = [line.strip() for line in block.splitlines()]
    assert examples
    assert [line for line in examples if not line.startswith(f"skillgauge {name}")] == []
    assert list(filter(None, map(problem_with, examples))) == []


@pytest.mark.parametrize("name", COMMANDS)
def test_the_help_fits_80_columns_and_shows_each_flag_once(name):
    text = help_of(name)
    assert [line for line in text.splitlines() if len(line) > 80] == []
    heads = re.findall(r"(?m)^  (-[\w-]+(?:(?:,| /) -[\w-]+)*)", text.partition("Examples:")[2])
    shown = re.findall(r"--[\w-]+", " ".join(heads))
    assert sorted(shown) == sorted(flag for flag in flags_of(COMMANDS[name]) if flag.startswith("--"))


@pytest.mark.parametrize(
    ("line", "problem"),
    [
        ("skillgauge polish pdf", "no such command"),
        ("skillgauge hook install --everywhere", "no flag --everywhere"),
        ("skillgauge trigger pdf --via gemini", "gemini"),
        ("skillgauge improve pdf", "--target"),
    ],
)
def test_a_wrong_example_would_be_noticed(line, problem):
    assert problem in problem_with(line)


def test_the_list_of_commands_loads_none_of_them():
    script = (
        "import sys; from skillgauge.cli.main import cli; cli(['--help'], standalone_mode=False);"
        "sys.exit(any(name.startswith('skillgauge.workflows') for name in sys.modules))"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120).returncode == 0


@pytest.mark.parametrize(
    ("call", "message"),
    [
        ("audti", "did you mean audit?"),
        ("improve pdf", "improve --help` shows how to call it"),
        ("trigger pdf --runs 0", "give a whole number from 1 to 100, not '0'"),
        ("trigger pdf --timeout nan", "seconds above 0"),
        ("test pdf --min-gain much", "not 'much'"),
        ("test pdf --runs 2", "--runs needs --via"),
        ("comply pdf --all --not-rejected", "--not-rejected cannot be used with --all"),
        ("review --commit HEAD --trace run.jsonl", "--trace cannot be used with --commit"),
    ],
)
def test_a_wrong_call_is_an_error_that_says_what_to_do(call, message):
    result = skillgauge(*call.split())
    assert (result.exit_code, result.stdout) == (2, "")
    assert result.stderr.startswith("error: ") and message in result.stderr


@pytest.mark.parametrize("host", ["claude", "Claude-Code"])
def test_either_name_of_a_host_selects_it(host):
    assert COMMANDS["test"].make_context("test", ["pdf", "--via", host]).params["via"] == "claude"
    assert COMMANDS["listing"].make_context("listing", ["--host", host]).params["host"] == "claude-code"
