"""The examples in a rule's manual page. They run as tests.

A page has a summary line, an explanation, and then "Flagged" and "Accepted" sections. Each `###` heading or
section holds one example: a skill named `demo`, given as one or more files in four-tilde fences.

    ~~~~ body                    the body of SKILL.md, below sound frontmatter
    ~~~~ frontmatter             the frontmatter of SKILL.md, above a sound body
    ~~~~ scripts/run.sh crlf     any file, relative to the skill

Words after the name say how the file is saved: `crlf`, `link` (the text is its target) or an encoding.
"""

import re

from msgspec import Struct

from skillgauge.system.patterns import lazy_pattern

_PART = lazy_pattern(r"^~~~~ (.+?)\n(.*?)^~~~~$|^(#{2,3}) ([^\n]+)$", re.MULTILINE | re.DOTALL)


class ExampleFile(Struct, frozen=True):
    name: str
    saved_as: tuple[str, ...]
    text: str


class Example(Struct, frozen=True):
    flagged: bool
    files: list[ExampleFile]


def examples_in(manual: str) -> list[Example]:
    examples: list[Example] = []
    flagged = False
    for part in _PART.finditer(manual):
        if part[3]:
            flagged = part[4] == "Flagged" if part[3] == "##" else flagged
            examples.append(Example(flagged, []))
        elif examples:
            name, *saved_as = part[1].split()
            examples[-1].files.append(ExampleFile(name, tuple(saved_as), part[2]))
    return [example for example in examples if example.files]
