"""Decides from its surroundings whether a path is a file that the skill needs."""

import re
from bisect import bisect_right
from operator import attrgetter
from typing import Literal

from skillgauge.analysis.language import language_of
from skillgauge.analysis.resources.cues import cue_after, cues_before, is_optional
from skillgauge.analysis.resources.lookup import Lookup
from skillgauge.analysis.resources.mentions import BUNDLE_FOLDERS, SCRIPT_SUFFIXES
from skillgauge.analysis.resources.reference import Mention, Role
from skillgauge.parse.markdown import Block, Inline
from skillgauge.skills.skill import Skill

# "not-shipped": the text says that the file is made later or may be absent, which holds for all its mentions.
Verdict = Role | Literal["not-shipped"] | None

_REACH = 160
_START = attrgetter("start")
_SHELLS = frozenset(
    ("", "bash", "sh", "shell", "zsh", "console", "terminal", "powershell", "pwsh", "ps1", "cmd", "bat")
)
_RUNNER = re.compile(
    r"(?:^|[\s`(/])(?:python[\d.]*|py|bash|sh|zsh|node|bun|deno|tsx|ts-node|ruby|perl|pwsh|powershell|rscript|php"
    r"|source|uv run|bun run|deno run|\$\{?\w+\}?)(?: +-[\w=-]+)* +$"
)
_COMMAND_START = re.compile(r"(?:^|&&|\|\||;|\$\(|^\s*\$ )\s*(?:\w+=\S* +)*$")
_READER = re.compile(
    r"(?:\b(?:cat|cp(?: -\w+)?|less|head|read|copy)|(?<!<)<|--(?:template|schema|reference-doc)| -r)[ =]+$"
)
_WRITER = re.compile(r"(?:(?:^|\s)(?:>>?|-o|--out[\w-]*|tee|touch)|\b(?:cp|mv) +[^-\s]\S*)[ =]*$")
_ATTACHED = re.compile(r"[^\s`(=]*$")
_SENTENCE_END = re.compile(r"(?<!e\.g)(?<!i\.e)(?<!\d)[.!?]\s|[。！？]")
_OTHER_PATH = re.compile(r"`[^`\n]{0,160}`|\]\([^)\n]{0,160}\)|\[[^\]\n]{0,160}\]?$")
_STAND_IN = re.compile(
    r"(?:^|/)(?:path/to/|(?:your|my|some)[-_/]|(?:foo|bar|baz|xxx+|xyz|file-?name|file\d?|name|(?:script|file|skill)[-_]name"
    r"|url|link|path)(?:\.\w+)?(?:/|$))|yyyy|nnn|[-_]xx+\b",
    re.IGNORECASE,
)
_SAMPLE_DOCUMENT = re.compile(r"template|example|sample|fixture|^assets/", re.IGNORECASE)
_SAMPLE_HEADING = re.compile(
    r"\bexamples?\b(?! (?:usage|commands?))|\bsample\b|output format|anti-?pattern|示例|예시", re.IGNORECASE
)
_INVENTORY_HEADING = re.compile(
    r"resource|reference|script|asset|template|bundled|included|files|资源|参考|脚本|模板|リソース|참고",
    re.IGNORECASE,
)
_ABOUT_SKILLS = re.compile(
    r"\b(?:creat|writ|author|build|develop|scaffold|mak)\w+ (?:[\w-]+ ){0,2}skills?\b|skill-(?:creat|author|develop|writ)",
    re.IGNORECASE,
)
_SKILL_NAME = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)+|(?<=[`*])[a-z0-9]+(?=[`*])|\b[a-z0-9]+(?= skill|'s)")
_OTHER_SKILL = re.compile(r"[`*] skill's\W*$|^\W{0,3}(?:in|from|of) the [`*]+[\w:-]+[`*]+ skill")


def role_of(mention: Mention, skill: Skill, lookup: Lookup) -> Verdict:
    """None for an example, a placeholder or a file of the user's project."""
    file = mention.file
    if _STAND_IN.search(mention.path):
        return None
    if mention.start < file.frontmatter.body_start:
        return "run" if mention.form == "path" else None
    blocks = file.markdown.blocks
    index = bisect_right(blocks, mention.start, key=_START) - 1
    block = blocks[index] if index >= 0 and mention.start < blocks[index].end else None
    if file is not skill.main and _SAMPLE_DOCUMENT.search(file.relative):
        return None
    if mention.form != "path":
        return _link_role(mention, block)
    if not block or block.kind == "html" or "/" not in mention.path and mention.anchor == "relative":
        return None
    return _Passage(mention, block, skill, lookup).role()


def _covers(inlines: list[Inline], offset: int) -> bool:
    index = bisect_right(inlines, offset, key=_START)
    return any(offset < inline.end for inline in inlines[max(index - 2, 0) : index])


def _around(mention: Mention, block: Block) -> tuple[str, str]:
    """The rest of the sentence, or of the line of code, on each side, in lower case."""
    text = mention.file.content
    before = text[max(block.start, mention.start - _REACH) : mention.start].lower()
    after = text[mention.end : min(block.end, mention.end + _REACH)].lower()
    if block.kind == "code":
        return before.rpartition("\n")[2], after.partition("\n")[0]
    before, after = _SENTENCE_END.split(before)[-1], _SENTENCE_END.split(after)[0]
    return " ".join(f"{before}.".split())[:-1], after.replace("\n", " ")


def _link_role(mention: Mention, block: Block | None) -> Verdict:
    links = mention.file.markdown.links
    if not block:  # a link definition, which matters only if it is used
        return "read" if any(link.value.startswith(mention.written) for link in links[:1000]) else None
    name = mention.path.rpartition("/")[2]
    is_file = "." in name or mention.path.startswith(".") or mention.path.partition("/")[0] in BUNDLE_FOLDERS
    if not is_file or not _covers(links, mention.start) or mention.path.startswith("www."):
        return None
    before, _ = _around(mention, block)
    cues = cues_before(_OTHER_PATH.sub(" ", before.removesuffix("("))[-30:])
    if cues[-1:] == ["example"] and not mention.path.endswith(".md"):
        return None
    if mention.form == "image":
        in_sample = block.heading and _SAMPLE_HEADING.search(block.heading.text)
        return None if in_sample else "listed"
    return "read"


class _Passage:
    """A path written as text, in its sentence or its line of code."""

    def __init__(self, mention: Mention, block: Block, skill: Skill, lookup: Lookup) -> None:
        self._mention, self._block, self._skill, self._lookup = mention, block, skill, lookup
        before, self._after = _around(mention, block)
        self._before = before[: len(before) - len(_attached(before))]
        self._folder = mention.path.removeprefix("./").partition("/")[0].lower()
        self._is_script = mention.path.lower().endswith(SCRIPT_SUFFIXES)
        self._is_anchored = mention.anchor != "relative"
        self._ships_folder = self._folder in lookup.top_names
        self._is_ours = (
            self._is_anchored
            or self._folder == "references"
            or (self._ships_folder and self._folder in BUNDLE_FOLDERS)
        )

    def role(self) -> Verdict:
        role = self._in_code() if self._block.kind == "code" else self._in_prose()
        if role in (None, "not-shipped"):
            return role
        if "." not in self._mention.path.rpartition("/")[2] and role != "run":
            return None
        if not self._is_anchored and self._is_illustration(role):
            return None
        return role

    def _is_illustration(self, role: Verdict) -> bool:
        if self._folder == "..":
            return not self._mention.path.endswith(".md") and "/scripts/" not in self._mention.path
        if self._mention.file is not self._skill.main and not self._is_ours:
            return True
        if _ABOUT_SKILLS.search(f"{self._skill.name} {self._skill.description[:300]}"):
            return not (role == "run" and self._ships_folder) and not self._under(_INVENTORY_HEADING, "see ")
        return not self._is_ours and self._under(_SAMPLE_HEADING)

    def _under(self, heading: re.Pattern[str], prefix: str = "") -> bool:
        above = self._block.heading
        return bool(above and above.level > 1 and heading.search(above.text)) and prefix in self._before

    def _in_code(self) -> Verdict:
        before = self._before
        if _WRITER.search(before):
            return "not-shipped"
        is_comment = before.lstrip().startswith(("#", "//"))
        if is_comment and not before.strip("#/ ") and not self._after.strip():
            return "not-shipped"  # the name above a listing of the file's content
        if self._block.language not in _SHELLS and not self._is_anchored and not is_comment:
            return None
        if self._introduced_as() in ("example", "foreign") and not self._is_ours:
            return None
        if _RUNNER.search(before) or (self._is_command() and _COMMAND_START.search(before)):
            return "run" if self._is_ours or self._ships_folder or self._folder in ("scripts", "..") else None
        is_read = _READER.search(before) or (
            self._is_ours and cues_before(before)[-1:] == ["read"] and "see " in before
        )
        return "read" if is_read and (self._is_ours or self._folder in ("assets", "templates")) else None

    def _is_command(self) -> bool:
        is_marked = self._block.language or self._is_anchored or self._mention.path.startswith("./")
        is_program = self._is_script or "." not in self._mention.path.rpartition("/")[2]
        return bool(
            is_program and (is_marked or self._after.startswith(" -")) and not self._after.startswith(":")
        )

    def _introduced_as(self) -> str | None:
        """The last cue in the sentence that leads into this block."""
        previous = self._mention.file.markdown.blocks[self._block.index - 1]
        if not self._block.index or previous.kind in ("code", "heading"):
            return None
        cues = cues_before(_SENTENCE_END.split(previous.text[-_REACH:].lower())[-1])
        return "foreign" if "foreign" in cues[-2:] else cues[-1] if cues else None

    def _in_prose(self) -> Verdict:
        if is_optional(f"{self._before} {self._after}"):
            return "not-shipped"
        words = _OTHER_PATH.sub(" ", self._before)
        cues = cues_before(words)
        after = cue_after(self._after)
        cue = after or (cues[-1] if cues else None)
        if _RUNNER.search(self._before) and cue not in ("example", "foreign"):
            cue = "run"
        if cue == "output" and (after or not self._is_far(words)):
            return "not-shipped"
        if cue == "example" and (after or not self._is_far(words) or not self._is_ours):
            return None
        if not self._is_ours and ("foreign" in cues[-2:] or "foreign" in cues_before(self._after[:30])):
            return None
        if self._belongs_to_another_skill():
            return None
        return self._as_told(cue in ("run", "read"), cue == "run")

    def _is_far(self, words: str) -> bool:
        """A table cell, a label or a dash lies between the last cue and the path."""
        clause = re.split(
            r"\||→|—| - |(?<!example)(?<!examples)(?<!output)\*\*:|(?<!example)(?<!examples)(?<!output):\*\*",
            words,
        )[-1]
        return not cues_before(clause)

    def _as_told(self, is_told: bool, is_run: bool) -> Verdict:
        role: Role = "run" if self._is_script or is_run and self._folder == "scripts" else "read"
        if self._is_ours:
            return role
        if self._folder == "..":
            return role if is_told else None
        is_likely = (
            self._ships_folder
            or self._folder == "scripts"
            or self._mention.path.endswith(".md")
            or "template" in self._mention.path
        )
        if is_told and (is_likely or self._folder == "assets"):
            return role
        if is_likely and self._folder in BUNDLE_FOLDERS and language_of(self._skill.body_text) == "other":
            return role
        is_entry = self._block.kind in ("item", "row", "heading") and not any(map(str.isalpha, self._before))
        is_inventory = is_entry and self._under(_INVENTORY_HEADING)
        return "listed" if is_inventory else None

    def _belongs_to_another_skill(self) -> bool:
        if _OTHER_SKILL.search(self._before) or _OTHER_SKILL.search(self._after):
            return True
        text, mention = self._mention.file.content, self._mention
        near = text[max(self._block.start, mention.start - 2 * _REACH) : mention.start] + f" {self._after}"
        return any(
            self._lookup.exists(f"../{name}/{mention.path}") for name in set(_SKILL_NAME.findall(near))
        )


def _attached(before: str) -> str:
    """The anchor or quote that is written onto the front of the path."""
    match = _ATTACHED.search(before)
    return match[0] if match and match[0].isascii() else ""
