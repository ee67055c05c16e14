"""A path leads into one person's home folder.

It exists only on the author's machine, so the step fails for everyone else, and it gives a user name away.
SKILL.md, the documents it leads to and the scripts are checked. Stand-ins such as `/home/user`, the homes of
containers and CI runners, comments in scripts and paths shown as examples are accepted.

## Flagged

~~~~ body
Load the column types from `/Users/laptop7/work/types.json`.
~~~~

## Accepted

~~~~ body
Load the column types from `~/.config/convert/types.json`. In CI the export is in `/home/runner/work`.
~~~~
"""

import re
from collections.abc import Iterator
from itertools import islice

from skillgauge.analysis.resources import resources
from skillgauge.analysis.resources.mentions import SCRIPT_SUFFIXES
from skillgauge.model.finding import Severity
from skillgauge.model.phrases import code
from skillgauge.rules.hit import Hit
from skillgauge.skills.file import SkillFile
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

SEVERITY: Severity = "warning"

_HOME = lazy_pattern(
    r"(?:(?<![\w.~})\]>*])(?:/mnt/[a-z])?/(?:Users|home)/|\b[A-Za-z]:[\\/]{1,2}Users[\\/]{1,2})"
    r"(\w[\w.-]{1,40})[\\/][^\s`'\")\]]{0,120}"
)
_USERS = lazy_pattern(r"Users[/\\]")
_NOBODY = lazy_pattern(
    r".*(?:user|name|example|your|someone|account).*|me|you|my.*|foo|bar|xxx*|test.*|demo|shared|public"
    r"|default|admin.*"
    r"|runner.*|ubuntu|debian|node|app|site|agent|claude|codex|oai|sandbox|vscode|codespace|coder|gitpod"
    r"|jovyan|vagrant"
    r"|linuxbrew|circleci|travis|jenkins|docker|git|pi|deploy|build.*|work.*|www.*|web|data|dnanexus"
    r"|airflow|nonroot"
)
_STOCK_NAME = lazy_pattern(r"alice|bob|j(?:ohn|ane)?[._-]?(?:doe|smith)?|dev(?:eloper)?")
_SHOWN_AS_EXAMPLE = lazy_pattern(
    r"\b(?:e\.g|example|such as|like|bad|wrong|error:|avoid|never|don't|do not|instead of|hard-?cod)|❌|例"
    r"|예시|예:",
    re.IGNORECASE,
)
_SPECIMEN_FILE = lazy_pattern(r"(?:^|[/._-])(?:tests?|spec|examples?|fixtures?|evals?)[/._-]", re.IGNORECASE)


def check(skill: Skill) -> Iterator[Hit]:
    documents = {reference.path for reference in resources(skill)}
    files = [
        file
        for file in skill.files
        if file is skill.main
        or (
            (file.suffix in SCRIPT_SUFFIXES or (file.is_markdown and file.relative in documents))
            and not _SPECIMEN_FILE.search(file.relative)
        )
    ]
    for file in files:
        if match := next(_home_paths(file, is_main=file is skill.main), None):
            yield Hit(
                f"{code(match[0])} exists only on the machine of the user {code(match[1])}",
                file.at(*match.span()),
                fix="use a path inside the skill, `~`, or a setting that the user supplies",
                label="one person's home folder",
            )
            return


def _home_paths(file: SkillFile, *, is_main: bool) -> Iterator[re.Match[str]]:
    text = file.content
    if "/home/" not in text and not _USERS.search(text):
        return
    for match in islice(_HOME.finditer(text), 1000):
        name = match[1].lower()
        is_stock = _STOCK_NAME.fullmatch(name)
        if _NOBODY.fullmatch(name) or (is_stock and file.is_markdown and not is_main):
            continue
        *earlier, line = text[max(match.start() - 200, 0) : match.start()].split("\n")
        if not file.is_markdown and line.lstrip().startswith(("#", "//", "*")):
            continue
        if not _SHOWN_AS_EXAMPLE.search(" ".join([*earlier[-3:], line]) if is_stock else line[-60:]):
            yield match
