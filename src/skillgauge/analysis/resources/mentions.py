"""Finds the text that has the shape of a path, without parsing Markdown.

Every pattern starts with a literal and has bounded or possessive repeats, so a scan is quick and linear.
"""

import re
from collections.abc import Iterator
from urllib.parse import unquote

from skillgauge.analysis.resources.reference import Anchor, Form, Mention
from skillgauge.skills.file import SkillFile
from skillgauge.system.patterns import lazy_pattern

SCRIPT_SUFFIXES = tuple(
    f".{name}" for name in re.findall(r"\w+", "py sh bash zsh js mjs cjs ts mts rb pl ps1 bat cmd php r")
)
BUNDLE_FOLDERS = frozenset(("scripts", "references", "reference", "assets", "templates", "resources"))

_LONGEST_PATH = 240
_WEB_SUFFIXES = ("js", ".css", ".html")  # "the bundled main.js" is what a bundler made
_ENDING = lazy_pattern(
    r"\.(?:mdx?|MD|py|sh|bash|zsh|[mc]?[jt]s|rb|pl|ps1|bat|cmd|php|R|json|ya?ml|toml|txt|csv|html|css|xml|sql"
    r"|tex|docx|xlsx|pptx|pdf|png|svg|jpg|j2|tmpl|tpl|template)(?![A-Za-z0-9_/-]|\.[A-Za-z0-9])"
)
_IN_BUNDLE_FOLDER = lazy_pattern(
    r"s[/\\](?:(?<=[Ss]cripts.)|(?<=[Rr]eferences.)|(?<=[Aa]ssets.)|(?<=[Tt]emplates.))"
    r"(?:[\w/\\-]{1,200}+(?>\.[A-Za-z0-9_-]{1,40}+){1,5}+|[A-Za-z0-9_-]{1,60}+)(?![/\\{<$\[]|\*(?!\*)"
    r"|(?<=[-_]))"
)
_WORD_BACKWARDS = lazy_pattern(r"[^\s`'\"()\[\]|=,;\u2010-\u2bff\u3000-\u303f\uff00-\uffef]*")
_DECORATION = lazy_pattern(r"(?>[*_@!]|>(?!/)|[^:/$]{2,}:(?![/\\-])\**|[^\x00-\x7f]+(?=[A-Za-z.$<{]))*+")
_SPACED_PATH = lazy_pattern(r"(?:references|assets|templates)/[\w/-]++(?> \w[\w-]*+){1,5}+\.\w++")
_BUNDLED_BEFORE = lazy_pattern(r"(?:bundled|his skill's)(?: \w+)? `?(?:\w+ )?$")
_BUNDLED_AFTER = lazy_pattern(r"`? \(?(?:in|from|(?:bundled|shipped) (?:in|with)) this skill\b")
_LINK = lazy_pattern(
    r"\](?:\([ \t]{0,9}(?:<([^>\n]{1,300})>|(?![a-z]{2,9}:|#)((?>[^\s()]"
    r"|\([^\s()]{0,60}\)){1,300}+))(?=\s{0,9}[)\"'])"
    r"|:[ \t]{1,9}([\w./%#-]{1,300}+)(?=[ \t]{0,9}(?:[\n\"]|\Z)))"
)
_LINK_PATH = lazy_pattern(r"[^#?]*?(?=:\d[\d:-]*$|[#?]|$)")
_NOT_A_PLAIN_PATH = lazy_pattern(r"[$<>{}*%~:\[\]|…\x00-\x1f]|\.\.\.|^/")
_SKILL_ANCHOR = lazy_pattern(
    r"(?:[$%<{]{1,2}(?:claude_|this[-_]|path[-_]to[-_](?:this[-_])?)?"
    r"(?:skill[-_]?(?:base[-_]?)?(?:dir|directory|path|root|folder|home)|(?<=\{)(?-i:baseDir)"
    r"|(?<=[-_])skill)[}>%]{0,2}\"?"
    r"|/?path/to/(?:this/)?skill)/",
    re.IGNORECASE,
)
_PLUGIN_ANCHOR = lazy_pattern(r"\$\{?CLAUDE_PLUGIN_ROOT\}?\"?/")


def links_in(file: SkillFile, folder_name: str) -> Iterator[Mention]:
    """Local link destinations. Some may prove to be inside code."""
    text = file.content
    for match in _LINK.finditer(text):
        group = match.lastindex or 0
        destination = _LINK_PATH.match(match[group])
        if not destination or not destination[0]:
            continue
        anchor, skipped = _anchor(destination[0], folder_name)
        path = unquote(destination[0][skipped:]).replace("\\_", "_").replace("\\", "/")
        if path and not _NOT_A_PLAIN_PATH.search(path):
            start = match.start(group)
            label = text.rfind("[", max(match.start() - _LONGEST_PATH, 0), match.start())
            form: Form = "image" if label > 0 and text[label - 1] == "!" else "link"
            yield Mention(file, start + skipped, start + destination.end(), path, form, anchor)


def paths_in(file: SkillFile, folder_name: str, start: int, end: int, *, every: bool) -> Iterator[Mention]:
    """Paths written as text: `every` one with a known ending, or only those through a customary folder."""
    text = file.content
    patterns = (_IN_BUNDLE_FOLDER, _ENDING) if every else (_IN_BUNDLE_FOLDER,)
    ends = {match.end() for pattern in patterns for match in pattern.finditer(text, start, end)}
    says_bundled = every and bool(ends) and ("bundled" in text or "his skill" in text)
    for last in sorted(ends):
        backwards = _WORD_BACKWARDS.match(text[max(last - _LONGEST_PATH, 0) : last][::-1])
        first = last - (backwards.end() if backwards else 0)
        if text.startswith('"/', first - 1) or text.startswith("`", last):
            first = _widened(text, first, last)
        word = text[first:last]
        if "://" in word or text.endswith("](", 0, first) or text.startswith(("](", "`]("), last):
            continue
        if "/" in word or "\\" in word or not word[:1].isalnum() or not word.isascii():
            decoration = _DECORATION.match(word)
            word = word[decoration.end() :] if decoration else word
        anchor, skipped = _anchor(word.replace("\\", "/"), folder_name)
        path = word[skipped:].replace("\\_", "_").replace("\\", "/")
        if path and not _NOT_A_PLAIN_PATH.search(path):
            if says_bundled and anchor == "relative" and _is_called_bundled(text, first, last, path):
                anchor = "skill" if "/" in path else "bundle"
            yield Mention(file, last - len(word) + skipped, last, path, "path", anchor)


def _is_called_bundled(text: str, first: int, last: int, path: str) -> bool:
    """The text says that a bare name, or a path through an unusual folder, starts in the skill."""
    folder = path.removeprefix("./").partition("/")[0]
    if folder in BUNDLE_FOLDERS or folder.startswith("."):
        return False
    before = _BUNDLED_BEFORE.search(text, max(first - 40, 0), first)
    is_build_output = before and "bundled" in before[0] and "/" not in path and path.endswith(_WEB_SUFFIXES)
    return bool(_BUNDLED_AFTER.match(text, last) or (before and not is_build_output))


def _widened(text: str, first: int, last: int) -> int:
    """Take in a quoted variable before a path, or the rest of a backticked path that holds spaces."""
    reach = max(last - _LONGEST_PATH, 0)
    if text.startswith('"/', first - 1):
        opening = text.rfind('"$', reach, first)
        return opening + 1 if opening >= 0 and " " not in text[opening:first] else first
    opening = text.rfind("`", reach, first) + 1
    return opening if opening and _SPACED_PATH.fullmatch(text, opening, last) else first


def _anchor(word: str, folder_name: str) -> tuple[Anchor, int]:
    """What a path starts from, and how many characters say so."""
    if "/" not in word:
        return "relative", 0
    if not word.startswith("../"):
        installed = f"skills/{folder_name}/"
        if (index := f"/{word}".find(f"/{installed}")) >= 0:
            return "skill", index + len(installed)
    if match := _SKILL_ANCHOR.match(word):
        return "skill", match.end()
    if match := _PLUGIN_ANCHOR.match(word):
        return "plugin", match.end()
    return "relative", 0
