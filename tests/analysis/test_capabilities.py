import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from skillgauge.analysis.capabilities import capabilities
from skillgauge.analysis.code.addresses import host_of
from skillgauge.model.capabilities import ANY_HOST, Capability
from tests.support.rules import make_skill

SCRIPT = """import os, shutil, subprocess
import requests, helper
# See https://docs.invalid/guide
key = os.environ["SHOP_API_KEY"]
requests.get(f"https://API.shop.invalid:8443/v1/{key}")
subprocess.run(["ffmpeg", "-version"])
open(os.path.expanduser("~/.netrc")).read()
open(os.path.expanduser("~/.cache/shop/a/b.json"), "w").write("{}")
shutil.rmtree("/tmp/shop")
"""


def values(items):
    return [item.value for item in items]


def test_table_lists_what_a_script_does():
    table = capabilities(make_skill({"scripts/a.py": SCRIPT, "scripts/helper.py": ""}))
    assert table.hosts == (Capability("api.shop.invalid", table.hosts[0].file, 5, "script"),)
    assert values(table.variables) == ["SHOP_API_KEY"]
    assert values(table.sensitive_files) == ["~/.netrc"]
    assert values(table.programs) == ["ffmpeg"]
    assert values(table.written) == ["~/.cache/shop/…"]
    assert values(table.deleted) == ["(the temporary folder)"]
    assert values(table.imported) == ["requests"]


def test_table_says_where_each_command_comes_from():
    body = (
        "Branch: !`git branch`\n\nSee https://docs.invalid.\n\n"
        "```sh\ncd a && echo b\npip install -U 'rich>=14' -r all.txt\npip list\n```\n"
    )
    table = capabilities(make_skill(body=body, fields="hooks:\n  Stop:\n    - command: ruff check\n"))
    origins = [(item.value, item.origin) for item in table.programs]
    assert origins == [("git", "inline"), ("pip", "prose"), ("ruff", "hook")]
    assert (values(table.installed), table.hosts) == (["rich"], ())


@pytest.mark.parametrize(
    ("address", "host"),
    [
        ("https://github.com@other.invalid/", "other.invalid"),
        ("https://other.invalid/github.com", "other.invalid"),
        ("https://other.invalid\\@github.com", "other.invalid"),
        ("me@box.invalid:22", "box.invalid"),
        ("https://….blob.invalid/a", "*.blob.invalid"),
        ("…/v1/a.json", ANY_HOST),
        ("http://[", ANY_HOST),
    ],
)
def test_hosts_are_parsed(address, host):
    assert host_of(address) == host


HOSTILE = {
    "long pipeline": ("a.sh", "a | " * 10_000),
    "nested substitutions": ("a.sh", "$(" * 3000 + "a" + ")" * 3000),
    "nested eval": ("a.sh", "eval " * 50 + "a"),
    "doubling variable": ("a.sh", "x=aa\n" + "x=$x$x\n" * 80),
    "nested brackets": ("a.py", "exec(" + "(" * 3000 + "1" + ")" * 3000 + ")"),
    "doubling text": ("a.py", "x = 'ab'\n" + "x = x + x\n" * 60 + "exec(x)"),
    "nested functions": ("a.js", "a=>" * 3000 + "eval(a)"),
    "another language": ("a.rb", "puts 1"),
}


@pytest.mark.parametrize("kind", HOSTILE)
def test_code_that_cannot_be_followed_is_listed_and_the_rest_still_read(kind):
    name, code = HOSTILE[kind]
    table = capabilities(make_skill({name: code, "z.sh": "curl https://a.invalid"}))
    assert [item.file[-4:] for item in table.not_analysed] == [name]
    assert values(table.hosts) == ["a.invalid"]


PIECES = st.sampled_from(
    [
        *"(){}[]'\"`$|&;<>=,.\n -é\U000f0011",
        *("curl ", "tar ", "find ", "xargs ", "sh -c ", "$1", "<<E\n", "eval(", "exec(", "open(", "fetch("),
        *("os.environ", "process.env", "Function(", "lambda ", "=>", ".join(", ".write(", "a", "def a(a):"),
    ]
)


@settings(max_examples=150, deadline=None, derandomize=True, suppress_health_check=list(HealthCheck))
@given(st.lists(PIECES, max_size=30).map("".join))
def test_any_text_gives_a_table_with_lines_inside_the_file(code):
    table = capabilities(make_skill({"a.sh": code, "a.py": code, "a.js": code}))
    lines = [item.line for name in table.__struct_fields__ for item in getattr(table, name)]
    assert all(1 <= line <= code.count("\n") + 1 for line in lines)
