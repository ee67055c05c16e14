"""Every rule has a manual page, and the page's examples do what it says."""

from pathlib import Path

import pytest

import skillgauge
from skillgauge.rules.manual import examples_in
from skillgauge.rules.registry import load_rule, rule_modules
from tests.support.rules import open_skill
from tests.support.trees import BODY, DESCRIPTION, Link, write_tree

every_rule = pytest.mark.parametrize("module", rule_modules(), ids="/".join)


def saved(file):
    if "link" in file.saved_as:
        return Link(file.text.strip())
    text = file.text.replace("\n", "\r\n") if "crlf" in file.saved_as else file.text
    return text.encode(next((word for word in file.saved_as if word != "crlf"), "utf-8"))


def write_example(example, top):
    files = {file.name: saved(file) for file in example.files}
    frontmatter = files.pop("frontmatter", f"name: demo\ndescription: {DESCRIPTION}\n".encode())
    skill = b"---\n" + frontmatter + b"---\n" + files.pop("body", BODY.encode())
    (top / "demo").mkdir(parents=True)
    write_tree(top / "demo", files if "skill.md" in files else {"SKILL.md": skill, **files})


def findings(rule, top):
    if rule.check:
        [path] = (path for path in (top / "demo").iterdir() if path.name.lower() == "skill.md")
        return list(rule.check(open_skill(path, top)))
    return [found for found in skillgauge.audit(top).every_finding() if found.rule == rule.id]


@every_rule
def test_page_explains_and_shows_both_outcomes(module):
    rule = load_rule(*module)
    assert rule.summary.endswith(".")
    assert 0 < rule.manual.index("\n## Flagged\n") < rule.manual.index("\n## Accepted\n")
    if not any(example.flagged for example in examples_in(rule.manual)):
        tests = Path(__file__).parents[1].rglob("test_*.py")
        assert any(f'"{rule.id}"' in test.read_text(encoding="utf-8") for test in tests), "no test fires it"


@every_rule
def test_examples_behave_as_the_page_says(module, tmp_path):
    rule = load_rule(*module)
    examples = examples_in(rule.manual)
    assert examples
    for number, example in enumerate(examples):
        top = tmp_path / str(number) / "skills"
        write_example(example, top)
        found = findings(rule, top)
        assert bool(found) == example.flagged, (example, found)
