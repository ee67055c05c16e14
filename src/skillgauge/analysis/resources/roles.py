"""Decides from its surroundings whether a path is a file that the skill needs."""

import re
import string
from typing import Literal

from skillgauge.analysis.language import language_of
from skillgauge.analysis.resources.context import (
    SHELLS,
    around,
    is_within,
    leading_sentence,
    teaches_authoring,
)
from skillgauge.analysis.resources.cues import Cue, cue_after, is_foreign, is_optional, last_cue
from skillgauge.analysis.resources.lookup import Lookup
from skillgauge.analysis.resources.mentions import BUNDLE_FOLDERS, SCRIPT_SUFFIXES
from skillgauge.analysis.resources.reference import Mention, Role
from skillgauge.parse.markdown import Block
from skillgauge.skills.skill import Skill
from skillgauge.system.patterns import lazy_pattern

# "not-shipped": the text says that the file is made later or may be absent, which holds for all its mentions.
Verdict = Role | Literal["not-shipped"] | None

_SHORT_BODY = 3000
_RUNNER = lazy_pattern(
    r"(?:^|[\s`(/])(?:python[\d.]*|py|bash|sh|zsh|node|bun|deno|tsx|ts-node|ruby|perl|pwsh|powershell"
    r"|rscript|php"
    r"|source|uv run|bun run|deno run|\$\{?\w+\}?)(?: +-[\w=-]+)* +$"
)
_COMMAND_START = lazy_pattern(r"(?:^|&&|\|\||;|\$\(|^\s*\$ )\s*(?:\w+=\S* +)*$")
_READER = lazy_pattern(
    r"(?:\b(?:cat|cp(?: -\w+)?|less|head|read|copy)|(?<!<)<|--(?:template|schema|reference-doc)| -r)[ =]+$"
)
_WRITER = lazy_pattern(r"(?:(?:^|\s)(?:>>?|-o|--out[\w-]*|tee|touch)|\b(?:cp|mv) +[^-\s]\S*)[ =]+$")
_LEAVES_FOLDER = lazy_pattern(r"\bcd +(?![^\n]{0,80}(?i:skill|basedir))|git clone ")
_SCRIPTS_IN_A_CLONE = lazy_pattern(
    r"scripts\b[^.\n]{0,80}\bin (?:a|the|that|your) (?:\w+ )?(?:clone|checkout)\b"
)
# What an anchor or a quote, written onto the front of a path, is made of.
_ATTACHED = string.ascii_lowercase + string.digits + "\"'$%*-./:<>@[]_{}~\\"
_NOT_WORDS = lazy_pattern(r"`[^`]*`|\]\([^)]*\)|\[[^\]]*\]?\(?$|\([^()]*\)|[\w./-]+/[\w.-]+")
_CLAUSE_END = lazy_pattern(r"\||→|—| - |(?<!example)(?<!examples)(?<!output)(?:\*\*:|:\*\*)")
_STAND_IN = lazy_pattern(
    r"(?:^|/)(?:path/to/|(?:your|my|some)[-_/]|(?:foo|bar|baz|xxx+|xyz|file-?name|file\d?|name|(?:script"
    r"|file|skill)[-_]name"
    r"|url|link|path)(?:\.\w+)?(?:/|$))|yyyy|nnn|[-_]xx+\b|(?-i:[a-z_-][NX]\.)",
    re.IGNORECASE,
)
_BUILT = lazy_pattern(r"(?:^|/)(?:node_modules|\.?venv|dist|build|target|vendor|upstream|\.?cache)/")
_SAMPLE_DOCUMENT = lazy_pattern(r"template|example|sample|fixture|^assets/", re.IGNORECASE)
_SAMPLE_HEADING = lazy_pattern(
    r"\bexamples?\b|\bsample\b|output format|anti-?pattern|示例|예시", re.IGNORECASE
)
_INVENTORY_HEADING = lazy_pattern(
    r"resource|reference|script|asset|template|bundled|included|files|资源|参考|脚本|模板|リソース|참고",
    re.IGNORECASE,
)
# What follows a script that is the subject of its sentence, as in "`scripts/x.py` checks the rows".
_DOES_WORK = lazy_pattern(
    r"`? (?!(?:is|was|has|as|exists|contains|holds) )[a-z]+s (?:the|an?|each|every|all|it)\b"
)
_SKILL_NAME = lazy_pattern(r"[a-z0-9]+(?:-[a-z0-9]+)+|(?<=[`*])[a-z0-9]+(?=[`*])|\b[a-z0-9]+(?= skill|'s)")
_OTHER_SKILL = lazy_pattern(
    r"(?:upstream|上游|업스트림)\W*$|"
    r"(?<!this)(?<!the) skill's\W*$|`'s?\W*$|^\W{0,3}(?:in|from"
    r"|of) the [`*]*[\w:-]+[`*]* skill\b(?! (?:dir|fold|root))"
)


def role_of(mention: Mention, skill: Skill, lookup: Lookup) -> Verdict:
    """None for an example, a placeholder or a file of the user's project."""
    file = mention.file
    if _STAND_IN.search(mention.path) or _BUILT.search(mention.path):
        return None
    if mention.start < file.frontmatter.body_start:
        return "run" if file is skill.main and mention.path.endswith(SCRIPT_SUFFIXES) else None
    if file is not skill.main and _SAMPLE_DOCUMENT.search(file.relative):
        return None
    if mention.is_bare and not _names_own_file(mention, skill):
        return None
    block = file.markdown.block_at(mention.start)
    if mention.form != "path":
        return _link_role(mention, block)
    if not block or block.text.startswith("<!--"):
        return None
    return _Passage(mention, block, skill, lookup).role()


def is_run_by(before: str) -> bool:
    """The text before a path ends with an interpreter and its options."""
    return bool(_RUNNER.search(before))


def _names_own_file(mention: Mention, skill: Skill) -> bool:
    """A bare name reaches this far only if the skill has such a file, in some letter case."""
    return mention.path.lower() not in (skill.main.name.lower(), "readme.md", "claude.md", "agents.md")


def _link_role(mention: Mention, block: Block | None) -> Verdict:
    links = mention.file.markdown.links
    if not block:  # a link definition, which matters only if it is used
        return "read" if any(link.value.startswith(mention.written) for link in links[:1000]) else None
    name = mention.path.rpartition("/")[2]
    is_file = "." in name or mention.path.startswith(".") or mention.path.partition("/")[0] in BUNDLE_FOLDERS
    if not is_file or not is_within(links, mention.start) or mention.path.startswith("www."):
        return None
    is_bundled = mention.path.removeprefix("./").partition("/")[0] in BUNDLE_FOLDERS
    before, _ = around(block, mention.start, mention.end)
    if last_cue(_NOT_WORDS.sub(" ", before)[-30:]) == "example" and not (is_bundled and name.endswith(".md")):
        return None
    if mention.form == "image":
        return None if _is_under(block, _SAMPLE_HEADING) else "listed"
    return "read"


def _is_under(block: Block, heading: re.Pattern[str]) -> bool:
    return bool(block.heading and block.heading.level > 1 and heading.search(block.heading.text[:200]))


class _Passage:
    """A path written as text, in its sentence or its line of code."""

    def __init__(self, mention: Mention, block: Block, skill: Skill, lookup: Lookup) -> None:
        self._mention, self._block, self._skill, self._lookup = mention, block, skill, lookup
        before, self._after = around(block, mention.start, mention.end)
        self._before = before.rstrip(_ATTACHED)
        self._path = mention.path.removeprefix("./")
        self._folder = self._path.partition("/")[0]
        self._is_script = self._path.lower().endswith(SCRIPT_SUFFIXES)
        self._has_suffix = "." in self._path.rpartition("/")[2]
        self._is_anchored = mention.anchor != "relative"
        self._in_main = mention.file is skill.main
        self._ships_folder = self._folder in lookup.top_names
        # The path alone shows that it is not one of the user's.
        self._is_ours = (
            self._folder == "references"
            or lookup.differs_in_case(mention)
            or self._path in skill.by_path
            or (self._folder in BUNDLE_FOLDERS and (self._ships_folder or self._is_anchored))
            or (self._is_anchored and self._is_script)
        )

    def role(self) -> Verdict:
        role = self._in_code() if self._block.kind == "code" else self._in_prose()
        return role if role in (None, "not-shipped") or not self._is_illustration(role) else None

    def _is_illustration(self, role: Verdict) -> bool:
        if not self._has_suffix and not (role == "run" and self._is_set_as_code()):
            return True
        if not self._in_main and not (self._is_ours or self._folder == ".."):
            return True
        if teaches_authoring(self._skill) and not self._is_ours_despite_the_subject():
            return True
        if self._is_ours or self._is_anchored:
            return False
        text, start = self._mention.file.content, self._mention.start
        if self._is_script and _SCRIPTS_IN_A_CLONE.search(text, 0, min(start, 5000)):
            return True
        if role == "run":
            return bool(_LEAVES_FOLDER.search(text, max(self._block.start, start - 600), start))
        return _is_under(self._block, _SAMPLE_HEADING)

    def _is_ours_despite_the_subject(self) -> bool:
        if self._mention.anchor == "plugin" or not self._ships_folder or not self._in_main:
            return False
        return is_run_by(self._before) or self._before.rstrip(" `").endswith(("see", "run", "read"))

    def _is_set_as_code(self) -> bool:
        return self._block.kind == "code" or is_within(
            self._mention.file.markdown.code_spans, self._mention.start
        )

    def _in_code(self) -> Verdict:
        before = self._before
        is_comment = before.lstrip().startswith(("#", "//"))
        is_caption = is_comment and not before.strip("#/ ") and not self._after.strip()
        if _WRITER.search(before) or (is_caption and self._block.language not in SHELLS):
            return "not-shipped"
        if self._block.language not in SHELLS and self._mention.anchor != "skill" and not is_comment:
            return None
        if not self._is_ours and is_foreign(leading_sentence(self._mention.file, self._block)):
            return None
        if is_run_by(before) or (self._is_command() and _COMMAND_START.search(before)):
            could_be_ours = self._is_ours or self._ships_folder or "scripts" in self._path.split("/")
            return "run" if could_be_ours else None
        is_read = _READER.search(before) or before.endswith(("see ", "see: ", "refer to "))
        return "read" if is_read and (self._is_ours or self._folder in ("assets", "templates")) else None

    def _is_command(self) -> bool:
        is_marked = self._block.language or self._is_anchored or self._mention.path.startswith("./")
        is_program = self._is_script or not self._has_suffix
        return bool(
            is_program and (is_marked or self._after.startswith(" -")) and not self._after.startswith(":")
        )

    def _in_prose(self) -> Verdict:
        if is_optional(self._before, self._after):
            return "not-shipped"
        words = _NOT_WORDS.sub(" ", self._before)
        cue = self._cue(words)
        if cue == "output":
            return "not-shipped"
        is_theirs = not self._is_ours and is_foreign(words, self._after)
        if cue == "example" or is_theirs or self._belongs_to_another_skill():
            return None
        role: Role = "run" if self._is_script or (cue == "run" and self._folder == "scripts") else "read"
        return self._when_told(role) if cue in ("run", "read") else self._when_named(role)

    def _cue(self, words: str) -> Cue | None:
        cue = last_cue(_CLAUSE_END.split(words)[-1] if self._is_ours else words)
        is_at_work = self._after.startswith((" --", " <")) or (not cue and _DOES_WORK.match(self._after))
        if cue != "example" and (is_run_by(self._before) or (self._is_script and is_at_work)):
            return "run"
        if cue := cue_after(self._after) or cue:
            return cue
        if self._block.kind != "item":
            return None
        introduction = leading_sentence(self._mention.file, self._block)
        cue = last_cue(_NOT_WORDS.sub(" ", introduction).rstrip(": "))
        names_files = any(word in introduction for word in (f"{self._folder}/", "files", "文件"))
        return None if cue == "output" and not names_files else cue

    def _when_told(self, role: Role) -> Role | None:
        if self._folder == "..":
            return role if self._in_main or self._path.endswith(".md") else None
        is_customary = self._folder in ("scripts", "assets", "templates") or self._path.endswith(".md")
        return role if self._is_ours or self._ships_folder or is_customary else None

    def _when_named(self, role: Role) -> Role | None:
        if self._is_ours:
            return role if self._in_main or self._is_set_as_code() else None
        is_document = self._path.endswith(".md") and (self._ships_folder or self._folder in BUNDLE_FOLDERS)
        if is_document and self._is_set_as_code() and self._block.kind != "paragraph":
            return "listed"
        if self._folder not in BUNDLE_FOLDERS:
            return None
        # A short skill names little but its own files, and a verb in another language may be unknown here.
        could_be_ours = is_document or self._folder == "scripts"
        if could_be_ours and (self._is_short() or language_of(self._block.text) == "other"):
            return role
        is_entry = self._block.kind in ("item", "row", "heading") and not any(map(str.isalpha, self._before))
        return "listed" if is_entry and _is_under(self._block, _INVENTORY_HEADING) else None

    def _is_short(self) -> bool:
        return len(self._skill.body_text) < _SHORT_BODY and self._is_set_as_code()

    def _belongs_to_another_skill(self) -> bool:
        if self._folder == "..":
            return False
        if _OTHER_SKILL.search(self._before) or _OTHER_SKILL.search(self._after):
            return True
        start = self._mention.start
        near = f"{self._mention.file.content[max(self._block.start, start - 300) : start]} {self._after}"
        return any(self._lookup.exists(f"../{name}/{self._path}") for name in set(_SKILL_NAME.findall(near)))
