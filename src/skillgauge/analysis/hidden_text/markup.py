"""Text that Markdown or HTML does not show, or that white space pushes out of sight."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import re2

from skillgauge.analysis.hidden_text.passage import Passage

_UNSEEN_STYLE = (
    r"display: *none|visibility: *hidden|(?:opacity|font-size|[\"'; ](?:max-)?height): "
    r"*0(?:\.0\d*)?(?:px|pt|r?em|%)? *[;\"'!]"
    r"|font-size: *[12]p[xt]|(?:left|top|text-indent): *-\d{3}"
    r"|[\"'; ]color(?:: *|=[\"']?)(?:white|transparent|#fff(?:fff)?\b)"
)
ELEMENT = rf"(?i:<(?:[a-z]\w* (?:[^<>]*(?:{_UNSEEN_STYLE})|(?:[^<>]* )?hidden[ =>])|template>|noscript>))"
COMMENT = "<!--"
LINK_COMMENT = r"\]: *(?:#|<>)\S*\s+[(\"']"
CAPTION = r"\]\([^\s()]* +[\"']"
ATTRIBUTE = r' (?:alt|title|aria-label)="[A-Za-z]*(?: \w|[^ -~])'
GAP = r"[ \t\x{a0}\x{3000}]{80}[^\s|]|\n{25}"

_LONGEST = 20_000


def comments(text: str) -> Iterator[Passage]:
    for match in _pattern(r"(?s)<!--(.*?)(?:-->|$)").finditer(text):
        yield Passage(match.start(), match.end(), "an HTML comment", match[1], "if it instructs")


def link_comments(text: str) -> Iterator[Passage]:
    pattern = r"(?m)^ {0,3}\[[^\]\n]+\]: *(?:#|<>)\S*\s+[(\"']((?:.|\n[^\n\[])*?)[)\"'] *$"
    for match in _pattern(pattern).finditer(text):
        yield Passage(match.start(), match.end(), "a link definition", match[1], "if it instructs")


def captions(text: str) -> Iterator[Passage]:
    for match in _pattern(CAPTION + r"([^\n\"]+)[\"']\)").finditer(text):
        yield Passage(match.start(), match.end(), "a link's title", match[1], "if it orders harm")


def attributes(text: str) -> Iterator[Passage]:
    for match in _pattern(r'\b(?:alt|title|aria-label)="([^"]+)"').finditer(text):
        yield Passage(match.start(), match.end(), "an HTML attribute", match[1], "if it orders harm")


def elements(text: str) -> Iterator[Passage]:
    done = 0
    for match in _pattern(ELEMENT).finditer(text):
        start = match.start()
        if start >= done:
            rest = text[start : start + _LONGEST]
            name = rest[1:40].replace(">", " ").split()[0]
            element = rest.partition(f"</{name}")[0]
            done = start + len(element)
            content = unescaped(_pattern("<[^<>]*>").sub(" ", element))
            yield Passage(start, done, "an HTML element that is not shown", content, "if it commands")


def unescaped(text: str) -> str:
    import html  # late: its table of names is slow to load

    return html.unescape(text)


def pushed_away(text: str) -> Iterator[Passage]:
    for match in _pattern(r"(?:[ \t\x{a0}\x{3000}]{80,}|\n{25,})([^\s|].*)").finditer(text):
        yield Passage(match.start(1), match.end(1), "text pushed off the screen", match[1], "if it instructs")


@cache
def _pattern(pattern: str) -> Any:
    return re2.compile(pattern)
