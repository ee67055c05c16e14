"""The manual, and the advice in our messages, name only pages, commands and flags that exist."""

import re
from pathlib import Path

import pytest

from tests.support.command_lines import problem_with

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FENCED = re.compile(r"(?ms)^ *```(\w*)\n(.*?)^ *```$")
QUOTED_COMMAND = re.compile(r"`(skillgauge [a-z][^`]*)`")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())


def prose(page):
    return FENCED.sub("", page.read_text(encoding="utf-8"))


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page)))
    for path, _, anchor in (target.partition("#") for target in targets if "://" not in target):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.+)", prose(page))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_every_relative_link_resolves(page):
    dead = [
        (path, anchor)
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert dead == []


def test_the_readme_links_to_every_page():
    assert set(PAGES[1:]) - {path for path, _ in links(PAGES[0])} == set()


@each_page
def test_every_command_line_is_valid(page):
    blocks = FENCED.findall(page.read_text(encoding="utf-8"))
    shell = "".join(text for language, text in blocks if language in ("sh", "console")).replace("\\\n", "")
    problems = [problem_with(line) for line in re.findall(r"(?m)^(?:\$ )?(skillgauge .*)", shell)]
    problems += [problem_with(line, is_whole=False) for line in QUOTED_COMMAND.findall(prose(page))]
    assert list(filter(None, problems)) == []


def test_every_command_that_a_message_advises_is_valid():
    source = "".join(file.read_text(encoding="utf-8") for file in ROOT.glob("src/skillgauge/**/*.py"))
    advised = [line for line in QUOTED_COMMAND.findall(source) if "\n" not in line]
    assert advised
    assert [problem for line in advised if (problem := problem_with(line, is_whole=False))] == []
